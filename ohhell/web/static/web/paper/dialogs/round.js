// Changing one round, open or scored: who plays it, their numbers, and how it was dealt.
import { h } from "../../dom.js";
import { gettext, pgettext } from "../../i18n.js";
import { SUITS, suitName } from "../../parts/cards.js";
import { field, select, toast } from "../../parts/controls.js";
import { confirmBrokenHook } from "../keypad.js";
import { applied, cellsFor } from "../model/cells.js";
import { unscored } from "../model/settling.js";
import { cardsIn, roundOf, roundsScored } from "../model/sheet.js";
import { MOST_CARDS, MOST_DECKS, formDialog, numberBox, numberIn, pointsBox, seatChoice } from "./parts.js";

function entriesTable(seats, round, showsScores) {
  const row = ({ seat, name }) => {
    const entry = round.entries[seat];
    const count = (column, label) =>
      numberBox(`${column}-${seat}`, entry[column], { min: 0, max: MOST_CARDS, "aria-label": label });
    const boxes = [
      count("bid", gettext("%(name)s: bid", { name })),
      count("tricks", gettext("%(name)s: won", { name })),
      pointsBox(`score-${seat}`, entry.score, { "aria-label": gettext("%(name)s: score", { name }) }),
    ];
    const onchange = () => boxes.forEach((box) => (box.disabled = !plays.checked));
    const label = gettext("%(name)s plays this round", { name });
    const plays = h("input", {
      type: "checkbox",
      name: `plays-${seat}`,
      checked: entry.plays,
      "aria-label": label,
      onchange,
    });
    onchange();
    return h(
      "tr",
      h("th", { scope: "row" }, h("label.plays", plays, name)),
      boxes.map((box) => h("td", box)),
    );
  };
  const headings = [
    "",
    pgettext("column heading", "Bid"),
    pgettext("column heading", "Won"),
    gettext("Score"),
  ];
  return h(
    "table.figures.entries",
    { class: { "without-scores": !showsScores } },
    h(
      "thead",
      h(
        "tr",
        headings.map((text) => h("th", text)),
      ),
    ),
    h("tbody", seats.map(row)),
  );
}

function dealFields({ sheet, seats }, round, number) {
  const trumps = [["", gettext("As the rules say")], ...SUITS.map((suit) => [suit, suitName(suit)])];
  const dealer = seatChoice(seats, round.dealer, "dealer");
  if (round.dealer === null) dealer.prepend(h("option", { value: "", selected: true }, gettext("Unknown")));
  const cards = cardsIn(sheet, number);
  return [
    h(
      ".pair",
      field(
        gettext("Cards"),
        numberBox("cards", cards, { min: 1, max: MOST_CARDS, required: cards !== null }),
      ),
      field(gettext("Decks"), numberBox("decks", sheet.decks, { min: 1, max: MOST_DECKS, required: true })),
    ),
    h(
      ".pair",
      field(gettext("Dealer"), dealer),
      field(gettext("Trump"), select({ name: "trump" }, trumps, round.trump)),
    ),
  ];
}

function editsIn(values, seats, round) {
  const ofSeat = ({ seat }) => {
    const plays = { field: "plays", value: `plays-${seat}` in values };
    const numbers = ["bid", "tricks", "score"].map((field) => ({
      field,
      value: numberIn(values[`${field}-${seat}`] ?? ""),
    }));
    const cells = plays.value ? [plays, ...numbers] : [...numbers, { field: "made", value: null }, plays];
    return cells.map((cell) => ({ ...cell, round, seat }));
  };
  return [
    ...seats.flatMap(ofSeat),
    { field: "cards", round, value: numberIn(values.cards) },
    { field: "dealer", round, value: numberIn(values.dealer) },
    { field: "trump", round, value: values.trump || null },
    { field: "decks", value: Number(values.decks) },
  ];
}

export function roundDialog(desk, number) {
  const { sheet, seats } = desk;
  const [round, isScored] = [roundOf(sheet, number), number <= roundsScored(sheet)];
  const showsScores = !sheet.plan.scores || round.entries.some(({ score }) => score !== null);
  const entries = entriesTable(seats, round, showsScores);
  const showScores = ({ target }) => {
    entries.classList.remove("without-scores");
    target.remove();
  };
  async function save(values) {
    const cells = cellsFor(sheet, editsIn(values, seats, number));
    const isOpen = roundsScored(applied(sheet, { cells, hook_broken: true })) < number;
    if (isOpen && isScored) throw unscored(number);
    if (isOpen && cells.some(({ field }) => field === "score"))
      toast(gettext("The scores of round %(round)s count once everyone has one.", { round: number }));
    try {
      desk.enter(cells);
    } catch (error) {
      if (error.code !== "hook") throw error;
      if (!(await confirmBrokenHook(error.message))) return false;
      desk.enter(cells, { hook_broken: true });
    }
  }
  formDialog(
    isScored
      ? gettext("Correct round %(round)s", { round: number })
      : gettext("Round %(round)s", { round: number }),
    gettext("Save"),
    save,
    entries,
    h(
      "p.soft",
      gettext("Untick whoever sits this round out."),
      " ",
      !showsScores &&
        h("button.link", { type: "button", onclick: showScores }, gettext("Write the scores yourself")),
    ),
    dealFields(desk, round, number),
  );
}
