// Saying in a few words what is chosen under a topic.
import { commaList } from "../formats.js";
import { formatNumber, gettext, ngettext } from "../i18n.js";
import { firstLeadLabel, lowestCardLabel } from "../words.js";
import { applies, optionNamed } from "./draft.js";

export const choiceLabel = (option, value) =>
  option.choices.find((choice) => choice.value === value)?.label ?? formatNumber(value);

const listed = (option, values) => commaList(values.map((value) => choiceLabel(option, value)));

function describeSequence({ sequence, min_cards: least, max_cards: most }, option) {
  if (least === most) return ngettext("%(count)s card", "%(count)s cards", most);
  const known = {
    up: gettext("From %(least)s up to %(most)s", { least, most }),
    down: gettext("From %(most)s down to %(least)s", { least, most }),
    up_down: gettext("From %(least)s up to %(most)s and back", { least, most }),
    down_up: gettext("From %(most)s down to %(least)s and back", { least, most }),
  };
  return known[sequence] ?? choiceLabel(option, sequence);
}

function describeTurn({ repeat_turn, turn_rounds, turn_per_player }) {
  const times = turn_rounds ?? (repeat_turn ? 2 : 1);
  if (turn_per_player || times === 1) return null;
  return ngettext("The turning round %(count)s time", "The turning round %(count)s times", times);
}

function describeScoring({ scoring }, option, book) {
  const { made, missed } = book.scorings.find(({ name }) => name === scoring);
  if (scoring === "house") return gettext("House scoring");
  return gettext("Made: %(made)s. Missed: %(missed)s", { made, missed });
}

function describeHook({ hook, hook_from_cards: cards }, option) {
  if (!hook) return gettext("No hook");
  if (cards === 1) return option.label;
  return ngettext("The hook from %(count)s card", "The hook from %(count)s cards", cards);
}

const saidElsewhere = () => null;

const OWN_WORDS = {
  sequence: describeSequence,
  min_cards: saidElsewhere,
  max_cards: saidElsewhere,
  repeat_turn: saidElsewhere,
  turn_rounds: describeTurn,
  hand_sizes: ({ hand_sizes }, option) => hand_sizes && listed(option, hand_sizes),
  trumps: ({ trumps }, option) => listed(option, trumps),
  double_trumps: ({ double_trumps: trumps }, option) =>
    trumps.length > 0 && gettext("Double: %(trumps)s", { trumps: listed(option, trumps) }),
  scoring: describeScoring,
  house_scoring: saidElsewhere,
  hook: describeHook,
  hook_from_cards: saidElsewhere,
  first_lead: firstLeadLabel,
  lowest_rank: ({ lowest_rank, strip_deck }) => !strip_deck && lowestCardLabel(lowest_rank),
};

function describeAny(rules, option) {
  const value = rules[option.name];
  if (value == null || value === false || value.length === 0) return null;
  if (["boolean", "object"].includes(option.type)) return option.label;
  return gettext("%(option)s: %(value)s", { option: option.label, value: listed(option, [value].flat()) });
}

/** `rules` has a value for every option. */
export function describeTopic(book, topic, rules) {
  return topic.options
    .filter((name) => applies(book, name, rules))
    .map((name) => (OWN_WORDS[name] ?? describeAny)(rules, optionNamed(book, name), book))
    .filter(Boolean)
    .join(" · ");
}
