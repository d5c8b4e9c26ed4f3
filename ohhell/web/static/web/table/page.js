// An online game, kept up to date from its stream.
import { get, me, post, send, setProfile } from "../api.js";
import { tableTalk } from "../chat/talk.js";
import { fill, h, pause } from "../dom.js";
import { sentences } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { keepTheClient } from "../installing.js";
import { load, preload } from "../loading.js";
import { cardName, suitName } from "../parts/cards.js";
import { closeDialogs, oncePerTurn, speak, toast } from "../parts/controls.js";
import { isScored } from "../parts/scorecard.js";
import { setTitle, show } from "../router.js";
import { follow } from "../stream.js";
import { shortName } from "../words.js";
import { catchUp } from "./catch_up.js";
import { nextCardChooser } from "./in_advance.js";
import { nextGame } from "./next_game.js";
import { pacer } from "./pacing.js";
import { playingScreen } from "./playing.js";
import { apply, hasCompany, isMyTurn } from "./state.js";
import { describeAgreement, describeAsking } from "./votes.js";

// Reconnect if the stream has not delivered an accepted move after this many milliseconds.
const STREAM_LAG_LIMIT = 2500;
// Milliseconds for which the table's own first requests have the connection to themselves.
const PRELOAD_DELAY = 1000;

function narrate(view, event) {
  const seat = view.seats[event.seat ?? event.winner];
  const name = seat?.name && shortName(seat);
  return {
    player_joined: () => gettext("%(name)s sits down.", { name }),
    round_started: () =>
      sentences(
        ngettext("Round %(round)s, %(count)s card.", "Round %(round)s, %(count)s cards.", event.cards, {
          round: event.round,
        }),
        event.trump ? gettext("Trump is %(suit)s.", { suit: suitName(event.trump) }) : gettext("No trump."),
        event.doubled && gettext("It counts double."),
      ),
    player_absent: () => gettext("A bot takes over from %(name)s.", { name }),
    player_returned: () => gettext("%(name)s is back.", { name }),
    bid_made: () => gettext("%(name)s bids %(bid)s.", { name, bid: event.bid }),
    card_played: () => gettext("%(name)s plays the %(card)s.", { name, card: cardName(event.card) }),
    trick_won: () => gettext("%(name)s wins the trick.", { name }),
    turn_started: () => isMyTurn(view) && gettext("Your turn."),
    round_finished: () => view.me && gettext("You score %(score)s.", { score: event.scores[view.me.seat] }),
    game_finished: () => gettext("The game is over."),
    game_cancelled: () =>
      event.reason === "voided"
        ? gettext("An organiser has voided the game.")
        : gettext("The game was cancelled."),
  }[event.type]?.();
}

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

  const stage = {
    isOwn: (event) =>
      Boolean(view.me) && event.seat === view.me.seat && ["player", undefined].includes(event.made_by),
    skip(event) {
      apply(view, table.scored, event);
      news.noteEvent(event, { isSkipped: true });
    },
    prepare(event) {
      if (event.type !== "trick_won") return;
      table.moment = { winner: event.winner };
      draw();
    },
    show(event) {
      const chosen = view.me?.next_card;
      apply(view, table.scored, event);
      news.noteEvent(event);
      if (event.type === "turn_started" && chosen && !view.me.next_card)
        toast(gettext("You may not play the %(card)s now.", { card: cardName(chosen) }));
      table.moment = { recalled: table.moment.recalled, fresh: event.card, scores: event.scores };
      // Whoever must move needs to see the trick that is on the table now.
      if (isMyTurn(view) || event.type === "round_started") delete table.moment.recalled;
      if (event.made_by === "timeout" && event.seat === view.me?.seat)
        toast(gettext("Your time ran out, so a bot moved for you."));
      if (
        event.type === "turn_started" &&
        isMyTurn(view) &&
        event.deadline &&
        document.querySelector("dialog")
      )
        toast(gettext("Your turn, and the clock is running."));
      const words = narrate(view, event);
      if (words) speak(words);
      draw();
    },
  };

  /** Votes are no part of the play, so they do not wait for the moves that are still being shown. */
  function showVote(event) {
    apply(view, table.scored, event);
    if (event.vote && event.seat !== view.me?.seat)
      speak(describeAsking([view.seats[event.seat]], event.vote));
    if (event.agreed) toast(describeAgreement(event, view));
    draw();
  }

  draw();
  if (!isUnderWay()) return showEnding();
  const enqueue = pacer(stage, signal);
  const stream = follow(`${path}stream/`, received, signal, (event) => {
    received = event.seq;
    if (event.type === "player_left" && event.seat === view.me?.seat && !table.isLeaving) {
      toast(gettext("You no longer have a seat at this table."));
      return show();
    }
    if (view.me && ["invitations_changed", "player_joined"].includes(event.type)) room?.reloadInvitees();
    if (["vote_cast", "rounds_changed"].includes(event.type)) showVote(event);
    else enqueue(event);
  });
  await Promise.all([stream.finished, ended.promise.then(showEnding)]);
}
