// An organiser's links into a group.
import { create, getAll, send } from "../api.js";
import { h } from "../dom.js";
import { day } from "../formats.js";
import { gettext } from "../i18n.js";
import { button, dialog, shareBox } from "../parts/controls.js";
import { clubPath } from "./parts.js";

const WEEK = 7 * 86_400_000;

export const liveLinks = (league, signal) => getAll(clubPath(league, "invitations/"), signal);

const lifetime = ({ expires_at }) =>
  gettext("It works until %(day)s.", { day: day(expires_at.slice(0, 10)) });

function purpose({ member, lets_pick, role }) {
  if (member) return gettext("For %(name)s", member);
  if (role === "organiser") return gettext("For one new organiser");
  return lets_pick ? gettext("For anyone, who picks their name") : gettext("For anyone, as a new member");
}

function showLink(invitation, title, advice) {
  // The address that this browser uses is right even on a server whose public address was never set.
  const { pathname, search } = new URL(invitation.link, location.href);
  dialog(
    title,
    advice && h("p", advice),
    shareBox(gettext("Invitation link"), pathname + search),
    h("p.soft", lifetime(invitation)),
  );
}

/** Show the link for the whole group. One that was sent before is used again while it has a week left. */
export async function inviteEveryone(league) {
  const isUsable = (link) =>
    link.lets_pick && !link.works_once && Date.parse(link.expires_at) > Date.now() + WEEK;
  const link =
    (await liveLinks(league)).find(isUsable) ??
    (await create(clubPath(league, "invitations/"), { lets_pick: true }));
  showLink(
    link,
    gettext("Invite"),
    gettext("Send this link to the group. Each person picks their name, and gets its results."),
  );
}

export async function inviteMember(league, { member_id, name }) {
  const link =
    (await liveLinks(league)).find(({ member }) => member?.member_id === member_id) ??
    (await create(clubPath(league, "invitations/"), { member_id }));
  showLink(link, purpose(link), gettext("Whoever opens this link gets the results of %(name)s.", { name }));
}

export function linksPanel(league, links, redraw) {
  const withdraw = (link) => send("DELETE", clubPath(league, `invitations/${link.id}/`)).then(redraw);
  const row = (link) =>
    h(
      "li",
      h(
        "button",
        { onclick: () => showLink(link, purpose(link)) },
        h("span.grows", h("b", purpose(link)), h("small", lifetime(link))),
      ),
      button("", gettext("Withdraw"), () => withdraw(link)),
    );
  return (
    links.length > 0 &&
    h("section.panel", h("h2", gettext("Links that still work")), h("ul.games", links.map(row)))
  );
}
