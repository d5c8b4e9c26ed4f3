// A tournament's addresses, and the words that its screens share.
import { h } from "../dom.js";
import { day, dayAndTime, ordinal, points, signed } from "../formats.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { labelledName } from "../words.js";

export const DAILY_PATH = "/tournaments/daily/";
export const ENTRANT_SEAT = 0;

export const tournamentPath = (id) => `/tournaments/${id}/`;

/** The address that lets an outsider in. */
export const invitationPath = ({ id, join_code }) =>
  tournamentPath(id) + (join_code ? `?code=${join_code}` : "");

/** Without `playerId`, the comparison is with par. */
export const comparisonPath = (id, playerId) =>
  `${tournamentPath(id)}compare/${playerId ? `?${new URLSearchParams({ with: playerId })}` : ""}`;

export function titleOf({ day: date, name, creator_name, creator_bot_account }) {
  if (date) return gettext("Daily tournament, %(day)s", { day: day(date) });
  if (name) return name;
  if (!creator_name) return gettext("Tournament");
  const creator = labelledName({ name: creator_name, bot_account: creator_bot_account });
  return gettext("%(name)s's tournament", { name: creator });
}

export const parLabel = () => pgettext("the strong bot's result in a tournament", "Par");

/** Of an entrant or of a table's first seat. Par has no player. */
export const entrantName = (entrant) => (entrant.player_id ? labelledName(entrant) : parLabel());

export const pointsLabel = (total) =>
  ngettext("%(points)s point", "%(points)s points", Math.abs(total), { points: points(total) });

export function againstPar(total, par) {
  if (total === par) return gettext("level with par");
  return gettext("%(difference)s against par", { difference: signed(total - par) });
}

export const botRankLabel = (rank) => gettext("%(place)s among bots", { place: ordinal(rank) });

/** A bot account is ranked among the other bot accounts, which `ranked` does not count. */
export const rankLabel = ({ entry, ranked }, player) =>
  player.bot_account
    ? botRankLabel(entry.rank)
    : gettext("%(place)s of %(entrants)s", { place: ordinal(entry.rank), entrants: ranked });

export const streakLabel = (days) => ngettext("%(count)s day in a row", "%(count)s days in a row", days);

export const entrantsLabel = ({ entered }) =>
  entered ? ngettext("%(count)s entrant", "%(count)s entrants", entered) : gettext("No entrants");

export function closingLabel({ status, closes_at }) {
  if (status === "open") return gettext("Closes %(time)s", { time: dayAndTime(closes_at) });
  return status === "closing" ? gettext("The last tables are finishing") : gettext("Closed");
}

export const aboutPar = () => h("p.soft", gettext("Par is what the strong bot scored with the same cards."));

export const unfinishedCost = () => gettext("Each round that was not finished scores the least possible.");
