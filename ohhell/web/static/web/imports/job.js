// One import, from its preview to its undo.
import { get, post } from "../api.js";
import { fill, h, pause } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { button, confirmed, showError } from "../parts/controls.js";
import { setTitle } from "../router.js";
import * as findings from "./findings.js";
import { layoutPanel, optionsPanel, otherReadings } from "./reading.js";

const POLL_INTERVAL = 700;

export const importPath = (league) => (league ? `/import/?league=${league}` : "/import/");
export const isUnderWay = ({ status }) => !["done", "refused", "undone"].includes(status);
export const fileLabel = (job) => job.file_name || gettext("Pasted cells");

export function outcomeLabel({ created, corrected }) {
  return [
    ngettext("%(count)s game was added.", "%(count)s games were added.", created),
    corrected > 0 && ngettext("%(count)s was corrected.", "%(count)s were corrected.", corrected),
  ]
    .filter(Boolean)
    .join(" ");
}

function stageLabel({ status }) {
  if (status === "queued") return gettext("Waiting for its turn. You can leave this page meanwhile.");
  if (status === "storing") return gettext("Storing the games. You can leave this page meanwhile.");
  return gettext("Reading the file. You can leave this page meanwhile.");
}

function confirmLabel({ report }, choices) {
  const changed = findings.gamesOf(report).filter(({ state }) => state === "changed");
  const count = (action) =>
    changed.filter((game) => (choices.get(game.index) ?? game.action) === action).length;
  const [added, corrected] = [report.new + count("add"), count("correct")];
  if (!added && corrected) return ngettext("Correct %(count)s game", "Correct %(count)s games", corrected);
  if (corrected) return gettext("Import %(added)s and correct %(corrected)s", { added, corrected });
  return added ? ngettext("Import %(count)s game", "Import %(count)s games", added) : null;
}

export async function importJobPage({ root, signal, params: [id] }) {
  const path = `imports/${id}/`;
  const [top, body] = [h("div"), h(".stack")];
  const [bar, stage] = [
    h("progress", { max: 100, "aria-label": gettext("Progress") }),
    h("p", { role: "status" }),
  ];
  const progress = h(".import-progress", { hidden: true }, stage, bar);
  const view = {};
  let choices = new Map();
  let job = await get(path, signal);

  /** The page takes no taps meanwhile, because each change starts from the last reading. */
  async function run(request) {
    const focused = document.activeElement?.dataset.key;
    body.inert = true;
    try {
      for (job = await request; isUnderWay(job); job = await get(path, signal)) {
        [progress.hidden, bar.value] = [false, job.progress];
        if (stage.textContent !== stageLabel(job)) stage.textContent = stageLabel(job);
        await pause(POLL_INTERVAL, signal);
      }
    } catch (error) {
      showError(error);
      // Someone else may have changed or confirmed it.
      if (error.status === 409) return await run(get(path, signal));
    } finally {
      [body.inert, progress.hidden] = [false, true];
    }
    if (signal.aborted) return;
    draw();
    body.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  }

  function reread(changes) {
    // Another layout numbers the games differently.
    if (!("same" in changes)) choices = new Map();
    return run(post(`${path}preview/`, { ...job.options, choices: [], ...changes }, signal));
  }

  function confirm() {
    const chosen = [...choices].map(([index, action]) => `${index}=${action}`);
    return run(post(`${path}confirm/`, { revision: job.revision, choices: chosen }, signal)).then(() =>
      scrollTo(0, 0),
    );
  }

  async function undo() {
    const detail = gettext("Its new games go, and its corrections are taken back.");
    if (await confirmed(gettext("Undo this import?"), detail, gettext("Undo")))
      await run(post(`${path}undo/`, {}, signal));
  }

  function verdict() {
    const isBlocked = job.report.problems.some(
      ({ level, code }) => level === "error" && code !== "stale_preview",
    );
    const label = confirmLabel(job, choices);
    if (isBlocked) return h("p.problem", gettext("This cannot be imported yet."));
    if (findings.unansweredNames(job).length) return h("p.problem", gettext("Say who is who first."));
    return label
      ? button(".primary", label, confirm, { "data-key": "confirm" })
      : h("p", gettext("There is nothing new to import."));
  }

  function preview() {
    const { report } = job;
    const actions = h(".row");
    const drawActions = () =>
      fill(actions, verdict(), h("a.button", { href: importPath(job.league) }, gettext("Another file")));
    const needsSeason =
      job.league && report.problems.some(({ code }) => ["outside_season", "season_closed"].includes(code));
    drawActions();
    return [
      h(
        "section.panel",
        report.games_read > 0 && findings.counts(report),
        findings.problemList(report),
        needsSeason &&
          h(
            ".row",
            h("a.button", { href: `/league/${job.league}/settings/` }, gettext("Change the seasons")),
            button("", gettext("Check again"), () => reread({})),
          ),
        otherReadings(job, reread),
        actions,
      ),
      findings.namesPanel(job, reread),
      findings.changedGames(report, choices, drawActions),
      layoutPanel(job, view, reread),
      findings.otherGames(report),
      optionsPanel(job, reread),
    ];
  }

  function ending() {
    const isImported = job.status === "done" && !job.dry_run;
    const texts = {
      undone: gettext("This import was undone."),
      refused: gettext("Nothing was imported."),
      done: isImported
        ? outcomeLabel(job.report)
        : gettext("This preview has expired. Upload the file again."),
    };
    return h(
      "section.panel",
      h("p", { class: { note: isImported }, role: "status" }, texts[job.status]),
      job.status === "refused" && findings.problemList(job.report),
      h(
        ".row",
        job.league
          ? h("a.button.primary", { href: `/league/${job.league}/` }, gettext("To the standings"))
          : h("a.button.primary", { href: "/" }, gettext("To my games")),
        h("a.button", { href: importPath(job.league) }, gettext("Another file")),
        job.can_undo && button(".danger", gettext("Undo this import"), undo),
      ),
    );
  }

  const draw = () => job.report && fill(body, job.can_confirm ? preview() : ending());

  const league = job.league && (await get(`leagues/${job.league}/`, signal));
  const destination = league
    ? gettext("For %(group)s", { group: league.name })
    : gettext("For your own list");
  setTitle(fileLabel(job));
  fill(
    top,
    h("a", { href: importPath(job.league) }, "‹ ", gettext("Import games")),
    h("h1", fileLabel(job)),
    h("p.soft", destination),
  );
  fill(root, h(".wide.stack.import", top, progress, body));
  await run(job);
}
