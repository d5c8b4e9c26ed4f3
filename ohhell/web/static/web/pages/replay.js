// Stepping through a finished game with all hands open, beside the review of one's own moves.
import { get, post } from "../api.js";
import { fill, h, pause } from "../dom.js";
import { points, tenths } from "../formats.js";
import { gettext, pgettext } from "../i18n.js";
import { card, cardText, sorted } from "../parts/cards.js";
import { button, showError, select } from "../parts/controls.js";
import { setTitle } from "../router.js";
import { roundFacts, seatName, tally } from "../table/seats.js";
import { roundLabel, shortName } from "../words.js";

const moveText = (move) => (move.card ? cardText(move.card) : move.bid);

function describeOwnMove({ card, bid }) {
  return card
    ? gettext("You played %(card)s", { card: cardText(card) })
    : gettext("You bid %(bid)s", { bid });
}

function describeMove({ card, bid }, name) {
  return card
    ? gettext("%(name)s played %(card)s", { name, card: cardText(card) })
    : gettext("%(name)s bid %(bid)s", { name, bid });
}

const betterMove = (move) => gettext("Better: %(move)s", { move: moveText(move) });

function drawSeat(position, seat, verdict) {
  const { round, next_move: next } = position;
  const played = round.trick.find((each) => each.seat === seat.seat);
  const mark = (name) => ({
    class: { chosen: name === next.card, better: verdict?.mistake && name === verdict.best.card },
  });
  return h(
    "li",
    { class: { turn: seat.seat === next.seat } },
    h(
      ".plate",
      seatName(seat),
      tally(round, seat.seat),
      h(
        "small",
        points(position.totals[seat.seat]),
        round.dealer === seat.seat && [" · ", pgettext("marks the dealer", "deals")],
      ),
    ),
    h(
      ".open-hand",
      { "--cards": Math.max(1, round.cards) },
      sorted(position.hands[seat.seat]).map((name) => card(name, mark(name))),
    ),
    h(".slot", played && card(played.card)),
  );
}

function drawVerdict(verdict) {
  const choice = (each) =>
    h(
      "li",
      { class: { chosen: each.card === verdict.chosen.card && each.bid === verdict.chosen.bid } },
      h("b", moveText(each)),
      h("small", tenths(each.points)),
    );
  return [
    verdict.mistake
      ? h(
          "p.problem",
          gettext("This cost about %(loss)s points.", { loss: tenths(verdict.loss) }),
          " ",
          h("span.together", betterMove(verdict.best)),
        )
      : h("p", verdict.choices.length > 1 ? gettext("A sound choice.") : gettext("You had no choice.")),
    h("ul.options", { "aria-label": gettext("Expected points of each choice") }, verdict.choices.map(choice)),
  ];
}

function drawReview(review, goTo) {
  if (review.status === "failed")
    return h("p.problem", gettext("The review failed. Open this page again to retry."));
  if (review.status !== "done")
    return [
      h("p", gettext("Going over your moves…")),
      h("progress", { max: 100, value: review.progress, "aria-label": gettext("Review") }),
    ];
  const line = (each) => {
    const text = h(
      "span.grows",
      h("b", describeOwnMove(each.chosen)),
      h(
        "small",
        gettext("Round %(round)s. Better: %(move)s", { round: each.round, move: moveText(each.best) }),
      ),
    );
    return h(
      "li",
      h("button", { onclick: () => goTo(each.move_number) }, text, h("span.badge.bad", tenths(-each.loss))),
    );
  };
  return [
    review.mistakes.length
      ? h("ul.games", review.mistakes.map(line))
      : h("p", gettext("No clear mistakes. Well played.")),
    h("p.soft", gettext("Expected points lost, judged only by what you could see at the time.")),
  ];
}

export async function replayPage({ root, signal, params: [id], query }) {
  setTitle(gettext("Replay"));
  const view = await get(`games/${id}/`, signal);
  const last = view.move_number - 1;
  const clampMove = (number) => Math.max(0, Math.min(last, Math.trunc(number) || 0));
  const fetchPosition = (number) => get(`games/${id}/positions/${number}/`, signal);
  let wanted = clampMove(query.get("move"));
  let position = await fetchPosition(wanted);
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
    oninput: () => goTo(slider.value),
  });
  const rounds = select(
    { "aria-label": gettext("Round"), onchange: () => goTo(rounds.value) },
    position.round_starts.map((start, at) => [start, roundLabel(at + 1)]),
  );

  function draw() {
    const { round, next_move: next, last_trick: trick } = position;
    const verdict = review?.moves.find((each) => each.move_number === position.move_number);
    fill(
      board,
      roundFacts(round, view),
      h(
        "ol",
        view.seats.map((seat) => drawSeat(position, seat, verdict)),
      ),
    );
    const before =
      trick &&
      !round.trick.length &&
      (trick.round === round.number || position.round_starts.includes(position.move_number));
    fill(
      comment,
      h(
        "p",
        h(
          "b",
          next.seat === view.me?.seat
            ? describeOwnMove(next)
            : describeMove(next, shortName(view.seats[next.seat])),
        ),
      ),
      verdict && drawVerdict(verdict),
      before &&
        h(
          "p.soft",
          gettext("%(name)s won the trick before: %(cards)s", {
            name: shortName(view.seats[trick.winner]),
            cards: trick.cards.map((each) => [cardText(each.card), " "]),
          }),
        ),
    );
    rounds.value = position.round_starts[round.number - 1];
  }

  let loading = false;
  async function goTo(number) {
    slider.value = wanted = clampMove(number);
    if (loading) return;
    loading = true;
    try {
      while (position.move_number !== wanted) {
        position = await fetchPosition(wanted);
        draw();
      }
      history.replaceState(null, "", `?move=${wanted}`);
    } catch (error) {
      showError(error);
    } finally {
      loading = false;
    }
  }

  const onKey = ({ key, target, altKey }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !altKey && !target.matches("input, select")) goTo(wanted + step);
  };
  document.addEventListener("keydown", onKey, { signal });
  const step = (label, by) => button(by > 0 ? ".primary" : "", label, () => void goTo(wanted + by));
  const controls = h(
    "section.panel.stack.tight.steering",
    h(
      ".stepper",
      step(pgettext("to the previous move", "Back"), -1),
      rounds,
      step(pgettext("to the next move", "Next"), 1),
    ),
    h("div", marks, slider),
    comment,
  );
  const aside = h(
    "aside.stack",
    view.me && h("section.panel", h("h2", gettext("Your costliest mistakes")), mistakes),
    h("a", { href: `/games/${id}/` }, gettext("Back to the result")),
  );
  fill(
    root,
    h(".replay", { "--seats": view.seats.length }, h("h1.unseen", gettext("Replay")), board, controls, aside),
  );
  slider.value = wanted;
  draw();

  if (!view.me) return;
  const showMistake = async (number) => {
    await goTo(number);
    scrollTo(0, 0);
    board.querySelector(".turn").scrollIntoView({ block: "nearest" });
  };
  try {
    review = await post(`games/${id}/review/`, undefined, signal);
    for (;;) {
      fill(mistakes, drawReview(review, showMistake));
      if (review.status !== "working") break;
      await pause(700, signal);
      review = await get(`games/${id}/review/`, signal);
    }
  } catch (error) {
    return fill(mistakes, h("p.problem", error.message));
  }
  fill(
    marks,
    review.mistakes.map((each) => h("span", { "--at": each.move_number / last })),
  );
  draw();
}
