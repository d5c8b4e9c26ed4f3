// Choosing rules. Every option, its limits and its explanation come from the API.
import { post } from "../api.js";
import { fill, h } from "../dom.js";
import { count } from "../words.js";
import { dialog, field, select } from "./controls.js";

const paragraphs = (howToPlay) =>
  h(
    "dl.how-to",
    howToPlay.map(({ title, text }) => [h("dt", title), h("dd", text)]),
  );

export async function showHowToPlay({ seats, rules }) {
  const preview = await post("rules/preview/", { seats: seats.length, rules });
  dialog("How to play", paragraphs(preview.how_to_play));
}

function optionControl(option) {
  if (option.type === "integer") {
    return h("input", { type: "number", min: option.minimum, max: option.maximum, step: 1 });
  }
  const choices = option.choices.map(({ value, label }) => [value, label]);
  return select({}, [
    ["", "Default"],
    ...(option.type === "boolean"
      ? [
          [true, "Yes"],
          [false, "No"],
        ]
      : choices),
  ]);
}

/** Fields for these options, and a function that reads those that were set. */
function optionFields(options) {
  const parts = options.map((option) => {
    if (option.type === "object") {
      const inner = optionFields(option.fields);
      const read = () => (Object.keys(inner.read()).length ? inner.read() : undefined);
      return { option, read, element: h("details.wide", h("summary", option.label), inner.element) };
    }
    const control = optionControl(option);
    const read = () =>
      control.value === "" ? undefined : option.type === "choice" ? control.value : Number(control.value);
    const readBoolean = () => ({ true: true, false: false })[control.value];
    const element = field(option.label, control, option.description.replace("or null", "or empty"));
    return { option, control, element, read: option.type === "boolean" ? readBoolean : read };
  });
  const read = () =>
    Object.fromEntries(
      parts.map((part) => [part.option.name, part.read()]).filter(([, value]) => value !== undefined),
    );
  return {
    parts,
    read,
    element: h(
      ".columns",
      parts.map((part) => part.element),
    ),
  };
}

function showDefaults(parts, defaults) {
  for (const { option, control } of parts) {
    const value = defaults[option.name];
    if (option.type === "integer") control.placeholder = value;
    else if (control)
      control.options[0].text = `${[...control.options].find((each) => each.value === `${value}`).text} (preset)`;
  }
}

/** `seats` gives the size of the table. Call `refresh` when that changes. */
export function rulesForm(book, seats) {
  const presets = book.presets.map((preset) =>
    h(
      "label.choice",
      h("input", {
        type: "radio",
        name: "preset",
        value: preset.name,
        checked: preset.name === book.default_preset,
      }),
      h("span", h("b", preset.label), h("small", preset.description)),
    ),
  );
  const options = optionFields(book.options.filter((option) => option.name !== "preset"));
  const summary = h("p", { role: "status" });
  const explanation = h("div");
  const element = h(
    "fieldset.stack",
    { onchange: refresh },
    h("legend", "Rules"),
    h(".columns", presets),
    h("details", h("summary", "Change the rules"), options.element),
    h("details", h("summary", "How to play"), explanation),
    summary,
  );
  const read = () => ({ preset: element.querySelector("[name=preset]:checked").value, ...options.read() });

  let latestRequest = 0;
  async function refresh() {
    const [requestNumber, rules] = [++latestRequest, read()];
    const { tables } = book.presets.find((preset) => preset.name === rules.preset);
    const table = tables.find((each) => each.seats === seats());
    if (!table) return fill(summary);
    showDefaults(options.parts, table.rules);
    const preview = await post("rules/preview/", { seats: seats(), rules }).catch((error) => error);
    if (requestNumber !== latestRequest) return;
    summary.className = preview instanceof Error ? "problem" : "soft";
    if (preview instanceof Error) return fill(summary, preview.message);
    const scoring = book.scorings.find((each) => each.name === preview.rules.scoring);
    const size = `${count(preview.hand_sizes.length, "round")} of up to ${count(preview.rules.max_cards, "card")}.`;
    fill(summary, size, !preview.rules.house_scoring && ` Made: ${scoring.made}. Missed: ${scoring.missed}.`);
    fill(explanation, paragraphs(preview.how_to_play));
  }
  return { element, read, refresh };
}
