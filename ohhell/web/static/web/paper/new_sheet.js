import { create, ensureLoggedIn, get, me, ruleBook } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { groupChoice, groupsToAddTo, notCounting, rulesOf } from "../league/choosing.js";
import { button, field, select, showError } from "../parts/controls.js";
import { go, setTitle } from "../router.js";
import { recentRules, setUpForm } from "../rules/form.js";
import { nameQuestions } from "./names.js";
import { addNamesake, membersOf, myPeople, whoIs } from "./people.js";
import { USUAL_PLAYERS, playerFields } from "./players.js";

function localNow() {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  return { played_on: local.slice(0, 10), start_time: local.slice(11, 19) };
}

const peopleOf = (group, signal) => (group ? membersOf(group.club.id, signal) : myPeople(signal));

export async function newSheetPage({ root, signal, query }) {
  setTitle(gettext("Keep score"));
  const [book, recent, groups, earlier] = await Promise.all([
    ruleBook(signal),
    recentRules(signal),
    groupsToAddTo(signal),
    query.has("again") && get(`games/${encodeURIComponent(query.get("again"))}/`, signal),
  ]);
  const [fewest, most] = [book.table_sizes[0].seats, book.table_sizes.at(-1).seats];
  const dealer = h("select", { name: "dealer" });
  const namesake = button(".quiet", gettext("Two people with one name"), () =>
    addNamesake(people, offerAgain),
  );
  const players = playerFields(most, onNamesChanged, namesake);
  let group, people, setUp;

  function offer(offered) {
    people = offered;
    players.offer(people, group ? gettext("Members") : gettext("People you have played with"));
  }
  /** After a change to the keeper's list. A newcomer is seated. */
  async function offerAgain(newcomer) {
    offer(await peopleOf(group, signal));
    if (!newcomer) return;
    players.seat(people.find(({ id }) => id === newcomer));
    offer(people);
  }

  function onNamesChanged() {
    const choices = [
      ["", pgettext("choose the first dealer at random", "Draw one")],
      ...players.names().map((name, at) => [at, name]),
    ];
    fill(dealer, [...select({}, choices, dealer.value).options]);
    setUp.tableChanged();
  }

  async function start(values, rules) {
    await choosing;
    await ensureLoggedIn();
    const first = values.dealer !== "" && { first_dealer: Number(values.dealer) };
    // A group's game is dated by the group's clock, not by this device's.
    const where = group ? { season: group.current_season } : localNow();
    const seated = [];
    for (const text of players.names()) seated.push(await whoIs(text, people));
    const who = { names: seated.map(({ name }) => name), player_ids: seated.map(({ id }) => id ?? null) };
    const game = await create("paper-games/", { ...who, rules, ...first, ...where }, signal);
    go(`/games/${game.id}/`);
  }

  const fields = h(
    "fieldset.stack",
    h("legend", gettext("Players, clockwise")),
    players.elements,
    field(gettext("First dealer"), dealer),
  );
  const form = h("div");
  function show(chosen, offered) {
    group = chosen;
    namesake.hidden = Boolean(group);
    setUp = setUpForm({
      book,
      recent,
      signal,
      first: group ? rulesOf(group, book) : earlier && recent[0],
      seats: () => (players.names().length < fewest ? USUAL_PLAYERS : players.names().length),
      decks: group?.decks ?? 1,
      players: fields,
      submit: gettext("Start"),
      act: start,
    });
    fill(form, setUp.element);
    offer(offered);
  }

  const groupWithId = (id) => groups.find((each) => each.id === id);
  const asked = groupWithId(query.get("league"));
  let choosing;
  async function choose() {
    const chosen = groupWithId(countFor.value);
    const offered = await peopleOf(chosen, signal);
    if (chosen === groupWithId(countFor.value)) show(chosen, offered);
  }
  function onchange() {
    choosing = choose().catch((error) => {
      countFor.value = group?.id ?? "";
      showError(error);
    });
  }
  const countFor = groupChoice(groups, asked, gettext("Just keep score"), onchange);

  people = await peopleOf(asked, signal);
  const known = (id) => people.find((person) => person.id === id);
  if (earlier?.paper) {
    const seats = earlier.paper.seating.map((number) => earlier.seats[number]).filter((seat) => !seat.absent);
    for (const { player_id, name } of seats) players.seat(known(player_id) ?? { label: name });
  } else if (me() && !me().guest) players.seat(known(me().id) ?? { label: me().name });
  show(asked, people);
  fill(
    root,
    h(
      ".wide.panel.stack.set-up-page",
      h("h1", gettext("Keep score")),
      h("p.soft", gettext("For a game with real cards. Others can follow it on their own phones.")),
      query.has("league") && !asked && notCounting(),
      !asked && nameQuestions(signal, offerAgain),
      groups.length > 0 && field(gettext("Group"), countFor),
      form,
    ),
  );
}
