// How a file was read: its layout, the other readings that fit, and the options.
import { fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { button, field, form, select } from "../parts/controls.js";
import { firstResults } from "./findings.js";
import { sheetGrid } from "./grid.js";
import { layoutWith } from "./layout.js";

const OPTION_CODES = [
  ...["ambiguous_date", "short_year", "no_date", "encoding", "encoding_guessed", "ambiguous_encoding"],
  ...["tricks_do_not_add_up", "tricks_out_of_range", "bid_out_of_range"],
];

function sourceNote(source) {
  if (source === "remembered") return gettext("It was read like your earlier file.");
  if (source === "given") return gettext("It was read as you said. Later tables like these follow suit.");
  return gettext("Is something marked wrongly? Tap its label, or the number of its row.");
}

export function otherReadings({ report }, reread) {
  const isInDoubt = report.problems.some(({ code }) => code === "ambiguous_layout");
  // With one other reading, the remark above has described it.
  const hasSeveral = report.other_layouts.length > 1;
  const choose = (layout) => () => reread({ layout: JSON.stringify(layout) });
  return (
    report.other_layouts.length > 0 &&
    h(
      ".stack.tight",
      isInDoubt && button(".choice", gettext("Read it the first way"), choose(report.layout)),
      report.other_layouts.map(({ description, layout }) =>
        button(
          ".choice",
          h("span", h("b", gettext("Read it the other way")), hasSeveral && h("small", description)),
          choose(layout),
        ),
      ),
    )
  );
}

/** `view.sheet` is the worksheet that is shown, which outlives a new reading. */
export function layoutPanel(job, view, reread) {
  const { report } = job;
  if (!report.preview.length) return null;
  const grid = h(".stack.tight");
  const change = (index, table) => reread({ layout: JSON.stringify(layoutWith(job, index, table)) });
  const faulty = report.problems.find(({ level }) => level === "error")?.sheet;
  const named = (name) => report.preview.find(({ sheet }) => sheet === name);
  const shown = () => named(view.sheet) ?? named(faulty) ?? report.preview[0];
  const draw = () => fill(grid, sheetGrid(shown(), report, change), firstResults(report, shown().sheet));
  const onchange = (event) => {
    view.sheet = event.target.value;
    draw();
  };
  draw();
  const sheets = report.preview.map(({ sheet }) => [sheet, sheet]);
  return h(
    "section.panel",
    h("h2", gettext("How it was read")),
    h("p.soft", sourceNote(report.layout_source)),
    sheets.length > 1 && field(gettext("Worksheet"), select({ onchange }, sheets, shown().sheet)),
    grid,
    report.layout_source !== "proposed" &&
      h(
        ".row",
        button("", gettext("Propose a layout afresh"), () => reread({ layout: '{"tables": []}' })),
      ),
  );
}

export function optionsPanel({ options, report }, reread) {
  const orders = [
    ["", gettext("Find out")],
    ["dmy", gettext("Day first")],
    ["mdy", gettext("Month first")],
    ["ymd", gettext("Year first")],
  ];
  const apply = ({ accept_impossible, ...texts }) =>
    reread({
      ...Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, text || undefined])),
      accept_impossible: Boolean(accept_impossible),
    });
  const isNeeded = report.problems.some(({ code }) => OPTION_CODES.includes(code));
  return h(
    "details.panel",
    { open: isNeeded },
    h("summary", gettext("Dates and other options")),
    form(
      gettext("Read it again"),
      apply,
      h(
        ".table-settings",
        field(gettext("Date order"), select({ name: "date_order" }, orders, options.date_order)),
        field(
          gettext("Date if none is written"),
          h("input", { type: "date", name: "played_on", value: options.played_on }),
        ),
        field(gettext("Encoding"), h("input", { name: "encoding", value: options.encoding, maxlength: 40 })),
      ),
      field(
        gettext("Keep impossible rounds"),
        h("input", { type: "checkbox", name: "accept_impossible", checked: options.accept_impossible }),
      ),
    ),
  );
}
