// The scorecard, its chart, and the result of a finished game.
import { h } from "../dom.js";
import { list, ordinal, points, shortName, signed } from "../words.js";
import { lineChart } from "./chart.js";

export const isScored = (row) => row.cells.some((cell) => cell.score !== null);

function drawCell({ bid, tricks, score, total }, made) {
  const outcome = tricks !== null ? `${tricks}/${bid ?? "?"}` : (bid ?? "");
  const spoken = [
    bid !== null && `bid ${bid}`,
    tricks !== null && `won ${tricks}`,
    total !== null && `total ${total}`,
  ];
  return h(
    "td",
    {
      class: { made: made === true, missed: made === false },
      title: score !== null && `${signed(score)} points`,
    },
    h("span.unseen", spoken.filter(Boolean).join(", ")),
    h("span.cell", { "aria-hidden": true }, h("small", outcome), total !== null && h("b", points(total))),
  );
}

/** With `onRound`, a scored round's number is a button that corrects it. */
export function scorecard({ seats, me }, { rounds, adjustments }, onRound) {
  const drawRow = (row) => {
    const text = [row.number, h("small", ` (${row.cards ?? "?"})`), row.flags.length > 0 && "*"];
    const edit = {
      onclick: () => onRound(row),
      "aria-label": `Correct round ${row.number}`,
      "data-key": `round-${row.number}`,
    };
    return h(
      "tr",
      h("th", { scope: "row" }, onRound && isScored(row) ? h("button.link", edit, text) : text),
      row.cells.map((cell, seat) => drawCell(cell, row.made[seat])),
    );
  };
  const name = (seat) =>
    h(
      "th",
      { scope: "col", title: seat.name, class: { own: seat.seat === me?.seat } },
      h("span", shortName(seat)),
    );
  return [
    h(
      ".scrolls",
      { tabindex: 0, role: "group", "aria-label": "Scorecard" },
      h(
        "table.scorecard",
        h("thead", h("tr", h("th", { scope: "col" }, h("small", "Round")), seats.map(name))),
        h("tbody", rounds.map(drawRow)),
        h(
          "tfoot",
          h(
            "tr",
            h("th", { scope: "row" }, h("small", "Total")),
            seats.map((seat) => h("td", points(seat.total))),
          ),
        ),
      ),
    ),
    adjustments.map((each) =>
      h("p.soft", `${seats[each.seat].name}: ${signed(each.points)}, ${each.reason}`),
    ),
    rounds.length > 0 &&
      h("p.soft", "Each cell shows tricks won / bid, and the running total. A made bid is shaded."),
    rounds.some((row) => row.flags.length) && h("p.soft", "* Kept as it happened, though against the rules."),
  ];
}

export function totalsChart({ seats, me }, { rounds }) {
  const scored = rounds.filter(isScored);
  if (!scored.length) return null;
  const lines = seats.map(({ seat }) => ({
    name: shortName(seats[seat]),
    own: seat === me?.seat,
    values: scored.reduce((totals, row) => [...totals, row.cells[seat].total ?? totals.at(-1)], [0]),
  }));
  return lineChart("Running totals, as in the scorecard", lines, ["Start", `Round ${scored.length}`]);
}

export function finalResult({ seats, me }) {
  const winners = seats.filter((seat) => seat.place === 1);
  const names = list(winners.map((seat) => (seat.seat === me?.seat ? "You" : shortName(seat))));
  const drawPlace = (seat) =>
    h(
      "li",
      { class: { own: seat.seat === me?.seat, winner: seat.place === 1 } },
      h("span.place", ordinal(seat.place)),
      h("span.name", seat.name, seat.absent && h("small", " (left)")),
      h("b", points(seat.total)),
    );
  return [
    h("h1", `${names} ${winners.length > 1 || names === "You" ? "win" : "wins"}`),
    h("ol.places", [...seats].sort((a, b) => a.place - b.place).map(drawPlace)),
  ];
}
