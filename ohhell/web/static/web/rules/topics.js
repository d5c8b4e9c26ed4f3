// The details of the rules, folded away by topic.
import { fill, h } from "../dom.js";
import { rowsFor } from "./rows.js";
import { describeTopic } from "./summaries.js";

/** A folded section. `says` is an element that tells what is chosen in it. */
export const folded = (label, says, ...children) =>
  h("details.topic", h("summary", h("b", label), says), children);

export function topicSections(draft) {
  const topics = draft.book.topics.map((topic) => {
    const [says, body] = [h("small"), h(".rows")];
    return { topic, says, body, rows: [], element: folded(topic.label, says, body) };
  });
  const rows = () => topics.flatMap((each) => each.rows);

  /** Make the controls anew, which forgets whatever was typed in them. */
  function reset() {
    for (const each of topics) {
      each.rows = rowsFor(draft, each.topic);
      for (const row of each.rows) row.box = h(".rule", { class: { half: row.isHalf } }, row.element);
      fill(
        each.body,
        each.rows.map((row) => row.box),
      );
    }
  }

  function show() {
    for (const row of rows()) row.box.hidden = !row.show();
    for (const { topic, says } of topics) says.textContent = describeTopic(draft.book, topic, draft.rules);
  }

  /** The control for the `attr` of an API error, such as `rules.max_cards`. */
  function controlNamed(attr) {
    const [group, name] = attr?.split(".") ?? [];
    const row = group === "rules" && rows().find((each) => each.names.includes(name) && !each.box.hidden);
    return row ? row.element.querySelector("input, select, button") : null;
  }

  reset();
  return { elements: topics.map((each) => each.element), reset, show, controlNamed };
}
