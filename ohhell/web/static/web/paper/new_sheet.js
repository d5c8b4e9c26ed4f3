import { ensureLoggedIn, create, get, me, ruleBook } from "../api.js";
import { fill, h, range } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { button, field, form, select } from "../parts/controls.js";
import { rulesForm } from "../parts/rules_form.js";
import { go, setTitle } from "../router.js";

function localNow() {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  return { played_on: local.slice(0, 10), start_time: local.slice(11, 19) };
}

export async function newSheetPage({ root, signal }) {
  setTitle(gettext("Keep score"));
  const book = await ruleBook(signal);
  const known = me() ? (await get("players/?page_size=200", signal)).results : [];
  const [fewest, most] = [book.table_sizes[0].seats, book.table_sizes.at(-1).seats];
  const inputs = h(".stack.tight");
  const names = () => [...inputs.children].map((input) => input.value.trim()).filter(Boolean);
  const rules = rulesForm(book, () => Math.max(fewest, names().length));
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
    rules.refresh();
  }
  function addInput() {
    const number = inputs.children.length + 1;
    const label = gettext("Player %(number)s", { number });
    const attributes = {
      "aria-label": label,
      placeholder: label,
      required: number <= fewest,
    };
    inputs.append(
      h("input", {
        ...attributes,
        list: "known-names",
        maxlength: 64,
        autocomplete: "off",
        onchange: onNamesChanged,
      }),
    );
    add.hidden = number === most;
    return inputs.lastChild;
  }
  const add = button("", gettext("Add a player"), () => addInput().focus());
  range(fewest + 1).forEach(addInput);
  if (me() && !me().guest) inputs.firstChild.value = me().name;

  async function start(values) {
    await ensureLoggedIn();
    const first = values.dealer !== "" && { first_dealer: Number(values.dealer) };
    const game = await create(
      "paper-games/",
      { names: names(), rules: rules.read(), ...first, ...localNow() },
      signal,
    );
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
  fill(
    root,
    h(
      ".medium.panel",
      h("h1", gettext("Keep score")),
      intro,
      form(gettext("Start"), start, players, rules.element),
    ),
  );
  onNamesChanged();
}
