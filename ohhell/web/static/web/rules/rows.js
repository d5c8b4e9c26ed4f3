// The rows of a topic. Options that set the same thing share a row, so that they cannot conflict.
//
// A row is { names, element, show }: the options that it sets, and a function that shows the draft.
import { h, range } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { lowestCardLabel } from "../words.js";
import { applies, optionNamed } from "./draft.js";
import { choiceControl, controlFor, integerControl } from "./fields.js";
import { houseRow } from "./house.js";
import { choiceSetControl, integerListControl, pill } from "./lists.js";

function plainRow(draft, option, makeControl = controlFor) {
  const { name } = option;
  const control = makeControl(option, (value) => draft.set({ [name]: value }));
  const show = () => {
    control.show(draft.rules[name], draft.asked[name]);
    return applies(draft.book, name, draft.rules);
  };
  return { names: [name], element: control.element, show };
}

/** A row of radio buttons, of which the one whose value is `chosen()` is on. */
function radioRow(option, choices, chosen) {
  const show = () => {
    for (const choice of choices) choice.control.checked = choice.control.value === chosen();
    return true;
  };
  return { names: [option.name], show };
}

function sequenceRow(draft, option) {
  const choice = (value, label, changes) =>
    pill({ type: "radio", name: option.name, value, onchange: () => draft.set(changes()) }, label);
  const choices = [
    ...option.choices.map(({ value, label }) =>
      choice(value, label, () => ({ sequence: value, hand_sizes: undefined })),
    ),
    choice("listed", gettext("Our own list"), () => ({ hand_sizes: draft.handSizes ?? [] })),
  ];
  return {
    ...radioRow(option, choices, () => (draft.rules.hand_sizes ? "listed" : draft.rules.sequence)),
    element: h("fieldset.field", h("legend", option.label), h(".pills", choices)),
  };
}

function handLimitRow(draft, option) {
  return { ...plainRow(draft, { ...option, description: "" }, integerControl), isHalf: true };
}

function ownListRow(draft, option) {
  const keyCount = () => draft.book.table_sizes.find(({ seats }) => seats === draft.seats()).max_cards;
  const description = gettext("Tap the number of cards for each round, from the first.");
  const row = plainRow(draft, { ...option, description }, (described, set) =>
    integerListControl(described, set, keyCount),
  );
  return { ...row, show: () => row.show() && Boolean(draft.rules.hand_sizes) };
}

function turnRow(draft, option) {
  const times = (count) => ({ value: count, label: ngettext("%(count)s time", "%(count)s times", count) });
  const choices = [
    { value: 1, label: gettext("Once") },
    { value: "each", label: gettext("Once for each player") },
    { value: 2, label: gettext("Twice") },
    ...range(option.maximum - 2).map((at) => times(at + 3)),
  ];
  const control = choiceControl({ ...option, choices }, (value) =>
    draft.set({
      repeat_turn: value === "2",
      turn_rounds: value > 2 ? Number(value) : null,
      turn_per_player: value === "each",
    }),
  );
  const show = () => {
    const { repeat_turn, turn_rounds, turn_per_player } = draft.rules;
    control.show(turn_per_player ? "each" : (turn_rounds ?? (repeat_turn ? 2 : 1)));
    return applies(draft.book, option.name, draft.rules);
  };
  return { names: ["turn_rounds", "repeat_turn", "turn_per_player"], element: control.element, show };
}

function deckRow(draft, option) {
  const strip = optionNamed(draft.book, "strip_deck");
  const choices = option.choices
    .map(({ value }) => ({ value, label: lowestCardLabel(value) }))
    .toSpliced(1, 0, { value: "fit", label: strip.label });
  const control = choiceControl({ label: gettext("Cards in the deck"), description: " ", choices }, (value) =>
    draft.set({ strip_deck: value === "fit", lowest_rank: value === "fit" ? undefined : value }),
  );
  const show = () => {
    const { strip_deck, lowest_rank } = draft.rules;
    control.show(strip_deck ? "fit" : lowest_rank);
    control.element.querySelector("small").textContent = strip_deck ? strip.description : "";
    return true;
  };
  return { names: ["lowest_rank", "strip_deck"], element: control.element, show };
}

function scoringRow(draft, option) {
  const choice = ({ value, label }) => {
    const { made, missed } = draft.book.scorings.find(({ name }) => name === value);
    const onchange = () => draft.set({ scoring: value, house_scoring: undefined });
    return h(
      "label.choice.scoring",
      h("input", { type: "radio", name: option.name, value, onchange }),
      h(
        "span.grows",
        h("small.name", label),
        h("span", gettext("Made: %(made)s", { made })),
        h("span", gettext("Missed: %(missed)s", { missed })),
      ),
    );
  };
  const choices = option.choices.filter(({ value }) => value !== "house").map(choice);
  return {
    ...radioRow(option, choices, () => draft.rules.scoring),
    element: h("fieldset.field", h("legend", gettext("Pick a scoring, or type your own below")), choices),
  };
}

const OWN_ROWS = {
  sequence: sequenceRow,
  min_cards: handLimitRow,
  max_cards: handLimitRow,
  hand_sizes: ownListRow,
  turn_rounds: turnRow,
  double_trumps: (draft, option) => plainRow(draft, option, choiceSetControl),
  scoring: scoringRow,
  house_scoring: houseRow,
  lowest_rank: deckRow,
};
const IN_ANOTHER_ROW = ["repeat_turn", "turn_per_player", "strip_deck"];

/** A row's `show` returns whether the row applies to the rules as they stand. */
export const rowsFor = (draft, topic) =>
  topic.options
    .filter((name) => !IN_ANOTHER_ROW.includes(name))
    .map((name) => (OWN_ROWS[name] ?? plainRow)(draft, optionNamed(draft.book, name)));
