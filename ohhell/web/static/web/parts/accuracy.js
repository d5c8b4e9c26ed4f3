// Accuracy, the points given away in a round: its figures, and the panel for a finished game.
import { get, post } from "../api.js";
import { fill, h, pause, refill } from "../dom.js";
import { formatNumber, gettext, ngettext, pgettext } from "../i18n.js";
import { messageOf } from "../refusals.js";
import { shortName } from "../words.js";
import { button, table } from "./controls.js";
import { ownMark } from "./scorecard.js";

const hundredths = (number) => formatNumber(number, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** One of an accuracy's `all`, `bids` and `cards`, with its standard error. */
export function givenAway({ points, error, decisions }) {
  if (!decisions) return "–";
  return h(
    "span.given-away",
    hundredths(points),
    " ",
    error !== null && h("small", `± ${hundredths(error)}`),
  );
}

/** The parts of an accuracy, each with its label. */
export const accuracyParts = () => [
  ["all", pgettext("bids and cards together", "Total")],
  ["bids", gettext("Bids")],
  ["cards", gettext("Cards")],
];

export const accuracyHeadings = () => ["", ...accuracyParts().map(([, label]) => label)];

export function accuracyRow(name, accuracy) {
  const rounds = ngettext("%(count)s round", "%(count)s rounds", accuracy.rounds);
  return h(
    "tr",
    h("th", { scope: "row" }, name, h("small.rounds-counted", rounds)),
    accuracyParts().map(([part]) => h("td", givenAway(accuracy[part]))),
  );
}

export const accuracyCaption = () =>
  h("p.soft", gettext("Points given away a round, judged by what the player could see. Lower is better."));

export const aboutAccuracy = () =>
  h(
    "details",
    h("summary", gettext("How to read this")),
    h(
      ".stack.tight",
      [
        gettext(
          "Each bid and card is compared with the best that the strong bot's search finds. Forced moves and a bot's moves do not count.",
        ),
        gettext(
          "The number after ± is the standard error. A gap of less than about three of those may well be chance, and a few rounds say little.",
        ),
        gettext(
          "Every round is scaled to Belgian scoring, where making a bid is worth about 11 points, so that games with other scorings and doubled rounds compare.",
        ),
        gettext(
          "For comparison, in a full Belgian game of four the easy bot gives away about 3.2 points a round, normal 1.3 and strong 0.1. Up to 0.1 of any figure is noise in the search.",
        ),
      ].map((text) => h("p.soft", text)),
    ),
  );

/** Milliseconds before asking again about reviews. A long queue is asked about less and less often. */
export const pollDelay = (attempt) => Math.min(15_000, 700 * 1.2 ** attempt);

function drawSeats(view, seats) {
  const pending = ({ status, progress }) =>
    status === "working"
      ? h("progress", { max: 100, value: progress, "aria-label": gettext("Review") })
      : h("small", status === "failed" ? gettext("The review failed.") : gettext("Not reviewed"));
  const row = (each) => {
    const name = [shortName(view.seats[each.seat]), " ", each.seat === view.me?.seat && ownMark()];
    if (each.accuracy) return accuracyRow(name, each.accuracy);
    return h("tr", h("th", { scope: "row" }, name), h("td", { colspan: 3 }, pending(each)));
  };
  return table(gettext("Accuracy"), accuracyHeadings(), seats.map(row), ".accuracy");
}

/** Everyone's accuracy in a finished game. A player's visit starts the reviews. */
export function accuracyPanel(view, signal) {
  const path = `games/${view.id}/accuracy/`;
  const [figures, problem] = [h("div"), h(".stack.tight")];
  const element = h(
    "section.panel.stack.tight",
    { hidden: !view.me },
    h("h2", gettext("Accuracy")),
    accuracyCaption(),
    figures,
    problem,
    aboutAccuracy(),
  );
  const retry = () =>
    view.me &&
    h(
      ".row",
      button("", gettext("Try again"), () => void load()),
    );

  async function follow(answer) {
    for (let attempt = 0; !signal.aborted; attempt++) {
      const { seats } = answer;
      const has = (status) => seats.some((each) => each.status === status);
      element.hidden = seats.every((each) => each.status === "not_requested");
      refill(figures, seats, () => drawSeats(view, seats));
      // A watcher may see the game end just before its players ask for their reviews.
      if (!has("working") && !(has("not_requested") && attempt < 3))
        return fill(problem, has("failed") && retry());
      await pause(pollDelay(attempt), signal);
      answer = await get(path, signal);
    }
  }

  async function load() {
    fill(problem);
    try {
      await follow(await (view.me ? post(path, undefined, signal) : get(path, signal)));
    } catch (error) {
      if (!signal.aborted) fill(problem, h("p.problem", messageOf(error)), retry());
    }
  }
  load();
  return element;
}
