// A table that is not full yet.
import { ensureLoggedIn, me, post, ruleBook, send } from "../api.js";
import { h } from "../dom.js";
import { sentences } from "../formats.js";
import { gettext, pgettext } from "../i18n.js";
import { button, confirmed, dialog, form, shareBox } from "../parts/controls.js";
import { guestNameField } from "../parts/guest_name.js";
import { pushOffer } from "../push/offer.js";
import { go, show } from "../router.js";
import { previewOf, rulesAtAGlance, showHowToPlay } from "../rules/how_to_play.js";
import { botLabel, botLevelLabel, describeGame, shortName } from "../words.js";
import { inviteesPanel } from "./invitees.js";
import { isLive } from "./state.js";

async function chooseBot(path) {
  const choice = ({ name, description }) =>
    button(".choice", h("span", h("b", botLevelLabel(name)), h("small", description)), async () => {
      await send("PUT", path, { level: name });
      box.close();
    });
  const levels = (await ruleBook()).bot_levels;
  const box = dialog(gettext("Add a bot"), levels.map(choice));
}

function drawSeat(view, seat) {
  const hosting = view.me?.seat === view.host;
  const bot = `games/${view.id}/bots/${seat.seat}/`;
  const key = { "data-key": `seat-${seat.seat}` };
  const note = seat.bot ? botLabel(seat.bot) : seat.seat === view.host && gettext("Host");
  return h(
    "li.row",
    h(
      "span.grows",
      seat.name === null ? h("span.soft", gettext("Free seat")) : h("b", shortName(seat)),
      note && h("small", note),
    ),
    hosting && seat.name === null && button("", gettext("Add a bot"), () => chooseBot(bot), key),
    hosting && seat.bot && button("", gettext("Remove"), () => send("DELETE", bot), key),
  );
}

function waitingScreen(view, book, { nameField, rules, invitees, talk, onLeave }) {
  const path = `games/${view.id}/`;
  const join = async ({ name }) => {
    await ensureLoggedIn(name);
    await post(`${path}join/`, {});
    show();
  };
  const leave = async () => {
    onLeave();
    await post(`${path}leave/`);
    go("/");
  };
  const cancel = async () =>
    (await confirmed(
      gettext("Cancel this game?"),
      gettext("It ends for everyone at the table."),
      gettext("Cancel it"),
    )) && post(`${path}cancel/`);
  return h(
    ".narrow.panel.stack",
    h(
      "div",
      h("h1", view.rematch_of ? gettext("Waiting for a rematch") : gettext("Waiting for players")),
      h("p.soft", sentences(describeGame(view, book), gettext("Play starts when the table is full."))),
      view.started_for_club &&
        h("p", gettext("This game counts for your group. Only its members can take a seat.")),
    ),
    view.me && !isLive(view) && pushOffer(),
    invitees,
    view.me &&
      h(
        "div",
        h("h2", gettext("Invite with this link")),
        shareBox(gettext("Invitation link"), `/join/?code=${view.join_code}`),
        h("p.soft", gettext("Or tell them the code %(code)s", { code: h("b", view.join_code) })),
      ),
    h(
      "ol.seat-list",
      view.seats.map((seat) => drawSeat(view, seat)),
    ),
    !view.me && form(gettext("Take a seat"), join, !me() && nameField),
    rules,
    h(
      ".row.snug",
      button("", gettext("How to play"), () => showHowToPlay(view)),
      talk.button,
      view.me && button("", gettext("Leave"), leave),
      view.me?.seat === view.host && button(".danger", pgettext("end a game for everyone", "Cancel"), cancel),
    ),
  );
}

/** Returns `draw`, which uses the same parts each time so that they keep their state, and `reloadInvitees`. */
export async function waitingRoom(table, signal) {
  const { view, talk } = table;
  const [book, preview] = await Promise.all([ruleBook(signal), previewOf(view, signal)]);
  const invitees = view.me ? inviteesPanel(view, signal) : null;
  const parts = {
    nameField: guestNameField(),
    rules: rulesAtAGlance(book, preview),
    invitees: invitees?.element,
    talk,
    onLeave: () => (table.isLeaving = true),
  };
  return { draw: () => waitingScreen(view, book, parts), reloadInvitees: () => invitees?.reload() };
}
