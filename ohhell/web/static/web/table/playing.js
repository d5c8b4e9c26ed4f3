// The screen of a game in play. Each part is drawn again only when its facts change.
import { me as player, post } from "../api.js";
import { h, refill } from "../dom.js";
import { gettext } from "../i18n.js";
import { load } from "../loading.js";
import { button, confirmed, dialog, showError } from "../parts/controls.js";
import { scorecard, totalsChart } from "../parts/scorecard.js";
import { settings } from "../parts/settings.js";
import { pushOffer } from "../push/offer.js";
import { go } from "../router.js";
import { recall, remember } from "../stored.js";
import { shortName } from "../words.js";
import { drawBids, drawHand, leadReason, moveFocus } from "./hand.js";
import { autoPlayOffer, autoPlaySwitch, mayChooseNext, nextCardNote } from "./in_advance.js";
import { drawSeats, roundFacts } from "./seats.js";
import { clockButton, drawStall, mayStartClock, watchSilence } from "./stalls.js";
import { hasCompany, isMyTurn, isSlow, scorecardOf } from "./state.js";
import { drawNotice, drawVoteChoices, noticeFacts } from "./votes.js";

const CROWDED_FROM_SEATS = 7;

function prompt({ me, round, seats, lapses_at }, moment) {
  const isOwn = (seat) => seat === me?.seat;
  const name = (seat) => shortName(seats[seat]);
  if (moment.recalled)
    return isOwn(moment.recalled.winner)
      ? gettext("You won the last trick")
      : gettext("%(name)s won the last trick", { name: name(moment.recalled.winner) });
  if (moment.scores) return gettext("End of round %(round)s", { round: round.number });
  if (moment.winner !== undefined)
    return isOwn(moment.winner)
      ? gettext("You win the trick")
      : gettext("%(name)s wins the trick", { name: name(moment.winner) });
  if (me?.legal_bids.length)
    return round.blind
      ? gettext("Blind round: you see every card but your own. Your bid?")
      : gettext("How many tricks will you win?");
  if (me?.legal_cards.includes(me.next_card)) return gettext("Playing the card that you chose…");
  if (me?.legal_cards.length) return round.trick.length ? gettext("Your turn") : gettext("Your lead");
  if (round.turn === null || lapses_at) return "";
  return round.phase === "bidding"
    ? gettext("%(name)s is bidding…", { name: name(round.turn) })
    : gettext("%(name)s is playing…", { name: name(round.turn) });
}

const othersWantToStop = ({ seats, votes, me }) =>
  seats.every(({ seat, bot }) => bot || seat === me.seat || votes[seat] === "stop");

const showHowToPlay = async (view) => (await load("rules/how_to_play.js")).showHowToPlay(view);

function showMenu({ view, tournament }) {
  const alone = view.seats.filter((seat) => seat.player_id && !seat.absent).length === 1;
  const leave = async () => {
    if (tournament) return tournament.giveUp(view);
    const detail = alone
      ? gettext("Nobody else is at the table, so this may end the game.")
      : othersWantToStop(view)
        ? gettext("Everyone else has asked to stop, so the game will end after this round.")
        : gettext("A bot takes your seat, and you can take it back.");
    if (!(await confirmed(gettext("Leave this game?"), detail, gettext("Leave")))) return;
    await post(`games/${view.id}/leave/`);
    go("/");
  };
  const box = dialog(
    gettext("Options"),
    drawVoteChoices(view, () => box.close()),
    mayStartClock(view) &&
      h(
        ".row.snug",
        clockButton(view, () => box.close()),
      ),
    view.me && autoPlaySwitch(),
    settings(),
    view.me && !view.seats[view.me.seat].absent && button(".danger", gettext("Leave the game"), leave),
  );
}

/** A hint that points a guest to the rules, until they have read them or dismissed it. */
function welcome(view) {
  if (!view.me || !player()?.guest || recall("welcomed")) return null;
  const dismiss = () => {
    remember("welcomed", true);
    element.remove();
  };
  const link = (text) =>
    h("button.link", { onclick: () => showHowToPlay(view).then(dismiss, showError) }, text);
  const element = h(
    ".welcome",
    h("p", gettext("New to Oh Hell? <link>Read the rules</link>", { link })),
    button(".quiet", "✕", dismiss, { "aria-label": gettext("Hide this hint") }),
  );
  return element;
}

