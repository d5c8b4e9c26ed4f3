// A player's accuracy over time, in their statistics.
import { fill, h } from "../dom.js";
import { day } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import {
  aboutAccuracy,
  accuracyCaption,
  accuracyHeadings,
  accuracyParts,
  accuracyRow,
  givenAway,
} from "./accuracy.js";
import { lineChart } from "./chart.js";
import { button, table } from "./controls.js";

function chart(periods) {
  const lines = accuracyParts().map(([part, name]) => ({
    name,
    own: part === "all",
    values: periods.map((period) => period[part].points),
    // Three bands would hide each other. The table has the other two errors.
    spread: part === "all" ? periods.map((period) => period.all.error) : undefined,
  }));
  const ends = [day(periods[0].played_from), day(periods.at(-1).played_to)];
  const label = gettext("Points given away a round over time, with the total's uncertainty");
  return lineChart(label, lines, ends, { floor: 0, leastRange: 0.4 });
}

function periodRow(period) {
  const [first, last] = [period.played_from, period.played_to].map((each) => day(each));
  const days = first === last ? first : gettext("%(first)s to %(last)s", { first, last });
  return accuracyRow(days, period);
}

function drawFigures(history) {
  if (!history.games) return null;
  const tile = ([part, label]) => h(".tile", h("b", givenAway(history[part])), h("small", label));
  return [
    h(".tiles", accuracyParts().map(tile)),
    h(
      "p.soft",
      ngettext("From %(count)s reviewed game.", "From %(count)s reviewed games.", history.games),
      " ",
      history.periods.length > 1
        ? gettext("Each step is one game, or several in a row. The band is one standard error either way.")
        : gettext("A chart appears after a few more rounds."),
    ),
    history.periods.length > 1 && chart(history.periods),
  ];
}

/** Returns { element, draw }. The parts that unfold are kept, so that new figures do not close them. */
export function accuracyHistory(reviewEarlier) {
  const [figures, numbers, waiting] = [h(".stack.tight"), h("div"), h(".stack.tight")];
  const asTable = h("details", h("summary", gettext("The chart's numbers")), numbers);
  const element = h(
    "section.stack.tight.accuracy-history",
    { hidden: true },
    h("h2", gettext("Accuracy")),
    accuracyCaption(),
    figures,
    waiting,
    asTable,
    aboutAccuracy(),
  );
  function draw(history) {
    const { games, games_in_review: inReview, games_unreviewed: unreviewed, periods } = history;
    element.hidden = !(games || inReview || unreviewed);
    asTable.hidden = periods.length < 2;
    fill(figures, drawFigures(history));
    fill(numbers, table(gettext("Accuracy"), accuracyHeadings(), periods.map(periodRow), ".accuracy"));
    fill(
      waiting,
      inReview > 0 && h("p", ngettext("Going over %(count)s game…", "Going over %(count)s games…", inReview)),
      unreviewed > 0 &&
        h(
          ".row.snug",
          h("span", ngettext("%(count)s game has no review.", "%(count)s games have no review.", unreviewed)),
          button("", gettext("Review earlier games"), reviewEarlier),
        ),
    );
  }
  return { element, draw };
}
