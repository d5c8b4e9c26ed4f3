import { ensureLoggedIn, create, get, getAll, me } from "../api.js";
import { fill, h, refill } from "../dom.js";
import { card } from "../parts/cards.js";
import { button } from "../parts/controls.js";
import { countdown } from "../parts/countdown.js";
import { go, setTitle } from "../router.js";
import { follow } from "../stream.js";
import { capital, count, day, duration, list, ordinal, shortName } from "../words.js";
import { nextTables } from "./league.js";

const QUICK_GAME = { seats: 4, bots: ["normal", "normal", "normal"], rules: { max_cards: 5 } };
const LOBBY_POLL_INTERVAL = 15_000;

function hero(signal) {
  const playNow = async () => {
    await ensureLoggedIn();
    go(`/games/${(await create("games/", QUICK_GAME, signal)).id}/`);
  };
  return h(
    "section.hero",
    { class: { compact: me() } },
    h(
      "div",
      h("h1", "Bid your tricks. Win exactly that many."),
      !me() &&
        h("p", "Oh Hell, or Boerenbridge, with friends or bots, live or a move a day. No account needed."),
      h(
        ".row",
        button(".gold.large", "Play now", playNow),
        h("a.button.on-felt", { href: "/new/" }, "New game"),
        h("a.button.on-felt", { href: "/score/" }, "Keep score"),
        h("a.button.on-felt", { href: "/join/" }, "Join"),
      ),
    ),
    h(
      ".fan",
      { "aria-hidden": true },
      ["7C", "QH", "AS", "TD"].map((name, at) => card(name, { "--at": at })),
    ),
  );
}

function statusBadge(game) {
  const empty = game.seats.filter((seat) => seat.name === null).length;
  if (game.my_turn) return h("span.badge.gold", "Your turn ", countdown(game.deadline));
  if (game.status === "waiting") return h("span.badge", `${count(empty, "seat")} free`);
  if (game.status === "playing" && game.turn === null) return h("span.badge", "On paper");
  if (game.status === "playing")
    return h(
      "span.badge",
      h("span", `${shortName(game.seats[game.turn])} to move `),
      countdown(game.deadline),
    );
  const place = game.seats[game.my_seat]?.place;
  return h("span.badge", place ? ordinal(place) : capital(game.status));
}

function gameLink(game) {
  const others = game.seats.filter((seat) => seat.name !== null && seat.seat !== game.my_seat);
  const details = [
    game.status === "playing" && `Round ${game.round_number} of ${game.round_count}`,
    game.status === "waiting" && `${capital(game.rules.preset)}, ${count(game.round_count, "round")}`,
    game.status === "finished" && day(game.played_on),
    game.turn_seconds && game.status !== "finished" && `${duration(game.turn_seconds)} a turn`,
  ];
  const people = others.filter((seat) => !seat.bot || seat.absent).map((seat) => seat.name);
  const bots = others.length - people.length;
  const names = list(bots ? [...people, count(bots, "bot")] : people) || "Only you so far";
  const text = h("span.grows", h("b", names), h("small", details.filter(Boolean).join(" · ")));
  return h("li", h("a", { href: `/games/${game.id}/`, "data-key": game.id }, text, statusBadge(game)));
}

function section(title, games, otherwise, more) {
  if (!games.length && !otherwise) return null;
  return h(
    "section.panel",
    h("h2", title),
    games.length ? h("ul.games", games.map(gameLink)) : h("p.soft", otherwise),
    more,
  );
}

function finishedGames(first, signal) {
  const element = h("div");
  const draw = (games, next) => {
    const more = async () => {
      const page = await get(next, signal);
      draw([...games, ...page.results], page.next);
    };
    fill(element, section("Finished", games, null, next && button("", "Show more", more)));
  };
  draw(first.results, first.next);
  return element;
}

const mostUrgentFirst = (a, b) =>
  b.my_turn - a.my_turn || (a.deadline ?? "z").localeCompare(b.deadline ?? "z");

export async function homePage({ root, signal }) {
  const [tables, mine, finished, lobby] = [h("div"), h("div"), h("div"), h("div")];
  const guest =
    me()?.guest &&
    h(
      "p.note",
      "You are playing as a guest. ",
      h("a", { href: "/login/new/" }, "Create an account"),
      " to keep your games.",
    );
  fill(
    root,
    h(".wide.stack", hero(signal), guest, h(".columns", me() && h(".stack", mine, tables, finished), lobby)),
  );

  async function load() {
    const [open, over, waiting, watchable] = await Promise.all([
      me() ? getAll("games/?status=waiting&status=playing&page_size=200", signal) : [],
      me() && get("games/?status=finished&page_size=5", signal),
      get("lobby/?page_size=20", signal),
      get("lobby/?status=playing&page_size=5", signal),
    ]);
    const turns = open.filter((game) => game.my_turn).length;
    setTitle(turns ? `(${turns}) Your turn` : "");
    refill(mine, open, () => section("My games", open.toSorted(mostUrgentFirst), "Nothing under way."));
    if (over) refill(finished, over, () => finishedGames(over, signal));
    const theirs = (page) => page.results.filter((game) => game.my_seat === null);
    refill(lobby, [waiting, watchable], () =>
      h(
        ".stack",
        section("Open tables", theirs(waiting), "Nobody is waiting. Start a public game, and it shows here."),
        section("Watch", theirs(watchable)),
      ),
    );
  }

  let reloadTimer;
  const reload = () => {
    clearTimeout(reloadTimer);
    reloadTimer = setTimeout(() => signal.aborted || load().catch(() => {}), 300);
  };
  const timer = setInterval(() => document.hidden || reload(), LOBBY_POLL_INTERVAL);
  signal.addEventListener("abort", () => clearInterval(timer));
  await load();
  if (!me()) return;
  fill(tables, await nextTables(signal));
  await follow("me/stream/", null, signal, reload).finished;
}
