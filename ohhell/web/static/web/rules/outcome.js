// What a set of rules comes to, drawn from the server's preview: the rounds, and what bids score.
import { h } from "../dom.js";
import { commaList, points, sentences } from "../formats.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { isSuit, suitIcon, suitName } from "../parts/cards.js";

const EXAMPLE_BID = 2;

function trumpSentence(trump) {
  if (isSuit(trump)) return gettext("Trump is %(suit)s.", { suit: suitName(trump) });
  return trump === "none" ? gettext("No trump.") : gettext("A card is turned up for trump.");
}

function trumpMark(trump) {
  if (isSuit(trump)) return suitIcon(trump);
  return trump === "none" ? "–" : h("span.turned");
}

function drawRound({ cards, trump, doubled }, at) {
  const label = sentences(
    ngettext("Round %(round)s, %(count)s card.", "Round %(round)s, %(count)s cards.", cards, {
      round: at + 1,
    }),
    trumpSentence(trump),
    doubled && gettext("It counts double."),
  );
  return h(
    "li",
    { "aria-label": label, title: label, class: { doubled } },
    h("b", { "aria-hidden": true }, cards),
    h("span", { "aria-hidden": true }, trumpMark(trump)),
  );
}

function drawKey({ rounds, rules }) {
  const has = (trump) => rounds.some((round) => round.trump === trump);
  const doubles = rules.double_trumps.filter(isSuit).map(suitName);
  const items = [
    has("turned") && [trumpMark("turned"), " ", pgettext("key to a mark", "a turned card")],
    has("none") && [trumpMark("none"), " ", pgettext("key to a mark", "no trump")],
    rounds.some((round) => round.doubled) && h("span.doubled", pgettext("key to a mark", "double")),
    has("turned") &&
      doubles.length > 0 &&
      pgettext("key to a mark", "double with %(suits)s", { suits: commaList(doubles) }),
  ];
  return h(
    "p.key",
    items.filter(Boolean).map((item) => h("span", item)),
  );
}

function drawScores({ points: byBid }) {
  const counts = [...byBid.keys()].slice(0, EXAMPLE_BID + 2);
  const bid = Math.min(EXAMPLE_BID, counts.at(-1));
  const misses = counts.filter((won) => won !== bid);
  const numbers = (values) => commaList(values.map(points));
  const rewarded = byBid.findIndex((row, made) => row.some((score) => score > row[made]));
  return [
    h(
      "p",
      gettext("Making %(bids)s scores %(points)s.", {
        bids: numbers(counts),
        points: h("b", numbers(counts.map((made) => byBid[made][made]))),
      }),
    ),
    h(
      "p",
      gettext("Bidding %(bid)s but winning %(tricks)s scores %(points)s.", {
        bid,
        tricks: numbers(misses),
        points: h("b", numbers(misses.map((won) => byBid[bid][won]))),
      }),
    ),
    rewarded >= 0 &&
      h("p.warning", gettext("Missing a bid of %(bid)s can score more than making it.", { bid: rewarded })),
  ];
}

export function describeLength({ rules, rounds, deck }, seats) {
  return [
    rules.open_ended
      ? pgettext("length of a game", "No fixed end")
      : ngettext("%(count)s round", "%(count)s rounds", rounds.length),
    ngettext("%(count)s player", "%(count)s players", seats),
    rules.lowest_rank !== "2" && ngettext("%(count)s card", "%(count)s cards", deck),
  ]
    .filter(Boolean)
    .map((text, at) => [at > 0 && " · ", h("span.together", text)]);
}

export function drawOutcome(preview) {
  return h(
    ".outcome",
    h("ol.plan", { "aria-label": gettext("The rounds"), tabindex: 0 }, preview.rounds.map(drawRound)),
    drawKey(preview),
    drawScores(preview.score_examples),
  );
}
