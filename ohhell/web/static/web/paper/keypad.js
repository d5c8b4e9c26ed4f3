// The open round of a paper game: who has bid and won what, and big buttons for the next number.
import { h, range } from "../dom.js";
import { confirmed } from "../parts/controls.js";
import { hookReason, points } from "../words.js";

/** What the keypad asks for: what the scorer tapped, or else the next thing that is missing. */
export function nextQuestion(view, tapped) {
  const { round } = view;
  if (tapped) return tapped;
  if (round.phase === "bidding") return { seat: round.turn, column: "bids" };
  const seat = view.paper.bidding_order.find((each) => round.tricks_won[each] === null);
  return seat === undefined ? null : { seat, column: "tricks" };
}

export function drawRound(view, question, onTap) {
  const { round, seats } = view;
  const cell = (seat, column, value) => {
    const label = `${seats[seat].name}: ${column === "bids" ? "bid" : "won"} ${value ?? "not yet"}`;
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
      h("th", { scope: "row" }, seats[seat].name, seat === round.dealer && h("small", " deals")),
      cell(seat, "bids", round.bids[seat]),
      cell(seat, "tricks", round.tricks_won[seat]),
      h("td", h("b", points(seats[seat].total))),
    );
  const head = h(
    "tr",
    ["", "Bid", "Won", "Total"].map((text) => h("th", { scope: "col" }, text)),
  );
  return h(
    "table.figures.entries",
    { "aria-label": "This round" },
    h("thead", head),
    h("tbody", view.paper.bidding_order.map(row)),
  );
}

/** `write` sends the round's changed fields. */
export function drawKeypad(view, question, write) {
  const { round, seats } = view;
  if (!question || round.cards === null)
    return h("p", "This round's scores must be written in. The score keeper cannot do that.");
  const { seat, column } = question;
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
    const classes = { hooked: number === hooked, expected: column === "tricks" && number === round.bids[seat] };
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
        ? `${seats[seat].name} bids…`
        : `${seats[seat].name} bid ${round.bids[seat]}, and won…`,
    ),
    h(
      "p",
      { class: { problem: hooked !== null, soft: hooked === null } },
      hooked !== null ? hookReason(round) : column === "tricks" && `${left} left to give out.`,
    ),
    h(".numbers", range(round.cards + 1).map(key)),
  ];
}

export const confirmBrokenHook = (reason) => confirmed("Against the hook", reason, "It really happened");
