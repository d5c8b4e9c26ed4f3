// An online game, kept up to date from its stream.
import { get, post } from "../api.js";
import { fill } from "../dom.js";
import { SUITS, cardName } from "../parts/cards.js";
import { oneAtATime, speak, toast } from "../parts/controls.js";
import { isScored } from "../parts/scorecard.js";
import { setTitle } from "../router.js";
import { follow } from "../stream.js";
import { count } from "../words.js";
import { endingScreen } from "./ending.js";
import { pacer } from "./pacing.js";
import { playingScreen } from "./playing.js";
import { apply } from "./state.js";
import { waitingScreen } from "./waiting.js";

const STREAM_PATIENCE = 2500;

function narrate(view, event) {
  const name = view.seats[event.seat ?? event.winner]?.name;
  return {
    player_joined: () => `${name} sits down.`,
    round_started: () => `Round ${event.round}, ${count(event.cards, "card")}. ${SUITS[event.trump] ?? "No suits"} are trump.`,
    bid_made: () => `${name} bids ${event.bid}.`,
    card_played: () => `${name} plays the ${cardName(event.card)}.`,
    trick_won: () => `${name} wins the trick.`,
    turn_started: () => event.seat === view.me?.seat && "Your turn.",
    round_finished: () => view.me && `You score ${event.scores[view.me.seat]}.`,
    game_finished: () => "The game is over.",
  }[event.type]?.();
}

export async function tablePage({ root, signal }, view) {
  const path = `games/${view.id}/`;
  const { rounds } = await get(`${path}scorecard/`, signal);
  // The scorecard may be newer than the view. The stream brings that news in its turn.
  const known = view.status === "playing" ? view.round.number - 1 : view.status === "waiting" ? 0 : rounds.length;
  const table = { view, scored: rounds.slice(0, known).filter(isScored), moment: {}, pending: null };
  let received = view.last_event;
  let playing;

  function draw() {
    const asked = view.round && view.me && view.round.turn === view.me.seat;
    setTitle(asked ? "Your turn" : { waiting: "Waiting for players", finished: "Result" }[view.status]);
    if (view.status === "waiting") fill(root, waitingScreen(view));
    else if (view.status !== "playing") fill(root, endingScreen(table, signal));
    else if (view.round) {
      if (!playing) fill(root, (playing = playingScreen(table, move, draw)).element);
      playing.draw();
    }
  }

  const guarded = oneAtATime();
  const move = (choice) =>
    guarded(async () => {
      table.pending = view.move_number;
      table.moment = {};
      draw();
      try {
        // The move quotes its number, so sending it again can never play twice.
        const answer = await post(`${path}moves/`, { move_number: table.pending, ...choice }, signal);
        setTimeout(() => received < answer.last_event && stream.reconnect(), STREAM_PATIENCE);
      } catch (error) {
        if (signal.aborted) return;
        table.pending = null;
        draw();
        stream.reconnect();
        if (error.code !== "stale_move") throw error;
      }
    });

  const stage = {
    isOwn: (event) => event.seat === view.me?.seat && ["player", undefined].includes(event.made_by),
    skip: (event) => apply(view, table.scored, event),
    foreshadow(event) {
      if (event.type !== "trick_won") return;
      table.moment.winner = event.winner;
      draw();
    },
    show(event) {
      apply(view, table.scored, event);
      table.moment = { recalled: table.moment.recalled, fresh: event.card, scores: event.scores };
      // Whoever must move needs to see the trick that is on the table now.
      if (event.type === "turn_started" && stage.isOwn(event)) delete table.moment.recalled;
      if (event.made_by === "timeout" && event.seat === view.me?.seat) toast("Your time ran out, so a bot moved for you.");
      const words = narrate(view, event);
      if (words) speak(words);
      draw();
    },
  };

  draw();
  if (!["waiting", "playing"].includes(view.status)) return;
  const enqueue = pacer(stage, signal);
  const stream = follow(`${path}stream/`, received, signal, (event) => {
    received = event.seq;
    enqueue(event);
  });
  await stream.finished;
}
