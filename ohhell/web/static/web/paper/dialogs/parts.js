// What the score keeper's dialogs share. Each gets a `desk`: the view that was shown when it opened, and
// `enter`, which queues cells. They quote that view, so another phone's change clashes only in its own cell.
import { h } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { dialog, form, select } from "../../parts/controls.js";
import { cellsFor } from "../model/cells.js";

// The limits of the API, so that the browser points at the box that is wrong.
export const MOST_CARDS = 52;
export const MOST_DECKS = 8;
export const MOST_POINTS = 1_000_000;

export function formDialog(title, submit, act, ...children) {
  const finish = async (values) => {
    if ((await act(values)) !== false) box.close();
  };
  const box = dialog(title, form(submit, finish, children));
  return box;
}

export const enterEdits = (desk, edits, options) => desk.enter(cellsFor(desk.sheet, edits), options);

export const numberIn = (text) => (text === "" ? null : Number(text));

/** A phone's numeric keyboard has no minus sign, so only a box for counts asks for it. */
export const numberBox = (name, value, attributes) =>
  h("input", { name, value, type: "number", inputmode: attributes.min >= 0 && "numeric", ...attributes });

export const pointsBox = (name, value, attributes) =>
  numberBox(name, value, { min: -MOST_POINTS, max: MOST_POINTS, ...attributes });

export const seatChoice = (seats, chosen, name = "seat") =>
  select(
    { name },
    seats.map(({ seat, name, absent }) => [seat, absent ? gettext("%(name)s (has left)", { name }) : name]),
    chosen,
  );
