// Who changed what and when, on any phone.
import { get } from "../../api.js";
import { fill, h, range } from "../../dom.js";
import { gettext, locale } from "../../i18n.js";
import { button, dialog } from "../../parts/controls.js";
import { labelledName } from "../../words.js";
import { describeCell } from "../cell_words.js";
import { same } from "../model/settling.js";
import { keptSheet } from "../store.js";

const WHOLE_CELLS = ["hand_sizes", "decks", "played_on", "ending"];

const differing = (cells) => cells.filter(({ was, value }) => !same(was, value));

function roundCells(round, before, after) {
  const seats = range(Math.max(before?.entries.length ?? 0, after?.entries.length ?? 0));
  const cell = (field, read, seat) => ({
    field,
    round,
    seat,
    was: read(before) ?? null,
    value: read(after) ?? null,
  });
  const ofEntries = (field) => seats.map((seat) => cell(field, (each) => each?.entries[seat]?.[field], seat));
  // A round that has just begun gets its dealer and players without anyone writing them.
  const deal = before &&
    after && [
      cell("dealer", ({ dealer }) => dealer),
      ...seats.map((seat) => cell("plays", ({ entries }) => Boolean(entries[seat]), seat)),
    ];
  return [
    ...["bid", "tricks", "made", "score"].flatMap(ofEntries),
    cell("trump", (each) => each?.trump),
    ...(deal || []),
  ];
}

function adjustmentCells(before, after) {
  const [gone, added] = [
    [before, after],
    [after, before],
  ].map(([one, other]) =>
    one.filter(
      (each, at) =>
        one.slice(0, at + 1).filter((twin) => same(twin, each)).length >
        other.filter((twin) => same(twin, each)).length,
    ),
  );
  return range(Math.max(gone.length, added.length)).map((at) => ({
    field: "adjustment",
    was: gone[at] ?? null,
    value: added[at] ?? null,
  }));
}

/** The sentences for one of a revision's `changes`. The server's history holds no names. */
function describePart({ part, number, before, after }, seats) {
  const describe = (cells) => differing(cells).map((cell) => describeCell(cell, seats));
  const who = { name: seats[number]?.name ?? gettext("Player %(number)s", { number: number + 1 }) };
  const inOrder = (seating) => (seating.length ? seating : range(seats.length));
  if (WHOLE_CELLS.includes(part)) return describe([{ field: part, was: before, value: after }]);
  if (part === "seating") return describe([{ field: part, was: null, value: inOrder(after) }]);
  if (part === "round") return describe(roundCells(number, before, after));
  if (part === "adjustments") return describe(adjustmentCells(before, after));
  if (part === "rules") return [gettext("The rules changed.")];
  if (part === "capitals") return [gettext("The spelling of %(name)s was corrected.", who)];
  if (part !== "seat") return [];
  if (!before) return [gettext("%(name)s joins", who)];
  if (!after) return [gettext("%(name)s was taken off the sheet.", who)];
  return [
    ...(before.player_id === after.player_id
      ? []
      : [gettext("Another name was put in the column of %(name)s.", who)]),
    ...describe(
      ["absent", "total"].map((field) => ({ field, seat: number, was: before[field], value: after[field] })),
    ),
  ];
}

const item = (heading, lines) =>
  h(
    "li",
    h("small", heading),
    lines.map((line) => h("p", line)),
  );

function revisionItem({ at, author, action, undone, changes }, seats) {
  const time = new Date(at).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  const values = { time, name: labelledName(author) };
  const heading = ["undo", "take_back"].includes(action)
    ? gettext("%(time)s, undo by %(name)s", values)
    : undone
      ? gettext("%(time)s, by %(name)s, undone since", values)
      : gettext("%(time)s, by %(name)s", values);
  return item(
    heading,
    changes.flatMap((change) => describePart(change, seats)),
  );
}

export async function historyDialog({ id, seats }) {
  const { queue, start } = keptSheet(id);
  const unsaved = ({ cells }) =>
    item(
      gettext("Only on this phone so far"),
      cells.map((cell) => describeCell(cell, seats)),
    );
  const [list, more] = [h("ol.history", queue.toReversed().map(unsaved)), h("div")];
  async function load(path) {
    const { results, next } = await get(path);
    list.append(...results.map((revision) => revisionItem(revision, seats)));
    fill(
      more,
      next && button("", gettext("Show more"), () => load(next)),
      !list.children.length && h("p.soft", gettext("Nothing has been written yet.")),
    );
  }
  dialog(gettext("History"), list, more);
  if (!start)
    await load(`paper-games/${id}/history/?page_size=30`).catch(({ message }) =>
      fill(more, h("p.problem", message)),
    );
}
