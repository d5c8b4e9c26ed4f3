"""Runs axe-core on a page, in the light and the dark colour scheme."""

import shutil
import subprocess
from urllib.parse import urlsplit

from tests.support.needs import need

PACKAGE = "axe-core@4.14.1"
GRAVE = ("serious", "critical")
# Only these can give another answer in the dark, and running all rules again would double the time.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]

_RUN = """async (runOnly) => {
    // Half-way through a transition, a colour is neither the old one nor the new.
    for (const each of document.getAnimations())
        if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
    // axe cannot judge text on a gradient, so the felt gets its lightest colour all over.
    for (const felt of document.querySelectorAll(".hero, .felt"))
        felt.style.background = "var(--felt)";
    const options = { resultTypes: ["violations"], preload: false, ...(runOnly && { runOnly }) };
    const { violations } = await axe.run(options);
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => [id, node.impact, `${node.target}`, node.failureSummary]),
    );
}"""


def fetch_axe(folder):
    need(shutil.which("npm"), "npm is not installed")
    flags = ["--loglevel=error", "--no-audit", "--no-fund", "--ignore-scripts", "--prefer-offline"]
    subprocess.run(["npm", "install", *flags, "--prefix", folder, PACKAGE], check=True, timeout=240)
    return (folder / "node_modules/axe-core/axe.min.js").read_text("utf-8")


class Audit:
    """Gathers findings, so that one run of a test lists them all."""

    def __init__(self, source):
        self.source, self.findings, self.paths = source, [], []

    def __call__(self, visitor):
        page = visitor.page
        page.locator("#page > .loading, [aria-busy=true]").first.wait_for(state="detached")
        # Unlike a script element, this is not subject to the page's content security policy.
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {self.source} }}")
        self.paths.append(urlsplit(page.url).path)
        for scheme, rules in (("dark", COLOUR_RULES), ("light", None)):
            page.emulate_media(color_scheme=scheme)
            self.findings += [
                (*each, scheme, self.paths[-1]) for each in page.evaluate(_RUN, rules)
            ]

    def grave_findings(self):
        return [finding for finding in self.findings if finding[1] in GRAVE]
