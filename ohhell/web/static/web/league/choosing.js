// Choosing the group that a new game counts for, online or on paper.
import { getAll, me } from "../api.js";
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { select } from "../parts/controls.js";

export async function groupsToAddTo(signal) {
  const leagues = me() ? await getAll("leagues/", signal) : [];
  return leagues.filter((league) => league.can_add_games && league.current_season);
}

export const groupChoice = (groups, chosen, withoutGroup, onchange) =>
  select(
    { onchange },
    [
      ["", withoutGroup],
      ...groups.map(({ id, name }) => [id, gettext("Count for %(group)s", { group: name })]),
    ],
    chosen?.id,
  );

export const notCounting = () =>
  h(
    "p.warning",
    gettext("This game will not count for that group: no season is running, or you cannot add games to it."),
  );

/** The group's rules, as the `first` choice of a set-up form. */
export function rulesOf(group, book) {
  const rules = { preset: book.default_preset, ...group.rules };
  // The form's games have bids and tricks, so they need a method that works the scores out.
  if (rules.scoring === "written") delete rules.scoring;
  return { label: gettext("The rules of %(group)s", { group: group.name }), rules };
}
