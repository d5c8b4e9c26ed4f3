// The reader's rounds beside another entrant's or par's, and the move at which the two parted.
import { get, me } from "../api.js";
import { fill, h } from "../dom.js";
import { ordinal, points, sentences, signed, tenths } from "../formats.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { cardText, suitChip } from "../parts/cards.js";
import { field, select, showError, table } from "../parts/controls.js";
import { setTitle } from "../router.js";
import { roundLabel } from "../words.js";
import { showNoTournament, unlessUnknown } from "./page.js";
import { replayPath } from "./replay.js";
import {
  ENTRANT_SEAT,
  aboutPar,
  botRankLabel,
  comparisonPath,
  entrantName,
  parLabel,
  titleOf,
  tournamentPath,
  unfinishedCost,
} from "./words.js";

// The menu lists this many people and bot accounts. The standings lead to all the others.
const MOST_OFFERED = 50;

const you = () => pgettext("the reader, in a comparison", "You");

/** The tables to show, each with its `key` in a round. */
function sidesOf({ own, other, par }) {
  return [
    own && { ...own, key: "own", label: you() },
    { ...other, key: "other", label: entrantName(other) },
    other.player_id && { ...par, key: "par", label: parLabel() },
  ].filter(Boolean);
}

function describeParting({ seat, own, other }, name) {
  const move = ({ card, bid }) => (card ? cardText(card) : h("b", bid));
  const values = { own: move(own), other: move(other), name };
  if (seat !== ENTRANT_SEAT)
    return own.card
      ? gettext(
          "After the earlier rounds, a bot played %(own)s against you, but %(other)s against %(name)s.",
          values,
        )
      : gettext(
          "After the earlier rounds, a bot bid %(own)s against you, but %(other)s against %(name)s.",
          values,
        );
  return own.card
    ? gettext("You played %(own)s, %(name)s played %(other)s instead.", values)
    : gettext("You bid %(own)s, %(name)s bid %(other)s.", values);
}

function describeField({ entries, made, average, best }) {
  return sentences(
    ngettext(
      "%(made)s of %(count)s entrant made their bid.",
      "%(made)s of %(count)s entrants made their bid.",
      entries,
      { made },
    ),
    gettext("Average %(average)s, best %(best)s.", { average: tenths(average), best: points(best) }),
  );
}

function outcomeRow({ key, label, status }, round) {
  const outcome = round[key];
  const unplayed =
    status === "unfinished"
      ? [h("td", { colspan: 2 }, h("small", gettext("Not finished"))), h("td", h("b", signed(round.least)))]
      : h("td", { colspan: 3 }, h("small", gettext("Not played yet")));
  return h(
    "tr",
    { class: { own: key === "own" } },
    h("th", { scope: "row" }, label),
    outcome
      ? [h("td", outcome.bid), h("td", outcome.tricks_won), h("td", h("b", signed(outcome.score)))]
      : unplayed,
  );
}

/** Only a finished table has a replay. */
function replayLinks({ own, other }, round) {
  const move = round.parted?.move_number ?? round.first_move;
  const [mine, theirs] = [own, other].map((each) => (each?.status === "finished" ? each.game_id : null));
  const link = (game, beside, label) =>
    game && h("a.button", { href: replayPath(game, move, other.player_id, beside) }, label);
  return h(
    ".row.snug",
    link(mine, theirs, gettext("Your replay")),
    link(theirs, mine, gettext("%(name)s's replay", { name: entrantName(other) })),
  );
}

function drawRound(comparison, round) {
  const { own, other, parted, field: everyone } = round;
  const headings = ["", gettext("Bid"), pgettext("tricks won", "Won"), gettext("Score")];
  const rows = sidesOf(comparison).map((side) => outcomeRow(side, round));
  const gain = own && other ? own.score - other.score : 0;
  return h(
    "section.panel.stack.tight.compared-round",
    { id: `round-${round.round}` },
    h(
      "header",
      h(
        "div.grows",
        h("h2", roundLabel(round.round)),
        h(
          "small",
          ngettext("%(count)s card", "%(count)s cards", round.cards),
          " · ",
          round.trump ? gettext("Trump %(trump)s", { trump: suitChip(round.trump) }) : gettext("No trump"),
        ),
      ),
      gain !== 0 &&
        h(
          "span.badge",
          { class: { gold: gain > 0, bad: gain < 0 } },
          gettext("%(difference)s for you", { difference: signed(gain) }),
        ),
    ),
    table(roundLabel(round.round), headings, rows),
    parted && h("p.parting", describeParting(parted, entrantName(comparison.other))),
    own && other && !parted && h("p.parting", gettext("You played this round alike, card for card.")),
    everyone?.entries > 1 && h("p.soft", describeField(everyone)),
    replayLinks(comparison, round),
  );
}

