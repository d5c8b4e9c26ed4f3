// The user's own cells, marked with their roles. Tapping a role, a row or a column changes the layout.
import { h, range } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { dialog, field, form, select } from "../parts/controls.js";
import * as layouts from "./layout.js";
import { fieldChoices, fieldLabel, lineChoice, lineChoices, lineLabel } from "./roles.js";

const columnTitle = (at) => gettext("Column %(column)s", { column: layouts.columnName(at) });
const rowTitle = (at) => gettext("Row %(row)s", { row: `${at}` });

function fieldDialog(table, chosen, change) {
  const others = layouts.counterparts(table, chosen);
  const role = select({ name: "role", onchange: adapt }, fieldChoices(chosen.role), chosen.role);
  const name = chosen.player ?? (chosen.above || chosen.heading) ?? "";
  const player = h("input", { name: "player", value: name, maxlength: 64, autocomplete: "off" });
  const everyone = h("input", { type: "checkbox", name: "everyone" });
  const rows = [field(gettext("Whose"), player), field(gettext("The same for every player"), everyone)];
  const isOnlyOne = table.fields.filter((each) => each.player === chosen.player).length === 1;
  function adapt() {
    const isOwn = layouts.isPerPlayer(role.value) && !layouts.hasNameField(table);
    rows[0].hidden = !isOwn;
    player.required = isOwn;
    rows[1].hidden = !others.length || !(isOwn || (role.value === "ignore" && !isOnlyOne));
    everyone.checked = isOwn && !rows[1].hidden && (chosen.role !== "ignore" || !isOnlyOne);
  }
  adapt();
  const apply = (values) => {
    box.close();
    return change(layouts.withRole(table, chosen, { ...values, player: values.player.trim() }));
  };
  const box = dialog(
    layouts.runsDown(table) ? columnTitle(chosen.at) : rowTitle(chosen.at),
    form(gettext("Apply"), apply, field(gettext("It holds"), role), rows),
  );
}

function lineDialog(table, at, line, change) {
  const special = [
    ["headings_at", gettext("The headings, or names that are the headings")],
    ["names_at", gettext("Names above other headings")],
  ];
  const current = line ? lineChoice(line.role) : special.find(([name]) => table[name] === at)?.[0];
  const apply = ({ role }) => {
    box.close();
    const isSpecial = special.some(([name]) => name === role);
    return change(
      isSpecial ? layouts.withLines(table, { [role]: at }) : layouts.withLineRole(table, line, role),
    );
  };
  const choices = [...(line ? lineChoices() : []), ...special];
  const box = dialog(
    layouts.runsDown(table) ? rowTitle(at) : columnTitle(at),
    form(gettext("Apply"), apply, field(gettext("It holds"), select({ name: "role" }, choices, current))),
  );
}

function tableSettings(table, key, change) {
  const down = layouts.runsDown(table);
  const setting = (label, name, choices, changed) =>
    field(
      label,
      select(
        { "data-key": `${key}-${name}`, onchange: (e) => change(changed(e.target.value)) },
        choices,
        table[name],
      ),
    );
  const holds = [
    ["rounds", gettext("Rounds of a game")],
    ["games", gettext("Whole games")],
    ["nothing", gettext("Nothing to import")],
  ];
  const directions = [
    ["down", gettext("Downwards")],
    ["across", gettext("To the right")],
  ];
  const isUnread = table.fields.every(({ role }) => role === "ignore");
  return h(
    ".table-settings",
    setting(down ? gettext("The rows are") : gettext("The columns are"), "holds", holds, (holds) =>
      isUnread && holds !== "nothing" ? layouts.withLines(table, { holds }) : { ...table, holds },
    ),
    setting(gettext("They follow each other"), "direction", directions, (direction) => ({
      sheet: table.sheet,
      direction,
    })),
    table.holds !== "games" &&
      setting(
        down ? gettext("Rows for each round") : gettext("Columns for each round"),
        "step",
        range(4).map((count) => [count + 1, `${count + 1}`]),
        (step) => layouts.withLines(table, { step: Number(step) }),
      ),
  );
}

