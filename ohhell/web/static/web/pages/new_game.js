import { ensureLoggedIn, create, ruleBook } from "../api.js";
import { fill, h, range } from "../dom.js";
import { duration } from "../formats.js";
import { gettext } from "../i18n.js";
import { groupChoice, groupsToAddTo, notCounting, rulesOf } from "../league/choosing.js";
import { field, select } from "../parts/controls.js";
import { go, setTitle } from "../router.js";
import { recentRules, setUpForm } from "../rules/form.js";
import { folded } from "../rules/topics.js";
import { botLabel, botLevelLabel } from "../words.js";
import { guestNameField, needsName } from "./join.js";

const CLOCKS = [15, 30, 60, 300, 3600, 86400, 3 * 86400, 14 * 86400];

export async function newGamePage({ root, signal, query }) {
  setTitle(gettext("New game"));
  const [book, recent, groups] = await Promise.all([
    ruleBook(signal),
    recentRules(signal),
    groupsToAddTo(signal),
  ]);
  const group = groups.find(({ id }) => id === query.get("league"));
  const countFor = groupChoice(groups, group, gettext("Just for fun"), ({ target: { value } }) =>
    go(value ? `/new/?league=${value}` : "/new/", { replace: true }),
  );
  const seats = select(
    { name: "seats" },
    book.table_sizes.map((size) => [size.seats, size.seats]),
    4,
  );
  const bots = h("select", { name: "bots" });
  const level = select(
    { name: "level" },
    book.bot_levels.map(({ name }) => [name, botLevelLabel(name)]),
    "normal",
  );
  const levelField = field(gettext("Bot level"), level, " ");

  // A game counts only with two people in it, so a group's table starts without bots.
  let friends = group ? Infinity : 0;
  const onSeatsChanged = () => {
    const others = seats.value - 1;
    const label = (count) =>
      count === others
        ? gettext("%(bots)s: start at once", { bots: count })
        : gettext("%(bots)s, and invite %(people)s", { bots: count, people: others - count });
    fill(
      bots,
      range(group ? others : others + 1).map((count) => h("option", { value: count }, label(count))),
    );
    bots.value = Math.max(0, others - friends);
    setUp.tableChanged();
  };
  const describeSettings = () => {
    chosenSettings.textContent = [
      botLabel(level.value),
      clock.value
        ? gettext("%(duration)s a turn", { duration: duration(Number(clock.value)) })
        : gettext("No clock"),
      isPublic.checked ? gettext("Public") : gettext("By invitation"),
    ].join(" · ");
    levelField.querySelector("small").textContent = book.bot_levels.find(
      ({ name }) => name === level.value,
    ).description;
  };
  seats.addEventListener("change", onSeatsChanged);
  bots.addEventListener("change", () => (friends = seats.value - 1 - bots.value));

  async function start(values, rules) {
    await ensureLoggedIn(values.name);
    const body = {
      seats: Number(values.seats),
      bots: Array(Number(values.bots)).fill(values.level),
      public: "public" in values,
      turn_seconds: Number(values.clock) || null,
      rules,
      ...(group && { season: group.current_season }),
    };
    go(`/games/${(await create("games/", body, signal)).id}/`);
  }

  const clock = select({ name: "clock" }, [
    ["", gettext("No clock")],
    ...CLOCKS.map((seconds) => [seconds, duration(seconds)]),
  ]);
  const isPublic = h("input", { type: "checkbox", name: "public" });
  const chosenSettings = h("small");
  const setUp = setUpForm({
    book,
    recent,
    signal,
    first: group && rulesOf(group, book),
    seats: () => Number(seats.value),
    players: [
      h(".pair", field(gettext("Seats"), seats), field(gettext("Bots"), bots)),
      needsName() && guestNameField(),
    ],
    more: folded(
      gettext("Bots, clock and visitors"),
      chosenSettings,
      h(
        ".stack",
        { onchange: describeSettings },
        levelField,
        field(gettext("Time for a turn"), clock, gettext("When it runs out, a bot makes that move.")),
        !group && field(gettext("Public"), isPublic, gettext("Anyone may join or watch.")),
      ),
    ),
    submit: gettext("Create the game"),
    act: start,
  });
  fill(
    root,
    h(
      ".wide.panel.stack.set-up-page",
      h("h1", gettext("New game")),
      query.has("league") && !group && notCounting(),
      groups.length > 0 && field(gettext("Group"), countFor),
      setUp.element,
    ),
  );
  onSeatsChanged();
  describeSettings();
}
