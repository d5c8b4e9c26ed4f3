import { create, ensureLoggedIn, get, getAll, me, ruleBook } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { field, select, showError } from "../parts/controls.js";
import { go, setTitle } from "../router.js";
import { recentRules, setUpForm } from "../rules/form.js";
import { groupsToAddTo } from "./groups.js";
import { USUAL_PLAYERS, playerFields } from "./players.js";

function localNow() {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  return { played_on: local.slice(0, 10), start_time: local.slice(11, 19) };
}

async function peopleOf(group, signal) {
  if (!group) return me() ? getAll("players/?page_size=200", signal) : [];
  const members = await getAll(`clubs/${group.club.id}/members/?page_size=200`, signal);
  return members
    .filter(({ role }) => role !== "former")
    .map(({ player_id, name }) => ({ id: player_id, name }));
}

function rulesOf(group, book) {
  const rules = { preset: book.default_preset, ...group.rules };
  // The keypad takes bids and tricks, so it needs a method that works the scores out.
  if (rules.scoring === "written") delete rules.scoring;
  return { label: gettext("The rules of %(group)s", { group: group.name }), rules };
}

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
  const players = playerFields(most, onNamesChanged);
  let group, setUp;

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
    const game = await create("paper-games/", { names: players.names(), rules, ...first, ...where }, signal);
    go(`/games/${game.id}/`);
  }

  const fields = h(
    "fieldset.stack",
    h("legend", gettext("Players, clockwise")),
    players.elements,
    field(gettext("First dealer"), dealer),
  );
  const form = h("div");
  function show(chosen, people) {
    group = chosen;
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
    players.offer(people, group ? gettext("Members") : gettext("People you have played with"));
  }

  const groupWithId = (id) => groups.find((each) => each.id === id);
  const asked = groupWithId(query.get("league"));
  let choosing;
  async function choose() {
    const chosen = groupWithId(countFor.value);
    const people = await peopleOf(chosen, signal);
    if (chosen === groupWithId(countFor.value)) show(chosen, people);
  }
  function onchange() {
    choosing = choose().catch((error) => {
      countFor.value = group?.id ?? "";
      showError(error);
    });
  }
  const countFor = select(
    { onchange },
    [
      ["", gettext("Just keep score")],
      ...groups.map(({ id, name }) => [id, gettext("Count for %(group)s", { group: name })]),
    ],
    asked?.id,
  );

  const people = await peopleOf(asked, signal);
  const known = (id) => people.find((person) => person.id === id);
  if (earlier?.paper) {
    const seats = earlier.paper.seating.map((number) => earlier.seats[number]).filter((seat) => !seat.absent);
    for (const { player_id, name } of seats) players.seat(known(player_id) ?? { name });
  } else if (me() && !me().guest) players.seat(known(me().id) ?? me());
  show(asked, people);
  fill(
    root,
    h(
      ".wide.panel.stack.set-up-page",
      h("h1", gettext("Keep score")),
      h("p.soft", gettext("For a game with real cards. Others can follow it on their own phones.")),
      query.has("league") &&
        !asked &&
        h(
          "p.warning",
          gettext(
            "This game will not count for that group: no season is running, or you cannot add games to it.",
          ),
        ),
      groups.length > 0 && field(gettext("Group"), countFor),
      form,
    ),
  );
}
