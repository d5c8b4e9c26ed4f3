// Line charts. Each line is named at its end, so colour is never the only clue.
import { range, svg } from "../dom.js";
import { formatNumber } from "../i18n.js";

const WIDTH = 380;
const HEIGHT = 210;
const PLOT = { left: 38, top: 10, bottom: HEIGHT - 22 };

function axisTicks(low, high, leastRange) {
  const rough = Math.max(high - low, leastRange) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => power * factor >= rough);
  const first = Math.floor(low / step);
  return range(Math.max(2, Math.ceil(high / step) - first + 1)).map((at) => (first + at) * step);
}

/**
 * Each line is { name, values, spread?, own? }. `ends` label the first and last value. With a `floor`, the
 * axis starts there and no band goes below it. `leastRange` keeps tiny differences from filling the chart.
 */
export function lineChart(label, lines, ends, { floor, leastRange = 4 } = {}) {
  const all = lines.flatMap(({ values, spread }) =>
    values.flatMap((v, at) => [v - (spread?.[at] ?? 0), v + (spread?.[at] ?? 0)]),
  );
  const ticks = axisTicks(
    floor ?? all.reduce((a, b) => Math.min(a, b)),
    all.reduce((a, b) => Math.max(a, b)),
    leastRange,
  );
  const right = WIDTH - (lines[0].name ? 78 : 8);
  const x = (at) => PLOT.left + ((right - PLOT.left) * at) / Math.max(1, lines[0].values.length - 1);
  const y = (value) =>
    PLOT.bottom -
    ((PLOT.bottom - PLOT.top) * (Math.max(value, ticks[0]) - ticks[0])) / (ticks.at(-1) - ticks[0]);
  const path = (values) => values.map((value, at) => `${x(at)},${y(value)}`);

  // Place each name at its line's end, moving names apart where they would overlap.
  const byHeight = [...lines].sort((a, b) => b.values.at(-1) - a.values.at(-1));
  const gap = Math.min(13, (HEIGHT - 14) / lines.length);
  const labelY = new Map();
  byHeight.reduce((above, line, at) => {
    const lowest = HEIGHT - 6 - gap * (lines.length - 1 - at);
    labelY.set(line, Math.min(lowest, Math.max(above + gap, y(line.values.at(-1)) + 4)));
    return labelY.get(line);
  }, 0);

  const draw = (line, at) => {
    const edge = (sign) => path(line.values.map((value, index) => value + sign * line.spread[index]));
    const name = [...(line.name ?? "")];
    return svg(
      "g.line",
      { "--hue": (160 + at * 137.5) % 360, class: { own: line.own } },
      line.spread && svg("polygon", { points: [...edge(1), ...edge(-1).reverse()].join(" ") }),
      svg("polyline", { points: path(line.values).join(" ") }),
      svg(
        "text",
        { x: right + 6, y: labelY.get(line) },
        name.length > 10 ? `${name.slice(0, 9).join("")}…` : name.join(""),
      ),
    );
  };
  return svg(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ticks.map((step) => [
      svg("line", { x1: PLOT.left, x2: right, y1: y(step), y2: y(step) }),
      svg("text.end", { x: PLOT.left - 6, y: y(step) + 4 }, formatNumber(step)),
    ]),
    svg("text", { x: PLOT.left, y: HEIGHT - 4 }, ends[0]),
    svg("text.end", { x: right, y: HEIGHT - 4 }, ends[1]),
    lines.map(draw),
  );
}
