// Controls for lists, which are entered by tapping. See `fields.js` for what a control is.
import { fill, h, range, refill } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { isSuit, suitChip } from "../parts/cards.js";
import { field } from "../parts/controls.js";
import { choiceLabel } from "./summaries.js";

const choiceFace = ({ value, label }) => (isSuit(value) ? suitChip(value, label) : label);

/** A checkbox or a radio button that looks like a key. */
export const pill = (attributes, label) => h("label.pill", h("input", attributes), label);

/** The first tap on a key starts a new list, so the one that was there need not be deleted first. */
function tappedList(set) {
  const list = { entries: [], isStarted: false };
  list.change = (entries) => {
    list.isStarted = true;
    set(entries);
  };
  list.key = (value, face) => {
    const onclick = () => list.change([...(list.isStarted ? list.entries : []), value]);
    return h("button.pill", { type: "button", onclick }, face);
  };
  list.backspace = h(
    "button.pill",
    { type: "button", onclick: () => list.change(list.entries.slice(0, -1)) },
    pgettext("remove the last entry of a list", "Delete last"),
  );
  return list;
}

export function choiceListControl(option, set) {
  const list = tappedList(set);
  const line = h("ol.entered", {
    "aria-label": gettext("The list so far"),
    "aria-live": "polite",
    tabindex: 0,
  });
  const element = h(
    "fieldset.field",
    h("legend", option.label),
    h("small", gettext("Tap them in order, from the first."), " ", option.description),
    h(
      ".pills.choices",
      option.choices.map((choice) => list.key(choice.value, choiceFace(choice))),
    ),
    h(".list-line", line, list.backspace),
  );
  const show = (entries) => {
    list.entries = entries ?? [];
    const draw = (value) => h("li", choiceFace({ value, label: choiceLabel(option, value) }));
    refill(line, list.entries, () => list.entries.map(draw));
    line.scrollLeft = list.isStarted ? line.scrollWidth : 0;
  };
  return { element, show };
}

/** For a list of choices whose order does not matter. */
export function choiceSetControl(option, set) {
  const onchange = () => set(boxes.filter((box) => box.checked).map((box) => box.value));
  const pills = option.choices.map((choice) =>
    pill({ type: "checkbox", value: choice.value, "aria-label": choice.label, onchange }, choiceFace(choice)),
  );
  const boxes = pills.map((each) => each.control);
  return {
    element: h(
      "fieldset.field",
      h("legend", option.label),
      h(".pills", pills),
      h("small", option.description),
    ),
    show: (values) => boxes.forEach((box) => (box.checked = values.includes(box.value))),
  };
}

/** "3-1" stands for 3, 2, 1. */
function spellOutRange(word) {
  const [, first, last] = (word.match(/^(\d\d?)-(\d\d?)$/) ?? []).map(Number);
  if (last === undefined) return [word];
  return range(Math.abs(last - first) + 1).map((step) => `${first + step * Math.sign(last - first)}`);
}

/** The numbers can be typed too. `keyCount` gives the highest number that gets a key. */
export function integerListControl(option, set, keyCount = () => 0) {
  const list = tappedList((entries) => {
    input.setCustomValidity("");
    input.value = entries.join(" ");
    input.scrollLeft = input.scrollWidth;
    set(entries);
  });
  const oninput = () => {
    // A phone's numeric keyboard has no space, but it has a comma or a full stop.
    const words = input.value
      .split(/[\s,.;]+/)
      .filter(Boolean)
      .flatMap(spellOutRange);
    const isValid = words.every((word) => /^-?\d+$/.test(word));
    input.setCustomValidity(
      isValid ? "" : gettext("Type whole numbers, with spaces or commas between them."),
    );
    list.isStarted = true;
    set(isValid ? words.map(Number) : list.entries);
  };
  const input = h("input", { inputmode: "decimal", autocomplete: "off", oninput });
  const keys = h(".pills.in-grid");
  const hint = gettext("Tap them in order, from the first, or type them like 1-8 8-1.");
  const element = field(option.label, input, hint);
  const line = h(".list-line");
  input.replaceWith(line);
  fill(line, input, list.backspace);
  element.append(keys);
  const show = (entries) => {
    list.entries = entries ?? [];
    if (input !== document.activeElement && input.validity.valid) input.value = list.entries.join(" ");
    refill(keys, keyCount(), () => range(keyCount()).map((at) => list.key(at + 1, at + 1)));
  };
  return { element, show };
}
