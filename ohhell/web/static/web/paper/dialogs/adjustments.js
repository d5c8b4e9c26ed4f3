// Giving, changing and removing a penalty or a bonus.
import { h } from "../../dom.js";
import { signed } from "../../formats.js";
import { gettext, pgettext } from "../../i18n.js";
import { button, field, select } from "../../parts/controls.js";
import { roundsScored } from "../model/sheet.js";
import { MOST_POINTS, enterEdits, formDialog, numberBox, seatChoice } from "./parts.js";

/** `was` is the adjustment to change, if any. */
export function adjustmentDialog(desk, was = null) {
  // A new one goes in the last row that has totals, so that the scorecard shows it at once.
  const round = was ? was.round : Math.min(roundsScored(desk.sheet) || 1, desk.hand_sizes.length) || null;
  const write = (value) => enterEdits(desk, [{ field: "adjustment", was, value }]);
  function save({ seat, sign, points, reason }) {
    if (!reason.trim()) throw new Error(gettext("Give a reason."));
    write({ seat: Number(seat), points: sign * points, reason: reason.trim(), round });
  }
  const remove = () => {
    write(null);
    box.close();
  };
  const kinds = [
    [-1, gettext("Penalty")],
    [1, gettext("Bonus")],
  ];
  const box = formDialog(
    gettext("Penalty or bonus"),
    gettext("Save"),
    save,
    field(gettext("Player"), seatChoice(desk.seats, was?.seat)),
    h(
      ".pair",
      field(pgettext("penalty or bonus", "Kind"), select({ name: "sign" }, kinds, Math.sign(was?.points))),
      field(
        gettext("Points"),
        numberBox("points", was && Math.abs(was.points), { min: 1, max: MOST_POINTS, required: true }),
      ),
    ),
    field(
      gettext("Reason"),
      h("input", { name: "reason", value: was?.reason, required: true, maxlength: 200 }),
    ),
    was && button(".danger", gettext("Remove"), remove),
  );
}

/** Two scorers who both note one penalty make two, and only they can tell whether that is right. */
export function twinAdjustment(currentDesk) {
  const { sheet, seats } = currentDesk();
  const recent = sheet.adjustments.filter(({ round }) => (round ?? Infinity) >= roundsScored(sheet));
  const twin = recent.find((one, at) =>
    recent.slice(0, at).some((other) => other.seat === one.seat && other.points === one.points),
  );
  if (!twin) return null;
  const check = (text) => h("button.link", { onclick: () => adjustmentDialog(currentDesk(), twin) }, text);
  const values = { name: seats[twin.seat].name, points: signed(twin.points), check };
  return h("p.warning", gettext("%(name)s has got %(points)s twice. <check>Check it</check>", values));
}
