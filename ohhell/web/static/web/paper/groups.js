// A sheet and its group: which one it counts for, or how it can come to count.
import { areClubsOpen, get } from "../api.js";
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { groupsToAddTo } from "../league/choosing.js";
import { button, dialog } from "../parts/controls.js";

/** The sheet's context, with the `others`: the leagues in which the viewer could still count it. */
export async function contextOf(view, signal) {
  const context = await get(`paper-games/${view.id}/context/`, signal);
  return { ...context, others: view.paper.can_edit && !context.club_id ? await groupsToAddTo(signal) : [] };
}

export function countsFor(view, { league }) {
  if (!league) return null;
  const group = h("a", { href: `/league/${league.id}/` }, league.name);
  return h(
    "p.soft",
    view.voided || view.status === "cancelled"
      ? gettext("Does not count for %(group)s.", { group })
      : gettext("Counts for %(group)s.", { group }),
  );
}

function countIt(view, leagues) {
  const label = gettext("Count it for a group");
  const link = ({ id }, text) => h("a.button", { href: `/league/${id}/add/?game=${view.id}` }, text);
  if (leagues.length === 1) return link(leagues[0], label);
  return button("", label, () =>
    dialog(
      label,
      leagues.map((league) => link(league, league.name)),
    ),
  );
}

/** What a scorer can do after a finished game. */
export function whatNext(view, { league, club_id, others }) {
  const again = new URLSearchParams({ again: view.id, ...(league && { league: league.id }) });
  return h(
    ".stack.tight",
    h("a.button.primary", { href: `/score/?${again}` }, gettext("Again")),
    !club_id && [
      others.length > 0 && countIt(view, others),
      areClubsOpen() &&
        h("a.button", { href: `/league/new/?game=${view.id}` }, gettext("Start a group with these players")),
    ],
  );
}
