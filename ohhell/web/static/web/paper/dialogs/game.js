// The menu, and changes to a game as a whole: its rounds to come, its totals, its date and its end.
import { h } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { button, confirmed, dialog, field, toast } from "../../parts/controls.js";
import { addRounds } from "../model/hands.js";
import { copyOf, roundsScored } from "../model/sheet.js";
import { adjustmentDialog } from "./adjustments.js";
import { historyDialog } from "./history.js";
import { MOST_CARDS, MOST_DECKS, enterEdits, formDialog, numberBox, pointsBox } from "./parts.js";
import { joinDialog, leaveOrReturnDialog, renameDialog, seatingDialog } from "./players.js";

const SPARE_ROUNDS = 4;
const end = (desk, value) => enterEdits(desk, [{ field: "ending", value }]);

async function cancel(desk) {
  const detail = gettext(
    "It will count for nothing. You find it under Cancelled on the home page, and can bring it back.",
  );
  if (await confirmed(gettext("Cancel this game?"), detail, gettext("Cancel it"))) end(desk, "cancelled");
}

export const restore = (desk) => end(desk, "");

export async function stopHere(desk) {
  const detail = gettext("The rounds that are scored decide the game.");
  if (await confirmed(gettext("Stop here?"), detail, gettext("Stop"))) end(desk, "stopped");
}

export function goOn(desk) {
  const longer = copyOf(desk.sheet);
  addRounds(longer);
  if (desk.sheet.ending) restore(desk);
  else if (longer.hand_sizes.length === desk.hand_sizes.length)
    throw new Error(gettext("A game can have no more rounds."));
  else enterEdits(desk, [{ field: "hand_sizes", value: longer.hand_sizes }]);
  toast(gettext("The game goes on. Undo takes that back."));
}

function roundsDialog(desk) {
  const { hand_sizes: sizes, decks, plan } = desk.sheet;
  const scored = roundsScored(desk.sheet);
  const coming = [...sizes, ...Array(SPARE_ROUNDS).fill(null)].slice(scored, plan.rounds.hand_sizes.length);
  const box = (cards, at) =>
    field(
      gettext("Round %(round)s", { round: scored + at + 1 }),
      numberBox(`round-${at}`, cards, { min: 1, max: MOST_CARDS }),
    );
  function save(values) {
    const typed = coming.map((_, at) => Number(values[`round-${at}`])).filter(Boolean);
    enterEdits(desk, [
      { field: "hand_sizes", value: [...sizes.slice(0, scored), ...typed] },
      { field: "decks", value: Number(values.decks) },
    ]);
  }
  formDialog(
    gettext("Rounds and decks"),
    gettext("Save"),
    save,
    h(
      "p.soft",
      gettext(
        "The cards in each round to come. Empty a box to drop that round, or fill one in to add a round.",
      ),
    ),
    h(".hand-boxes", coming.map(box)),
    field(gettext("Decks"), numberBox("decks", decks, { min: 1, max: MOST_DECKS, required: true })),
  );
}

/** For a game that has no rounds. The values are `total-0` and so on. */
export const totalFields = (people) =>
  people.map(({ name, total }, seat) => field(name, pointsBox(`total-${seat}`, total, { required: true })));

export const dateField = (value) =>
  field(gettext("Date"), h("input", { type: "date", name: "played_on", value, required: true }));

function totalsDialog(desk) {
  const people = desk.seats.map(({ name, seat }) => ({ name, total: desk.sheet.seats[seat].total }));
  const save = (values) =>
    enterEdits(
      desk,
      people.map((_, seat) => ({ field: "total", seat, value: Number(values[`total-${seat}`]) })),
    );
  formDialog(gettext("Correct the totals"), gettext("Save"), save, totalFields(people));
}

function dateDialog(desk) {
  const save = ({ played_on }) => enterEdits(desk, [{ field: "played_on", value: played_on }]);
  formDialog(gettext("Change the date"), gettext("Save"), save, dateField(desk.played_on));
}

/** `currentDesk` gives the desk, which may have changed while the menu was open. */
export function showMore(currentDesk) {
  const { round, rules, status, hand_sizes } = currentDesk();
  const item = (label, act, needsRound) =>
    button("", label, () => {
      box.close();
      const desk = currentDesk();
      if (needsRound && !desk.round) throw new Error(gettext("The game is over."));
      return act(desk);
    });
  const box = dialog(
    gettext("More"),
    h(
      ".menu",
      status !== "cancelled" && [
        item(gettext("Penalty or bonus"), (desk) => adjustmentDialog(desk)),
        !hand_sizes.length && item(gettext("Correct the totals"), totalsDialog),
        item(gettext("Correct a name"), renameDialog),
        round && [
          item(gettext("Someone joins"), joinDialog, true),
          item(gettext("Someone leaves or returns"), leaveOrReturnDialog, true),
          item(gettext("Change seats"), seatingDialog),
          item(gettext("Rounds and decks"), roundsDialog),
          !rules.open_ended && item(gettext("Go on for longer"), goOn),
          item(gettext("Stop here"), stopHere),
        ],
        item(gettext("Change the date"), dateDialog),
        item(gettext("Cancel the game"), cancel),
      ],
      item(gettext("History"), historyDialog),
    ),
  );
}
