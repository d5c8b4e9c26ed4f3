// Telling the scorer whether all is saved, and asking what to do with a change that was refused.
import { Refusal, me } from "../api.js";
import { h } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { button, confirmed } from "../parts/controls.js";
import { go, loginPath } from "../router.js";
import { cellLabel, describeChange, valueText } from "./cell_words.js";
import { discardUnsaved, mendRefused, saveAsOwnGame, tryAgain } from "./changes.js";
import { isUnsaved, keptSheet, survivesReload } from "./store.js";
import { OTHER_LOGIN, isCutOff } from "./sync.js";

/** `kind` is "saved", "saving", "waiting" or "stuck". */
export function saveStatus(kept) {
  const count = kept.queue.length;
  if (!isUnsaved(kept)) return { kind: "saved", text: gettext("All saved") };
  if (kept.problem) return { kind: "stuck", text: gettext("Not saved yet") };
  if (!isCutOff(kept.id)) return { kind: "saving", text: gettext("Saving…") };
  if (!survivesReload(kept.id)) return { kind: "stuck", text: gettext("Not saved. Keep this page open") };
  const text = kept.start
    ? gettext("Only on this phone so far")
    : ngettext("%(count)s change only on this phone", "%(count)s changes only on this phone", count);
  return { kind: "waiting", text };
}

function askAboutClash(kept, change, { index, current }, seats) {
  const cell = change.cells[index];
  const decide = (edit) => () => mendRefused(kept.id, change.id, ({ cells }) => ({ cells: edit(cells) }));
  const choice = (who, value, act) =>
    button(".choice", h("span", h("small", who), h("b", valueText(cell.field, value, seats))), act);
  return [
    h("h2", gettext("Which is right?")),
    h("p", cellLabel(cell, seats)),
    h(
      ".row.even",
      choice(
        gettext("This phone"),
        cell.value,
        decide((cells) => cells.with(index, { ...cell, was: current })),
      ),
      choice(
        gettext("The other phone"),
        current,
        decide((cells) => cells.toSpliced(index, 1)),
      ),
    ),
  ];
}

async function discardAll({ id }) {
  const detail = gettext("What is only on this phone goes for good.");
  if (!(await confirmed(gettext("Discard all unsaved changes?"), detail, gettext("Discard them")))) return;
  discardUnsaved(id);
  if (!keptSheet(id)) go("/");
}

const waysOut = (kept) => [
  button("", gettext("Save as a game of my own"), () =>
    go(`/games/${saveAsOwnGame(kept.id)}/`, { replace: true }),
  ),
  button(".danger", gettext("Discard all"), () => discardAll(kept)),
];

function askToLogIn(kept) {
  const { owner } = kept;
  const text = me()
    ? gettext("These changes are those of %(name)s, who is not logged in. They stay on this phone.", owner)
    : gettext("You have been logged out. Your changes stay on this phone, and are saved when you log in.");
  return [
    h("h2", gettext("Log in to save")),
    h("p", text),
    h(
      ".row",
      h("a.button.primary", { href: `${loginPath()}&switch` }, gettext("Log in")),
      me() && button("", gettext("Save them as %(name)s", me()), () => tryAgain(kept.id)),
      (me() || !owner || owner.guest) && waysOut(kept),
    ),
  ];
}

function explainRefusal(kept, change, seats) {
  const { code, message } = new Refusal(409, kept.problem.errors);
  const mend = (fields) => () => mendRefused(kept.id, change.id, () => fields);
  const waiting = kept.queue.length - 1;
  return [
    h("h2", gettext("The server did not save this")),
    change && h("p", h("b", describeChange(change, seats))),
    h("p", message),
    change &&
      waiting > 0 &&
      h(
        "p.soft",
        ngettext("%(count)s later change waits for it.", "%(count)s later changes wait for it.", waiting),
      ),
    h(
      ".row",
      code === "hook"
        ? button(".primary", gettext("It really happened"), mend({ hook_broken: true }))
        : button(".primary", gettext("Try again"), () => tryAgain(kept.id)),
      change && button("", gettext("Discard it"), mend({ cells: [] })),
      (!change || waiting > 0) && waysOut(kept),
    ),
  ];
}

export function drawProblem(kept, seats) {
  if (!kept.problem) return null;
  const { errors, clashes } = kept.problem;
  const change = kept.queue.find(({ id }) => id === kept.problem.change);
  const needsLogin = [OTHER_LOGIN, "not_authenticated", "authentication_failed"].includes(errors[0].code);
  return h(
    "section.panel.stack.tight.unsaved",
    { role: "alert" },
    needsLogin
      ? askToLogIn(kept)
      : clashes.length
        ? askAboutClash(kept, change, clashes[0], seats)
        : explainRefusal(kept, change, seats),
  );
}