/** `change(index, table)` reads the file again with that table of the layout replaced. */
export function sheetGrid(sheet, report, change) {
  const tables = report.layout.tables
    .map((table, index) => ({ table, index, change: (changed) => change(index, changed) }))
    .filter(({ table }) => table.sheet === sheet.sheet);
  const [down, across] = [true, false].map((is) => tables.filter((t) => layouts.runsDown(t.table) === is));
  const columns = range(sheet.rows[0]?.cells.length ?? 0).map((index) => index + 1);
  const faults = new Set(
    report.problems
      .filter(({ level, sheet: name }) => level === "error" && name === sheet.sheet)
      .map(({ column, line }) => `${column}${line}`),
  );

  const roleButtons = (among, at) =>
    among.flatMap(({ table, index, change }) =>
      table.fields
        .filter((each) => each.at === at)
        .map((each) =>
          h(
            "button.role",
            {
              "data-role": each.role,
              "data-key": `field-${index}-${at}-${each.offset}-${each.part}`,
              title: layouts.runsDown(table) ? columnTitle(at) : rowTitle(at),
              onclick: () => fieldDialog(table, each, change),
            },
            fieldLabel(each.role),
            each.player && each.role !== "ignore" && h("small", each.player),
          ),
        ),
    );

  /** A row's number or a column's letter, which is a button if it is a line of a table. */
  function lineHeading(among, at, label, title) {
    const line = sheet.lines.find(
      (each) => each.at === at && among.some(({ index }) => index === each.table),
    );
    const owner = among.find(({ index, table }) => (line ? index === line.table : at <= (table.last ?? at)));
    if (!owner) return label;
    const onclick = () => lineDialog(owner.table, at, line, owner.change);
    const note = line && line.role !== "result" && h("small", lineLabel(line.role));
    return h(
      "button.line",
      { onclick, "aria-label": title, "data-key": `line-${sheet.sheet}-${title}` },
      label,
      note,
    );
  }

  let waiting = down;
  const topOf = ({ table }) => table.names_at ?? table.headings_at ?? table.first;
  const rows = sheet.rows.flatMap(({ line, cells }) => {
    const starting = waiting.filter((each) => topOf(each) <= line && line <= (each.table.last ?? line));
    waiting = waiting.filter((each) => !starting.includes(each));
    const cell = ({ text, role }, index) =>
      h(
        "td",
        {
          "data-role": role,
          title: text.length > 16 && text,
          class: { fault: faults.has(`${layouts.columnName(index + 1)}${line}`) },
        },
        text,
      );
    return [
      starting.length > 0 &&
        h(
          "tr.roles",
          h("td", { colspan: across.length ? 2 : 1 }),
          columns.map((at) => h("td", roleButtons(starting, at))),
        ),
      h(
        "tr",
        h("th", { scope: "row" }, lineHeading(down, line, `${line}`, rowTitle(line))),
        across.length > 0 && h("td.roles", roleButtons(across, line)),
        cells.map(cell),
      ),
    ];
  });
  const head = h(
    "tr",
    h("td", { colspan: across.length ? 2 : 1 }),
    columns.map((at) =>
      h("th", { scope: "col" }, lineHeading(across, at, layouts.columnName(at), columnTitle(at))),
    ),
  );
  const settings = tables.map(({ table, index, change }) => [
    tables.length > 1 &&
      h(
        "b",
        gettext("From row %(row)s, column %(column)s", {
          row: `${layouts.runsDown(table) ? topOf({ table }) : table.first_field}`,
          column: layouts.columnName(layouts.runsDown(table) ? table.first_field : topOf({ table })),
        }),
      ),
    tableSettings(table, index, change),
  ]);
  return h(
    ".stack.tight",
    settings[0],
    settings.length > 1 && h("details", h("summary", gettext("The other tables here")), settings.slice(1)),
    h(
      ".scrolls.cells",
      { tabindex: 0 },
      h("table", { "aria-label": gettext("Your file") }, h("thead", head), h("tbody", rows)),
    ),
    sheet.more_rows > 0 &&
      h("p.soft", ngettext("%(count)s row is not shown.", "%(count)s rows are not shown.", sheet.more_rows)),
  );
}