function totalTile({ label, status, total }) {
  const note = { playing: gettext("Still playing"), unfinished: gettext("Not finished") }[status];
  return h(
    "li.tile",
    h("b", total === null ? "…" : points(total)),
    " ",
    h("small", label),
    note && h("small", note),
  );
}

function opponentChoice({ standings, bot_accounts }, other) {
  const listed = [...standings, ...bot_accounts].filter(({ player_id }) => player_id !== me()?.id);
  const label = (each) =>
    gettext("%(place)s: %(name)s, %(total)s", {
      place: each.bot_account ? botRankLabel(each.rank) : ordinal(each.rank),
      name: entrantName(each),
      total: points(each.total),
    });
  const options = [["", parLabel()], ...listed.map((each) => [each.player_id, label(each)])];
  const chosen = other.player_id ?? "";
  if (!options.some(([value]) => value === chosen)) options.push([chosen, entrantName(other)]);
  return select({ "data-key": "opponent" }, options, chosen);
}

function drawHidden(tournament) {
  const { entry, status } = tournament;
  const why =
    status === "closed"
      ? gettext("Only those who took part can see its deals.")
      : entry?.status === "unfinished"
        ? gettext("You see the deals once the tournament has closed.")
        : gettext("Finish your own table first. Until then, the other tables would show you the cards.");
  return h(
    ".narrow.panel.stack",
    h("h1", gettext("The deals are still hidden")),
    h("p", why),
    h(".row", h("a.button.primary", { href: tournamentPath(tournament.id) }, titleOf(tournament))),
  );
}

export async function comparisonPage({ root, signal, params: [id], query }) {
  setTitle(gettext("Round by round"));
  const path = `tournaments/${id}/`;
  const tournament = await get(path, signal).catch(unlessUnknown);
  if (!tournament) return showNoTournament(root);
  if (!tournament.can_compare) return fill(root, drawHidden(tournament));
  // A link to a comparison with the reader, sent by the other side, compares them with par.
  const compareWith = (player_id) =>
    get(
      `${path}comparison/${player_id && player_id !== me()?.id ? `?${new URLSearchParams({ player_id })}` : ""}`,
      signal,
    );
  const [comparison, standings] = await Promise.all([
    compareWith(query.get("with")),
    get(`${path}standings/?limit=${MOST_OFFERED}`, signal),
  ]);
  const [totals, rounds] = [h(".stack.tight"), h(".columns")];
  function draw(shown) {
    const sides = sidesOf(shown);
    fill(
      totals,
      h("ul.own-result", { "aria-label": gettext("Totals") }, sides.map(totalTile)),
      sides.some(({ status }) => status === "unfinished") &&
        h("p.soft", sentences(unfinishedCost(), gettext("An unfinished table has no replay."))),
    );
    fill(
      rounds,
      shown.rounds.map((round) => drawRound(shown, round)),
    );
  }
  const choice = opponentChoice(standings, comparison.other);
  // The page is not drawn anew, so the menu keeps the keyboard's focus.
  choice.addEventListener("change", async () => {
    const chosen = choice.value;
    const answer = await compareWith(chosen).catch(showError);
    if (!answer || choice.value !== chosen) return;
    history.replaceState(null, "", comparisonPath(id, chosen));
    draw(answer);
  });
  draw(comparison);
  fill(
    root,
    h(
      ".wide.stack.comparison",
      h(
        "section.panel.stack.tight",
        h("h1", gettext("Round by round")),
        h("p", h("a", { href: tournamentPath(id) }, titleOf(tournament))),
        h(".columns", field(comparison.own ? gettext("Compare with") : gettext("Entrant"), choice), totals),
        aboutPar(),
      ),
      rounds,
    ),
  );
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
