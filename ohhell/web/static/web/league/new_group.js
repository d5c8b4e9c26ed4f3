// Starting a group on one screen, with an account on the way and a first game if there is one.
import { Refusal, areClubsOpen, create, get, me, refreshLogin } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { accountFields, createAccount } from "../pages/login.js";
import { sameName } from "../paper/model/same_name.js";
import { field, form, select } from "../parts/controls.js";
import { go, loginPath, setTitle } from "../router.js";
import { nameBox, namesField, splitNames } from "./parts.js";

// What was typed, for someone who leaves the form to log in and comes back.
let draft = {};

const ownName = () => (me() && !me().generated_name ? me().name : "");

/** With a game, the founder says which of its players they are. A spreadsheet brings the others along. */
function peopleFields(game, typed, isForImport) {
  if (!game)
    return [
      field(
        gettext("Your name"),
        nameBox("my_name", typed.my_name ?? ownName()),
        isForImport && gettext("As in your spreadsheet. The other members come from there."),
      ),
      !isForImport && namesField(gettext("The others"), "members", typed.members),
    ];
  const seats = game.seats.filter((seat) => seat.player_id);
  const names = seats.map((seat) => seat.name);
  const own = seats.find((seat) => seat.player_id === me().id || sameName(seat.name, ownName()));
  const choices = [
    ["", gettext("Choose")],
    ...names.map((name) => [name, name]),
    [" ", gettext("None of them")],
  ];
  return [
    field(
      gettext("Which one are you?"),
      select({ name: "my_name", required: true }, choices, typed.my_name ?? own?.name),
    ),
    namesField(gettext("Members"), "members", typed.members ?? names.join("\n")),
  ];
}

/** The device's time zone and the last game's rules are guesses, so a refusal of one only drops it. */
async function createGroup(body, guesses, signal) {
  try {
    return await create("clubs/", { ...body, ...guesses }, signal);
  } catch (error) {
    const refused = error.errors?.[0].attr?.split(".")[0];
    if (!guesses[refused]) throw error;
    return createGroup(body, { ...guesses, [refused]: undefined }, signal);
  }
}

export async function newGroupPage({ root, signal, query }) {
  setTitle(gettext("Start a group"));
  if (!areClubsOpen())
    throw new Refusal(403, [{ detail: gettext("On this server, only its admin starts groups.") }]);
  const game = query.has("game") && (await get(`games/${encodeURIComponent(query.get("game"))}/`, signal));
  const guesses = {
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    rules: (game && (await get(`paper-games/${game.id}/plan/`, signal)).options) || undefined,
  };
  const account =
    (!me() || me().guest) &&
    h(
      "fieldset.stack",
      h("legend", gettext("Your account")),
      h(
        "p.soft",
        gettext("A group needs one. Your games so far come along. Have one? <link>Log in</link>.", {
          link: (text) => h("a", { href: loginPath() }, text),
        }),
      ),
      accountFields(),
    );

  async function start(values) {
    const myName = values.my_name.trim();
    if (!me() || me().guest) {
      await createAccount(values, myName);
      account.remove();
    }
    const body = {
      name: values.name,
      members: splitNames(values.members ?? ""),
      ...(myName && { my_name: myName }),
    };
    const club = await createGroup(body, guesses, signal);
    draft = {};
    // An organiser may use the admin, which the header links to.
    refreshLogin().catch(() => {});
    if (query.has("import")) return go(`/import/?league=${club.league}`, { replace: true });
    let page = "";
    // If the game's names need sorting out first, the page for earlier games asks about them.
    if (game)
      await create(`seasons/${club.season}/results/`, { game_id: game.id }, signal).catch(
        () => (page = `add/?game=${game.id}`),
      );
    go(`/league/${club.league}/${page}`, { replace: true });
  }

  const typed = draft.game === game?.id ? draft : {};
  const element = form(
    gettext("Start the group"),
    start,
    field(gettext("Name of the group"), nameBox("name", typed.name)),
    peopleFields(game, typed, query.has("import")),
    account,
  );
  element.addEventListener("input", () => {
    const { name, my_name, members } = Object.fromEntries(new FormData(element));
    draft = { game: game?.id, name, my_name, members };
  });
  fill(
    root,
    h(
      ".narrow.panel",
      h("h1", gettext("Start a group")),
      h(
        "p.soft",
        game
          ? gettext("It keeps standings and ratings, starting with the game that you have just scored.")
          : gettext("It keeps the standings and ratings of your games, online or with real cards."),
      ),
      element,
    ),
  );
}
