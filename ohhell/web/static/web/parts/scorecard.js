// The scorecard, its chart, and the result of a finished game.
import { bareName, botMark } from "./bot_mark.js";
import { h } from "../dom.js";
import { commaList, list, ordinal, points, signed } from "../formats.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { adjustmentLabel, labelledName, placeOf, roundLabel, shortName } from "../words.js";
import { lineChart } from "./chart.js";

// About how many letters of the names fit side by side on a phone, or in a side panel.
const LETTERS_ACROSS = 34;

export const isScored = (row) => row.cells.some((cell) => cell.score !== null);

function drawCell({ bid, tricks, score, total }, made) {
  const outcome = tricks !== null ? `${tricks}/${bid ?? "?"}` : (bid ?? "");
  const spoken = [
    bid !== null && gettext("bid %(bid)s", { bid }),
    tricks !== null && gettext("won %(tricks)s", { tricks }),
    total !== null && gettext("total %(total)s", { total }),
  ];
  return h(
    "td",
    {
      class: { made: made === true, missed: made === false },
      title:
        score !== null &&
        ngettext("%(points)s point", "%(points)s points", Math.abs(score), { points: signed(score) }),
    },
    h("span.unseen", commaList(spoken.filter(Boolean))),
    h("span.cell", { "aria-hidden": true }, h("small", outcome), total !== null && h("b", points(total))),
  );
}

export const ownMark = () => h("span.own-mark", pgettext("marks the reader's own seat", "you"));

const doubleMark = () => h("span.double", { role: "img", "aria-label": gettext("Counts double") }, "×2");

// The bot mark is about as wide as this many letters.
const MARK_LETTERS = 2;

const longestWord = (name) => Math.max(...name.split(/[\s-]/).map((word) => word.length));

/** Shown only while some columns are out of sight. */
function scrollHint(scroller) {
  const hint = h("p.soft", { hidden: true }, gettext("Swipe the scorecard sideways for the other players."));
  new ResizeObserver(() => (hint.hidden = scroller.scrollWidth <= scroller.clientWidth)).observe(scroller);
  return hint;
}

/** With `onRound` and `onAdjustment`, a scored round's number and a penalty are buttons that correct them. */
export function scorecard({ seats, me }, { rounds, adjustments }, onRound, onAdjustment) {
  const drawRow = (row) => {
    const text = [
      row.number,
      h("small", ` (${row.cards ?? "?"})`),
      row.doubled && doubleMark(),
      row.flags.length > 0 && "*",
    ];
    const edit = {
      onclick: () => onRound(row),
      "aria-label": gettext("Correct round %(round)s", { round: row.number }),
      "data-key": `round-${row.number}`,
    };
    return h(
      "tr",
      h("th", { scope: "row" }, onRound && isScored(row) ? h("button.link", edit, text) : text),
      row.cells.map((cell, seat) => drawCell(cell, row.made[seat])),
    );
  };
  const name = (seat) =>
    h(
      "th",
      { scope: "col", title: labelledName(seat), class: { own: seat.seat === me?.seat } },
      h("span.name", seat.bot_account && botMark(seat), bareName(seat)),
      seat.seat === me?.seat && ownMark(),
    );
  const letters = seats.map((seat) => longestWord(bareName(seat)) + (seat.bot_account ? MARK_LETTERS : 0));
  const namesFit = letters.reduce((sum, count) => sum + count + 1, 0) <= LETTERS_ACROSS;
  const totals = seats.map((seat) => h("td", points(seat.total)));
  const scroller = h(
    ".scrolls",
    { tabindex: 0, role: "group", "aria-label": gettext("Scorecard") },
    h(
      "table.scorecard",
      { class: { crowded: seats.length > 4, "long-names": !namesFit }, "--letters": Math.max(...letters) },
      h("thead", h("tr", h("th", { scope: "col" }, h("small", gettext("Round"))), seats.map(name))),
      h("tbody", rounds.map(drawRow)),
      h("tfoot", h("tr", h("th", { scope: "row" }, h("small", gettext("Total"))), totals)),
    ),
  );
  const drawAdjustment = (each) => {
    const text = adjustmentLabel(labelledName(seats[each.seat]), each);
    return onAdjustment
      ? h("button.link.adjustment", { onclick: () => onAdjustment(each) }, text)
      : h("p.soft", text);
  };
  return [
    scrollHint(scroller),
    scroller,
    adjustments.map(drawAdjustment),
    rounds.length > 0 &&
      h("p.soft", gettext("Each cell shows tricks won / bid, and the running total. A made bid is shaded.")),
    rounds.some((row) => row.doubled) &&
      h("p.soft", gettext("%(mark)s marks a round that counts double.", { mark: doubleMark() })),
    rounds.some((row) => row.flags.length) &&
      h("p.soft", gettext("* Kept as it happened, though against the rules.")),
  ];
}

export function totalsChart({ seats, me }, { rounds }) {
  const scored = rounds.filter(isScored);
  if (!scored.length) return null;
  const lines = seats.map(({ seat }) => ({
    name: shortName(seats[seat]),
    own: seat === me?.seat,
    // The last value is the total itself, which includes a penalty that is in no row yet.
    values: scored
      .reduce((totals, row) => [...totals, row.cells[seat].total ?? totals.at(-1)], [0])
      .with(-1, seats[seat].total),
  }));
  return lineChart(gettext("Running totals, as in the scorecard"), lines, [
    pgettext("before the first round", "Start"),
    roundLabel(scored.length),
  ]);
}

export function resultHeading({ seats, me, voided }) {
  if (voided) return gettext("This game does not count");
  const winners = seats.filter((seat) => placeOf(seat) === 1);
  const isOwn = (seat) => seat.seat === me?.seat;
  if (winners.length === 1)
    return isOwn(winners[0]) ? gettext("You win") : gettext("%(name)s wins", { name: shortName(winners[0]) });
  const names = list([
    ...winners.filter(isOwn).map(() => pgettext("in a list of winners", "You")),
    ...winners.filter((seat) => !isOwn(seat)).map((seat) => shortName(seat)),
  ]);
  return winners.some(isOwn)
    ? pgettext("the reader is one of them", "%(names)s win", { names })
    : gettext("%(names)s win", { names });
}

function nameWithNote(seat) {
  const [name, { absent, forfeited }] = [labelledName(seat), seat];
  const note = (text) => h("small", text);
  if (forfeited) return gettext("%(name)s <note>(mostly played by a bot)</note>", { name, note });
  return absent ? gettext("%(name)s <note>(left)</note>", { name, note }) : name;
}

function whyVoided(seats) {
  const nobodyPlayed = seats.every((seat) => seat.forfeited || !seat.player_id);
  return nobodyPlayed
    ? gettext("Bots made most of everyone's moves.")
    : gettext("An organiser has voided it.");
}

export function finalResult({ seats, me, voided }) {
  const drawPlace = (seat) =>
    h(
      "li",
      { class: { own: seat.seat === me?.seat, winner: !voided && placeOf(seat) === 1 } },
      !voided && h("span.place", ordinal(placeOf(seat))),
      h("span.name", nameWithNote(seat)),
      seat.seat === me?.seat && ownMark(),
      h("b", points(seat.total)),
    );
  const order = voided ? (a, b) => a.place - b.place : (a, b) => placeOf(a) - placeOf(b) || a.place - b.place;
  const heading = h("h1", resultHeading({ seats, me, voided }));
  return [
    voided ? h("div", heading, h("p.soft", whyVoided(seats))) : heading,
    h("ol.places", [...seats].sort(order).map(drawPlace)),
  ];
}
