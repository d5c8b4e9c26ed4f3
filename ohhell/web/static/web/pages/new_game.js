import { ensureLoggedIn, create, me, ruleBook } from "../api.js";
import { fill, h, range } from "../dom.js";
import { duration } from "../formats.js";
import { gettext } from "../i18n.js";
import { field, form, select } from "../parts/controls.js";
import { rulesForm } from "../parts/rules_form.js";
import { go, setTitle } from "../router.js";
import { botLevelLabel } from "../words.js";
import { guestNameField } from "./join.js";

const CLOCKS = [15, 30, 60, 300, 3600, 86400, 3 * 86400, 14 * 86400];

export async function newGamePage({ root, signal }) {
  setTitle(gettext("New game"));
  const book = await ruleBook(signal);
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
  const rules = rulesForm(book, () => Number(seats.value));

  let friends = 0;
  const onSeatsChanged = () => {
    const others = seats.value - 1;
    const label = (count) =>
      count === others
        ? gettext("%(bots)s: start at once", { bots: count })
        : gettext("%(bots)s, and invite %(people)s", { bots: count, people: others - count });
    fill(
      bots,
      range(others + 1).map((count) => h("option", { value: count }, label(count))),
    );
    bots.value = Math.max(0, others - friends);
    rules.refresh();
  };
  const describeLevel = () => {
    levelField.querySelector("small").textContent = book.bot_levels.find(
      ({ name }) => name === level.value,
    ).description;
  };
  seats.addEventListener("change", onSeatsChanged);
  bots.addEventListener("change", () => (friends = seats.value - 1 - bots.value));
  level.addEventListener("change", describeLevel);

  async function start(values) {
    await ensureLoggedIn(values.name);
    const body = {
      seats: Number(values.seats),
      bots: Array(Number(values.bots)).fill(values.level),
      public: "public" in values,
      turn_seconds: Number(values.clock) || null,
      rules: rules.read(),
    };
    go(`/games/${(await create("games/", body, signal)).id}/`);
  }

  const clock = select({ name: "clock" }, [
    ["", gettext("No clock")],
    ...CLOCKS.map((seconds) => [seconds, duration(seconds)]),
  ]);
  const table = h(
    "fieldset",
    h("legend", gettext("Table")),
    h(
      ".columns",
      field(gettext("Seats"), seats),
      field(gettext("Bots"), bots),
      levelField,
      field(gettext("Time for a turn"), clock, gettext("When it runs out, a bot makes that move.")),
      !me() && guestNameField(),
      field(
        gettext("Public"),
        h("input", { type: "checkbox", name: "public" }),
        gettext("Anyone may join or watch."),
      ),
    ),
  );
  fill(
    root,
    h(
      ".medium.panel",
      h("h1", gettext("New game")),
      form(gettext("Create the game"), start, rules.element, table),
    ),
  );
  onSeatsChanged();
  describeLevel();
}
