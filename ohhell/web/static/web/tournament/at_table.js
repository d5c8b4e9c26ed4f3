// What differs at a tournament's table while it is played.
import { get, post, serverNow } from "../api.js";
import { h, refill } from "../dom.js";
import { gettext } from "../i18n.js";
import { confirmed } from "../parts/controls.js";
import { countdown } from "../parts/countdown.js";
import { go } from "../router.js";
import { keepFresh } from "./loading.js";
import { ENTRANT_SEAT, entrantName, parLabel, titleOf, tournamentPath } from "./words.js";

const REFRESH_DELAY = 60_000;
// The time that is left to finish is shown once it is less than this.
const WARNING_TIME = 30 * 60_000;

/** Par's seat has a bot's name like the three others. This makes every screen call it par. */
export function namePar(view) {
  const seat = view.seats[ENTRANT_SEAT];
  if (view.tournament_id && !seat.player_id) seat.name = seat.bot_name = parLabel();
  return view;
}

export const tableLabel = (view) =>
  view.me
    ? gettext("Your table")
    : gettext("%(name)s's table", { name: entrantName(view.seats[ENTRANT_SEAT]) });

/** A line that names the tournament, and warns of its end. The table works without it. */
export function tournamentLine(view, signal) {
  const href = tournamentPath(view.tournament_id);
  const element = h("p.tournament-line", h("a", { href }, gettext("Tournament")));
  const playing = new AbortController();
  async function load() {
    if (view.status !== "playing") return playing.abort();
    const tournament = await get(`tournaments/${view.tournament_id}/`, signal);
    const { finish_by } = tournament;
    const isUrgent = view.me && Date.parse(finish_by) - serverNow() < WARNING_TIME;
    refill(element, [titleOf(tournament), isUrgent && finish_by], () => [
      h("a", { href }, titleOf(tournament)),
      !view.me && h("b", tableLabel(view)),
      isUrgent && h("b", gettext("Finish within %(time)s", { time: countdown(finish_by) })),
    ]);
    return { tournament };
  }
  keepFresh(load, AbortSignal.any([signal, playing.signal]), REFRESH_DELAY).catch(() => {});
  return element;
}

export async function giveUp(view) {
  const detail = gettext(
    "You cannot enter again, and each round that you have not finished scores the least possible. For a break, just close this page: your table waits until the tournament closes.",
  );
  if (!(await confirmed(gettext("Give up your entry?"), detail, gettext("Give up")))) return;
  await post(`games/${view.id}/leave/`);
  go(tournamentPath(view.tournament_id));
}
