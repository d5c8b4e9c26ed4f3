// Starting a sheet. The phone has it at once, and the server when there is a connection.
import { Refusal, ensureLoggedIn, isOffline, post } from "../api.js";
import { range } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { whenOffline } from "../offline.js";
import { keepNewSheet } from "./changes.js";
import { keptPlans, packedPlans } from "./kit.js";
import { newSheet } from "./model/hands.js";
import { sameName } from "./model/same_name.js";
import { blankRound, deckFor, isDoubled, plannedTrump } from "./model/sheet.js";
import { forgetSheet, keptSheet } from "./store.js";
import { sync } from "./sync.js";

const FEWEST_PLAYERS = 2;

/** The date and time in that time zone, or else on this device. */
export function localNow(timeZone) {
  // Swedish writes them as ISO 8601 does.
  const [played_on, start_time] = new Date().toLocaleString("sv-SE", { timeZone }).split(" ");
  return { played_on, start_time };
}

const needsConnection = () =>
  new Error(
    gettext(
      "These rules need a connection the first time. Pick a preset or earlier rules. You can still change the rounds during the game.",
    ),
  );

/** As the answer of `rules/preview/`, from the plans on this phone. */
export function offlinePreview({ seats, ...choice }) {
  const plans = packedPlans(choice);
  const table = plans?.tables.find((each) => each.seats === seats);
  if (!table) throw needsConnection();
  const plan = { rounds: table.rounds, scores: plans.scores };
  const sheet = newSheet({
    plan,
    people: range(seats).map(() => ({})),
    decks: choice.decks,
    first_dealer: 0,
  });
  const [round, sizes] = [blankRound(sheet, 1), sheet.hand_sizes.slice(0, table.rounds.ends[0])];
  const cards = Math.max(...sizes);
  const [{ points, made_zero, round_factors }, counts] = [plans.scores, range(Math.min(cards, 4) + 1)];
  const score = (bid, won) =>
    (bid || won ? points[bid][won] : made_zero[cards]) * round_factors[sizes.indexOf(cards)];
  return {
    rules: table.rounds.rules,
    hand_sizes: sizes,
    rounds: sizes.map((each, at) => ({
      cards: each,
      trump: plannedTrump(sheet, round, at + 1),
      doubled: isDoubled(sheet, round, at + 1),
    })),
    deck: choice.decks * deckFor(sheet, seats),
    score_examples: { points: counts.map((bid) => counts.map((won) => score(bid, won))) },
    how_to_play: [],
  };
}

export function requireNames(people) {
  const refuse = (detail) => new Refusal(400, [{ attr: "names", detail }]);
  if (people.length < FEWEST_PLAYERS)
    throw refuse(
      ngettext("Fill in at least %(count)s name.", "Fill in at least %(count)s names.", FEWEST_PLAYERS),
    );
  const isSame = (one, other) => (one.id && other.id ? one.id === other.id : sameName(one.name, other.name));
  const twice = people.find((person, at) => people.slice(0, at).some((other) => isSame(person, other)));
  if (twice)
    throw refuse(gettext("%(name)s is on the sheet already. Tell namesakes apart with an initial.", twice));
}

function contextOf(group, date) {
  const season = group.seasons.find((each) => !each.closed && each.starts_on <= date && date <= each.ends_on);
  const league = { id: group.id, name: group.name };
  return { club_id: group.club.id, league, season_id: season?.id ?? group.current_season, is_keeper: false };
}

/**
 * `people` are `{ name, id }`, clockwise. With `written`, the scorer writes each round's scores. `more`
 * is added to the request. Returns the game's id, or throws what the server refuses in good time.
 */
export async function startSheet({ people, rules, decks, group, written, more }, signal) {
  const details = {
    decks,
    first_dealer: Math.floor(Math.random() * people.length),
    ...localNow(group?.time_zone),
    ...more,
  };
  const context = group && contextOf(group, details.played_on);
  const request = (options) => {
    const { house_scoring, ...others } = options;
    return {
      ...details,
      names: people.map(({ name }) => name),
      player_ids: people.map(({ id }) => id ?? null),
      rules: written ? { ...others, scoring: "written" } : options,
      ...(group && { season: context.season_id }),
    };
  };
  const plans = await keptPlans({ rules, decks }, signal);
  const table = plans && plans.tables.find(({ seats }) => seats === people.length);
  if (!table) {
    if (isOffline()) throw needsConnection();
    await ensureLoggedIn();
    return (await post("paper-games/", request(rules))).id;
  }
  const rounds = {
    ...table.rounds,
    rules: { ...table.rounds.rules, ...(written && { scoring: "written" }) },
  };
  const plan = { options: rules, rounds, scores: written ? null : plans.scores };
  // With a connection, hands that are too large are refused. Without one, nobody could be asked.
  const id = keepNewSheet(
    newSheet({ ...details, plan, people }),
    request(isOffline() ? table.options : rules),
    context,
  );
  await Promise.race([sync(id), whenOffline(signal)]);
  const { start, problem } = keptSheet(id);
  if (!start || !problem || problem.errors[0].code === "not_authenticated") return id;
  forgetSheet(id);
  throw new Refusal(400, problem.errors);
}
