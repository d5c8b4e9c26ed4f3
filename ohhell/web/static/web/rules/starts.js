// Where the rules start from: a preset, or the rules of a recent game.
import { h } from "../dom.js";
import { day } from "../formats.js";
import { gettext } from "../i18n.js";
import { presetLabel } from "../words.js";
import { presetRules } from "./draft.js";
import { describeTopic } from "./summaries.js";

function describeRecent(book, rules, seats) {
  const all = { ...presetRules(book, rules.preset, seats), ...rules };
  const changed = book.topics.filter((topic) => topic.options.some((name) => name in rules));
  return [presetLabel(book, rules), ...changed.map((topic) => describeTopic(book, topic, all))].join(" · ");
}

function recentLabel({ played_on }, at) {
  if (at === 0) return gettext("The rules we used last time");
  return played_on ? gettext("Earlier rules, of %(day)s", { day: day(played_on) }) : gettext("Earlier rules");
}

/** `recent` is from `me/rules/`. `first` is picked at first. `onPick` gets the rules to start from. */
export function startChoices(draft, recent, first, onPick) {
  const { book } = draft;
  let picked;
  const starts = [];
  const choice = (label, describe, rules, checked = false) => {
    const start = { describe, rules, summary: h("small") };
    starts.push(start);
    const onchange = () => onPick((picked = start).rules);
    if (checked) picked = start;
    return h(
      "label.choice",
      h("input", { type: "radio", name: "start", checked, onchange }),
      h("span", h("b", label), start.summary),
    );
  };
  const presets = book.presets.map(({ name, label, description }) =>
    choice(label, () => description, { preset: name }, !first && name === book.default_preset),
  );
  const earlier = (first?.label ? [first, ...recent] : recent).map((game) =>
    choice(
      game.label ?? recentLabel(game, recent.indexOf(game)),
      () => describeRecent(book, game.rules, draft.seats()),
      game.rules,
      game === first,
    ),
  );
  const description = h("p.soft.picked");
  const undo = (text) => h("button.link", { type: "button", onclick: () => onPick(picked.rules) }, text);
  const edited = h(
    "p.soft",
    gettext("You have changed these rules. <undo>Undo the changes</undo>", { undo }),
  );
  const show = () => {
    // A preset's hands depend on the table, so recent rules are described for today's seats.
    for (const { summary, describe } of starts) summary.textContent = describe();
    description.textContent = picked.describe();
    edited.hidden = !draft.isEdited;
  };
  const element = h(
    "fieldset.stack.tight",
    h("legend", gettext("Rules")),
    h(".starts.presets", presets),
    h(".starts", earlier),
    description,
  );
  return { element, edited, show };
}
