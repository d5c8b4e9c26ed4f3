// Changing who is at the table, where they sit and what they are called.
import { fill, h } from "../../dom.js";
import { gettext, ngettext } from "../../i18n.js";
import { button, dialog, field } from "../../parts/controls.js";
import { keptPeople, packedGroup } from "../kit.js";
import { applied, cellsFor } from "../model/cells.js";
import { sameName } from "../model/same_name.js";
import { same } from "../model/settling.js";
import { confirmNewMembers, whoIs } from "../people.js";
import { enterEdits, formDialog, seatChoice } from "./parts.js";

const inSeatingOrder = ({ sheet, seats }) => sheet.seating.map((seat) => seats[seat]);
const hasBids = ({ round }) => round.bids.some((bid) => bid !== null);

/** A box for a name, which suggests the sheet's people. `read` gives the `{ name, id }` that is meant. */
function nameField(label, { club_id, is_keeper }) {
  const box = h("input", {
    name: "name",
    required: true,
    maxlength: 64,
    list: "people",
    autocomplete: "off",
  });
  const [suggestions, open] = [h("datalist", { id: "people" }), new AbortController()];
  const people = (club_id || is_keeper ? keptPeople(club_id, open.signal) : Promise.resolve([])).catch(
    () => [],
  );
  people.then((known) => {
    open.abort();
    fill(
      suggestions,
      known.map((person) => h("option", { value: person.label })),
    );
  });
  async function read() {
    const name = box.value.trim().replace(/\s+/g, " ");
    if (!name) throw new Error(gettext("Fill in a name first."));
    const person = await whoIs(name, await people);
    await confirmNewMembers([person], await people, packedGroup(club_id));
    return person;
  }
  return [[field(label, box), suggestions], read];
}

/** Emptying the open round, because its cards are dealt again. */
const lapsedBids = ({ round, seats }) =>
  seats.map(({ seat }) => ({ field: "bid", round: round.number, seat, value: null }));

/** If the hands have to shrink, that is part of the change, so that its undo restores them. */
function changeTable(desk, edits) {
  const { sheet } = desk;
  const sizes = applied(sheet, { cells: cellsFor(sheet, edits) }).hand_sizes;
  enterEdits(desk, [...edits, { field: "hand_sizes", value: sizes }]);
  if (same(sizes, sheet.hand_sizes)) return;
  const text = ngettext(
    "The deck is too small for the hands that were planned. They now have at most %(count)s card.",
    "The deck is too small for the hands that were planned. They now have at most %(count)s cards.",
    Math.max(...sizes.filter((cards, at) => cards !== sheet.hand_sizes[at])),
  );
  const advice = gettext("To play larger hands with another deck, use “Rounds and decks” under More.");
  const box = dialog(
    gettext("Smaller hands"),
    h("p", text),
    h("p.soft", advice),
    button(".primary", gettext("OK"), () => box.close()),
  );
}

function dealAgainField(desk) {
  const help = gettext("Its bids are then emptied. Otherwise they start with the next round.");
  return (
    hasBids(desk) &&
    field(gettext("Deal this round again"), h("input", { type: "checkbox", name: "again" }), help)
  );
}

/** The edits that let `seat` in, from this round or from the next. `arrival` is what puts them at the table. */
function joining(desk, values, seat, arrival) {
  if (!hasBids(desk) || "again" in values) return [...lapsedBids(desk), ...arrival];
  return [...arrival, { field: "plays", round: desk.round.number, seat, value: false }];
}

export function joinDialog(desk) {
  const { sheet } = desk;
  const [name, read] = nameField(gettext("Name"), desk.context);
  async function save(values) {
    const [person, seat] = [await read(), sheet.seats.length];
    const seating = sheet.seating.toSpliced(sheet.seating.indexOf(Number(values.seat)) + 1, 0, seat);
    const arrival = [
      { field: "name", seat, value: person.name, player_id: person.id },
      { field: "seating", value: seating },
    ];
    changeTable(desk, joining(desk, values, seat, arrival));
  }
  formDialog(
    gettext("Someone joins"),
    gettext("Seat them"),
    save,
    name,
    field(gettext("To the left of"), seatChoice(inSeatingOrder(desk), sheet.seating.at(-1))),
    dealAgainField(desk),
  );
}

export function leaveOrReturnDialog(desk) {
  const [choice, again] = [seatChoice(inSeatingOrder(desk)), h("div")];
  const playsNow = (seat) => desk.round.bidding_order.includes(seat);
  function explain() {
    const seat = Number(choice.value);
    if (desk.seats[seat].absent) fill(again, dealAgainField(desk));
    else
      fill(again, hasBids(desk) && playsNow(seat) && h("p.soft", gettext("The open round is dealt again.")));
  }
  choice.addEventListener("change", explain);
  explain();
  function save(values) {
    const seat = Number(values.seat);
    const toggle = { field: "absent", seat, value: !desk.seats[seat].absent };
    if (!toggle.value) return changeTable(desk, joining(desk, values, seat, [toggle]));
    if (!playsNow(seat)) return enterEdits(desk, [toggle]);
    if (desk.round.tricks_won.some((won) => won !== null))
      throw new Error(gettext("Finish scoring round %(round)s first.", { round: desk.round.number }));
    enterEdits(desk, [...lapsedBids(desk), toggle]);
  }
  formDialog(
    gettext("Someone leaves or returns"),
    gettext("Save"),
    save,
    field(gettext("Player"), choice),
    again,
  );
}

export function renameDialog(desk) {
  const [name, read] = nameField(gettext("New name"), desk.context);
  async function save(values) {
    const [person, seat] = [await read(), Number(values.seat)];
    const old = desk.sheet.seats[seat];
    const isSpelling = person.id ? person.id === old.player_id : sameName(person.name, old.name);
    const who = !isSpelling && { player_id: person.id, was_player_id: old.player_id ?? undefined };
    enterEdits(desk, [{ field: "name", seat, value: person.name, ...who }]);
  }
  formDialog(
    gettext("Correct a name"),
    gettext("Save"),
    save,
    field(gettext("Player"), seatChoice(desk.seats)),
    name,
  );
}

export function seatingDialog(desk) {
  const [order, list] = [[...desk.sheet.seating], h("ol.seat-list")];
  function move(from, to) {
    order.splice(to, 0, ...order.splice(from, 1));
    draw();
  }
  function row(seat, at) {
    const { name } = desk.seats[seat];
    const key = (sign, label, to) =>
      button("", sign, () => move(at, to), {
        "aria-label": label,
        "data-key": sign + seat,
        disabled: !(to in order),
      });
    return h(
      "li.row",
      h("b.grows", name),
      key("↑", gettext("Move %(name)s up", { name }), at - 1),
      key("↓", gettext("Move %(name)s down", { name }), at + 1),
    );
  }
  const draw = () => fill(list, order.map(row));
  draw();
  const save = () => enterEdits(desk, [{ field: "seating", value: order }]);
  formDialog(
    gettext("Change seats"),
    gettext("Save"),
    save,
    h("p.soft", gettext("Clockwise. Everyone keeps their scores.")),
    list,
  );
}
