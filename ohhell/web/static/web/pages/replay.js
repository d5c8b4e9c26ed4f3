// Stepping through a finished game with all hands open, beside the review of one's own moves.
import { get, post } from "../api.js";
import { fill, h, pause } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { accuracyPanel } from "../parts/accuracy.js";
import { cardText } from "../parts/cards.js";
import { button, showError, select, toast } from "../parts/controls.js";
import { invitationTitle, invitationsPanel } from "../parts/invitations.js";
import { resultHeading } from "../parts/scorecard.js";
import { messageOf } from "../refusals.js";
import { drawBoard } from "../replay/board.js";
import {
  describeMove,
  describeMoveMadeFor,
  describeOwnMove,
  drawReview,
  drawVerdict,
} from "../replay/review.js";
import { indexOfMove, indexOfQuery, listSteps, positionsOf, queryOf } from "../replay/steps.js";
import { setTitle } from "../router.js";
import { namePar } from "../tournament/at_table.js";
import { tournamentBar } from "../tournament/replay.js";
import { roundLabel, shortName } from "../words.js";
import { closedGamePage } from "./closed_game.js";

function commentOnEnd(view, { round, last_trick: trick }) {
  const isLast = round.number === view.hand_sizes.length;
  return [
    h("p", h("b", isLast ? resultHeading(view) : gettext("End of round %(round)s", { round: round.number }))),
    h("p.soft", gettext("%(name)s won the last trick.", { name: shortName(view.seats[trick.winner]) })),
  ];
}

function commentOnMove(view, { round, next_move: next, last_trick: trick }, verdict, isReviewed) {
  // The review has a verdict on every move that the reader made themselves.
  const describeOwn = isReviewed && !verdict ? describeMoveMadeFor : describeOwnMove;
  const isOwn = next.seat === view.me?.seat;
  return [
    h("p", h("b", isOwn ? describeOwn(next) : describeMove(next, shortName(view.seats[next.seat])))),
    verdict && drawVerdict(verdict),
    trick?.round === round.number &&
      !round.trick.length &&
      h(
        "p.soft",
        gettext("%(name)s won the trick before: %(cards)s", {
          name: shortName(view.seats[trick.winner]),
          cards: trick.cards.map((each) => [cardText(each.card), " "]),
        }),
      ),
  ];
}

export async function replayPage(page) {
  const { root, signal, query } = page;
  const [id] = page.params;
  setTitle(gettext("Replay"));
  const fetchPosition = positionsOf(id, signal);
  const unlessClosed = (error) => ([401, 404].includes(error.status) ? null : Promise.reject(error));
  const loaded = await Promise.all([get(`games/${id}/`, signal), fetchPosition({ move: 0 })]).catch(
    unlessClosed,
  );
  if (!loaded) return closedGamePage(page);
  const [view, starts] = [namePar(loaded[0]), loaded[1].round_starts];
  const bar = view.tournament_id ? tournamentBar(view, query) : null;
  const steps = listSteps(starts, view.move_number);
  const last = steps.length - 1;
  let wanted = indexOfQuery(steps, query);
  let shown = wanted;
  let position = await fetchPosition(steps[shown]);
  let review = null;

  const [board, marks, comment, mistakes] = [
    h(".felt.open"),
    h(".marks"),
    h(".comment", { role: "status" }),
    h("div"),
  ];
  const slider = h("input", {
    type: "range",
    max: last,
    "aria-label": pgettext("a bid or a played card", "Move"),
    oninput: () => goTo(Number(slider.value)),
  });
  const rounds = select({ "aria-label": gettext("Round"), onchange: () => goTo(Number(rounds.value)) }, [
    ...starts.map((start, at) => [indexOfMove(steps, start), roundLabel(at + 1)]),
    [last, pgettext("the last step of a replay", "Result")],
  ]);
  const stepButton = (label, by) => button(by > 0 ? ".primary" : "", label, () => void goTo(wanted + by));
  const back = stepButton(pgettext("to the previous move", "Back"), -1);
  const next = stepButton(pgettext("to the next move", "Next"), 1);

  function draw() {
    const { round, move, isEnd } = steps[shown];
    const verdict = isEnd ? null : review?.moves.find((each) => each.move_number === move);
    bar?.show(steps[shown]);
    fill(board, drawBoard(view, position, verdict));
    fill(
      comment,
      isEnd
        ? commentOnEnd(view, position)
        : commentOnMove(view, position, verdict, review?.status === "done"),
    );
    rounds.value = shown === last ? last : indexOfMove(steps, starts[round - 1]);
    // Not `disabled`, which would drop the keyboard's focus.
    [back.ariaDisabled, next.ariaDisabled] = [String(shown === 0), String(shown === last)];
  }

  let loading = false;
  async function goTo(index) {
    slider.value = wanted = Math.max(0, Math.min(last, index));
    if (loading) return;
    loading = true;
    try {
      while (shown !== wanted) {
        const target = wanted;
        position = await fetchPosition(steps[target]);
        shown = target;
        draw();
      }
      history.replaceState(null, "", queryOf(steps[shown]) + (bar?.query ?? ""));
    } catch (error) {
      slider.value = wanted = shown;
      showError(error);
    } finally {
      loading = false;
    }
  }

  const onKey = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
    // The round list keeps the focus after a choice, and would take these keys to change the round.
    event.preventDefault();
    goTo(wanted + by);
  };
  document.addEventListener("keydown", onKey, { signal });
  const controls = h(
    "section.panel.stack.tight.steering",
    h(".stepper", back, rounds, next),
    h("div", marks, slider),
    comment,
  );
  const aside = h(
    "aside.stack",
    // Someone may offer a rematch meanwhile.
    view.me && invitationsPanel(signal, (invitation) => toast(invitationTitle(invitation))).element,
    view.me && h("section.panel", h("h2", gettext("Your costliest mistakes")), mistakes),
    accuracyPanel(view, signal),
    h("a", { href: `/games/${id}/` }, gettext("Back to the result")),
  );
  fill(
    root,
    bar?.element,
    h(".replay", { "--seats": view.seats.length }, h("h1.unseen", gettext("Replay")), board, controls, aside),
  );
  slider.value = wanted;
  draw();

  if (!view.me) return;
  const showMistake = async (number) => {
    await goTo(indexOfMove(steps, number));
    scrollTo(0, 0);
    board.querySelector(".turn")?.scrollIntoView({ block: "nearest" });
  };
  try {
    review = await post(`games/${id}/review/`, undefined, signal);
    for (;;) {
      fill(mistakes, drawReview(review, view.seats[view.me.seat], showMistake));
      if (review.status !== "working") break;
      await pause(700, signal);
      review = await get(`games/${id}/review/`, signal);
    }
  } catch (error) {
    return fill(mistakes, h("p.problem", messageOf(error)));
  }
  fill(
    marks,
    review.mistakes.map((each) => h("span", { "--at": indexOfMove(steps, each.move_number) / last })),
  );
  draw();
}
