// The invitations that wait for the player's answer.
import { get, post, ruleBook, send } from "../api.js";
import { h, refill } from "../dom.js";
import { list, sentences } from "../formats.js";
import { gettext } from "../i18n.js";
import { go } from "../router.js";
import { follow } from "../stream.js";
import { describeGame, labelledName, shortName } from "../words.js";
import { button } from "./controls.js";

export const inviterOf = (invitation) => ({
  player_id: invitation.inviter_id,
  name: invitation.inviter_name,
  bot_account: invitation.inviter_bot_account,
});

export function invitationTitle(invitation) {
  const name = labelledName(inviterOf(invitation));
  return invitation.game?.rematch_of
    ? gettext("%(name)s offers a rematch", { name })
    : gettext("%(name)s invites you to a game", { name });
}

export function describeInvitation({ game }, book) {
  const names = list(game.seats.filter(({ name }) => name !== null).map(shortName));
  return sentences(describeGame(game, book), gettext("At the table: %(names)s.", { names }));
}

/** `onAnswered` follows a refusal too, since the table may have filled meanwhile. */
export function answerButtons({ game_id, declined }, signal, onAnswered) {
  const accept = async () => {
    try {
      await post(`games/${game_id}/join/`, {}, signal);
    } catch (error) {
      if (!signal.aborted) onAnswered();
      throw error;
    }
    go(`/games/${game_id}/`, { replace: location.pathname === `/games/${game_id}/` });
  };
  const decline = () =>
    send("DELETE", `me/invitations/${game_id}/`, undefined, { until: signal }).finally(onAnswered);
  return [
    button(".primary", gettext("Accept"), accept, { "data-key": `accept-${game_id}` }),
    !declined && button("", gettext("Decline"), decline, { "data-key": `decline-${game_id}` }),
  ];
}

/** Returns `element`, which is empty while there are none, and `reload`. `onNew` gets each one once. */
export function invitationsPanel(signal, onNew) {
  const known = new Set();
  const element = h("div");
  const draw = (invitation, book) =>
    h(
      "li.stack.tight",
      h(
        "span.grows",
        h("b", h("a", { href: `/games/${invitation.game_id}/` }, invitationTitle(invitation))),
        h("small", describeInvitation(invitation, book)),
      ),
      h(".row", answerButtons(invitation, signal, reload)),
    );
  async function load() {
    const [book, { results }] = await Promise.all([ruleBook(signal), get("me/invitations/", signal)]);
    const open = results.filter(({ game }) => game);
    for (const each of open) {
      if (!known.has(each.game_id)) onNew?.(each);
      known.add(each.game_id);
    }
    refill(
      element,
      open,
      () =>
        open.length > 0 &&
        h(
          "section.panel",
          h("h2", gettext("Invitations")),
          h(
            "ul.stack",
            open.map((each) => draw(each, book)),
          ),
        ),
    );
  }
  // Errors are ignored, because the page around it works without.
  const ignore = () => {};
  const reload = () => load().catch(ignore);
  const onNotice = ({ type }) => type === "invitation" && reload();
  follow("me/stream/", null, signal, onNotice, reload).finished.catch(ignore);
  return { element, reload };
}
