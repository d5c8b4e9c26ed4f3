// Changing a layout. Each function returns the changed table, and leaves the report's own alone.

const PER_PLAYER = ["bid", "tricks", "made", "score", "total", "round_score", "running_total", "final_total"];

export const isPerPlayer = (role) => PER_PLAYER.includes(role);
export const runsDown = (table) => table.direction === "down";
export const hasNameField = (table) => table.fields.some(({ role }) => role === "player");

/** A, B, … Z, AA, for a column's number from 1. */
export const columnName = (at) =>
  (at > 26 ? columnName(Math.floor((at - 1) / 26)) : "") + String.fromCharCode(65 + ((at - 1) % 26));

const ownFields = (table, player) => table.fields.filter((field) => player && field.player === player);

/** The fields that stand in the same place among each other player's. */
export function counterparts(table, field) {
  const place = ownFields(table, field.player).indexOf(field);
  return table.fields.filter(
    (other) => other !== field && other.player && ownFields(table, other.player).indexOf(other) === place,
  );
}

/** A list of games by place has a name and a total, again and again. */
const mayRepeat = (table, role) =>
  ["ignore", "player"].includes(role) || table.fields.filter((each) => each.role === "player").length > 1;

/** A field that had the new role already gets the old one, so that bids and tricks swap in one step. */
export function withRole(table, field, { role, player, everyone }) {
  const changes = new Map();
  for (const each of [field, ...(everyone ? counterparts(table, field) : [])]) {
    const isShared = role !== "ignore" && (!isPerPlayer(role) || hasNameField(table));
    const owner = isShared ? null : each === field ? player || null : each.player;
    const holder = table.fields.find((other) => other.role === role && other.player === owner);
    if (holder && holder !== each && !mayRepeat(table, role))
      changes.set(holder, { role: each.player === owner ? each.role : "ignore" });
    changes.set(each, { role, player: owner });
  }
  const fields = table.fields.map((each) => ({ ...each, ...changes.get(each) }));
  if (table.holds !== "nothing") return { ...table, fields };
  // Whether these are rounds or games follows from the roles.
  return { ...table, fields, holds: fields.some((each) => isPerPlayer(each.role)) ? null : "nothing" };
}

export function withLineRole(table, { at, text }, role) {
  return { ...table, lines: [...table.lines.filter((line) => line.at !== at), { at, role, text }] };
}

/** The server proposes the fields again, for the lines that are given. */
export function withLines(table, changes) {
  const { sheet, direction, names_at, headings_at, last, step, first_field, last_field } = table;
  const lines = { sheet, direction, names_at, headings_at, last, step, first_field, last_field, ...changes };
  return lines.names_at > lines.headings_at
    ? { ...lines, headings_at: lines.names_at, names_at: null }
    : lines;
}

/**
 * The layout to send after a change to one table: what was given before, and this worksheet as far down
 * as it was changed. The server reads later tables and other worksheets that resemble these alike.
 */
export function layoutWith({ report, options }, index, changed) {
  const given = options.layout ? JSON.parse(options.layout).tables : [];
  const count = given.filter(({ sheet }) => sheet === changed.sheet).length;
  const all = report.layout.tables;
  const onSheet = all.filter(({ sheet }) => sheet === changed.sheet);
  const kept = onSheet.slice(0, Math.max(count, onSheet.indexOf(all[index]) + 1));
  // Another direction makes other tables.
  const isTurned = changed.direction !== all[index].direction;
  const chosen = { ...changed, tentative: false };
  const own = isTurned ? [chosen] : kept.map((table) => (table === all[index] ? chosen : table));
  return { tables: [...own, ...given.filter(({ sheet }) => sheet !== changed.sheet)] };
}
