import { ensureLoggedIn, create, get, me, ruleBook } from "../api.js";
import { fill, h, range } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { button, field, select } from "../parts/controls.js";
import { go, setTitle } from "../router.js";
import { recentRules, setUpForm } from "../rules/form.js";

const USUAL_PLAYERS = 4;

function localNow() {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  return { played_on: local.slice(0, 10), start_time: local.slice(11, 19) };
}

export async function newSheetPage({ root, signal }) {
  setTitle(gettext("Keep score"));
  const [book, recent] = await Promise.all([ruleBook(signal), recentRules(signal)]);
  const known = me() ? (await get("players/?page_size=200", signal)).results : [];
  const [fewest, most] = [book.table_sizes[0].seats, book.table_sizes.at(-1).seats];
  const inputs = h(".names");
  const nameInputs = () => [...inputs.querySelectorAll("input")];
  const names = () =>
    nameInputs()
      .map((input) => input.value.trim())
      .filter(Boolean);
  const dealer = h("select", { name: "dealer" });

  function onNamesChanged() {
    const chosen = dealer.value;
    fill(dealer, [
      ...select(
        {},
        [
          ["", pgettext("choose the first dealer at random", "Draw one")],
          ...names().map((name, at) => [at, name]),
        ],
        chosen,
      ).options,
    ]);
    setUp.tableChanged();
  }
  function addInput() {
    const number = nameInputs().length + 1;
    const label = gettext("Player %(number)s", { number });
    const attributes = {
      "aria-label": label,
      placeholder: label,
      // The server's refusal of the names is shown at the first one.
      name: number === 1 && "names",
    };
    inputs.append(
      h("input", {
        ...attributes,
        list: "known-names",
        maxlength: 64,
        autocomplete: "off",
        oninput: onNamesChanged,
      }),
    );
    add.hidden = number === most;
    return inputs.lastChild;
  }
  const add = button("", gettext("Add a player"), () => addInput().focus());
  range(USUAL_PLAYERS).forEach(addInput);
  if (me() && !me().guest) inputs.firstChild.value = me().name;

  async function start(values, rules) {
    await ensureLoggedIn();
    const first = values.dealer !== "" && { first_dealer: Number(values.dealer) };
    const game = await create("paper-games/", { names: names(), rules, ...first, ...localNow() }, signal);
    go(`/games/${game.id}/`);
  }
  const players = h(
    "fieldset.stack",
    h("legend", gettext("Players, clockwise")),
    inputs,
    h(
      "datalist",
      { id: "known-names" },
      known.map(({ name }) => h("option", { value: name })),
    ),
    h(".row", add),
    field(gettext("First dealer"), dealer),
  );
  const intro = h("p.soft", gettext("For a game with real cards. Others can follow it on their own phones."));
  const setUp = setUpForm({
    book,
    recent,
    signal,
    seats: () => (names().length < fewest ? USUAL_PLAYERS : names().length),
    decks: 1,
    players,
    submit: gettext("Start"),
    act: start,
  });
  fill(root, h(".wide.panel.set-up-page", h("h1", gettext("Keep score")), intro, setUp.element));
  onNamesChanged();
}
