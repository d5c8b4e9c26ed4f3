// Telling the scorer whether all is saved, and asking what to do with a change that was refused.
import { Refusal, me } from "../api.js";
import { h } from "../dom.js";
import { commaList } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { button, confirmed } from "../parts/controls.js";
import { go, loginPath } from "../router.js";
import { cellLabel, describeChange, valueText } from "./cell_words.js";
import { discardUnsaved, mendRefused, saveAsOwnGame, seatBoth, tryAgain } from "./changes.js";
import { roundOf, roundsScored } from "./model/sheet.js";
import { replay } from "./queue.js";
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

const decide = (kept, change, edit) => () =>
  mendRefused(kept.id, change.id, ({ cells }) => ({ cells: edit(cells) }));

/** What to make of the change's cells, for each answer to its `clashes`. */
function answersTo(clashes) {
  const clashAt = (index) => clashes.find((clash) => clash.index === index);
  return {
    ours: (cells) => cells.map((cell, at) => (clashAt(at) ? { ...cell, was: clashAt(at).current } : cell)),
    theirs: (cells) => cells.filter((_, at) => !clashAt(at)),
  };
}

function askAboutClashes(kept, change, clashes, seats) {
  const cells = clashes.map(({ index, current }) => ({ ...change.cells[index], current }));
  const { ours, theirs } = answersTo(clashes);
  const choice = (who, side, edit) => {
    const values = cells.map((cell) => valueText(cell.field, cell[side], seats));
    return button(
      ".choice",
      h("span", h("small", who), h("b", commaList(values))),
      decide(kept, change, edit),
    );
  };
  return [
    h("h2", gettext("Which is right?")),
    h(
      "ul",
      cells.map((cell) => h("li", cellLabel(cell, seats))),
    ),
    h(
      ".row.even",
      choice(gettext("This phone"), "value", ours),
      choice(gettext("The other phone"), "current", theirs),
    ),
  ];
}

/** Picking one of the two names would give that person the other's bids, unless they are one person. */
function askAboutNewcomers(kept, change, clash) {
  const { seat, value: name } = change.cells[clash.index];
  const names = { name, other: clash.current };
  return [
    h("h2", gettext("Who has joined?")),
    h("p", gettext("This phone has seated %(name)s, and the other phone %(other)s.", names)),
    button(".primary", gettext("Both have joined"), () => seatBoth(kept.id, seat)),
    button(
      "",
      gettext("%(name)s and %(other)s are one person", names),
      decide(kept, change, answersTo([clash]).theirs),
    ),
  ];
}

/** If the other phone has ended the game or sent a player away, the cells that take that back, with a label. */
function wayBack(kept, change) {
  const { sheet } = replay(kept);
  const { code } = kept.problem.errors[0];
  if (code === "game_not_playing" && sheet.ending)
    return [gettext("The game goes on"), [{ field: "ending", was: sheet.ending, value: "" }]];
  const isAway = ({ round, seat }) =>
    round <= sheet.rounds.length + 1 && roundOf(sheet, round).entries[seat]?.plays === false;
  const { round, seat } = (code === "seat_away" && change.cells.find(isAway)) || {};
  if (!round) return null;
  const returns = round > roundsScored(sheet) ? [{ field: "absent", seat, was: true, value: false }] : [];
  const label = gettext("%(name)s does play round %(round)s", { name: sheet.seats[seat].name, round });
  return [label, [...returns, { field: "plays", round, seat, was: false, value: true }]];
}

async function discardAll({ id }) {
  const detail = gettext("What is only on this phone goes for good.");
  if (!(await confirmed(gettext("Discard all unsaved changes?"), detail, gettext("Discard them")))) return;
  discardUnsaved(id);
  if (!keptSheet(id)) go("/");
}

const waysOut = (kept, copyStyle = "") => [
  button(copyStyle, gettext("Save as a game of my own"), () =>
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
  const [label, first] = (change && wayBack(kept, change)) ?? [];
  const remedy =
    code === "hook"
      ? [gettext("It really happened"), mend({ hook_broken: true })]
      : label && [label, mend({ cells: [...first, ...change.cells] })];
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
    // A full history stays full, but a copy of the game starts a new one.
    code === "history_full"
      ? h(".row", waysOut(kept, ".primary"))
      : h(
          ".row",
          button(".primary", ...(remedy || [gettext("Try again"), () => tryAgain(kept.id)])),
          change && button("", gettext("Discard it"), mend({ cells: [] })),
          (!change || waiting > 0) && waysOut(kept),
        ),
  ];
}

export function drawProblem(kept, seats) {
  if (!kept.problem) return null;
  return h("section.panel.stack.tight.unsaved", { role: "alert" }, question(kept, seats));
}

function question(kept, seats) {
  const { errors, clashes } = kept.problem;
  if ([OTHER_LOGIN, "not_authenticated", "authentication_failed"].includes(errors[0].code))
    return askToLogIn(kept);
  const change = kept.queue.find(({ id }) => id === kept.problem.change);
  if (!clashes.length) return explainRefusal(kept, change, seats);
  const newcomer = clashes.find(({ index, field }) => field === "name" && change.cells[index].was === null);
  return newcomer ? askAboutNewcomers(kept, change, newcomer) : askAboutClashes(kept, change, clashes, seats);
}
