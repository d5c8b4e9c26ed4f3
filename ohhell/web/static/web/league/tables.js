// The tables at which a member is drawn for a club night.
import { create, getAll, me } from "../api.js";
import { h } from "../dom.js";
import { day, list } from "../formats.js";
import { gettext } from "../i18n.js";
import { button } from "../parts/controls.js";
import { go } from "../router.js";
import { labelledName } from "../words.js";

async function keepScore({ season_id, night_id, table, players }) {
  const game = await create("paper-games/", {
    names: players.map(({ name }) => name),
    player_ids: players.map(({ player_id }) => player_id),
    season: season_id,
    night: night_id,
    table,
  });
  go(`/games/${game.id}/`);
}

function drawTable(table, canScore) {
  const { league, held_on, players, game } = table;
  return h(
    ".row",
    h(
      "p.grows.sentence",
      h(
        "b",
        gettext("Table %(number)s, %(date)s", {
          number: table.table,
          date: day(held_on, { dateStyle: "full" }),
        }),
      ),
      h(
        "small",
        gettext("%(league)s, with %(names)s", {
          league: league.name,
          names: list(players.filter((each) => each.player_id !== me().id).map(labelledName)),
        }),
      ),
    ),
    game && h("a.button.primary", { href: `/games/${game.id}/` }, gettext("Go to the table")),
    !game && canScore && button("", gettext("Score this table"), () => keepScore(table)),
  );
}

/** Those of one league, if it is given. */
export async function nextTables(signal, league) {
  const tables = (await getAll("me/tables/", signal)).filter(
    (each) => each.game?.status !== "finished" && (!league || each.league.id === league.id),
  );
  const rows = tables.map((table) => drawTable(table, league?.can_add_games));
  return rows.length > 0 && h("section.panel", h("h2", gettext("My next table")), rows);
}
