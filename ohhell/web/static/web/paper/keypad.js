// The open round of a paper game: who has bid and won what, and big buttons for the next number.
import { h, range } from "../dom.js";
import { points } from "../formats.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { confirmed } from "../parts/controls.js";
import { hookReason } from "../words.js";
import { valueText } from "./cell_words.js";
import { openRound, sum } from "./model/sheet.js";
import { drawTrumpKeys } from "./trump.js";

// With more keys than this, they are smaller, to leave room for the players.
const MOST_LARGE_KEYS = 5;
const BOUNCE_TIME = 150;

function entryLabel(name, field, value) {
  if (field === "bid")
    return value === null
      ? gettext("%(name)s: no bid yet", { name })
      : gettext("%(name)s: bid %(bid)s", { name, bid: value });
  return value === null
    ? gettext("%(name)s: no tricks entered yet", { name })
    : gettext("%(name)s: won %(tricks)s", { name, tricks: value });
}

const dealerName = (name) =>
  gettext("%(name)s <note>deals</note>", { name, note: (text) => h("small", text) });

export function drawRound({ round, seats }, question, onTap) {
  const cell = (seat, field, value) => {
    if (!onTap) return h("td", value ?? "·");
    const asked = question?.round === round.number && question.seat === seat && question.field === field;
    const attributes = {
      "aria-label": entryLabel(seats[seat].name, field, value),
      "aria-pressed": `${asked}`,
      disabled: round.cards === null || (field === "tricks" && round.phase === "bidding"),
      "data-key": `${field}-${seat}`,
    };
    return h("td", h("button.entry", { ...attributes, onclick: () => onTap({ seat, field }) }, value ?? ""));
  };
  const row = (seat) =>
    h(
      "tr",
      h("th", { scope: "row" }, seat === round.dealer ? dealerName(seats[seat].name) : seats[seat].name),
      cell(seat, "bid", round.bids[seat]),
      cell(seat, "tricks", round.tricks_won[seat]),
      h("td", h("b", points(seats[seat].total))),
    );
  const head = h(
    "tr",
    h("td"),
    [pgettext("column heading", "Bid"), pgettext("column heading", "Won"), gettext("Total")].map((text) =>
      h("th", { scope: "col" }, text),
    ),
  );
  return h(
    "table.figures.entries",
    { "aria-label": gettext("This round") },
    h("thead", head),
    h("tbody", round.bidding_order.map(row)),
  );
}

function heldNote({ field, answer, round }, view, onSkip) {
  const skip = (text) => h("button.link", { onclick: onSkip }, text);
  const values = { value: valueText(field, answer, view.seats), round, skip };
  return h(
    "p.soft",
    round === view.round?.number
      ? gettext("The other phone has entered %(value)s. <skip>Next</skip>", values)
      : gettext("Round %(round)s: the other phone has entered %(value)s. <skip>Next</skip>", values),
  );
}

let lastTap = -Infinity;

/** A finger that bounces is quicker than anyone who means the same number for the next player. */
function isBounce({ detail, timeStamp }) {
  const since = timeStamp - lastTap;
  lastTap = timeStamp;
  return detail > 1 && since < BOUNCE_TIME;
}

/** `onAnswer` gets the value. `onSkip` passes a question that the other phone has answered. */
export function drawKeypad(question, view, onAnswer, onSkip) {
  const { seat, field } = question;
  const note = "answer" in question && heldNote(question, view, onSkip);
  if (field === "trump") return drawTrumpKeys(onAnswer, note);
  const [round, name] = [openRound(question.sheet), view.seats[seat]?.name];
  const hooked = field === "bid" && seat === round.turn ? round.hooked_bid : null;
  const left = round.cards - sum(round.tricks_won.with(seat, 0));
  const key = (number) => {
    const classes = {
      hooked: number === hooked,
      expected: field === "tricks" && number === round.bids[seat],
    };
    return h(
      "button.number",
      {
        class: classes,
        "data-key": `key-${number}`,
        onclick: (event) => isBounce(event) || onAnswer(number),
      },
      number,
    );
  };
  return [
    h(
      "h2",
      field === "bid"
        ? gettext("%(name)s bids…", { name })
        : gettext("%(name)s bid %(bid)s, and won…", { name, bid: round.bids[seat] }),
    ),
    note ||
      h(
        "p",
        { class: { problem: hooked !== null, soft: hooked === null } },
        hooked !== null
          ? hookReason(round)
          : field === "tricks" &&
              ngettext("%(count)s trick left to give out.", "%(count)s tricks left to give out.", left),
      ),
    h(".numbers", { class: { many: round.cards >= MOST_LARGE_KEYS } }, range(round.cards + 1).map(key)),
  ];
}

export const confirmBrokenHook = (reason) =>
  confirmed(gettext("Against the hook"), reason, gettext("It really happened"));
