// Telling players a game's rules.
import { post } from "../api.js";
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { dialog } from "../parts/controls.js";
import { drawOutcome } from "./outcome.js";
import { describeTopic } from "./summaries.js";

export const previewOf = ({ seats, rules }, until) =>
  post("rules/preview/", { seats: seats.length, rules }, until);

export const paragraphs = (howToPlay) =>
  h(
    "dl.how-to",
    howToPlay.map(({ title, text }) => [h("dt", title), h("dd", text)]),
  );

export async function showHowToPlay(view) {
  const preview = await previewOf(view);
  dialog(gettext("How to play"), paragraphs(preview.how_to_play), drawOutcome(preview));
}

/** A line for each topic, and the rounds and scores that they come to. */
export function rulesAtAGlance(book, preview) {
  const line = (topic) => [h("dt", topic.label), h("dd", describeTopic(book, topic, preview.rules))];
  return h(
    "section.stack.tight",
    h("h2", gettext("The rules")),
    h("dl.glance", book.topics.map(line)),
    drawOutcome(preview),
  );
}
