// A tournament's standings, a page at a time, with par among them and the bot accounts apart.
import { get } from "../api.js";
import { h, refill } from "../dom.js";
import { commaList, points, sentences, signed } from "../formats.js";
import { gettext, pgettext } from "../i18n.js";
import { aboutAccuracy, givenAway } from "../parts/accuracy.js";
import { button, table } from "../parts/controls.js";
import { ownMark } from "../parts/scorecard.js";
import { aboutPar, comparisonPath, entrantName, parLabel, unfinishedCost } from "./words.js";

const PAGE_SIZE = 25;

function entrantRow(id, entrant, { me, par }) {
  const isOwn = entrant.player_id === me?.player_id;
  const name = entrantName(entrant);
  const href = comparisonPath(id, entrant.player_id);
  return h(
    "tr",
    { class: { own: isOwn } },
    h("td.rank", entrant.rank),
    h(
      "th",
      { scope: "row" },
      entrant.game_id && !isOwn
        ? h("a.name", { href, "data-key": entrant.player_id }, name)
        : h("span.name", name),
      isOwn && ownMark(),
    ),
    h("td.total", h("b", points(entrant.total)), " ", par && h("small", signed(entrant.total - par.total))),
    entrant.finished
      ? ["bids", "cards"].map((part) => h("td", entrant.accuracy ? givenAway(entrant.accuracy[part]) : "…"))
      : h("td.unfinished", { colspan: 2 }, h("small", gettext("Not finished"))),
  );
}

function parRow(id, par) {
  const name = par.game_id ? h("a", { href: comparisonPath(id), "data-key": "par" }, parLabel()) : parLabel();
  return h(
    "tr.par",
    h("td"),
    h("th", { scope: "row" }, name),
    h("td", h("b", points(par.total))),
    h("td", { colspan: 2 }),
  );
}

/** Par and the reader's own line are on every page, where their totals put them. */
function drawTable(id, label, entrants, answer, own) {
  const isListed = entrants.some(({ player_id }) => player_id === own?.player_id);
  const isAbove = own && own.total > entrants[0]?.total;
  const lines = !own || isListed ? entrants : isAbove ? [own, ...entrants] : [...entrants, own];
  const rows = lines.map((each) => entrantRow(id, each, answer));
  if (own && !isListed) rows.at(isAbove ? 0 : -1).classList.add(isAbove ? "above" : "below");
  if (answer.par) {
    const ahead = lines.filter(({ total }) => total >= answer.par.total).length;
    rows.splice(ahead, 0, parRow(id, answer.par));
  }
  const headings = [
    h("span.unseen", gettext("Rank")),
    h("span.unseen", gettext("Name")),
    [gettext("Total"), " ", h("small", pgettext("heading of the difference from par", "to par"))],
    gettext("Bids"),
    gettext("Cards"),
  ];
  return table(label, headings, rows, ".accuracy.tournament-standings");
}

function pager(offset, hasMore, own, turnTo) {
  if (!offset && !hasMore) return null;
  // Ties share a rank, so the reader's line may be on a later page. It is shown on this one in any case.
  const ownOffset = own && Math.floor((own.rank - 1) / PAGE_SIZE) * PAGE_SIZE;
  const turn = (label, to, disabled) => button("", label, () => turnTo(to), { disabled });
  return h(
    ".row.snug",
    offset > PAGE_SIZE && turn(pgettext("the first page of standings", "Top"), 0),
    turn(pgettext("page of standings", "Higher"), offset - PAGE_SIZE, !offset),
    turn(pgettext("page of standings", "Lower"), offset + PAGE_SIZE, !hasMore),
    own && ownOffset !== offset && turn(gettext("Near me"), ownOffset),
  );
}

/** Returns the `element`, and `load`, which draws it anew and tells whether an accuracy is on its way. */
export function standingsPanel(id, code, signal) {
  const element = h("section.panel.stack.tight");
  const offsets = { standings: 0, bot_accounts: 0 };
  // One row more than a page tells whether there is another.
  const fetchAt = (offset) =>
    get(
      `tournaments/${id}/standings/?${new URLSearchParams({ code, offset, limit: PAGE_SIZE + 1 })}`,
      signal,
    );

  function drawList(answer, key, label) {
    const own = answer.me?.bot_account === (key === "bot_accounts") ? answer.me : null;
    const turnTo = (offset) => {
      offsets[key] = offset;
      return load();
    };
    return [
      drawTable(id, label, answer[key].slice(0, PAGE_SIZE), answer, own),
      pager(offsets[key], answer[key].length > PAGE_SIZE, own, turnTo),
    ];
  }

  function draw(answer) {
    const title = answer.final ? gettext("Final standings") : gettext("Standings so far");
    const lines = [...answer.standings, ...answer.bot_accounts];
    const playing =
      answer.playing.length > 0 &&
      h("p.soft", gettext("Still playing: %(names)s", { names: commaList(answer.playing.map(entrantName)) }));
    const nobody = answer.final ? gettext("Nobody entered.") : gettext("Nobody has a result yet.");
    if (!lines.length && !answer.count) return [h("h2", title), h("p.soft", nobody), playing];
    return [
      h("h2", title),
      h(
        "p.soft",
        sentences(
          gettext("Bids and Cards are the points given away a round. Lower is better."),
          lines.some((each) => each.game_id) && gettext("Choose a name to compare round by round."),
        ),
      ),
      answer.count > 0 && drawList(answer, "standings", title),
      answer.bot_accounts.length > 0 && [
        h("h2", gettext("Bot accounts")),
        drawList(answer, "bot_accounts", gettext("Bot accounts")),
      ],
      playing,
      aboutPar(),
      [...lines, answer.me].some((each) => each && !each.finished) && h("p.soft", unfinishedCost()),
    ];
  }

  const [figures, about] = [h(".stack.tight"), aboutAccuracy()];
  element.append(figures, about);

  async function load() {
    const asked = { ...offsets };
    const answer = await fetchAt(asked.standings);
    if (asked.bot_accounts !== asked.standings)
      answer.bot_accounts = (await fetchAt(asked.bot_accounts)).bot_accounts;
    // The reader has turned the page meanwhile, which started a load of its own.
    if (JSON.stringify(asked) !== JSON.stringify(offsets)) return true;
    refill(figures, [answer, asked], () => draw(answer));
    about.hidden = !answer.count && !answer.bot_accounts.length;
    return Boolean(answer.me?.finished && !answer.me.accuracy);
  }
  return { element, load };
}
