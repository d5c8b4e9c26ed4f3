// An online game, kept up to date from its stream.
import { get, me, post, send, setProfile } from "../api.js";
import { tableTalk } from "../chat/talk.js";
import { fill, h, pause } from "../dom.js";
import { gettext } from "../i18n.js";
import { keepTheClient } from "../installing.js";
import { load, preload } from "../loading.js";
import { closeDialogs, oncePerTurn, toast } from "../parts/controls.js";
import { isScored } from "../parts/scorecard.js";
import { setTitle, show } from "../router.js";
import { follow } from "../stream.js";
import { catchUp } from "./catch_up.js";
import { nextCardChooser } from "./in_advance.js";
import { nextGame } from "./next_game.js";
import { pacer } from "./pacing.js";
import { playingScreen } from "./playing.js";
import { stageOf } from "./stage.js";
import { hasCompany, isMyTurn } from "./state.js";

// Reconnect if the stream has not delivered an accepted move after this many milliseconds.
const STREAM_LAG_LIMIT = 2500;
// Milliseconds for which the table's own first requests have the connection to themselves.
const PRELOAD_DELAY = 1000;

/** The API seats people in a rematch at once, unless they have this on. */
function neverBeSeatedUnasked(signal) {
  if (me() && !me().rematch_offers)
    send("PATCH", "me/", { rematch_offers: true }, { until: signal }).then(setProfile, () => {});
}

export async function tablePage({ root, signal }, view) {
  const path = `games/${view.id}/`;
  const isUnderWay = () => ["waiting", "playing"].includes(view.status);
  const endingModule = view.tournament_id ? "tournament/ending.js" : "table/ending.js";
  const tournament = view.tournament_id && (await load("tournament/at_table.js", signal));
  tournament?.namePar(view);
  const [{ rounds }, news, waiting] = await Promise.all([
    get(`${path}scorecard/`, signal),
    catchUp(view, signal),
    view.status === "waiting" && load("table/waiting.js", signal),
    !isUnderWay() && load(endingModule, signal),
  ]);
  if (view.me && view.seats.filter((seat) => seat.player_id || !seat.bot).length > 1)
    neverBeSeatedUnasked(signal);
  // The scorecard may be newer than the view. Drop its newer rounds, which the stream will deliver.
  const known =
    view.status === "playing" ? view.round.number - 1 : view.status === "waiting" ? 0 : rounds.length;
  const table = { view, scored: rounds.slice(0, known).filter(isScored), moment: {}, pending: null };
  const others = nextGame(view, signal);
  Object.assign(table, {
    news: news.element,
    nextGame: others.element,
    talk: tableTalk(view, signal),
    tournament,
  });
  if (view.status === "cancelled") {
    const { results } = await get(`${path}events/?after=${Math.max(0, view.last_event - 1)}`, signal);
    view.cancel_reason = results.at(-1)?.reason;
  }
  let received = view.last_event;
  let playing, drawEnding;
  const ended = Promise.withResolvers();
  let drawnStatus = view.status;
  const room = waiting ? await waiting.waitingRoom(table, signal) : null;

  function draw() {
    table.talk.draw();
    if (view.status !== drawnStatus) {
      drawnStatus = view.status;
      closeDialogs();
      root.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    setTitle(
      isMyTurn(view)
        ? gettext("Your turn")
        : { waiting: gettext("Waiting for players"), finished: gettext("Result") }[view.status],
    );
    if (view.status === "waiting") fill(root, room.draw());
    else if (view.status !== "playing") {
      fill(root, drawEnding?.() ?? h("p.loading", gettext("Loading…")));
      ended.resolve();
    } else if (view.round) {
      if (!playing) {
        fill(root, (playing = playingScreen(table, { move, chooseNext: choose }, draw, signal)).element);
        preloadTheRest();
      }
      playing.draw();
    }
  }

  /** What a tap or the last trick will need, in case the connection is worse by then. */
  async function preloadTheRest() {
    await pause(PRELOAD_DELAY, signal);
    for (const name of [endingModule, "rules/how_to_play.js", hasCompany(view) && "chat/conversation.js"])
      if (name && !signal.aborted) await preload(name);
  }

  async function showEnding() {
    const { endingScreen, tournamentEnding } = await load(endingModule, signal);
    const lasting = tournamentEnding?.(table, signal);
    drawEnding = () => lasting ?? endingScreen(table, signal);
    draw();
    keepTheClient();
  }

  const guarded = oncePerTurn();
  const move = (choice) =>
    guarded(view.move_number, async () => {
      const number = (table.pending = view.move_number);
      table.moment = {};
      news.clear();
      draw();
      try {
        // The move quotes its number, so sending it again can never play twice.
        const answer = await post(`${path}moves/`, { move_number: number, ...choice }, signal);
        setTimeout(() => received < answer.last_event && stream.reconnect(), STREAM_LAG_LIMIT);
        others.check();
      } catch (error) {
        if (signal.aborted) return;
        if (table.pending === number) table.pending = null;
        if (view.round) draw();
        stream.reconnect();
        if (!["stale_move", "game_not_playing"].includes(error.code)) throw error;
      }
    });

  // The guard keeps the second tap of a double tap from choosing the card that slides under it.
  const chooseNext = nextCardChooser(view, draw, signal);
  const choose = (card) => guarded(Symbol(), () => chooseNext(card));

  draw();
  if (!isUnderWay()) return showEnding();
  const stage = stageOf(table, news, draw);
  const enqueue = pacer(stage, signal);
  const stream = follow(`${path}stream/`, received, signal, (event) => {
    received = event.seq;
    if (event.type === "player_left" && event.seat === view.me?.seat && !table.isLeaving) {
      toast(gettext("You no longer have a seat at this table."));
      return show();
    }
    if (view.me && ["invitations_changed", "player_joined"].includes(event.type)) room?.reloadInvitees();
    // Votes are no part of the play, so they do not wait for the moves that are still being shown.
    if (["vote_cast", "rounds_changed"].includes(event.type)) stage.showVote(event);
    else enqueue(event);
  });
  await Promise.all([stream.finished, ended.promise.then(showEnding)]);
}
