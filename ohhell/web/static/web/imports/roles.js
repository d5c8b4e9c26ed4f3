// Labels for what a row or a column of a spreadsheet holds.
import { gettext, pgettext } from "../i18n.js";

const fieldLabels = () => ({
  ignore: gettext("Left out"),
  final_total: gettext("Final total"),
  round_score: gettext("Round's points"),
  running_total: gettext("Running total"),
  bid: gettext("Bid"),
  tricks: gettext("Tricks"),
  made: gettext("Made or missed"),
  player: pgettext("what a column holds", "Player's name"),
  date: gettext("Date"),
  time: gettext("Time"),
  game: gettext("Game number"),
  table: gettext("Table number"),
  round: gettext("Round number"),
  cards: gettext("Cards dealt"),
  dealer: gettext("Dealer"),
  trump: gettext("Trump"),
  seat: gettext("Seat"),
  reason: gettext("Reason for a penalty"),
});

/** `score` and `total` are points of which the server has not said what kind they are. */
export const fieldLabel = (role) => fieldLabels()[role] ?? gettext("Points");

export function fieldChoices(current) {
  const choices = Object.entries(fieldLabels());
  return current in fieldLabels() ? choices : [[current, fieldLabel(current)], ...choices];
}

const lineLabels = () => ({
  result: pgettext("what a row holds", "Results"),
  first_round: gettext("A new game's first round"),
  totals: gettext("Final totals"),
  adjustment: gettext("A penalty or a bonus"),
  skip: gettext("Left out"),
});

/** Notes and subtotals are left out too. */
export const lineChoice = (role) => (role in lineLabels() ? role : "skip");
export const lineLabel = (role) => lineLabels()[lineChoice(role)];
export const lineChoices = () => Object.entries(lineLabels());
