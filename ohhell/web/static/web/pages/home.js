import { areClubsOpen, create, ensureLoggedIn, get, getAll, me, ruleBook } from "../api.js";
import { fill, h, range, refill } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { leagueLinks, startGroupLink } from "../league/parts.js";
import { load as loadModule, preload, preloadTable } from "../loading.js";
import { isUnsaved, keptSheet, keptSheets, onSheetChange } from "../paper/store.js";
import { card } from "../parts/cards.js";
import { button } from "../parts/controls.js";
import { mostUrgentFirst } from "../parts/countdown.js";
import { gameList } from "../parts/game_list.js";
import { go, setTitle } from "../router.js";
import { dailyPanel } from "../tournament/daily.js";

const QUICK_GAME = { seats: 4, bots: ["normal", "normal", "normal"], rules: { max_cards: 5 } };
const LOBBY_POLL_INTERVAL = 15_000;

function hero(signal) {
  const playNow = async () => {
    preloadTable();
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

/** The link's name is the title alone, though the whole tile takes the tap. */
const job = (link, purpose) => h("li", link, h("small", purpose));

const otherJobs = (importLink) =>
  h(
    "ul.jobs",
    job(h("a", { href: "/score/" }, gettext("Keep score")), gettext("For a game with real cards.")),
    job(importLink, gettext("Standings from your earlier games.")),
  );

function section(book, title, games, otherwise, more) {
  if (!games.length && !otherwise) return null;
  return h(
    "section.panel",
    h("h2", title),
    games.length ? gameList(games, book) : h("p.soft", otherwise),
    more,
  );
}

function pagedGames(book, title, first, signal) {
  if (!first.results.length) return null;
  const element = h("div");
  const draw = (games, next) => {
    const more = async () => {
      const page = await get(next, signal);
      draw([...games, ...page.results], page.next);
    };
    fill(element, section(book, title, games, null, next && button("", gettext("Show more"), more)));
  };
  draw(first.results, first.next);
  return element;
}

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
  ];
  return notes.map((note) => note && h("p.note", note));
}

const myGroups = (leagues) => h("section.panel", h("h2", gettext("My groups")), leagueLinks(leagues));

const groupOffer = () =>
  areClubsOpen() &&
  h(
    "section.panel",
    h("h2", gettext("Who is ahead?")),
    h("p.soft", gettext("A group keeps the standings of your family's or club's games.")),
    h(".row", startGroupLink()),
  );

/** The list is drawn by the score keeper's model, which a browser without sheets can do without. */
async function keptSheetsPanel(signal) {
  const element = h("div");
  if (keptSheets().length)
    return (await loadModule("paper/on_this_phone.js", signal)).sheetsOnThisPhone(signal);
  const firstSheet = new AbortController();
  const onFirstSheet = async () => {
    firstSheet.abort();
    element.replaceWith((await preload("paper/on_this_phone.js"))?.sheetsOnThisPhone(signal) ?? element);
  };
  onSheetChange(onFirstSheet, AbortSignal.any([signal, firstSheet.signal]));
  return element;
}

export async function homePage({ root, signal }) {
  const [own, sheets] = await Promise.all([
    me() && loadModule("pages/own_panels.js", signal),
    keptSheetsPanel(signal),
  ]);
  signal.throwIfAborted();
  const [away, news, groups, offer, tables, mine, finished, cancelled, lobby] = range(9).map(() => h("div"));
  const importLink = h("a", { href: "/import/" }, gettext("Import a spreadsheet"));
  const invitations = own?.invitationsPanel(signal);
  fill(
    root,
    h(
      ".wide.stack",
      h(".stack.tight", hero(signal), otherJobs(importLink)),
      sheets,
      own && [
        invitations.element,
        away,
        h(".columns", h(".stack", mine, own.unreadPanel(signal), tables), groups),
        accountNotes(me()),
        own.nameQuestions(signal, load),
        news,
      ],
      dailyPanel(signal),
      h(".columns", own && h(".stack", finished, cancelled), h(".stack", offer, lobby)),
    ),
  );

  async function loadGroups() {
    const leagues = me() ? await getAll("leagues/", signal) : [];
    if (!leagues.length) return fill(offer, groupOffer());
    fill(groups, myGroups(leagues));
    const organised = leagues.find((league) => league.is_organiser);
    if (organised) importLink.setAttribute("href", `/import/?league=${organised.id}`);
  }

  async function load() {
    const [book, open, over, struck, waiting, watchable] = await Promise.all([
      ruleBook(signal),
      me() ? getAll("games/?status=waiting&status=playing&page_size=200", signal) : [],
      me() && get("games/?status=finished&page_size=5", signal),
      me() && get("games/?status=cancelled&kind=paper&page_size=3", signal),
      get("lobby/?page_size=20", signal),
      get("lobby/?status=playing&page_size=5", signal),
    ]);
    const turns = open.filter((game) => game.my_turn).length;
    setTitle(turns ? gettext("(%(games)s) Your turn", { games: turns }) : "");
    refill(mine, open, () =>
      section(book, gettext("My games"), open.toSorted(mostUrgentFirst), gettext("Nothing under way.")),
    );
    if (over) {
      refill(finished, over, () =>
        pagedGames(book, pgettext("heading of a list of games", "Finished"), over, signal),
      );
      refill(cancelled, struck, () =>
        pagedGames(book, pgettext("heading of a list of games", "Cancelled"), struck, signal),
      );
    }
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
  onSheetChange((id) => keptSheet(id) && !isUnsaved(keptSheet(id)) && reload(), signal);
  const poll = () => {
    reload();
    // No notice tells that an invitation was withdrawn, or that its table has filled.
    if (invitations?.element.hasChildNodes()) invitations.reload();
  };
  const timer = setInterval(() => document.hidden || poll(), LOBBY_POLL_INTERVAL);
  signal.addEventListener("abort", () => clearInterval(timer));
  await Promise.all([load(), loadGroups()]);
  if (!own) return;
  const [results, next, note] = await Promise.all([
    own.newResults({ signal }),
    own.nextTables(signal),
    own.awayNote(signal),
  ]);
  fill(away, note);
  fill(news, results);
  fill(tables, next);
  await own.follow("me/stream/", null, signal, reload).finished;
}
