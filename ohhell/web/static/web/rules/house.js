// House scoring, as sentences with a gap for each number. The words carry the sign.
import { fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { controlFor, numberInput, showInInput } from "./fields.js";

const [EARNS, COSTS] = [1, -1];

const SENTENCES = {
  made_base: [EARNS, (points) => gettext("A made bid earns %(points)s", { points })],
  made_factor: [EARNS, (points) => gettext("Each trick of a made bid adds %(points)s", { points })],
  made_zero: [EARNS, (points) => gettext("A made zero instead earns %(points)s", { points })],
  missed_base: [COSTS, (points) => gettext("Any miss costs %(points)s", { points })],
  missed_factor: [COSTS, (points) => gettext("A miss costs %(points)s for each trick off", { points })],
  missed_per_bid: [COSTS, (points) => gettext("A miss costs %(points)s for each trick bid", { points })],
  missed_per_trick: [EARNS, (points) => gettext("A miss earns %(points)s for each trick won", { points })],
};

/** The number that each curve multiplies. While that is 0, the curve changes nothing. */
const FACTOR_OF = { made_curve: "made_factor", missed_curve: "missed_factor" };

function sentenceControl(option, set) {
  const [sign, sentence] = SENTENCES[option.name];
  const attributes = { min: 0, max: option.maximum, placeholder: !option.nullable && "0" };
  const input = numberInput(attributes, (points) => {
    input.setCustomValidity("");
    if (input.validity.rangeUnderflow)
      input.setCustomValidity(gettext("Leave out the minus sign: the words say whether it earns or costs."));
    set(input.value === "" || !input.validity.valid ? undefined : sign * Number(input.value));
  });
  const show = (value) => showInInput(input, value || (option.nullable && value === 0) ? sign * value : null);
  return { element: h("label.gap", sentence(input)), show };
}

export function houseRow(draft, option) {
  const body = h(".stack.tight");
  const state = h("small");
  let [numbers, parts, scoring] = [{}, [], null];

  function build() {
    parts = option.fields.map((part) => {
      const set = (value) => draft.set({ scoring: "house", house_scoring: complete(part.name, value) });
      // A number with the other sign, as the API allows, gets the catalogue's signed field.
      const fitsSentence = part.name in SENTENCES && !(SENTENCES[part.name][0] * numbers[part.name] < 0);
      const described = part.name in FACTOR_OF ? { ...part, description: "" } : part;
      return [part.name, (fitsSentence ? sentenceControl : controlFor)(described, set)];
    });
    fill(
      body,
      parts.map(([, part]) => part.element),
    );
    showNumbers();
  }

  function complete(name, value) {
    const all = { ...numbers, [name]: value };
    return { ...all, made_base: all.made_base ?? 0 };
  }

  function showNumbers() {
    for (const [name, part] of parts) {
      part.show(numbers[name], numbers[name]);
      part.element.hidden = name in FACTOR_OF && !numbers[FACTOR_OF[name]];
    }
  }

  function startFromNamed(name) {
    numbers = draft.book.scorings.find((each) => each.name === name)?.as_house_scoring ?? {};
    build();
  }

  function show() {
    const { rules } = draft;
    const [isHouse, isNew] = [rules.scoring === "house", rules.scoring !== scoring];
    scoring = rules.scoring;
    element.classList.toggle("chosen", isHouse);
    state.textContent = isHouse
      ? gettext("These numbers are in use.")
      : gettext("Change a number to use your own scoring.");
    if (isHouse) {
      numbers = rules.house_scoring ?? {};
      (parts.length ? showNumbers : build)();
    } else if (isNew) startFromNamed(scoring);
    return true;
  }

  const element = h("fieldset.house", h("legend", option.label), state, body);
  return { names: [option.name], element, show };
}
