import { ensureLoggedIn, create, me, ruleBook } from "../api.js";
import { fill, h, range } from "../dom.js";
import { duration } from "../formats.js";
import { gettext } from "../i18n.js";
import { groupChoice, groupsToAddTo, notCounting, rulesOf } from "../league/choosing.js";
import { field, select } from "../parts/controls.js";
import { guestNameField, needsName } from "../parts/guest_name.js";
import { go, setTitle } from "../router.js";
import { recentRules, setUpForm } from "../rules/form.js";
import { slowAdvice } from "../rules/slow_advice.js";
import { folded } from "../rules/topics.js";
import { autoPlayField, setAutoPlay } from "../table/in_advance.js";
import { SLOW_TURN_SECONDS } from "../table/state.js";
import { botLabel, botLevelLabel } from "../words.js";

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
    showPace();
  };
  let preview = null;
  /** With people at the table, the clock decides what kind of game it is, so it is not folded away. */
  const showPace = () => {
    const people = seats.value - bots.value;
    const place = people > 1 ? paceInSight : paceFolded;
    if (!place.contains(clockField)) place.append(clockField);
    slow.hidden = people < 2 || clock.value < SLOW_TURN_SECONDS;
    const table = { seats: Number(seats.value), people };
    fill(advice, !slow.hidden && preview && slowAdvice(preview, table, setUp.changeRules));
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
  bots.addEventListener("change", () => {
    friends = seats.value - 1 - bots.value;
    showPace();
  });

  async function start(values, rules) {
    await ensureLoggedIn(values.name);
    if (!slow.hidden && "auto_play" in values && !me().auto_play) await setAutoPlay(true);
    const body = {
      seats: Number(values.seats),
      bots: Array(Number(values.bots)).fill(values.level),
      public: "public" in values,
      turn_seconds: Number(values.clock) || null,
      wait_when_away: true,
      rules,
      ...(group && { season: group.current_season }),
    };
    go(`/games/${(await create("games/", body, signal)).id}/`);
  }

  const clock = select({ name: "clock" }, [
    ["", gettext("No clock")],
    ...CLOCKS.map((seconds) => [seconds, duration(seconds)]),
  ]);
  clock.addEventListener("change", () => {
    describeSettings();
    showPace();
  });
  const clockField = field(
    gettext("Time for a turn"),
    clock,
    gettext("An hour or more makes a slow game. When it runs out, a bot makes that move."),
  );
  const [paceInSight, paceFolded, advice] = [h("div"), h("div"), h("div", { role: "status" })];
  const slow = h(".stack", advice, !me()?.auto_play && autoPlayField({ name: "auto_play", checked: true }));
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
      paceInSight,
      slow,
      needsName() && guestNameField(),
    ],
    more: folded(
      gettext("Bots, clock and visitors"),
      chosenSettings,
      h(
        ".stack",
        { onchange: describeSettings },
        levelField,
        paceFolded,
        !group && field(gettext("Public"), isPublic, gettext("Anyone may join or watch.")),
      ),
    ),
    submit: gettext("Create the game"),
    act: start,
    onPreview: (latest) => {
      preview = latest;
      showPace();
    },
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
