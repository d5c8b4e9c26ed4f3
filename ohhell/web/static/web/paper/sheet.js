// A paper game, for whoever keeps its score and for those who watch.
import { fill, h, refill } from "../dom.js";
import { day, sentences } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { button, confirmed, showError, speak, toast } from "../parts/controls.js";
import { finalResult, scorecard, totalsChart } from "../parts/scorecard.js";
import { setTitle, show } from "../router.js";
import { bidBalance, firstLeadLabel, lowestCardLabel, progressLabel, roundLabel } from "../words.js";
import { afterTheGame, countsFor } from "./afterwards.js";
import { describeChange } from "./cell_words.js";
import { enter, redo, undo } from "./changes.js";
import { adjustmentDialog, twinAdjustment } from "./dialogs/adjustments.js";
import { goOn, restore, showMore, stopHere } from "./dialogs/game.js";
import { roundDialog } from "./dialogs/round.js";
import { shareDialog } from "./dialogs/sharing.js";
import { keepScreenAwake, keepUpToDate } from "./following.js";
import { confirmBrokenHook, drawKeypad, drawRound } from "./keypad.js";
import { packForOffline } from "./kit.js";
import { deckFor } from "./model/sheet.js";
import { Questions, answerTo, valueIn } from "./questions.js";
import { drawProblem, saveStatus } from "./saving.js";
import { isUnsaved, keptSheet, onSheetChange } from "./store.js";
import { drawTrump } from "./trump.js";
import { viewOf } from "./view.js";

const RANKS_FROM_ACE = "AKQJT98765432";

function describeDeal({ cards, blind }) {
  if (cards === null) return gettext("Hand size unknown");
  return blind
    ? ngettext("%(count)s card each, blind", "%(count)s cards each, blind", cards)
    : ngettext("%(count)s card each", "%(count)s cards each", cards);
}

function describeRound({ round, rules, sheet, seats }) {
  const lowest = RANKS_FROM_ACE[deckFor(sheet, round.bidding_order.length) / 4 - 1];
  return [
    describeDeal(round),
    round.dealer !== null && gettext("%(name)s deals", seats[round.dealer]),
    bidBalance(round),
    sheet.decks > 1 && ngettext("%(count)s deck", "%(count)s decks", sheet.decks),
    lowest !== "2" && lowestCardLabel(lowest),
    firstLeadLabel(rules),
  ]
    .filter(Boolean)
    .join(" · ");
}

