// The set phrases and the text box.
import { me, send } from "../api.js";
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { whileBusy } from "../parts/controls.js";
import { messageOf } from "../refusals.js";

// Phones put direction marks around what is copied. The server refuses them, and nobody can see them.
const UNSENDABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
export const sendable = (text) => text.replace(/\s+/g, " ").replace(UNSENDABLE, "").trim();

// What each person has typed at each table. It outlasts the dialog, which closes when a game starts or ends.
const drafts = new Map();

function draftAt(gameId) {
  const name = `${me().id} ${gameId}`;
  if (!drafts.has(name)) drafts.set(name, { text: "", keys: new Map() });
  return drafts.get(name);
}

export function composer(gameId, { phrases, free_text, max_length }, onSent) {
  const draft = draftAt(gameId);
  const problem = h("p.problem", { role: "alert" });

  /** A message keeps its key until it is answered, so that trying again cannot send it twice. */
  async function deliver(body) {
    const content = JSON.stringify(body);
    const key = draft.keys.get(content) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    draft.keys.set(content, key);
    problem.textContent = "";
    await send("POST", `games/${gameId}/messages/`, body, { headers: { "Idempotency-Key": key } });
    draft.keys.delete(content);
    onSent();
  }
  const showProblem = (error) => (problem.textContent = messageOf(error));

  const phraseButton = ({ key, text }) => {
    const onclick = ({ detail: clicks }) =>
      clicks < 2 && whileBusy(element, () => deliver({ phrase: key }), showProblem);
    const element = h("button.button", { type: "button", onclick }, text);
    return element;
  };

  const box = h("input", {
    value: draft.text,
    maxlength: max_length,
    autocomplete: "off",
    enterkeyhint: "send",
    dir: "auto",
    "aria-label": gettext("Your message"),
    placeholder: gettext("Write a message"),
    oninput: () => (draft.text = box.value),
  });
  // The dialog may be opened anew while a message is on its way.
  draft.box = box;
  const press = h("button.button.primary", gettext("Send"));
  const sendText = async () => {
    const typed = box.value;
    await deliver({ text: sendable(typed) });
    // What was typed while the message was on its way is kept.
    if (draft.text.startsWith(typed))
      draft.box.value = draft.text = draft.text.slice(typed.length).trimStart();
  };
  const onsubmit = (event) => {
    event.preventDefault();
    if (sendable(box.value)) whileBusy(press, sendText, showProblem);
  };

  return h(
    ".stack.tight",
    h(".phrases", { role: "group", "aria-label": gettext("Set phrases") }, phrases.map(phraseButton)),
    free_text
      ? h("form.share", { onsubmit }, box, press)
      : h("p.soft", gettext("A public table has only these phrases.")),
    problem,
  );
}