/**
 * `table` is { view, scored, moment, pending }, with the page's elements `news` and `nextGame`, and in a
 * `tournament` the module at_table.js. `move` sends a bid or a card, and `chooseNext` a card in advance.
 */
export function playingScreen(table, { move, chooseNext }, redraw, signal) {
  const { view } = table;
  const [facts, seats, tools] = [h("div"), h("ol.seats", { "aria-label": gettext("Seats") }), h(".tools")];
  const [promptLine, bids, hand, scores] = [h("p.prompt"), h(".bids"), h("div"), h(".stack")];
  const ownArea = h(".mine", { tabindex: -1 }, h(".prompt-line", promptLine, table.nextGame), bids, hand);
  document.addEventListener("keydown", moveFocus, { signal });
  const hint = welcome(view);
  const [notice, stall] = [h("div.voting"), h("div")];
  const isSilent = watchSilence(view, redraw, signal);
  let dismissed;
  const dismiss = () => {
    dismissed = JSON.stringify(noticeFacts(view));
    draw();
  };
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
  const aside = h("aside.panel", h("h2", gettext("Scorecard")), scores);
  const showScores = () => {
    dialog(gettext("Scorecard"), scoresInDialog);
    scoresInDialog.querySelector("tfoot").scrollIntoView({ block: "nearest" });
  };
  let drawnRound;
  const element = h(
    ".game",
    { "--seats": view.seats.length },
    h("h1.unseen", gettext("The table")),
    h(
      ".felt",
      { class: { crowded: view.seats.length >= CROWDED_FROM_SEATS } },
      h(
        ".notices",
        table.tournament?.tournamentLine(view, signal),
        table.news,
        stall,
        notice,
        hint,
        h(".offers", isSlow(view) && hasCompany(view) && [pushOffer(), autoPlayOffer()]),
      ),
      facts,
      seats,
      ownArea,
      tools,
    ),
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
    const isDismissed = dismissed === JSON.stringify(noticeFacts(view));
    refill(notice, [noticeFacts(view), isDismissed], () => !isDismissed && drawNotice(view, dismiss));
    const stalled = [view.lapses_at, view.paused_until, round.turn, round.deadline, isSilent()];
    refill(stall, stalled, () => drawStall(view, isSilent()));
    refill(facts, [round.number, round.bids, round.phase, view.hand_sizes], () => roundFacts(round, view));
    refill(seats, [round, view.seats, moment], () => drawSeats(view, moment));
    delete moment.fresh;
    refill(promptLine, text, () => text);
    ownArea.classList.toggle("asked", asked);
    if (me) {
      const reclaim = button(".gold", gettext("A bot has your seat. Take it back"), () =>
        post(`games/${view.id}/reclaim/`),
      );
      const mayChoose = mayChooseNext(view);
      const note = leadReason(shown) || nextCardNote(view);
      refill(bids, [me.legal_bids, away, Boolean(note), mayChoose, me.next_card], () =>
        away ? reclaim : note ? h("p.hook", note) : drawBids(shown, move),
      );
      refill(hand, [me, mayChoose, round.number, round.blind && [round.trick, round.tricks_won]], () =>
        drawHand(shown, move, mayChoose && chooseNext),
      );
    }
    // The focused card or bid has been removed. Keep the focus here, or it would jump to the page's top.
    if (byKeyboard && !document.activeElement.matches("[data-move]"))
      (ownArea.querySelector("[data-move]") ?? ownArea).focus({ preventScroll: true });
    refill(tools, [Boolean(view.last_trick), Boolean(moment.recalled)], () => [
      button(".on-felt", gettext("Last trick"), recallTrick, {
        disabled: !view.last_trick,
        "aria-pressed": `${Boolean(moment.recalled)}`,
      }),
      button(".on-felt.scores", gettext("Scores"), showScores),
      button(".on-felt", gettext("How to play"), () => showHowToPlay(view)),
      table.talk.button,
      button(".on-felt", gettext("Options"), () => showMenu(table)),
    ]);
    for (const each of [scores, scoresInDialog])
      refill(each, [round.bids, round.number, table.scored.length], drawScores);
    // Scroll the scorecard to the latest round whenever a new one starts.
    if (drawnRound !== round.number) aside.scrollTop = aside.scrollHeight;
    drawnRound = round.number;
  }
  return { element, draw };
}
