// A control for any option of the catalogue, chosen by its type.
//
// A control is { element, show }. It is made from the option and a function that takes a new value, where
// `undefined` means the preset's. `show(value, asked)` gets the value in force and the one asked for.
import { h } from "../dom.js";
import { field, select } from "../parts/controls.js";
import { choiceListControl, integerListControl } from "./lists.js";

/** Leaves alone what is being typed, and a bad value, which its owner has yet to correct. */
export function showInInput(input, value) {
  if (input !== document.activeElement && input.validity.valid) input.value = value ?? "";
}

export function numberInput(attributes, set) {
  const input = h("input", {
    type: "number",
    step: 1,
    // A phone's numeric keyboard may have no minus sign.
    inputmode: attributes.min >= 0 && "numeric",
    onfocus: () => input.select(),
    oninput: () => set(input.value === "" || !input.validity.valid ? undefined : Number(input.value)),
    ...attributes,
  });
  return input;
}

export function integerControl(option, set) {
  const input = numberInput({ min: option.minimum ?? undefined, max: option.maximum }, set);
  const show = (value, asked) => {
    input.placeholder = asked === undefined ? (value ?? "") : "";
    showInInput(input, asked);
  };
  return { element: field(option.label, input, option.description), show };
}

function booleanControl(option, set) {
  const box = h("input", { type: "checkbox", onchange: () => set(box.checked) });
  return { element: field(option.label, box, option.description), show: (value) => (box.checked = value) };
}

export function choiceControl({ label, description, choices }, set) {
  const pairs = choices.map((choice) => [choice.value, choice.label]);
  const menu = select({ onchange: () => set(menu.value) }, pairs);
  return { element: field(label, menu, description), show: (value) => (menu.value = value ?? menu.value) };
}

function objectControl(option, set) {
  let current = {};
  const parts = option.fields.map((part) => [
    part.name,
    controlFor(part, (value) => set({ ...current, [part.name]: value })),
  ]);
  const show = (value) => {
    current = value ?? {};
    for (const [name, part] of parts) part.show(current[name], current[name]);
  };
  const elements = parts.map(([, part]) => part.element);
  return { element: h("fieldset.stack", h("legend", option.label), elements), show };
}

const BY_TYPE = {
  boolean: booleanControl,
  choice: choiceControl,
  integer: integerControl,
  object: objectControl,
  choice_list: choiceListControl,
  integer_list: integerListControl,
};

/** An option of a type that this client does not know stays as the preset has it. */
export const controlFor = (option, set) =>
  BY_TYPE[option.type]?.(option, set) ?? { element: h("div"), show() {} };
