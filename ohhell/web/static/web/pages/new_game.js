import { ensureLoggedIn, create, me, ruleBook } from "../api.js";
import { fill, h, range } from "../dom.js";
import { field, form, select } from "../parts/controls.js";
import { rulesForm } from "../parts/rules_form.js";
import { go, setTitle } from "../router.js";
import { capital, duration } from "../words.js";
import { guestNameField } from "./join.js";

const CLOCKS = [15, 30, 60, 300, 3600, 86400, 3 * 86400, 14 * 86400];

export async function newGamePage({ root, signal }) {
  setTitle("New game");
  const book = await ruleBook(signal);
  const seats = select(
    { name: "seats" },
    book.table_sizes.map((size) => [size.seats, size.seats]),
    4,
  );
  const bots = h("select", { name: "bots" });
  const level = select(
    { name: "level" },
    book.bot_levels.map(({ name }) => [name, capital(name)]),
    "normal",
  );
  const levelField = field("Bot level", level, " ");
  const rules = rulesForm(book, () => Number(seats.value));

  let friends = 0;
  const onSeatsChanged = () => {
    const others = seats.value - 1;
    const label = (count) =>
      count === others ? `${count}: start at once` : `${count}, and invite ${others - count}`;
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
    ["", "No clock"],
    ...CLOCKS.map((seconds) => [seconds, duration(seconds)]),
  ]);
  const table = h(
    "fieldset",
    h("legend", "Table"),
    h(
      ".columns",
      field("Seats", seats),
      field("Bots", bots),
      levelField,
      field("Time for a turn", clock, "When it runs out, a bot makes that move."),
      !me() && guestNameField(),
      field("Public", h("input", { type: "checkbox", name: "public" }), "Anyone may join or watch."),
    ),
  );
  fill(root, h(".medium.panel", h("h1", "New game"), form("Create the game", start, rules.element, table)));
  onSeatsChanged();
  describeLevel();
}