export async function sheetPage({ root, signal }, id) {
  const [problem, now, after, keys, status, tools] = [
    h("div"),
    h(".stack.tight"),
    h(".stack"),
    h(".keys"),
    h(".status"),
    h("div"),
  ];
  const [pad, scores] = [h("section.keypad", keys, status, tools), h("section.panel.stack")];
  const page = h(
    ".wide.columns.sheet",
    h(".desk", problem, h("section.panel.stack", now, after), pad),
    scores,
  );
  const questions = new Questions(() => signal.aborted || draw());
  let kept, view, spoken, isActing;

  /** Run something that changes the sheet, so that its result is not taken for another phone's. */
  function act(change) {
    isActing = true;
    try {
      return change();
    } finally {
      isActing = false;
    }
  }
  /** What the dialogs work with: the sheet as it is shown now, and the way to change it. */
  const desk = () => ({ ...view, enter: (cells, options) => act(() => enter(id, cells, options)) });

  async function answer(value) {
    const question = questions.current;
    const cell = answerTo(question, value);
    const cells = cell.was === value ? [] : [cell];
    try {
      desk().enter(cells, { agreed: valueIn(view.sheet, question) === value });
    } catch (error) {
      if (error.code !== "hook") throw error;
      if (!(await confirmBrokenHook(error.message))) return;
      desk().enter(cells, { hook_broken: true });
    }
    questions.answered(question);
  }

  async function undoLast() {
    const last = kept.done.at(-1);
    const change = describeChange(last, view.seats);
    if (view.status === "finished" && view.context.league && !last.agreed) {
      const detail = gettext(
        "This game counts for the group. If it reopens, it leaves the standings, and the others are told.",
      );
      if (!(await confirmed(gettext("Undo %(change)s?", { change }), detail, gettext("Undo")))) return;
    }
    act(() => undo(id));
    questions.choose(null);
    toast(
      last.agreed
        ? gettext("The other phone entered that too, so it stays. Tap it to change it.")
        : gettext("Took back: %(change)s", { change }),
    );
  }

  function drawState(question) {
    const { round, canEdit } = view;
    const change =
      canEdit &&
      button(".quiet", "✎", () => roundDialog(desk(), round.number), {
        "aria-label": gettext("Change this round"),
      });
    return [
      round && [
        h(
          ".round-heading",
          h(
            "div",
            h("h1", progressLabel(view)),
            h("p.soft", describeRound(view)),
            drawTrump(view, canEdit && (() => questions.choose({ field: "trump" }))),
          ),
          change,
        ),
        drawRound(view, question, canEdit && ((cell) => questions.choose(cell))),
      ],
      view.status === "finished" && [
        view.voided ? h("h1", gettext("This game was voided")) : finalResult(view),
        h("p.soft", day(view.played_on)),
      ],
      round && view.voided && h("p.warning", gettext("This game was voided")),
      view.status === "cancelled" && [
        h("h1", gettext("This game was cancelled")),
        canEdit && button(".primary", gettext("Bring it back"), () => restore(desk())),
      ],
      canEdit && twinAdjustment(desk),
      countsFor(view),
    ];
  }

  function drawKeys(question) {
    const { round, sheet } = view;
    keys.dataset.asks = question && [question.field, question.round, question.seat].join("-");
    // Where the scorer works the scores out, bids and tricks are an extra.
    const writesScores = round && (!question || !sheet.plan.scores);
    return [
      writesScores &&
        button(".primary", gettext("Write the scores"), () => roundDialog(desk(), round.number)),
      question &&
        drawKeypad(
          question,
          view,
          (value) => answer(value).catch(showError),
          () => questions.answered(question),
        ),
    ];
  }

  const drawTools = () =>
    h(
      ".row.even.snug",
      button("", gettext("Undo"), undoLast, { disabled: !kept.done.length }),
      kept.undone.length > 0 && button("", gettext("Redo"), () => act(() => redo(id))),
      view.round && view.rules.open_ended && button("", gettext("Stop"), () => stopHere(desk())),
      view.status === "finished" &&
        view.hand_sizes.length > 0 &&
        button("", gettext("Go on"), () => goOn(desk())),
      button("", gettext("Share"), () => shareDialog(desk())),
      button("", gettext("More"), () => showMore(desk)),
    );

  function drawStatus() {
    const [{ kind, text }, last] = [saveStatus(kept), kept.done.at(-1)];
    const change = last && describeChange(last, view.seats);
    refill(status, [kind, text, change], () => [
      h("small.last", change && gettext("Undo takes back: %(change)s", { change })),
      h(`small.save-state.${kind}`, text),
    ]);
  }

  function drawScores() {
    const { card, canEdit } = view;
    const correct = canEdit && view.status !== "cancelled";
    return [
      h("h2", gettext("Scorecard")),
      scorecard(
        view,
        card,
        correct && ((row) => roundDialog(desk(), row.number)),
        correct && ((each) => adjustmentDialog(desk(), each)),
      ),
      correct && card.rounds.length > 0 && h("p.soft", gettext("Tap a round's number to correct it.")),
      totalsChart(view, card),
    ];
  }

  // Each part is redrawn only if it has changed. A key that is replaced while a finger is on it loses the tap.
  function draw() {
    const { sheet, card, ...shown } = view;
    const question = view.canEdit ? questions.current : null;
    const asked = question && {
      ...question,
      sheet: question.sheet.rounds[question.round - 1],
      cards: question.sheet.hand_sizes,
    };
    const names = view.seats.map(({ name }) => name);
    setTitle(view.round ? roundLabel(view.round.number) : gettext("Result"));
    page.classList.toggle("watching", !view.canEdit);
    pad.hidden = !view.canEdit;
    refill(problem, [kept.problem, kept.queue.length], () => drawProblem(kept, view.seats));
    refill(now, [shown, asked, sheet.decks, sheet.adjustments], () => drawState(question));
    const isSaved = !isUnsaved(kept);
    refill(
      after,
      view.status === "finished" && [shown, isSaved],
      () => view.status === "finished" && afterTheGame(view, isSaved, signal),
    );
    refill(keys, [asked, names, view.round?.number], () => drawKeys(question));
    refill(tools, [view.status, kept.done.length > 0, kept.undone.length > 0], drawTools);
    refill(scores, [card, names, view.status, view.canEdit], drawScores);
    drawStatus();
    const asks = keys.querySelector("h2")?.textContent;
    if (asks && asks !== spoken) {
      speak(sentences(asks, keys.querySelector("p").textContent));
      keepInSight(now.querySelector(".entry[aria-pressed=true]"));
    }
    spoken = asks;
  }

  /** At a large table, the row that is asked for may be behind the keypad or above the screen. */
  function keepInSight(entry) {
    if (!entry || pad.getBoundingClientRect().top < 0) return;
    const { top, bottom } = entry.getBoundingClientRect();
    scrollBy(0, top < 0 ? top - 8 : Math.max(0, bottom + 8 - pad.getBoundingClientRect().top));
  }

  function update() {
    const hadProblem = kept?.problem;
    kept = keptSheet(id);
    view = viewOf(kept);
    // What appears when a clash is decided is no news either.
    questions.follow(view.sheet, isActing || (hadProblem && !kept.problem));
    draw();
    if (kept.problem && !hadProblem) problem.scrollIntoView({ block: "nearest" });
  }

  fill(root, page);
  update();
  // A sheet that has gone from storage was discarded or copied, which leaves this page a moment later.
  onSheetChange(
    (changed) => changed === id && (keptSheet(id) ? update() : setTimeout(() => signal.aborted || show())),
    signal,
  );
  addEventListener("connection-changed", drawStatus, { signal });
  if (view.canEdit) packForOffline();
  keepScreenAwake(() => view.status === "playing", signal);
  await keepUpToDate(id, signal);
}
