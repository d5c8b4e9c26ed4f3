// Choosing rules. Every option, its limits and its explanation come from the API.
import { post } from "../api.js";
import { fill, h } from "../dom.js";
import { sentences } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { dialog, field, select } from "./controls.js";

const paragraphs = (howToPlay) =>
  h(
    "dl.how-to",
    howToPlay.map(({ title, text }) => [h("dt", title), h("dd", text)]),
  );

export async function showHowToPlay({ seats, rules }) {
  const preview = await post("rules/preview/", { seats: seats.length, rules });
  dialog(gettext("How to play"), paragraphs(preview.how_to_play));
}

/** The [value, label] pairs of an option that is chosen from a list. */
function choicesOf(option) {
  if (option.type !== "boolean") return option.choices.map(({ value, label }) => [value, label]);
  return [
    [true, gettext("Yes")],
    [false, gettext("No")],
  ];
}

function optionControl(option) {
  if (option.type === "integer") {
    return h("input", { type: "number", min: option.minimum, max: option.maximum, step: 1 });
  }
  return select({}, [["", gettext("Default")], ...choicesOf(option)]);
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
    const element = field(option.label, control, option.description);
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
    else if (control) {
      const [, choice] = choicesOf(option).find(([each]) => each === value);
      control.options[0].text = gettext("%(choice)s (preset)", { choice });
    }
  }
}

function summarise(book, { rules, hand_sizes }) {
  const scoring = book.scorings.find((each) => each.name === rules.scoring);
  return sentences(
    ngettext("%(count)s round.", "%(count)s rounds.", hand_sizes.length),
    ngettext(
      "The largest hand has %(count)s card.",
      "The largest hand has %(count)s cards.",
      rules.max_cards,
    ),
    !rules.house_scoring &&
      gettext("Made: %(made)s. Missed: %(missed)s.", { made: scoring.made, missed: scoring.missed }),
  );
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
    h("legend", gettext("Rules")),
    h(".columns", presets),
    h("details", h("summary", gettext("Change the rules")), options.element),
    h("details", h("summary", gettext("How to play")), explanation),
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
    fill(summary, summarise(book, preview));
    fill(explanation, paragraphs(preview.how_to_play));
  }
  return { element, read, refresh };
}
