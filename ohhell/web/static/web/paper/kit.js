// What the phone needs to start a game without a connection: the rule book, the people and the plans.
import { post, ruleBook } from "../api.js";
import { isClientKept, keepTheClient } from "../installing.js";
import { groupsToAddTo, rulesOf } from "../league/choosing.js";
import { preload } from "../loading.js";
import { forgetCopies, keptCopy, orKept } from "../offline.js";
import { Draft } from "../rules/draft.js";
import { recentRules } from "../rules/form.js";
import { membersOf, myPeople } from "./people.js";
import { USUAL_PLAYERS } from "./players.js";
import { keptSheets } from "./store.js";

// Milliseconds to wait, so that packing does not compete with the page's own requests.
const PACKING_DELAY = 1500;
const OFFLINE_PAGES = [
  "pages/home.js",
  "pages/own_panels.js",
  "paper/on_this_phone.js",
  "paper/new_sheet.js",
];
const ORDINARY = { otherwise: [] };

export const keptBook = (signal) => orKept("book", ruleBook, signal, { shared: true });
export const keptRecentRules = (signal) => orKept("recent", recentRules, signal, ORDINARY);
export const keptGroups = (signal) => orKept("groups", groupsToAddTo, signal, ORDINARY);

export const packedGroup = (clubId) => keptCopy("groups")?.find(({ club }) => club.id === clubId);

/** A club's members, or without one, the people on the scorer's own list. */
export const keptPeople = (clubId, signal) =>
  clubId
    ? orKept(`members.${clubId}`, (until) => membersOf(clubId, until), signal, ORDINARY)
    : orKept("people", myPeople, signal, ORDINARY);

const planName = ({ rules, decks }) => `plans.${decks}.${JSON.stringify(Object.entries(rules).toSorted())}`;

/** `choice` has the `rules` as the set-up form sends them, and the `decks`. */
export const packedPlans = (choice) => keptCopy(planName(choice));

/** False if there is neither a connection nor a copy. */
export const keptPlans = (choice, signal) =>
  orKept(planName(choice), (until) => post("paper-games/plans/", choice, until), signal, {
    shared: true,
    otherwise: false,
  });

let timer;
let packing = new AbortController();

/** Fetch what is missing or may have changed, in the background. */
export function packForOffline() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    packing.abort();
    // It is tried again on the next visit.
    pack((packing = new AbortController()).signal).catch(() => {});
  }, PACKING_DELAY);
}

async function pack(signal) {
  // Plain HTTP has no service worker, so there only what an open tab has loaded works offline.
  if (!isClientKept()) await Promise.all(OFFLINE_PAGES.map(preload));
  keepTheClient();
  const [book, recent, groups] = await Promise.all([
    keptBook(signal),
    keptRecentRules(signal),
    keptGroups(signal),
  ]);
  for (const clubId of [null, ...groups.map(({ club }) => club.id)]) await keptPeople(clubId, signal);
  const asSent = (rules, decks = 1) => ({
    rules: new Draft(book, () => USUAL_PLAYERS, null, rules).read(),
    decks,
  });
  const played = keptSheets().filter(({ plan }) => plan.options);
  const choices = [
    ...groups.map((group) => asSent(rulesOf(group, book).rules, group.decks)),
    ...played.map(({ plan, state }) => asSent(plan.options, state.sheet.decks)),
    ...recent.map(({ rules }) => asSent(rules)),
    ...book.presets.map(({ name }) => asSent({ preset: name })),
  ];
  const wanted = choices.map(planName);
  forgetCopies((name) => name.startsWith("plans.") && !wanted.includes(name));
  for (const choice of choices) if (!packedPlans(choice)) await keptPlans(choice, signal);
}
