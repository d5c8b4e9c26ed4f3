import { get, me, post } from "../api.js";
import { fill, h, pause, refill } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { drawNames, nameQuestions } from "../paper/names.js";
import { toldApart, writtenNames } from "../paper/people.js";
import { pollDelay } from "../parts/accuracy.js";
import { accuracyHistory } from "../parts/accuracy_history.js";
import { field, showError, select } from "../parts/controls.js";
import { figures } from "../parts/figures.js";
import { setTitle } from "../router.js";

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

export async function statisticsPage({ root, signal }) {
  setTitle(gettext("My statistics"));
  const player = me() ?? (await get("me/", signal));
  const shown = h(".stack");
  const period = select({ name: "played_from" }, [
    ["", pgettext("period", "Ever")],
    [daysAgo(365), gettext("Last 12 months")],
    [daysAgo(30), gettext("Last 30 days")],
  ]);
  const kind = select({ name: "kind" }, [
    ["", gettext("All games")],
    ["online", gettext("Online")],
    ["paper", gettext("Real cards")],
  ]);
  const names = h("ul.written-names");
  const allNames = h("details", h("summary", gettext("Names on my sheets")), names);
  let written;
  let latest = 0;
  const chosen = () => [period, kind].filter((each) => each.value).map((each) => [each.name, each.value]);
  const reviewEarlier = async () => {
    await post("me/reviews/", Object.fromEntries(chosen()), signal);
    await load();
  };
  const accuracy = accuracyHistory(reviewEarlier);
  let hasUnreviewed = false;
  async function reloadLater(request, attempt) {
    await pause(pollDelay(attempt), signal);
    if (request === latest && !signal.aborted) await load(attempt + 1);
  }
  const load = async (attempt = 0) => {
    const request = ++latest;
    const statistics = await get(`players/${player.id}/statistics/?${new URLSearchParams(chosen())}`, signal);
    if (request !== latest) return;
    const opponents = statistics.head_to_head.map((row) => ({ ...row, id: row.player_id }));
    // The reader counts as a namesake too, and is dropped again.
    const rows = toldApart([player, ...opponents], written).slice(1);
    const { accuracy: history, ...rest } = statistics;
    const facts = { ...rest, head_to_head: rows.map((row) => ({ ...row, name: row.label })) };
    refill(shown, facts, () => figures(facts));
    accuracy.draw(history);
    hasUnreviewed = history.games_unreviewed > 0;
    if (history.games_in_review) reloadLater(request, attempt).catch(showError);
  };
  async function loadAll() {
    written = await writtenNames(signal);
    fill(
      names,
      drawNames(written, () => Promise.all([loadAll(), questions.reload()])),
    );
    allNames.hidden = !written.length;
    await load();
  }
  const questions = nameQuestions(signal, loadAll);
  await loadAll();
  // The reader did not ask for this, so a refusal is not shown. The button remains, and shows it.
  if (hasUnreviewed) reviewEarlier().catch(() => {});
  const filters = h(
    ".row",
    { onchange: () => load().catch(showError) },
    field(gettext("Period"), period),
    field(gettext("Games"), kind),
  );
  fill(
    root,
    h(
      ".medium.panel.stack",
      h("h1", gettext("My statistics")),
      questions,
      filters,
      shown,
      accuracy.element,
      allNames,
    ),
  );
}
