// Why a table stands still, and what can be done about it.
import { get, post, serverNow } from "../api.js";
import { h } from "../dom.js";
import { dayAndTime, duration } from "../formats.js";
import { gettext } from "../i18n.js";
import { button, confirmed } from "../parts/controls.js";
import { isPaused } from "../parts/countdown.js";
import { shortName } from "../words.js";

// After this many milliseconds of silence, the table itself offers the clock. Options always does.
const PATIENCE = 60_000;

export function mayStartClock({ me, round, seats, turn_seconds }) {
  const mover = seats[round?.turn];
  const isSilent = mover && !mover.bot && mover.seat !== me?.seat && !round.deadline;
  return Boolean(me && !seats[me.seat].absent && !turn_seconds && isSilent);
}

export function clockButton(view, onStarted) {
  const path = `games/${view.id}/clock/`;
  const name = shortName(view.seats[view.round.turn]);
  const start = async () => {
    const shown = view.move_number;
    const { seconds } = await get(path);
    const detail = gettext(
      "%(name)s is told, and gets %(duration)s for this move. After that a bot keeps the seat until they come back.",
      { name, duration: duration(seconds) },
    );
    if (!(await confirmed(gettext("Start a clock?"), detail, gettext("Start it")))) return;
    try {
      await post(path, { move_number: shown });
    } catch (error) {
      if (error.code === "stale_move") throw new Error(gettext("%(name)s has just moved.", { name }));
      throw error;
    }
    onStarted?.();
  };
  return button("", gettext("Start a clock"), start);
}

/** Returns a function that says whether the current turn has been silent for long. `redraw` follows it. */
export function watchSilence(view, redraw, signal) {
  let [turn, timer, isLong] = [null, null, false];
  const noteAfter = (milliseconds) => {
    timer = setTimeout(() => {
      isLong = true;
      if (!signal.aborted && view.round) redraw();
    }, milliseconds);
  };
  return () => {
    if (turn !== view.move_number) {
      const [isFirst, number] = [turn === null, view.move_number];
      [turn, isLong] = [number, false];
      clearTimeout(timer);
      // Friends get days anyway, so their table does not press them.
      if (view.public && !isFirst) noteAfter(PATIENCE);
      else if (view.public && mayStartClock(view)) {
        const fromServer = ({ silent_since }) =>
          turn === number && noteAfter(Date.parse(silent_since) + PATIENCE - serverNow());
        get(`games/${view.id}/clock/`, signal).then(fromServer, () => {});
      }
    }
    return isLong && mayStartClock(view);
  };
}

function describeStall(view, isSilent) {
  const { me, round, seats, lapses_at, paused_until, turn_seconds } = view;
  if (lapses_at)
    return [
      gettext("The game waits until %(time)s for someone to come back.", { time: dayAndTime(lapses_at) }),
    ];
  if (round.turn === null) return null;
  const [name, isOwn] = [shortName(seats[round.turn]), round.turn === me?.seat];
  if (isPaused(view)) {
    const time = dayAndTime(paused_until);
    return isOwn
      ? [gettext("You are away, so your clock stands still until %(time)s.", { time })]
      : [gettext("%(name)s is away until %(time)s.", { name, time })];
  }
  if (isOwn && round.deadline && !turn_seconds)
    return [gettext("The table has started a clock. If it runs out, a bot keeps your seat.")];
  return isSilent && [gettext("%(name)s has not moved for a while.", { name }), clockButton(view)];
}

export function drawStall(view, isSilent) {
  const [text, action] = describeStall(view, isSilent) || [];
  return text && h(".votes.stall", h(".grows.line", h("p", text), action));
}
