// What a file holds: its games against those that are stored, its names and its problems.
import { h } from "../dom.js";
import { day } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { totalsOf } from "../league/parts.js";
import { field, select } from "../parts/controls.js";
import { shownName, winnersLabel } from "../words.js";

const SHOWN = 100;
const PROBLEMS_SHOWN = 8;
// The names and the changed games have controls of their own.
const SHOWN_OTHERWISE = ["similar_name", "recognised_name"];

const result = ({ seats }) => totalsOf(seats.toSorted((a, b) => a.place - b.place));
const panel = (title, ...children) => h("section.panel", h("h2", title), children);

export const gamesOf = (report) => {
  const details = [...report.details, ...report.more_details];
  return [...report.games, ...report.more_games].map((game, at) => ({ ...game, ...details[at] }));
};

export function counts(report) {
  const tile = (count, label) => h(".tile", h("b", `${count}`), label);
  return h(
    ".tiles",
    tile(report.new, ngettext("new", "new", report.new)),
    tile(report.unchanged, ngettext("unchanged", "unchanged", report.unchanged)),
    tile(report.changed, ngettext("changed", "changed", report.changed)),
    report.missing > 0 && tile(report.missing, gettext("no longer in the file")),
  );
}

function gameLine(game, ...rest) {
  const seats = game.seats.map((seat) => ({ ...seat, player_id: true }));
  const rounds = game.rounds > 0 && ngettext("%(count)s round", "%(count)s rounds", game.rounds);
  const facts = [day(game.played_on), winnersLabel({ seats }), rounds].filter(Boolean).join(" · ");
  return h("li", h(".line", h("span.grows", h("b", result(game)), h("small", facts))), rest);
}

function gameList(games, count) {
  const more = count - Math.min(games.length, SHOWN);
  return [
    h(
      "ul.games",
      games.slice(0, SHOWN).map((game) => gameLine(game)),
    ),
    more > 0 && h("p.soft", ngettext("And %(count)s more game.", "And %(count)s more games.", more)),
  ];
}

const cautionLabel = (caution) =>
  ({
    edited: gettext("Someone has corrected the stored game by hand since."),
    less_detail: gettext("The stored game has more detail than the file."),
    left_before: gettext("You left this game as it was last time."),
    locked: gettext("The stored game can no longer be corrected."),
  })[caution];

/** `choices` maps a game's index to the action that the user has chosen for it. */
export function changedGames(report, choices, onChoice) {
  const row = (game) => {
    const actions = [
      game.caution !== "locked" && ["correct", gettext("Correct the stored game")],
      ["leave", gettext("Leave it as it is")],
      ["add", gettext("Add it as another game")],
    ].filter(Boolean);
    const onchange = (event) => {
      choices.set(game.index, event.target.value);
      onChoice();
    };
    const label = gettext("What to do with %(result)s", { result: result(game) });
    const was = gettext("Stored: %(date)s, %(result)s", {
      date: day(game.stored.played_on),
      result: result(game.stored),
    });
    return gameLine(
      game,
      h("p.soft", was, " ", cautionLabel(game.caution)),
      select({ onchange, "aria-label": label }, actions, choices.get(game.index) ?? game.action),
    );
  };
  const games = gamesOf(report).filter(({ state }) => state === "changed");
  return games.length > 0 && panel(gettext("Changed in the file"), h("ul.games.changes", games.map(row)));
}

/** Shown beside the cells, so that a change of role is seen at once. */
export function firstResults(report, sheet) {
  const error = report.problems.find(({ level }) => level === "error");
  const games = gamesOf(report).filter((game) => game.sheet === sheet);
  return error ? h("p.problem", error.message) : gameList(games.slice(0, 2), games.length);
}

export function otherGames(report) {
  const inState = (wanted) => gamesOf(report).filter(({ state }) => state === wanted);
  return [
    report.new > 0 && panel(gettext("New games"), gameList(inState("new"), report.new)),
    report.missing > 0 &&
      panel(
        gettext("No longer in the file"),
        h("p.soft", gettext("These stay stored. Void or cancel any that should not count.")),
        h(
          "ul.games",
          report.missing_games
            .slice(0, SHOWN)
            .map((game) =>
              gameLine(game, h("a.button", { href: `/games/${game.game_id}/` }, gettext("Open"))),
            ),
        ),
      ),
    report.unchanged > 0 &&
      h(
        "details.panel",
        h("summary", gettext("Unchanged games")),
        gameList(inState("unchanged"), report.unchanged),
      ),
  ];
}

export function problemList({ problems }) {
  // A remark that every game gets is shown once.
  const seen = new Set();
  const isNew = ({ code, message }) => code !== "no_date" || (!seen.has(message) && seen.add(message));
  const listed = problems
    .filter(isNew)
    .filter(
      ({ code, level, params }) =>
        level === "error" || !(SHOWN_OTHERWISE.includes(code) || "index" in params),
    );
  const item = ({ level, where, message, line, sheet }) =>
    h("li", { class: { problem: level === "error" } }, (line || sheet) && h("small", where), message);
  const rest = listed.slice(PROBLEMS_SHOWN, SHOWN);
  return (
    listed.length > 0 && [
      h("ul.findings", listed.slice(0, PROBLEMS_SHOWN).map(item)),
      rest.length > 0 &&
        h("details", h("summary", gettext("More remarks")), h("ul.findings", rest.map(item))),
    ]
  );
}

/** The names that look like a known one, and that the user has not said anything about. */
export const unansweredNames = ({ report, options }) =>
  report.new_names.filter(({ name, suggestion }) => suggestion && !options.same?.includes(`${name}=${name}`));

export function namesPanel(job, reread) {
  const { report, options } = job;
  const row = ({ name, player, suggestion, source }) => {
    const isOpen = unansweredNames(job).some((each) => each.name === name);
    const choices = [
      ...(isOpen ? [["", gettext("Choose")]] : []),
      [name, report.known_names.includes(name) ? name : gettext("Someone new")],
      ...[...new Set([suggestion, player, ...report.known_names])]
        .filter((known) => known && known !== name)
        .map((known) => [known, shownName(known)]),
    ];
    const onchange = (event) => {
      const others = (options.same ?? []).filter((pair) => !pair.startsWith(`${name}=`));
      return reread({ same: [...others, `${name}=${event.target.value}`] });
    };
    const note =
      (suggestion && gettext("Looks like %(name)s.", { name: suggestion })) ||
      (source === "remembered" && gettext("As last time.")) ||
      (source === "games" && gettext("Recognised by their games."));
    return field(
      name,
      select({ onchange, "data-key": `name-${name}` }, choices, isOpen ? "" : (player ?? name)),
      note,
    );
  };
  // The order stays the same when a name is answered.
  const names = [...report.new_names, ...report.matched_names].slice(0, SHOWN);
  const sorted = names.toSorted((a, b) => a.name.localeCompare(b.name));
  if (!names.length) return null;
  const [title, rows] = [gettext("Who is who?"), h(".table-settings", sorted.map(row))];
  // In a first import only the importer is known, so nearly every answer would be "Someone new".
  const isFolded = report.known_names.length < 2 && !names.some((each) => each.suggestion || each.player);
  return isFolded ? h("details.panel", h("summary", title), rows) : panel(title, rows);
}
