// The scorecard to send to the others: as a picture, as text, or as a spreadsheet.
import { h } from "../dom.js";
import { day, ordinal, points } from "../formats.js";
import { gettext } from "../i18n.js";
import { button, copyText, dialog } from "../parts/controls.js";
import { isScored } from "../parts/scorecard.js";
import { adjustmentText } from "./cell_words.js";

// In CSS pixels. The picture has twice as many, to stay sharp on a phone.
const SIZE = { margin: 20, row: 30, label: 76, column: 104, heading: 56, scale: 2 };
const COLOURS = {
  paper: "#fff",
  ink: "#1c2420",
  soft: "#59635e",
  rule: "#dcddd6",
  made: "#dcf1e5",
  winner: "#ffd25e",
};

const titleOf = ({ played_on, context }) =>
  gettext("%(name)s, %(date)s", { name: context.league?.name ?? gettext("Oh Hell"), date: day(played_on) });

function asText(view) {
  const { seats, card } = view;
  const place = (seat) =>
    gettext("%(place)s %(name)s %(points)s", {
      place: ordinal(seat.place),
      name: seat.name,
      points: points(seat.total),
    });
  const row = ({ number, cells }) =>
    `${number}: ${cells.map(({ total }) => (total === null ? "–" : points(total))).join(" · ")}`;
  const rounds = card.rounds.filter(isScored);
  const paragraphs = [
    [titleOf(view), ...seats.toSorted((a, b) => a.place - b.place).map(place)],
    rounds.length ? [seats.map(({ name }) => name).join(" · "), ...rounds.map(row)] : [],
    card.adjustments.map((each) => adjustmentText(each, seats)),
  ];
  return paragraphs
    .filter((lines) => lines.length)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function asPicture(view) {
  const { seats, card } = view;
  const { margin, row, label, column, heading, scale } = SIZE;
  const rounds = card.rounds.filter(isScored);
  const width = 2 * margin + label + Math.max(seats.length, 3) * column;
  const height = heading + (rounds.length + card.adjustments.length + 3) * row + margin;
  const canvas = h("canvas", { width: width * scale, height: height * scale });
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  const box = (colour, ...place) => Object.assign(pen, { fillStyle: colour }).fillRect(...place);
  const top = (line) => heading + line * row;
  const left = (seat) => margin + label + seat * column;
  function write(
    text,
    x,
    line,
    { align = "left", font = "15px", colour = COLOURS.ink, room = column - 12 } = {},
  ) {
    Object.assign(pen, { fillStyle: colour, textAlign: align, font: `${font} system-ui, sans-serif` });
    pen.fillText(text, x, top(line) + 20, room);
  }
  const figure = (text, seat, line, font) => write(text, left(seat + 1) - 8, line, { align: "right", font });

  box(COLOURS.paper, 0, 0, width, height);
  write(titleOf(view), margin, -1.4, { font: "bold 20px", room: width - 2 * margin });
  for (const { seat, name } of seats) figure(name, seat, 0, "bold 15px");
  rounds.forEach(({ number, cards, cells, made }, at) => {
    write(`${number} (${cards ?? "?"})`, margin, at + 1, { colour: COLOURS.soft });
    cells.forEach(({ bid, tricks, total }, seat) => {
      if (made[seat]) box(COLOURS.made, left(seat) + 2, top(at + 1), column - 4, row);
      if (tricks !== null)
        write(`${tricks}/${bid ?? "?"}`, left(seat) + 8, at + 1, { font: "13px", colour: COLOURS.soft });
      if (total !== null) figure(points(total), seat, at + 1);
    });
    box(COLOURS.rule, margin, top(at + 1), width - 2 * margin, 1);
  });
  const last = rounds.length + 1;
  write(gettext("Total"), margin, last, { font: "bold 15px", room: label });
  for (const { seat, total, place } of seats) {
    if (place === 1) box(COLOURS.winner, left(seat) + 2, top(last), column - 4, 2 * row);
    figure(points(total), seat, last, "bold 18px");
    figure(ordinal(place), seat, last + 1);
  }
  box(COLOURS.ink, margin, top(last), width - 2 * margin, 1);
  card.adjustments.forEach((each, at) =>
    write(adjustmentText(each, seats), margin, last + 2 + at, {
      colour: COLOURS.soft,
      room: width - 2 * margin,
    }),
  );
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}

async function sendPicture(view) {
  const file = new File([await asPicture(view)], `ohhell-${view.played_on ?? view.id}.png`, {
    type: "image/png",
  });
  if (navigator.canShare?.({ files: [file] })) return navigator.share({ files: [file] });
  h("a", { href: URL.createObjectURL(file), download: file.name }).click();
}

function showText(view) {
  const text = asText(view);
  const box = h("textarea", { readonly: true, rows: 10, "aria-label": gettext("Scorecard") }, text);
  dialog(
    gettext("Scorecard"),
    box,
    h(".row", copyText(box), navigator.share && button("", gettext("Send"), () => navigator.share({ text }))),
  );
}

/** The spreadsheet comes from the server, so it waits until the game `isSaved`. */
export const scorecardButtons = (view, isSaved) =>
  h(
    ".stack.tight",
    h("h2", gettext("Send the scorecard")),
    h(
      ".row.snug",
      button("", gettext("Picture"), () => sendPicture(view)),
      button("", gettext("Text"), () => showText(view)),
      isSaved &&
        h(
          "a.button",
          { href: `/api/v1/games/${view.id}/export/xlsx/`, download: true },
          gettext("Spreadsheet"),
        ),
    ),
  );
