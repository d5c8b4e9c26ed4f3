// A game's address, for someone who has no seat there: their invitation, or how to get one.
import { get, me, ruleBook } from "../api.js";
import { personActions } from "../chat/people.js";
import { fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { button } from "../parts/controls.js";
import { answerButtons, describeInvitation, invitationTitle, inviterOf } from "../parts/invitations.js";
import { loginPath, setTitle, show } from "../router.js";
import { previewOf, rulesAtAGlance } from "../rules/how_to_play.js";

const homeLink = () => h("a.button", { href: "/" }, gettext("Home"));

/** The API does not tell a private game from one that does not exist, so neither does this. */
function askForAnInvitation() {
  setTitle(gettext("This game is private"));
  return [
    h("h1", gettext("This game is private")),
    h(
      "p",
      gettext(
        "This address does not let anyone in. To play, ask whoever sent it for the invitation link or the code, which their waiting room shows.",
      ),
    ),
    me() && h("p", gettext("If you were invited by name, the invitation has been withdrawn.")),
    !me() && h("p", gettext("Is it your own game, or were you invited by name? Log in to open it.")),
    h(
      "p",
      gettext(
        "A table in a <link>tournament</link> opens once you have finished your own there, or the tournament has closed.",
        { link: (text) => h("a", { href: "/tournaments/" }, text) },
      ),
    ),
    h(
      ".row",
      !me() && h("a.button.primary", { href: loginPath() }, gettext("Log in")),
      h("a.button", { href: "/join/" }, gettext("Enter a code")),
      homeLink(),
    ),
  ];
}

async function drawInvitation(invitation, signal) {
  const { game, declined, status } = invitation;
  setTitle(gettext("You are invited to a game"));
  const heading = h("h1", invitationTitle(invitation));
  if (!game) {
    const why =
      status === "cancelled"
        ? gettext("The game was cancelled.")
        : gettext("The game has started without you.");
    return [heading, h("p", why), h(".row", homeLink())];
  }
  const inviter = inviterOf(invitation);
  const [book, preview] = await Promise.all([ruleBook(signal), previewOf(game, signal)]);
  return [
    heading,
    h("p", describeInvitation(invitation, book)),
    declined && h("p.note", gettext("You have declined. While a seat is free, you can still accept.")),
    h(
      ".row",
      answerButtons(invitation, signal, () => signal.aborted || show()),
      homeLink(),
    ),
    rulesAtAGlance(book, preview),
    h(
      ".row",
      button(".quiet", gettext("Block or report %(name)s", inviter), () =>
        personActions(inviter, game.id, show),
      ),
    ),
  ];
}

export async function closedGamePage({ root, signal, params: [id] }) {
  const unlessMissing = (error) => (error.status === 404 ? null : Promise.reject(error));
  const invitation = me() && (await get(`me/invitations/${id}/`, signal).catch(unlessMissing));
  const content = invitation ? await drawInvitation(invitation, signal) : askForAnInvitation();
  fill(root, h(".narrow.panel.stack", content));
}
