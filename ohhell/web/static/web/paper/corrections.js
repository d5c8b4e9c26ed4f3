// Dialogs that change a paper game. `change(method, route, body)` adds the revision that is shown.
import { send } from "../api.js";
import { h } from "../dom.js";
import { sentences } from "../formats.js";
import { gettext, pgettext } from "../i18n.js";
import { button, confirmed, dialog, field, form, select, shareBox, toast } from "../parts/controls.js";
import { membersOf, myPeople, whoIs } from "./people.js";
import { trumpField } from "./trump.js";

// The limits of the API, so that the browser points at the box that is wrong.
const MOST_CARDS = 52;
const MOST_POINTS = 1_000_000;

function formDialog(title, submit, act, ...children) {
  const finish = async (values) => {
    await act(values);
    box.close();
  };
  const box = dialog(title, form(submit, finish, children));
}

export function correctRound(view, row, change) {
  const { seats } = view;
  const number = (name, seat, value, label) =>
    h(
      "td",
      h("input", {
        name: `${name}-${seat.seat}`,
        type: "number",
        inputmode: "numeric",
        min: 0,
        max: row.cards ?? MOST_CARDS,
        value,
        "aria-label": label,
      }),
    );
  const rows = seats.map((seat) =>
    h(
      "tr",
      h("th", { scope: "row" }, seat.name),
      number("bid", seat, row.cells[seat.seat].bid, gettext("%(name)s: bid", { name: seat.name })),
      number("won", seat, row.cells[seat.seat].tricks, gettext("%(name)s: won", { name: seat.name })),
    ),
  );
  const hookLabel = gettext("The hook was really broken");
  const save = async (values) => {
    const column = (name) =>
      seats.map(({ seat }) => (values[`${name}-${seat}`] === "" ? null : Number(values[`${name}-${seat}`])));
    try {
      await change("PATCH", `rounds/${row.number}/`, {
        bids: column("bid"),
        tricks: column("won"),
        hook_broken: "hook" in values,
        ...("trump" in values && values.trump !== (row.trump ?? "") && { trump: values.trump || null }),
      });
    } catch (error) {
      if (error.code !== "hook") throw error;
      const advice = gettext("If that really happened, tick “%(label)s”.", { label: hookLabel });
      throw new Error(sentences(error.message, advice));
    }
  };
  formDialog(
    gettext("Correct round %(round)s", { round: row.number }),
    gettext("Save"),
    save,
    h(
      "table.figures.entries",
      h(
        "thead",
        h(
          "tr",
          ["", pgettext("column heading", "Bid"), pgettext("column heading", "Won")].map((text) =>
            h("th", text),
          ),
        ),
      ),
      h("tbody", rows),
    ),
    trumpField(view, row),
    field(
      hookLabel,
      h("input", { type: "checkbox", name: "hook", checked: row.flags.includes("hook_broken") }),
    ),
  );
}

const seatChoice = (seats) =>
  select(
    { name: "seat" },
    seats.map(({ seat, name, absent }) => [seat, absent ? gettext("%(name)s (has left)", { name }) : name]),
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
    gettext("Penalty or bonus"),
    gettext("Save"),
    save,
    field(gettext("Player"), seatChoice(seats)),
    field(
      pgettext("penalty or bonus", "Kind"),
      select({ name: "sign" }, [
        [-1, gettext("Penalty")],
        [1, gettext("Bonus")],
      ]),
    ),
    field(
      gettext("Points"),
      h("input", {
        name: "points",
        type: "number",
        inputmode: "numeric",
        min: 1,
        max: MOST_POINTS,
        required: true,
      }),
    ),
    field(gettext("Reason"), h("input", { name: "reason", required: true, maxlength: 200 })),
  );
}

/** A box for a name, which suggests the sheet's people. `read` makes a request's fields of its text. */
async function nameField(label, { club_id, is_keeper }) {
  const people = club_id ? await membersOf(club_id) : is_keeper ? await myPeople() : [];
  const box = h("input", {
    name: "name",
    required: true,
    maxlength: 64,
    list: "people",
    autocomplete: "off",
  });
  const suggestions = people.map((person) => h("option", { value: person.label }));
  async function read() {
    const { name, id } = await whoIs(box.value, people);
    return { name, player_id: id };
  }
  return [[field(label, box), h("datalist", { id: "people" }, suggestions)], read];
}

async function addPlayer({ seats }, change, context) {
  const [name, read] = await nameField(gettext("Name"), context);
  const save = async ({ seat }) => change("POST", "seats/", { ...(await read()), after_seat: Number(seat) });
  formDialog(
    gettext("Someone joins"),
    gettext("Seat them"),
    save,
    name,
    field(gettext("To the left of"), seatChoice(seats), gettext("The open round is dealt again.")),
  );
}

function leaveOrReturn({ seats }, change) {
  const save = ({ seat }) => change("PATCH", `seats/${seat}/`, { absent: !seats[seat].absent });
  formDialog(
    gettext("Someone leaves or returns"),
    gettext("Save"),
    save,
    field(gettext("Player"), seatChoice(seats), gettext("The open round is dealt again.")),
  );
}

async function rename({ seats }, change, context) {
  const [name, read] = await nameField(gettext("New name"), context);
  formDialog(
    gettext("Correct a name"),
    gettext("Save"),
    async ({ seat }) => change("PATCH", `seats/${seat}/`, await read()),
    field(gettext("Player"), seatChoice(seats)),
    name,
  );
}

async function cancel(view, change) {
  const detail = gettext("It will count for nothing. You can undo this.");
  if (await confirmed(gettext("Cancel this game?"), detail, gettext("Cancel it")))
    await change("POST", "cancel/", {});
}

export async function stopHere(view, change) {
  const detail = gettext("The rounds that are scored decide the game.");
  if (await confirmed(gettext("Stop here?"), detail, gettext("Stop"))) await change("POST", "finish/", {});
}

export async function goOn(view, change) {
  await change("POST", "go-on/", {});
  toast(gettext("The game goes on. Undo takes that back."));
}

export function showMore(view, change, context) {
  const item = (label, act) =>
    button("", label, () => {
      box.close();
      return act(view, change, context);
    });
  const box = dialog(
    gettext("More"),
    item(gettext("Penalty or bonus"), adjust),
    item(gettext("Correct a name"), rename),
    view.round && [
      item(gettext("Someone joins"), addPlayer),
      item(gettext("Someone leaves or returns"), leaveOrReturn),
      !view.rules.open_ended && item(gettext("Go on for longer"), goOn),
      item(gettext("Stop here"), stopHere),
    ],
    item(gettext("Cancel the game"), cancel),
  );
}

export async function share(view) {
  const setPublic = (value) => send("PUT", `paper-games/${view.id}/sharing/`, { public: value });
  await setPublic(true);
  const box = dialog(
    gettext("Share"),
    h(
      "div",
      h("p", gettext("Anyone with this link can watch.")),
      shareBox(gettext("Link to watch"), `/games/${view.id}/`),
    ),
    view.join_code &&
      h(
        "details",
        h("summary", gettext("Let someone else keep score too")),
        shareBox(gettext("Link to keep score"), `/join/?score&code=${view.join_code}`),
      ),
    button("", gettext("Stop letting others watch"), () => setPublic(false).then(() => box.close())),
  );
}
