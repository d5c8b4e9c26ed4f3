// Which cell the keypad asks for. A question is a cell without a value, with the `sheet` that it was
// asked of. The answer quotes that sheet, so it can never land on another player than the one shown.
import { applied } from "./model/cells.js";
import { Fault } from "./model/settling.js";
import { openRound, roundOf, rulesOf } from "./model/sheet.js";
import { asksForTrump } from "./trump.js";

// Two scorers who hear one bid tap it a moment apart. For this many milliseconds after the other
// phone's answer has arrived, this one goes on asking the same question.
const SAME_BID_TIME = 4000;
const MOST_HELD = 3;

/** The next thing that is missing. */
function nextQuestion(sheet) {
  const round = openRound(sheet);
  if (!round || round.cards === null) return null;
  const ask = (field, seat) => ({ sheet, round: round.number, field, seat });
  if (!round.trump && asksForTrump(rulesOf(sheet), round)) return ask("trump");
  if (round.phase === "bidding") return ask("bid", round.turn);
  const seat = round.bidding_order.find((each) => round.tricks_won[each] === null);
  return seat === undefined ? null : ask("tricks", seat);
}

export function valueIn(sheet, { round, field, seat }) {
  if (round > sheet.rounds.length) return null;
  const written = roundOf(sheet, round);
  return (field === "trump" ? written.trump : written.entries[seat]?.[field]) ?? null;
}

export function answerTo(question, value) {
  const { sheet, field, round, seat } = question;
  return { field, round, seat, was: valueIn(sheet, question), value };
}

/** The questions, from the one asked of `before` on, that `now` has an answer to. */
function answeredSince(before, now) {
  const found = [];
  for (let question = nextQuestion(before); question && found.length < MOST_HELD;) {
    const value = valueIn(now, question);
    if (value === null) break;
    found.push({ ...question, answer: value, until: Date.now() + SAME_BID_TIME });
    try {
      question = nextQuestion(
        applied(question.sheet, { cells: [answerTo(question, value)], hook_broken: true }),
      );
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      break;
    }
  }
  return found;
}

export class Questions {
  #sheet;
  #chosen = null;
  #held = [];
  #timer;

  /** `onChange` is called when the question changes without a new sheet. */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** A held question has the other phone's `answer`. */
  get current() {
    return this.#chosen ?? this.#held[0] ?? nextQuestion(this.#sheet);
  }

  /** `isOwn` if the sheet has changed by a tap on this page. */
  follow(sheet, isOwn) {
    if (this.#sheet && !isOwn) this.#held.push(...answeredSince(this.#sheet, sheet));
    this.#held = this.#held.filter((question) => valueIn(sheet, question) !== null);
    if (this.#chosen?.round !== openRound(sheet)?.number) this.#chosen = null;
    this.#sheet = sheet;
    this.#expire();
  }

  #expire() {
    clearTimeout(this.#timer);
    this.#held = this.#held.filter(({ until }) => until > Date.now());
    const next = () => {
      this.#expire();
      this.onChange();
    };
    if (this.#held.length) this.#timer = setTimeout(next, this.#held[0].until - Date.now());
  }

  /** Ask for this cell of the open round, or with null, for the next that is missing. */
  choose(cell) {
    this.#held = [];
    this.#chosen = cell && { ...cell, sheet: this.#sheet, round: openRound(this.#sheet).number };
    this.onChange();
  }

  answered(question) {
    this.#chosen = null;
    this.#held = this.#held.filter((each) => each !== question);
    this.onChange();
  }
}
