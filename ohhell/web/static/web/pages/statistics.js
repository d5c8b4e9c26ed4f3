import { get, me } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { drawNames, nameQuestions } from "../paper/names.js";
import { toldApart, writtenNames } from "../paper/people.js";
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
  const load = async () => {
    const chosen = [period, kind].filter((each) => each.value).map((each) => [each.name, each.value]);
    const request = ++latest;
    const statistics = await get(`players/${player.id}/statistics/?${new URLSearchParams(chosen)}`, signal);
    if (request !== latest) return;
    const opponents = statistics.head_to_head.map((row) => ({ ...row, id: row.player_id }));
    // The reader counts as a namesake too, and is dropped again.
    const rows = toldApart([player, ...opponents], written).slice(1);
    fill(shown, figures({ ...statistics, head_to_head: rows.map((row) => ({ ...row, name: row.label })) }));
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
  const filters = h(
    ".row",
    { onchange: () => load().catch(showError) },
    field(gettext("Period"), period),
    field(gettext("Games"), kind),
  );
  fill(
    root,
    h(".medium.panel.stack", h("h1", gettext("My statistics")), questions, filters, shown, allNames),
  );
}
