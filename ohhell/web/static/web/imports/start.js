// Choosing a file or pasting cells, with the earlier imports and what they have taught.
import { areClubsOpen, ensureLoggedIn, get, getAll, isTransient, me, request, send } from "../api.js";
import { fill, h } from "../dom.js";
import { day } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { heading, organisedLeague } from "../league/parts.js";
import { button, field, form, select } from "../parts/controls.js";
import { go, setTitle } from "../router.js";
import { fileLabel, importPath, isUnderWay, outcomeLabel } from "./job.js";

function uploadForm(league, signal) {
  const file = h("input", { type: "file", name: "file", onchange: () => submit() });
  const text = h("textarea", { name: "text", rows: 4, wrap: "off", onpaste: () => setTimeout(submit) });
  const submit = () => element.requestSubmit();
  async function upload() {
    const [chosen] = file.files;
    if (!chosen && !text.value.trim()) throw new Error(gettext("Choose a file, or paste some cells."));
    await ensureLoggedIn();
    const body = new FormData();
    // As a file, pasted cells may be as many as any other.
    body.set("file", chosen ?? new File([text.value], gettext("Pasted cells")));
    body.set("dry_run", "true");
    body.set("changed", "correct");
    if (league) body.set("league", league.id);
    try {
      // Without a time limit, which a large file on a slow line would pass.
      const answer = await request("imports/", { method: "POST", body, signal });
      go(`/import/${(await answer.json()).id}/`);
    } catch (error) {
      signal.throwIfAborted();
      // A browser cannot send a file that was saved again after it was chosen.
      file.value = "";
      throw isTransient(error) ? new Error(gettext("The file did not get through. Choose it again.")) : error;
    }
  }
  const element = form(
    gettext("Preview"),
    upload,
    field(
      gettext("File"),
      file,
      gettext("Excel, OpenDocument or CSV, or games that were downloaded from here."),
    ),
    field(gettext("Or paste cells from a spreadsheet"), text),
  );
  return element;
}

function stateLabel(job) {
  if (isUnderWay(job)) return gettext("Under way");
  if (job.status === "undone") return gettext("This import was undone.");
  if (job.dry_run) return gettext("Only previewed.");
  return job.status === "refused" ? gettext("Nothing was imported.") : outcomeLabel(job);
}

function earlierImports(jobs) {
  const row = (job) =>
    h(
      "li",
      h(
        "a",
        { href: `/import/${job.id}/` },
        h(
          "span.grows",
          h("b", fileLabel(job)),
          h("small", day(job.created_at.slice(0, 10)), " · ", stateLabel(job)),
        ),
      ),
    );
  return (
    jobs.length > 0 && h("section.panel", h("h2", gettext("Earlier imports")), h("ul.games", jobs.map(row)))
  );
}

function memoryPanel({ names, layouts, options }, forget) {
  const row = ({ name, player }) =>
    h(
      "li",
      h(".line", h("span.grows", gettext("%(name)s is %(player)s", { name, player }))),
      button("", gettext("Forget"), () => forget({ name })),
    );
  return (
    names.length + layouts + Object.keys(options).length > 0 &&
    h(
      "details.panel",
      h("summary", gettext("Remembered for next time")),
      layouts > 0 &&
        h("p", ngettext("The layout of %(count)s file.", "The layouts of %(count)s files.", layouts)),
      h("ul.games", names.map(row)),
      h(
        ".row",
        button(".danger", gettext("Forget everything"), () => forget({})),
      ),
    )
  );
}

const ownListNote = () =>
  gettext("These games go into your own list. For standings, import them into a group instead.");

/** Asked before the file, because games that are imported here and then into a group would count twice. */
function destination(league, leagues) {
  const organised = leagues.filter(({ is_organiser }) => is_organiser);
  if (organised.length) {
    const onchange = ({ target }) => go(importPath(target.value), { replace: true });
    const choices = [
      ...organised.map(({ id, name }) => [id, gettext("For %(group)s", { group: name })]),
      ["", gettext("For your own list")],
    ];
    const help = !league && ownListNote();
    return field(gettext("Group"), select({ onchange }, choices, league ? league.id : ""), help);
  }
  return (
    !league &&
    h(
      ".note.stack.tight",
      h("p", ownListNote()),
      areClubsOpen() &&
        h(".row", h("a.button.primary", { href: "/league/new/?import" }, gettext("Start a group"))),
    )
  );
}

export async function importPage({ root, signal, query }) {
  const league =
    query.has("league") && (await organisedLeague(encodeURIComponent(query.get("league")), signal));
  const whose = league ? { league: league.id } : {};
  const path = (route, more) => `${route}?${new URLSearchParams({ ...whose, ...more })}`;
  const past = h(".stack");
  async function drawPast() {
    const [jobs, memory] = await Promise.all([
      get(path("imports/", { page_size: 10 }), signal),
      get(path("imports/memory/"), signal),
    ]);
    const forget = (what) => send("DELETE", path("imports/memory/", what)).then(drawPast);
    fill(past, earlierImports(jobs.results), memoryPanel(memory, forget));
  }
  const title = gettext("Import games");
  setTitle(title);
  fill(
    root,
    h(
      ".medium.stack",
      league ? heading(league, title) : h("h1", title),
      destination(league, me() ? await getAll("leagues/", signal) : []),
      h(
        "section.panel",
        h(
          "p",
          gettext(
            "Bring in the spreadsheet that you keep, as it is. You see what it holds before anything is stored, and next week only what is new or changed comes in.",
          ),
        ),
        uploadForm(league, signal),
      ),
      past,
    ),
  );
  if (me()) await drawPast();
}
