// How long a slow game will take, with a shorter one to choose in one tap.
import { h } from "../dom.js";
import { duration, sentences } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { button } from "../parts/controls.js";

const HOURS_FOR_AN_ANSWER = 3;
// One round of each size from this many cards down. At four seats that is 76 turns.
const SHORT_GAME_HAND = 5;
const SHORT_GAME = { hand_sizes: null, sequence: "down", min_cards: 1, open_ended: false };

const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

/** `people` of the `seats` are not bots. `changeRules` is the set-up form's. */
export function slowAdvice({ rules, turns, hand_sizes }, { seats, people }, changeRules) {
  const waits = (turns / seats) * people;
  const days = Math.max(1, Math.round((waits * HOURS_FOR_AN_ANSWER) / 24));
  const largest = Math.min(SHORT_GAME_HAND, Math.max(...hand_sizes));
  const isLong = rules.open_ended || total(hand_sizes) > (SHORT_GAME_HAND * (SHORT_GAME_HAND + 1)) / 2;
  const length = sentences(
    rules.open_ended
      ? ngettext(
          "This game takes at least %(count)s turn.",
          "This game takes at least %(count)s turns.",
          turns,
        )
      : ngettext("This game takes %(count)s turn.", "This game takes %(count)s turns.", turns),
    gettext("If people answer in %(hours)s, that is about %(days)s.", {
      hours: duration(HOURS_FOR_AN_ANSWER * 3600),
      days: duration(days * 86400),
    }),
    isLong && gettext("A short game is likelier to be finished."),
  );
  const shorten = () => changeRules({ ...SHORT_GAME, max_cards: largest });
  const label = ngettext("Make it %(count)s round", "Make it %(count)s rounds", largest);
  return h(".note.stack.tight", h("p", length), isLong && h(".row", button(".primary", label, shorten)));
}
