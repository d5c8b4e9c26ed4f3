// A group's members: who they are, an organiser's changes to them, and undoing a claim or a merge.
import { get, getAll, post, send } from "../api.js";
import { fill, h } from "../dom.js";
import { day } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { button, confirmed, dialog, field, form, select, toast } from "../parts/controls.js";
import { go } from "../router.js";
import { labelledName } from "../words.js";
import { inviteEveryone, inviteMember, linksPanel, liveLinks } from "./invitations.js";
import { allMembers, changed, clubPath, heading, nameBox, namesField, splitNames } from "./parts.js";

const roleLabel = (role) =>
  ({ member: gettext("Member"), organiser: gettext("Organiser"), former: gettext("Former member") })[role];

function describe({ role, has_login, games }) {
  return [
    role !== "member" && roleLabel(role),
    !has_login && gettext("No account"),
    ngettext("%(count)s game", "%(count)s games", games),
  ]
    .filter(Boolean)
    .join(" · ");
}

function mergeDialog(league, member, others, redraw) {
  const merge = async (values) => {
    await post(clubPath(league, `members/${member.member_id}/merge/`), values);
    box.close();
    await redraw();
  };
  const choices = [["", gettext("Choose")], ...others.map((each) => [each.member_id, labelledName(each)])];
  const box = dialog(
    gettext("One person, two names"),
    form(
      gettext("Merge"),
      merge,
      field(
        gettext("%(name)s is also", member),
        select({ name: "other", required: true }, choices),
        gettext("That name goes, and its games become those of %(name)s. You can undo this.", member),
      ),
    ),
  );
}

function memberDialog(league, member, members, redraw) {
  const path = clubPath(league, `members/${member.member_id}/`);
  const finish = async (request) => {
    await request;
    box.close();
    await redraw();
  };
  const save = (values) => finish(send("PATCH", path, changed(values, member)));
  const instead = (open) => () => {
    box.close();
    return open();
  };
  const roles = ["member", member.has_login && "organiser", "former"].filter(Boolean);
  const others = members.filter((each) => each !== member && !(each.has_login && member.has_login));
  const box = dialog(
    member.name,
    form(
      gettext("Save"),
      save,
      field(gettext("Name"), nameBox("name", member.name)),
      field(
        gettext("Role"),
        select(
          { name: "role" },
          roles.map((role) => [role, roleLabel(role)]),
          member.role,
        ),
      ),
    ),
    !member.has_login &&
      button(
        "",
        gettext("Their own link"),
        instead(() => inviteMember(league, member).then(redraw)),
      ),
    others.length > 0 &&
      button(
        "",
        gettext("Merge with another name"),
        instead(() => mergeDialog(league, member, others, redraw)),
      ),
    !member.games &&
      member.member_id !== league.member_id &&
      button(".danger", gettext("Remove"), () => finish(send("DELETE", path))),
  );
}

function memberList(league, members, redraw) {
  const row = (member) => {
    const parts = [
      h("span.grows", h("b", labelledName(member)), h("small", describe(member))),
      member.member_id === league.member_id && h("span.badge", gettext("You")),
    ];
    const onclick = () => memberDialog(league, member, members, redraw);
    return h(
      "li",
      league.is_organiser ? h("button", { onclick, "data-key": member.member_id }, parts) : h(".line", parts),
    );
  };
  return h("ul.games", members.map(row));
}

function addPanel(league, redraw) {
  const add = async (values) => {
    const names = splitNames(values.names);
    if (!names.length) throw new Error(gettext("Fill in a name first."));
    const { added } = await post(clubPath(league, "members/"), { names });
    if (added.length < names.length) toast(gettext("A name that the group had already was not added again."));
    await redraw();
  };
  return h("section.panel", form(gettext("Add"), add, namesField(gettext("New members"), "names")));
}

function mergesPanel(league, merges, redraw) {
  const describeMerge = ({ name, merged_name: other, claimed_by: username }) =>
    username
      ? gettext("The account %(username)s became %(name)s", { username, name })
      : gettext("%(other)s was merged into %(name)s", { other, name });
  const undo = async (merge) => {
    const detail = merge.claimed_by
      ? gettext(
          "%(name)s keeps the results, without that account. The right person can then pick the name.",
          merge,
        )
      : gettext("Each name gets back the games that it had.");
    if (!(await confirmed(gettext("Undo this?"), detail, gettext("Undo")))) return;
    await send("DELETE", clubPath(league, `merges/${merge.id}/`));
    // Someone who undoes their own claim may no longer be in the group.
    if (merge.claimed_by && merge.member_id === league.member_id) go("/league/");
    else await redraw();
  };
  const row = (merge) =>
    h(
      "li",
      h(".line", h("span.grows", h("b", describeMerge(merge)), h("small", day(merge.at.slice(0, 10))))),
      button("", gettext("Undo"), () => undo(merge)),
    );
  return (
    merges.length > 0 &&
    h("section.panel", h("h2", gettext("The wrong person?")), h("ul.games", merges.map(row)))
  );
}

async function leave(league) {
  const detail = gettext("Your results stay. To come back, you need an invitation.");
  if (!(await confirmed(gettext("Leave %(group)s?", { group: league.club.name }), detail, gettext("Leave"))))
    return;
  await post(clubPath(league, "leave/"));
  go("/league/");
}

export async function membersPage({ root, signal, params: [id] }) {
  async function draw() {
    const league = await get(`leagues/${id}/`, signal);
    const [members, merges, links] = await Promise.all([
      allMembers(league, signal),
      getAll(clubPath(league, "merges/"), signal),
      league.is_organiser ? liveLinks(league, signal) : [],
    ]);
    fill(
      root,
      h(
        ".medium.stack",
        heading(league, gettext("Members")),
        h(
          "section.panel",
          memberList(league, members, draw),
          league.is_organiser &&
            button(".primary", gettext("Invite"), () => inviteEveryone(league).then(draw)),
        ),
        league.is_organiser && addPanel(league, draw),
        linksPanel(league, links, draw),
        mergesPanel(league, merges, draw),
        h(
          ".row",
          button(".danger", gettext("Leave the group"), () => leave(league)),
        ),
      ),
    );
  }
  await draw();
}
