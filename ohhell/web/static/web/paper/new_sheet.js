import { isOffline, me } from "../api.js";
import { fill, h } from "../dom.js";
import { list } from "../formats.js";
import { gettext, pgettext } from "../i18n.js";
import { groupChoice, notCounting, rulesOf } from "../league/choosing.js";
import { whenOffline } from "../offline.js";
import { button, field, select, showError } from "../parts/controls.js";
import { go, setTitle } from "../router.js";
import { setUpForm } from "../rules/form.js";
import { folded } from "../rules/topics.js";
import { againPath } from "./afterwards.js";
import { dateField, totalFields } from "./dialogs/game.js";
import { formDialog } from "./dialogs/parts.js";
import { keptBook, keptGroups, keptPeople, keptRecentRules, packForOffline } from "./kit.js";
import { nameQuestions } from "./names.js";
import { addNamesake, confirmNewMembers, whoIs } from "./people.js";
import { USUAL_PLAYERS, playerFields } from "./players.js";
import { localNow, offlinePreview, requireNames, startSheet } from "./starting.js";
import { keptSheet, keptSheets } from "./store.js";
import { fetchSheet, sync } from "./sync.js";
import { viewOf } from "./view.js";
// "Start" must work without a connection, so what it leads to comes with this page.
import "../pages/game.js";
import "./sheet.js";

const peopleOf = (group, signal) => keptPeople(group?.club.id, signal);

async function earlierGame(id, signal) {
  if (!keptSheet(id)) await fetchSheet(encodeURIComponent(id), signal);
  return viewOf(keptSheet(id));
}

const playsAgain = (seat) => !seat.absent && !seat.deleted;

const finishedSheets = () =>
  keptSheets()
    .map(viewOf)
    .filter(({ status, context }) => status === "finished" && !context.tournament);

/** Since this phone last showed it, it may have been counted for a group. */
async function refreshLastSheet(signal) {
  const [last] = finishedSheets();
  if (last && !isOffline()) await Promise.race([sync(last.id).catch(() => {}), whenOffline(signal)]);
}

/** The last game on this phone, to start from with its players, rules and group. */
function asLastTime(group) {
  const last = finishedSheets().find(({ context }) => !group || context.league?.id === group.id);
  if (!last) return null;
  const names = list(last.seats.filter(playsAgain).map((seat) => seat.name));
  return h(
    "ul.jobs",
    h("li", h("a", { href: againPath(last) }, gettext("The same as last time")), h("small", names)),
  );
}

/** What the scorer writes down: "tricks", "scores" or "totals". */
function waysToWrite(earlier) {
  const ways = [
    ["tricks", gettext("Bids and tricks")],
    ["scores", gettext("Each round's scores, worked out by us")],
    ["totals", gettext("Only the final totals")],
  ];
  const before = earlier && (!earlier.hand_sizes.length ? "totals" : !earlier.sheet.plan.scores && "scores");
  const summary = h("small");
  const describe = () => (summary.textContent = choice.selectedOptions[0].textContent);
  const choice = select({ name: "way", onchange: describe }, ways, before);
  describe();
  return folded(gettext("What you write down"), summary, field(gettext("We write down"), choice));
}

export async function newSheetPage({ root, signal, query }) {
  setTitle(gettext("Keep score"));
  const [book, recent, groups, earlier] = await Promise.all([
    keptBook(signal),
    keptRecentRules(signal),
    keptGroups(signal),
    query.has("again") && earlierGame(query.get("again"), signal),
    !query.has("again") && refreshLastSheet(signal),
  ]);
  packForOffline();
  const ways = waysToWrite(earlier);
  const [fewest, most] = [book.table_sizes[0].seats, book.table_sizes.at(-1).seats];
  const dealer = h("select", { name: "dealer" });
  const namesake = button(".quiet", gettext("Two people with one name"), () =>
    addNamesake(people, offerAgain),
  );
  const players = playerFields(most, onNamesChanged, namesake);
  let group, people, setUp, decks;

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
    const seated = [];
    for (const text of players.names()) seated.push(await whoIs(text, people));
    requireNames(seated);
    await confirmNewMembers(seated, people, group);
    const begin = async (more) => {
      const written = values.way !== "tricks";
      go(`/games/${await startSheet({ people: seated, rules, decks, group, written, more }, signal)}/`);
    };
    if (values.way !== "totals")
      return begin(values.dealer !== "" && { first_dealer: Number(values.dealer) });
    const save = (typed) =>
      begin({
        totals: seated.map((_, at) => Number(typed[`total-${at}`])),
        played_on: typed.played_on,
        start_time: null,
      });
    const today = localNow(group?.time_zone).played_on;
    formDialog(gettext("Final totals"), gettext("Save"), save, totalFields(seated), dateField(today));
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
    const isAgain = earlier?.sheet?.plan.options && group?.id === earlier.context.league?.id;
    const sameRules = isAgain && {
      label: gettext("The same rules again"),
      rules: earlier.sheet.plan.options,
    };
    decks = isAgain ? earlier.sheet.decks : (group?.decks ?? 1);
    setUp = setUpForm({
      book,
      recent,
      signal,
      offlinePreview,
      first: sameRules || (group && rulesOf(group, book)),
      more: ways,
      seats: () => (players.names().length < fewest ? USUAL_PLAYERS : players.names().length),
      decks,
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
  if (earlier) {
    const seats = earlier.sheet.seating.map((number) => earlier.seats[number]).filter(playsAgain);
    for (const { player_id, name } of seats) players.seat(known(player_id) ?? { label: name });
  } else if (me() && !me().guest) players.seat(known(me().id) ?? { label: me().name });
  show(asked, people);
  fill(
    root,
    h(
      ".wide.panel.stack.set-up-page",
      h("h1", gettext("Keep score")),
      h("p.soft", gettext("For a game with real cards. Others can follow it on their own phones.")),
      !earlier && asLastTime(asked),
      query.has("league") && !asked && notCounting(),
      !asked && nameQuestions(signal, offerAgain),
      groups.length > 0 && field(gettext("Group"), countFor),
      form,
    ),
  );
}
