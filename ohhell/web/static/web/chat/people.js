// Muting, blocking and reporting one person.
import { getAll, send } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { button, confirmed, dialog, field, form, showError, toast } from "../parts/controls.js";
import { labelledName } from "../words.js";
import { sendable } from "./composer.js";

const NOTE_LENGTH = 1000;

const reasons = () => [
  ["abuse", gettext("Insults or harassment")],
  ["spam", gettext("Spam or unwanted invitations")],
  ["name", gettext("An offensive name")],
  ["cheating", gettext("Cheating or spoiling the game")],
  ["other", gettext("Something else")],
];

const mayBlock = ({ name }) =>
  confirmed(
    gettext("Block %(name)s?", { name }),
    gettext(
      "You will not get each other's messages or invitations, or wait at the same public table. A game under way goes on. They are not told, and you can undo it on your account page.",
    ),
    gettext("Block"),
  );

function askToReport({ player_id, name, blocked }, gameId, onChange) {
  const report = async ({ reason, note, block }) => {
    // Both are safe to repeat, so the form can be sent again after a failure.
    await send("POST", "reports/", { player_id, game_id: gameId, reason, note: sendable(note) });
    if (block) await send("PUT", `me/blocks/${player_id}/`);
    box.close();
    toast(gettext("Reported to this server's admin."));
    await onChange();
  };
  const choice = ([value, label]) =>
    field(label, h("input", { type: "radio", name: "reason", value, required: true }));
  const box = dialog(
    gettext("Report %(name)s", { name }),
    form(
      gettext("Send the report"),
      report,
      h(
        "p.soft",
        gettext("The admin gets a copy of what %(name)s wrote to you here. %(name)s is not told.", { name }),
      ),
      h("fieldset.reasons", h("legend", gettext("What is wrong?")), reasons().map(choice)),
      field(gettext("Note (optional)"), h("textarea", { name: "note", maxlength: NOTE_LENGTH, rows: 2 })),
      !blocked && field(gettext("Block them too"), h("input", { name: "block", type: "checkbox" })),
    ),
  );
  box.classList.add("stays-open");
}

function blockButton(person, onChange) {
  const { player_id, name, blocked } = person;
  const toggle = async () => {
    if (!blocked && !(await mayBlock(person))) return;
    await send(blocked ? "DELETE" : "PUT", `me/blocks/${player_id}/`);
    await onChange();
  };
  return button("", blocked ? gettext("Unblock") : gettext("Block"), toggle, {
    "data-key": `block-${player_id}`,
    "aria-label": blocked ? gettext("Unblock %(name)s", { name }) : gettext("Block %(name)s", { name }),
  });
}

function muteButton({ player_id, name, muted }, onChange) {
  const toggle = async () => {
    await send(muted ? "DELETE" : "PUT", `me/mutes/${player_id}/`);
    await onChange();
  };
  return button("", muted ? gettext("Unmute") : gettext("Mute"), toggle, {
    "data-key": `mute-${player_id}`,
    "aria-label": muted ? gettext("Unmute %(name)s", { name }) : gettext("Mute %(name)s", { name }),
  });
}

function reportButton(person, gameId, onChange) {
  return button(".danger", pgettext("verb", "Report"), () => askToReport(person, gameId, onChange), {
    "data-key": `report-${person.player_id}`,
    "aria-label": gettext("Report %(name)s", { name: person.name }),
  });
}

const row = (person, ...buttons) =>
  h(".row.person", h("b.grows", h("bdi", labelledName(person))), h(".row", buttons));

/** `person` is one of a chat's `people`. */
export const personRow = (person, gameId, onChange) =>
  row(
    person,
    muteButton(person, onChange),
    blockButton(person, onChange),
    reportButton(person, gameId, onChange),
  );

/** For the lists on the account page. */
const blockedRow = (person, onChange) => row(person, blockButton({ ...person, blocked: true }, onChange));
const mutedRow = (person, onChange) => row(person, muteButton({ ...person, muted: true }, onChange));

/**
 * A dialog to block or report `person`, { player_id, name }, who has invited the reader to `gameId`.
 * `onChange` is called after either.
 */
export function personActions(person, gameId, onChange = () => {}) {
  const done = () => {
    box.close();
    return onChange();
  };
  const box = dialog(
    labelledName(person),
    h("p", gettext("A block stops their invitations and messages. A report goes to this server's admin.")),
    h(".row", blockButton(person, done), reportButton(person, gameId, done)),
  );
}

/** For the account page: the people whom the reader has blocked or muted. */
export function blockedPanel(signal) {
  const lists = h(".stack.tight");
  async function load() {
    const [blocked, muted] = await Promise.all([getAll("me/blocks/", signal), getAll("me/mutes/", signal)]);
    fill(
      lists,
      blocked.map((person) => blockedRow(person, load)),
      muted.map((person) => mutedRow(person, load)),
      !blocked.length &&
        !muted.length &&
        h("p.soft", gettext("Nobody. You can mute or block someone under Messages at a table.")),
    );
  }
  load().catch(showError);
  return h("section.panel.stack", h("h2", gettext("Blocked and muted")), lists);
}
