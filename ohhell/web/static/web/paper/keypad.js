// The open round of a paper game: who has bid and won what, and big buttons for the next number.
import { h, range } from "../dom.js";
import { points } from "../formats.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { confirmed } from "../parts/controls.js";
import { hookReason } from "../words.js";
import { asksForTrump, drawTrumpKeys } from "./trump.js";

/** What the keypad asks for: what the scorer tapped, or else the next thing that is missing. */
export function nextQuestion(view, tapped) {
  const { round } = view;
  if (tapped) return tapped;
  if (!round.trump && asksForTrump(view)) return { column: "trump" };
  if (round.phase === "bidding") return { seat: round.turn, column: "bids" };
  const seat = view.paper.bidding_order.find((each) => round.tricks_won[each] === null);
  return seat === undefined ? null : { seat, column: "tricks" };
}

function entryLabel(name, column, value) {
  if (column === "bids")
    return value === null
      ? gettext("%(name)s: no bid yet", { name })
      : gettext("%(name)s: bid %(bid)s", { name, bid: value });
  return value === null
    ? gettext("%(name)s: no tricks entered yet", { name })
    : gettext("%(name)s: won %(tricks)s", { name, tricks: value });
}

const dealerName = (name) =>
  gettext("%(name)s <note>deals</note>", { name, note: (text) => h("small", text) });

export function drawRound(view, question, onTap) {
  const { round, seats } = view;
  const cell = (seat, column, value) => {
    const label = entryLabel(seats[seat].name, column, value);
    const asked = question?.seat === seat && question.column === column;
    if (!onTap) return h("td", value ?? "·");
    const disabled = column === "tricks" && round.phase === "bidding";
    const attributes = {
      "aria-label": label,
      "aria-pressed": `${asked}`,
      disabled,
      "data-key": `${column}-${seat}`,
    };
    return h("td", h("button.entry", { ...attributes, onclick: () => onTap({ seat, column }) }, value ?? ""));
  };
  const row = (seat) =>
    h(
      "tr",
      h("th", { scope: "row" }, seat === round.dealer ? dealerName(seats[seat].name) : seats[seat].name),
      cell(seat, "bids", round.bids[seat]),
      cell(seat, "tricks", round.tricks_won[seat]),
      h("td", h("b", points(seats[seat].total))),
    );
  const head = h(
    "tr",
    ["", pgettext("column heading", "Bid"), pgettext("column heading", "Won"), gettext("Total")].map((text) =>
      h("th", { scope: "col" }, text),
    ),
  );
  return h(
    "table.figures.entries",
    { "aria-label": gettext("This round") },
    h("thead", head),
    h("tbody", view.paper.bidding_order.map(row)),
  );
}

/** `write` sends the round's changed fields. */
export function drawKeypad(view, question, write) {
  const { round, seats } = view;
  if (!question || round.cards === null)
    return h("p", gettext("This round's scores must be written in. The score keeper cannot do that."));
  const { seat, column } = question;
  if (column === "trump") return drawTrumpKeys(write);
  const values = column === "bids" ? round.bids : round.tricks_won;
  const hooked = column === "bids" && seat === round.turn ? round.hooked_bid : null;
  const left =
    round.cards - round.tricks_won.reduce((sum, won, at) => sum + (at === seat ? 0 : (won ?? 0)), 0);

  async function enter(number) {
    const broken = number === hooked;
    if (broken && !(await confirmBrokenHook(hookReason(round)))) return;
    await write({ [column]: values.with(seat, number), ...(broken && { hook_broken: true }) });
  }
  const key = (number) => {
    const classes = {
      hooked: number === hooked,
      expected: column === "tricks" && number === round.bids[seat],
    };
    return h(
      "button.number",
      { class: classes, "data-key": `key-${number}`, onclick: () => enter(number) },
      number,
    );
  };
  return [
    h(
      "h2",
      column === "bids"
        ? gettext("%(name)s bids…", { name: seats[seat].name })
        : gettext("%(name)s bid %(bid)s, and won…", { name: seats[seat].name, bid: round.bids[seat] }),
    ),
    h(
      "p",
      { class: { problem: hooked !== null, soft: hooked === null } },
      hooked !== null
        ? hookReason(round)
        : column === "tricks" &&
            ngettext("%(count)s trick left to give out.", "%(count)s tricks left to give out.", left),
    ),
    h(".numbers", range(round.cards + 1).map(key)),
  ];
}

export const confirmBrokenHook = (reason) =>
  confirmed(gettext("Against the hook"), reason, gettext("It really happened"));
