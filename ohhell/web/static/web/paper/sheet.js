// A paper game, for whoever keeps its score and for those who watch.
import { get, send } from "../api.js";
import { fill, h, pause } from "../dom.js";
import { day, sentences } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { button, oncePerTurn, showError, speak } from "../parts/controls.js";
import { finalResult, scorecard, totalsChart } from "../parts/scorecard.js";
import { setTitle } from "../router.js";
import { firstLeadLabel, lowestCardLabel } from "../rules/summaries.js";
import { follow } from "../stream.js";
import { bidBalance, progressLabel, roundLabel } from "../words.js";
import { correctRound, goOn, share, showMore, stopHere } from "./corrections.js";
import { contextOf, countsFor, whatNext } from "./groups.js";
import { confirmBrokenHook, drawKeypad, drawRound, nextQuestion } from "./keypad.js";
import { nameQuestions, pickMyName } from "./names.js";
import { drawTrump } from "./trump.js";

// A finished game has no stream, but a correction may reopen it, so the page polls. Corrections are
// most likely soon after the last change, so the interval grows with the time since then.
const POLL_INTERVAL = { shortest: 1000, longest: 20_000 };

function describeDeal({ cards, blind }) {
  if (cards === null) return gettext("Hand size unknown");
  return blind
    ? ngettext("%(count)s card each, blind", "%(count)s cards each, blind", cards)
    : ngettext("%(count)s card each", "%(count)s cards each", cards);
}

function describeRound({ round, rules }) {
  const deck = rules.lowest_rank !== "2" && lowestCardLabel(rules.lowest_rank);
  return [describeDeal(round), bidBalance(round), deck, firstLeadLabel(rules)].filter(Boolean).join(" · ");
}

/** The view with its players called what their club, or their keeper, calls them. */
const withNames = (view, { names }) => ({
  ...view,
  seats: view.seats.map((seat) => ({ ...seat, name: names[seat.player_id] ?? seat.name })),
});

// While a game goes on, its context changes only with its players.
const hasSameContext = (one, other) =>
  other.status === "playing" &&
  `${one.seats.map((seat) => seat.player_id)}` === `${other.seats.map((seat) => seat.player_id)}`;

export async function sheetPage({ root, signal }, first) {
  const path = `games/${first.id}/`;
  let [card, context] = await Promise.all([get(`${path}scorecard/`, signal), contextOf(first, signal)]);
  let view = withNames(first, context);
  let tapped = null;
  let changedAt = Date.now();
  let pollPause = new AbortController();
  const [now, pad, scores] = [h("section.panel.stack"), h("section.keypad"), h("section.panel.stack")];

  let questions;

  /** Saying who is who changes a finished game without an event, so then the view is `forced`. */
  async function showIfNewer(newer, forced = false) {
    const isOld = () => newer.last_event + Number(forced) <= view.last_event;
    if (isOld()) return;
    const [newerCard, newerContext] = await Promise.all([
      get(`${path}scorecard/`, signal),
      hasSameContext(view, newer) && newer.paper.revision !== view.paper.revision
        ? context
        : contextOf(newer, signal),
    ]);
    if (isOld()) return;
    [card, context, tapped, changedAt] = [newerCard, newerContext, null, Date.now()];
    view = withNames(newer, context);
    draw();
    pollPause.abort();
  }
  const refresh = async () => showIfNewer(await get(path, signal));
  const showPeople = async () => showIfNewer(await get(path, signal), true);

  function drawWhoIsWho() {
    questions ??= nameQuestions(signal, showPeople);
    const pick = () => pickMyName(view, () => Promise.all([showPeople(), questions.reload()]));
    return [questions, !view.me && button("", gettext("I played in this game"), pick)];
  }

  /** Each change carries the revision of `seen`, so the server refuses it if another scorer came first. */
  const changeSender = (seen) => async (method, route, body) => {
    try {
      await showIfNewer(
        await send(
          method,
          `paper-${path}${route}`,
          { revision: seen.paper.revision, ...body },
          { until: signal },
        ),
      );
    } catch (error) {
      if (error.code === "stale_revision") await refresh();
      throw error;
    }
  };

  const guarded = oncePerTurn();
  let spoken;
  function draw() {
    const { round, paper } = view;
    const change = changeSender(view);
    const write = (fields) =>
      guarded(paper.revision, async () => {
        const route = `rounds/${round.number}/`;
        try {
          await change("PATCH", route, fields);
        } catch (error) {
          if (error.code !== "hook") throw error;
          if (await confirmBrokenHook(gettext("The bids add up to %(cards)s.", { cards: round.cards })))
            await change("PATCH", route, { ...fields, hook_broken: true });
        }
      });
    const tap = (question) => {
      tapped = question;
      draw();
    };
    const question = round && paper.can_edit && nextQuestion(view, tapped);
    setTitle(round ? roundLabel(round.number) : gettext("Result"));
    fill(
      now,
      round && [
        h(
          "div",
          h("h1", progressLabel(view)),
          h("p.soft", describeRound(view)),
          drawTrump(view, paper.can_edit && (() => tap({ column: "trump" }))),
        ),
        drawRound(view, question, paper.can_edit && tap),
      ],
      view.status === "finished" && [
        view.voided ? h("h1", gettext("This game was voided")) : finalResult(view),
        h("p.soft", day(view.played_on)),
      ],
      round && view.voided && h("p.warning", gettext("This game was voided")),
      view.status === "cancelled" && h("h1", gettext("This game was cancelled")),
      countsFor(view, context),
      view.status === "finished" &&
        paper.can_edit && [!context.club_id && drawWhoIsWho(), whatNext(view, context)],
    );
    pad.hidden = !paper.can_edit;
    fill(
      pad,
      round && paper.can_edit && drawKeypad(view, question, write),
      h(
        ".row.even.snug",
        button("", gettext("Undo"), () => guarded(paper.revision, () => change("POST", "undo/", {})), {
          disabled: !paper.revision,
        }),
        round && view.rules.open_ended && button("", gettext("Stop"), () => stopHere(view, change)),
        view.status === "finished" &&
          view.hand_sizes.length > 0 &&
          button("", gettext("Go on"), () => goOn(view, change)),
        button("", gettext("Share"), () => share(view)),
        button("", gettext("More"), () => showMore(view, change, context)),
      ),
    );
    const asks = pad.querySelector("h2")?.textContent;
    if (asks && asks !== spoken) speak(sentences(asks, pad.querySelector("p").textContent));
    spoken = asks;
    const correct = paper.can_edit && ((row) => correctRound(view, row, change));
    fill(
      scores,
      h("h2", gettext("Scorecard")),
      scorecard(view, card, correct),
      correct && card.rounds.length > 0 && h("p.soft", gettext("Tap a round's number to correct it.")),
      totalsChart(view, card),
    );
  }

  fill(root, h(".wide.columns.sheet", h(".desk", now, pad), scores));
  draw();
  document.addEventListener("visibilitychange", () => pollPause.abort(), { signal });
  while (!signal.aborted) {
    if (view.status === "playing") {
      await follow(
        `${path}stream/`,
        view.last_event,
        signal,
        (event) => event.seq > view.last_event && refresh().catch(showError),
      ).finished;
    } else {
      const wait = Math.min(POLL_INTERVAL.longest, POLL_INTERVAL.shortest + (Date.now() - changedAt) / 10);
      await pause(wait, (pollPause = new AbortController()).signal);
      if (document.hidden) continue;
    }
    if (!signal.aborted) await refresh();
  }
}
