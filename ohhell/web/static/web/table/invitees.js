// Inviting people to a waiting table without passing its code around, and seeing who has answered.
import { get, getAll, post, send } from "../api.js";
import { fill, h, refill } from "../dom.js";
import { commaList, day } from "../formats.js";
import { gettext } from "../i18n.js";
import { DOUBLE_TAP_INTERVAL, button, dialog, field, showError } from "../parts/controls.js";
import { labelledName } from "../words.js";

// This many of the latest fellow players are offered in the waiting room itself.
const SUGGESTED = 4;
const SEARCH_FROM = 10;
const BOTS_SHOWN = 20;

function describeContact({ last_game_at, clubs }) {
  const played = last_game_at && gettext("Last played %(date)s", { date: day(last_game_at.slice(0, 10)) });
  return [played, commaList(clubs.map(({ name }) => name))].filter(Boolean).join(" · ");
}

const line = (name, note, action) => h("li.row", h("span.grows", h("b", name), h("small", note)), action);

/** Returns `element` and `reload`. */
export function inviteesPanel(view, signal) {
  const path = `games/${view.id}/invitations/`;
  const [element, everyone, foundBots] = [h("div"), h("ul.seat-list"), h(".stack.tight")];
  let [contacts, invited, typed] = [[], [], ""];
  let [bots, hasBots, latestSearch] = [{ results: [] }, false, 0];
  let invitedAt = -Infinity;

  const isFree = ({ player_id }) => ![...view.seats, ...invited].some((each) => each.player_id === player_id);

  function offerLine(contact, note) {
    const invite = async () => {
      invitedAt = performance.now();
      update(await post(path, { invite: [contact.player_id] }, signal));
    };
    const label = gettext("Invite %(name)s", { name: labelledName(contact) });
    const action = button("", gettext("Invite"), invite, {
      "aria-label": label,
      "data-key": contact.player_id,
    });
    return line(labelledName(contact), note, action);
  }

  const contactLine = (contact) => offerLine(contact, describeContact(contact));
  const botLine = (bot) =>
    offerLine(bot, gettext("Here since %(date)s", { date: day(bot.created_at.slice(0, 10)) }));

  function inviteeLine({ player_id, declined, ...invitee }) {
    const name = labelledName(invitee);
    if (declined) return line(name, gettext("Declined"));
    // This button takes the place of "Invite", so it must not get the second tap of a double tap.
    const withdraw = async () =>
      performance.now() - invitedAt > DOUBLE_TAP_INTERVAL &&
      update(await send("DELETE", `${path}${player_id}/`, undefined, { until: signal }));
    const label = gettext("Withdraw the invitation to %(name)s", { name });
    const action = button("", gettext("Withdraw"), withdraw, { "aria-label": label, "data-key": player_id });
    return line(name, gettext("Invited, no answer yet"), action);
  }

  function drawEveryone() {
    const found = contacts.filter(isFree).filter(({ name }) => name.toLowerCase().includes(typed));
    fill(everyone, found.length ? found.map(contactLine) : h("li.soft", gettext("Nobody else to invite.")));
  }

  function showEveryone() {
    const oninput = ({ target }) => {
      typed = target.value.trim().toLowerCase();
      drawEveryone();
    };
    typed = "";
    drawEveryone();
    const search =
      contacts.length >= SEARCH_FROM && field(gettext("Name"), h("input", { type: "search", oninput }));
    dialog(gettext("Invite people"), search, everyone);
  }

  const botsCalled = (search) =>
    get(`bot-accounts/?${new URLSearchParams({ game: view.id, search, page_size: BOTS_SHOWN })}`, signal);

  function drawBots() {
    const free = bots.results.filter(isFree);
    fill(
      foundBots,
      free.length
        ? h("ul.seat-list", free.map(botLine))
        : h("p.soft", gettext("No other bot account found.")),
      bots.next && h("p.soft", gettext("There are more. Type a part of the name.")),
    );
  }

  async function searchBots(search) {
    const asked = ++latestSearch;
    const answer = await botsCalled(search);
    if (asked !== latestSearch) return;
    bots = answer;
    drawBots();
  }

  async function showBots() {
    await searchBots("");
    const oninput = ({ target }) => searchBots(target.value.trim()).catch(showError);
    dialog(
      gettext("Invite a bot account"),
      h(
        "p.soft",
        gettext("People write and run these bots themselves. One answers only while it is running."),
      ),
      field(gettext("Name"), h("input", { type: "search", maxlength: 64, oninput })),
      foundBots,
    );
  }

  function update(answer) {
    invited = answer.invited;
    const free = contacts.filter(isFree);
    if (everyone.isConnected) drawEveryone();
    if (foundBots.isConnected) drawBots();
    refill(element, [invited, free], () => [
      invited.length + free.length > 0 && [
        h("h2", gettext("Invite people you know")),
        h("ul.seat-list", invited.map(inviteeLine), free.slice(0, SUGGESTED).map(contactLine)),
        free.length > SUGGESTED && button("", gettext("More people"), showEveryone),
      ],
      hasBots && button("", gettext("Invite a bot account"), showBots, { "data-key": "bot-accounts" }),
    ]);
  }

  const known = Promise.all([
    getAll(`me/contacts/?game=${view.id}&page_size=200`, signal).then((all) => (contacts = all)),
    botsCalled("").then(({ results }) => (hasBots = results.length > 0)),
  ]);
  let latest = 0;
  function reload() {
    const asked = ++latest;
    const show = ([answer]) => asked === latest && update(answer);
    if (view.status === "waiting") Promise.all([get(path, signal), known]).then(show, showError);
  }
  reload();
  return { element, reload };
}
