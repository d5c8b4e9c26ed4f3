// The screen of a game in play. Each part is drawn again only when its facts change.
import { me as player, post } from "../api.js";
import { h, refill } from "../dom.js";
import { button, confirmed, dialog, showError } from "../parts/controls.js";
import { showHowToPlay } from "../parts/rules_form.js";
import { scorecard, totalsChart } from "../parts/scorecard.js";
import { settings } from "../parts/settings.js";
import { go } from "../router.js";
import { recall, remember } from "../stored.js";
import { shortName } from "../words.js";
import { drawBids, drawHand, moveFocus } from "./hand.js";
import { drawSeats, roundFacts } from "./seats.js";
import { isMyTurn, scorecardOf } from "./state.js";

const CROWDED_FROM_SEATS = 7;

function prompt({ me, round, seats }, moment) {
  const name = (seat) => (seat === me?.seat ? "You" : shortName(seats[seat]));
  if (moment.recalled) return `${name(moment.recalled.winner)} won the last trick`;
  if (moment.scores) return `End of round ${round.number}`;
  if (moment.winner !== undefined)
    return `${name(moment.winner)} ${moment.winner === me?.seat ? "win" : "wins"} the trick`;
  if (me?.legal_bids.length)
    return round.blind
      ? "Blind round: you see every card but your own. Your bid?"
      : "How many tricks will you win?";
  if (me?.legal_cards.length) return round.trick.length ? "Your turn" : "Your lead";
  return round.turn === null ? "" : `${shortName(seats[round.turn])} is ${round.phase}…`;
}

function showMenu(view) {
  const alone = view.seats.filter((seat) => seat.player_id && !seat.absent).length === 1;
  const leave = async () => {
    const detail = alone
      ? "Nobody else is at the table, so this may end the game."
      : "A bot takes your seat, and you can take it back.";
    if (!(await confirmed("Leave this game?", detail, "Leave"))) return;
    await post(`games/${view.id}/leave/`);
    go("/");
  };
  dialog(
    "Options",
    settings(),
    view.me && !view.seats[view.me.seat].absent && button(".danger", "Leave the game", leave),
  );
}

/** A hint that points a guest to the rules, until they have read them or dismissed it. */
function welcome(view) {
  if (!view.me || !player()?.guest || recall("welcomed")) return null;
  const dismiss = () => {
    remember("welcomed", true);
    element.remove();
  };
  const element = h(
    ".welcome",
    h(
      "p",
      "New to Oh Hell? ",
      h("button.link", { onclick: () => showHowToPlay(view).then(dismiss, showError) }, "Read the rules"),
    ),
    button(".quiet", "✕", dismiss, { "aria-label": "Hide this hint" }),
  );
  return element;
}

/** `table` is { view, scored, moment, pending }. `move` sends a bid or a card. */
export function playingScreen(table, move, redraw, signal) {
  const { view } = table;
  const [facts, seats, tools] = [h("div"), h("ol.seats", { "aria-label": "Seats" }), h(".tools")];
  const [promptLine, bids, hand, scores] = [h("p.prompt"), h(".bids"), h("div"), h(".stack")];
  const ownArea = h(".mine", { tabindex: -1 }, promptLine, bids, hand);
  document.addEventListener("keydown", moveFocus, { signal });
  const hint = welcome(view);
  // Where the scorecard has no room beside the table, a dialog shows it.
  const scoresInDialog = h(".stack");
  const drawScores = () => {
    const card = scorecardOf(view, table.scored);
    return [scorecard(view, card), totalsChart(view, card)];
  };
  const recallTrick = () => {
    table.moment.recalled = table.moment.recalled ? undefined : view.last_trick;
    redraw();
  };
  const aside = h("aside.panel", h("h2", "Scorecard"), scores);
  const showScores = () => {
    dialog("Scorecard", scoresInDialog);
    scoresInDialog.querySelector("tfoot").scrollIntoView({ block: "nearest" });
  };
  let drawnRound;
  const element = h(
    ".game",
    { "--seats": view.seats.length },
    h("h1.unseen", "The table"),
    h(".felt", { class: { crowded: view.seats.length >= CROWDED_FROM_SEATS } }, hint, facts, seats, ownArea, tools),
    aside,
  );

  function draw() {
    const { moment, pending } = table;
    const { round } = view;
    const asked = isMyTurn(view) && pending !== view.move_number;
    const me = view.me && (asked ? view.me : { ...view.me, legal_bids: [], legal_cards: [] });
    if (round.number > 2) hint?.remove();
    const shown = { ...view, me };
    const away = me && view.seats[me.seat].absent;
    const text = pending === view.move_number ? "" : prompt(shown, moment);
    const byKeyboard = ownArea.matches(":focus-visible, :has(:focus-visible)");
    refill(facts, [round.number, round.bids, round.phase], () => roundFacts(round, view.hand_sizes.length));
    refill(seats, [round, view.seats, moment], () => drawSeats(view, moment));
    delete moment.fresh;
    refill(promptLine, text, () => text);
    ownArea.classList.toggle("asked", asked);
    if (me) {
      const reclaim = button(".gold", "A bot has your seat. Take it back", () =>
        post(`games/${view.id}/reclaim/`),
      );
      refill(bids, [me.legal_bids, away], () => (away ? reclaim : drawBids(shown, move)));
      refill(hand, [me, round.number, round.blind && [round.trick, round.tricks_won]], () =>
        drawHand(shown, move),
      );
    }
    // The focused card or bid has been removed. Keep the focus here, or it would jump to the page's top.
    if (byKeyboard && !document.activeElement.matches("[data-move]"))
      (ownArea.querySelector("[data-move]") ?? ownArea).focus({ preventScroll: true });
    refill(tools, [Boolean(view.last_trick), Boolean(moment.recalled)], () => [
      button(".on-felt", "Last trick", recallTrick, {
        disabled: !view.last_trick,
        "aria-pressed": `${Boolean(moment.recalled)}`,
      }),
      button(".on-felt.scores", "Scores", showScores),
      button(".on-felt", "How to play", () => showHowToPlay(view)),
      button(".on-felt", "Options", () => showMenu(view)),
    ]);
    for (const each of [scores, scoresInDialog])
      refill(each, [round.bids, round.number, table.scored.length], drawScores);
    // Scroll the scorecard to the latest round whenever a new one starts.
    if (drawnRound !== round.number) aside.scrollTop = aside.scrollHeight;
    drawnRound = round.number;
  }
  return { element, draw };
}
