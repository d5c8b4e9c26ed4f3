import { ensureLoggedIn, create, get, getAll, mayUseAdmin, me, ruleBook } from "../api.js";
import { fill, h, refill } from "../dom.js";
import { day, duration, list, ordinal } from "../formats.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { card } from "../parts/cards.js";
import { button } from "../parts/controls.js";
import { countdown } from "../parts/countdown.js";
import { go, setTitle } from "../router.js";
import { follow } from "../stream.js";
import { presetLabel, progressLabel, shortName, statusLabel } from "../words.js";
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
      h("h1", gettext("Bid your tricks. Win exactly that many.")),
      !me() &&
        h(
          "p",
          gettext("Oh Hell, or Boerenbridge, with friends or bots, live or a move a day. No account needed."),
        ),
      h(
        ".row",
        button(".gold.large", gettext("Play now"), playNow),
        h("a.button.on-felt", { href: "/new/" }, gettext("New game")),
        h("a.button.on-felt", { href: "/score/" }, gettext("Keep score")),
        h("a.button.on-felt", { href: "/join/" }, gettext("Join")),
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
  if (game.my_turn) return h("span.badge.gold", gettext("Your turn"), " ", countdown(game.deadline));
  if (game.status === "waiting")
    return h("span.badge", ngettext("%(count)s seat free", "%(count)s seats free", empty));
  if (game.status === "playing" && game.turn === null) return h("span.badge", gettext("On paper"));
  if (game.status === "playing")
    return h(
      "span.badge",
      h("span", gettext("%(name)s to move", { name: shortName(game.seats[game.turn]) }), " "),
      countdown(game.deadline),
    );
  const place = game.seats[game.my_seat]?.place;
  return h("span.badge", place ? ordinal(place) : statusLabel(game.status));
}

function describeRules({ rules, round_count }, book) {
  const preset = presetLabel(book, rules);
  if (rules.open_ended) return gettext("%(preset)s, until the table stops", { preset });
  return ngettext("%(preset)s, %(count)s round", "%(preset)s, %(count)s rounds", round_count, { preset });
}

function gameLink(game, book) {
  const others = game.seats.filter((seat) => seat.name !== null && seat.seat !== game.my_seat);
  const details = [
    game.status === "playing" && progressLabel(game),
    game.status === "waiting" && describeRules(game, book),
    game.status === "finished" && day(game.played_on),
    game.turn_seconds &&
      game.status !== "finished" &&
      gettext("%(duration)s a turn", { duration: duration(game.turn_seconds) }),
  ];
  const people = others.filter((seat) => !seat.bot || seat.absent).map((seat) => seat.name);
  const bots = others.length - people.length;
  const names =
    list(bots ? [...people, ngettext("%(count)s bot", "%(count)s bots", bots)] : people) ||
    gettext("Only you so far");
  const text = h("span.grows", h("b", names), h("small", details.filter(Boolean).join(" · ")));
  return h("li", h("a", { href: `/games/${game.id}/`, "data-key": game.id }, text, statusBadge(game)));
}

function section(book, title, games, otherwise, more) {
  if (!games.length && !otherwise) return null;
  return h(
    "section.panel",
    h("h2", title),
    games.length
      ? h(
          "ul.games",
          games.map((game) => gameLink(game, book)),
        )
      : h("p.soft", otherwise),
    more,
  );
}

function finishedGames(book, first, signal) {
  const element = h("div");
  const draw = (games, next) => {
    const more = async () => {
      const page = await get(next, signal);
      draw([...games, ...page.results], page.next);
    };
    fill(
      element,
      section(
        book,
        pgettext("heading of a list of games", "Finished"),
        games,
        null,
        next && button("", gettext("Show more"), more),
      ),
    );
  };
  draw(first.results, first.next);
  return element;
}

const mostUrgentFirst = (a, b) =>
  b.my_turn - a.my_turn || (a.deadline ?? "z").localeCompare(b.deadline ?? "z");

function accountNotes(player) {
  const to = (href) => (text) => h("a", { href }, text);
  const notes = [
    player.guest &&
      gettext(
        "You are playing as a guest. <create>Create an account</create> to keep your games on any device. Have one? <login>Log in</login>, and they come along.",
        { create: to("/login/new/"), login: to("/login/") },
      ),
    player.email &&
      !player.email_confirmed &&
      gettext("Confirm %(email)s with the link that was mailed to it, or <link>ask for a new link</link>.", {
        email: player.email,
        link: to("/account/"),
      }),
    mayUseAdmin() && gettext("Run your club in the <link>admin</link>.", { link: to("/admin/") }),
  ];
  return notes.map((note) => note && h("p.note", note));
}

export async function homePage({ root, signal }) {
  const [tables, mine, finished, lobby] = [h("div"), h("div"), h("div"), h("div")];
  const notes = me() && accountNotes(me());
  fill(
    root,
    h(".wide.stack", hero(signal), notes, h(".columns", me() && h(".stack", mine, tables, finished), lobby)),
  );

  async function load() {
    const [book, open, over, waiting, watchable] = await Promise.all([
      ruleBook(signal),
      me() ? getAll("games/?status=waiting&status=playing&page_size=200", signal) : [],
      me() && get("games/?status=finished&page_size=5", signal),
      get("lobby/?page_size=20", signal),
      get("lobby/?status=playing&page_size=5", signal),
    ]);
    const turns = open.filter((game) => game.my_turn).length;
    setTitle(turns ? gettext("(%(games)s) Your turn", { games: turns }) : "");
    refill(mine, open, () =>
      section(book, gettext("My games"), open.toSorted(mostUrgentFirst), gettext("Nothing under way.")),
    );
    if (over) refill(finished, over, () => finishedGames(book, over, signal));
    const theirs = (page) => page.results.filter((game) => game.my_seat === null);
    refill(lobby, [waiting, watchable], () =>
      h(
        ".stack",
        section(
          book,
          gettext("Open tables"),
          theirs(waiting),
          gettext("Nobody is waiting. Start a public game, and it shows here."),
        ),
        section(book, pgettext("heading of a list of games", "Watch"), theirs(watchable)),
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
