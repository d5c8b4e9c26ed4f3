// Dialogs that change a paper game. `change(method, route, body)` adds the revision that is shown.
import { send } from "../api.js";
import { h } from "../dom.js";
import { button, confirmed, dialog, field, form, select, shareBox } from "../parts/controls.js";

function formDialog(title, submit, act, ...children) {
  const finish = async (values) => {
    await act(values);
    box.close();
  };
  const box = dialog(title, form(submit, finish, children));
}

export function correctRound({ seats }, row, change) {
  const number = (name, seat, value) =>
    h(
      "td",
      h("input", {
        name: `${name}-${seat.seat}`,
        type: "number",
        inputmode: "numeric",
        min: 0,
        value,
        "aria-label": `${seat.name}: ${name}`,
      }),
    );
  const rows = seats.map((seat) =>
    h(
      "tr",
      h("th", { scope: "row" }, seat.name),
      number("bid", seat, row.cells[seat.seat].bid),
      number("won", seat, row.cells[seat.seat].tricks),
    ),
  );
  const save = (values) => {
    const column = (name) =>
      seats.map(({ seat }) => (values[`${name}-${seat}`] === "" ? null : Number(values[`${name}-${seat}`])));
    return change("PATCH", `rounds/${row.number}/`, {
      bids: column("bid"),
      tricks: column("won"),
      hook_broken: "hook" in values,
    });
  };
  formDialog(
    `Correct round ${row.number}`,
    "Save",
    save,
    h(
      "table.figures.entries",
      h(
        "thead",
        h(
          "tr",
          ["", "Bid", "Won"].map((text) => h("th", text)),
        ),
      ),
      h("tbody", rows),
    ),
    field(
      "The hook was really broken",
      h("input", { type: "checkbox", name: "hook", checked: row.flags.includes("hook_broken") }),
    ),
  );
}

const seatChoice = (seats) =>
  select(
    { name: "seat" },
    seats.map(({ seat, name, absent }) => [seat, absent ? `${name} (has left)` : name]),
  );

function adjust({ seats, round }, change) {
  const save = ({ seat, sign, points, reason }) =>
    change("POST", "adjustments/", {
      seat: Number(seat),
      points: sign * points,
      reason,
      round: round?.number ?? null,
    });
  formDialog(
    "Penalty or bonus",
    "Save",
    save,
    field("Player", seatChoice(seats)),
    field(
      "Kind",
      select({ name: "sign" }, [
        [-1, "Penalty"],
        [1, "Bonus"],
      ]),
    ),
    field(
      "Points",
      h("input", { name: "points", type: "number", inputmode: "numeric", min: 1, required: true }),
    ),
    field("Reason", h("input", { name: "reason", required: true, maxlength: 200 })),
  );
}

function addPlayer({ seats }, change) {
  const save = ({ name, seat }) => change("POST", "seats/", { name, after_seat: Number(seat) });
  const name = field("Name", h("input", { name: "name", required: true, maxlength: 64 }));
  formDialog(
    "Someone joins",
    "Seat them",
    save,
    name,
    field("To the left of", seatChoice(seats), "The open round is dealt again."),
  );
}

function leaveOrReturn({ seats }, change) {
  const save = ({ seat }) => change("PATCH", `seats/${seat}/`, { absent: !seats[seat].absent });
  formDialog(
    "Someone leaves or returns",
    "Save",
    save,
    field("Player", seatChoice(seats), "The open round is dealt again."),
  );
}

function rename({ seats }, change) {
  const name = field("New name", h("input", { name: "name", required: true, maxlength: 64 }));
  formDialog(
    "Correct a name",
    "Save",
    (values) => change("PATCH", `seats/${values.seat}/`, { name: values.name }),
    field("Player", seatChoice(seats)),
    name,
  );
}

export function showMore(view, change) {
  const item = (label, act) =>
    button("", label, () => {
      box.close();
      return act(view, change);
    });
  const ending = (route, question, detail, yes) => async () =>
    (await confirmed(question, detail, yes)) && change("POST", route, {});
  const box = dialog(
    "More",
    item("Penalty or bonus", adjust),
    item("Correct a name", rename),
    view.round && [
      item("Someone joins", addPlayer),
      item("Someone leaves or returns", leaveOrReturn),
      item(
        "Stop here",
        ending("finish/", "Stop here?", "The rounds that are scored decide the game.", "Stop"),
      ),
    ],
    item(
      "Cancel the game",
      ending("cancel/", "Cancel this game?", "It will count for nothing. You can undo this.", "Cancel it"),
    ),
  );
}

export async function share(view) {
  const setPublic = (value) => send("PUT", `paper-games/${view.id}/sharing/`, { public: value });
  await setPublic(true);
  const box = dialog(
    "Share",
    h("div", h("p", "Anyone with this link can watch."), shareBox("Link to watch", `/games/${view.id}/`)),
    view.join_code &&
      h(
        "details",
        h("summary", "Let someone else keep score too"),
        shareBox("Link to keep score", `/join/?score&code=${view.join_code}`),
      ),
    button("", "Stop letting others watch", () => setPublic(false).then(() => box.close())),
  );
}
