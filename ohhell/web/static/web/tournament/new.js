// Starting a tournament, for friends or for a league's season.
import { create, ensureLoggedIn, getAll, me, ruleBook, serverNow } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { rulesOf } from "../league/choosing.js";
import { field, select } from "../parts/controls.js";
import { guestNameField, needsName } from "../parts/guest_name.js";
import { go, setTitle } from "../router.js";
import { recentRules, setUpForm } from "../rules/form.js";
import { botLevelLabel } from "../words.js";
import { closingField, isoTime, titleField } from "./fields.js";
import { invitationPath } from "./words.js";

const HOUR = 3600_000;
const USUAL_LENGTH = 7 * 24 * HOUR;

// Every entrant plays the same rounds, so the form neither offers nor carries over an open end.
const withFixedEnd = ({ rules: { open_ended, ...rules }, ...start }) => ({ ...start, rules });
const withoutOpenEnd = (book) => ({
  ...book,
  topics: book.topics.map((each) => ({
    ...each,
    options: each.options.filter((name) => name !== "open_ended"),
  })),
});

/** The seasons that the reader can add a tournament to: each league's current one, and the one asked for. */
async function seasonsToAddTo(wanted, signal) {
  const leagues = me() ? await getAll("leagues/", signal) : [];
  return leagues
    .filter((league) => league.is_organiser)
    .flatMap((league) =>
      league.seasons
        .filter(({ id, closed }) => !closed && [wanted, league.current_season].includes(id))
        .map((season) => ({ ...season, league })),
    );
}

/** In a week, on the hour, or as the season ends if that is sooner. */
function usualClosingTime(season) {
  const inAWeek = Math.ceil((serverNow() + USUAL_LENGTH) / HOUR) * HOUR;
  const seasonEnds = season?.has_end ? new Date(`${season.ends_on}T23:00`).getTime() : Infinity;
  return seasonEnds > serverNow() ? Math.min(inAWeek, seasonEnds) : inAWeek;
}

function seasonField(seasons, chosen) {
  const label = ({ name, league }) =>
    gettext("Count for %(group)s, %(season)s", { group: league.name, season: name });
  const onchange = ({ target: { value } }) =>
    go(`/tournaments/new/${value && `?season=${value}`}`, { replace: true });
  const options = [["", gettext("Just for fun")], ...seasons.map((each) => [each.id, label(each)])];
  return field(
    gettext("Group"),
    select({ onchange }, options, chosen?.id),
    chosen && gettext("Only the group's members can enter."),
  );
}

export async function newTournamentPage({ root, signal, query }) {
  setTitle(gettext("New tournament"));
  const [book, recent, seasons] = await Promise.all([
    ruleBook(signal),
    recentRules(signal),
    seasonsToAddTo(query.get("season"), signal),
  ]);
  const season = seasons.find(({ id }) => id === query.get("season"));
  const seats = select(
    { name: "seats", onchange: () => setUp.tableChanged() },
    book.table_sizes.map((size) => [size.seats, size.seats]),
    4,
  );
  const level = select(
    { name: "bot" },
    book.bot_levels.map(({ name }) => [name, botLevelLabel(name)]),
    "strong",
  );

  async function start(values, rules) {
    await ensureLoggedIn(values.name);
    const body = {
      name: values.title.trim(),
      seats: Number(values.seats),
      bot: values.bot,
      closes_at: isoTime(values.closes_at),
      rules,
      ...(season && { season: season.id }),
    };
    try {
      go(invitationPath(await create("tournaments/", body, signal)), { replace: true });
    } catch (error) {
      // In this form, `name` is the guest's own.
      for (const each of error.errors ?? []) if (each.attr === "name") each.attr = "title";
      throw error;
    }
  }

  const setUp = setUpForm({
    book: withoutOpenEnd(book),
    recent: recent.map(withFixedEnd),
    signal,
    first: season && withFixedEnd(rulesOf(season.league, book)),
    seats: () => Number(seats.value),
    players: [
      titleField("title"),
      h(".pair", field(gettext("Seats"), seats), field(gettext("Bot level"), level)),
      closingField(usualClosingTime(season)),
      needsName() && guestNameField(),
    ],
    submit: gettext("Create it"),
    act: start,
  });
  const notCounting = gettext(
    "This tournament will not count for that season: it is closed, or you are not one of its organisers.",
  );
  fill(
    root,
    h(
      ".wide.panel.stack.set-up-page",
      h("h1", gettext("New tournament")),
      h(
        "p.soft",
        gettext("You get a link to send. Everyone plays the same cards against bots, in their own time."),
      ),
      query.has("season") && !season && h("p.warning", notCounting),
      seasons.length > 0 && seasonField(seasons, season),
      setUp.element,
    ),
  );
  setUp.tableChanged();
}
