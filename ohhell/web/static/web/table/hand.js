// The player's own hand and bids. Only what the API calls legal is enabled.
import { h, range } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { cardBack, cardName, face, sorted } from "../parts/cards.js";
import { hookReason } from "../words.js";

const MOST_CARDS_IN_ONE_ROW = 9;

/** `chooseNext` is given while a card can be chosen in advance. */
export function drawHand({ me, round }, move, chooseNext) {
  if (round.blind && !round.trick.some((each) => each.seat === me.seat) && !round.tricks_won.some(Boolean)) {
    return h(
      ".hand",
      { "--cards": 1, "--row": 1 },
      cardBack(gettext("Your card, which only the others can see")),
    );
  }
  const draw = (card) => {
    const legal = me.legal_cards.includes(card);
    const isNext = card === me.next_card;
    const classes = {
      barred: me.legal_cards.length > 0 && !legal,
      trump: card[1] === round.trump,
      next: isNext,
    };
    const attributes = {
      class: classes,
      "aria-label": cardName(card),
      "data-key": card,
      "aria-disabled": !legal && !chooseNext,
      "aria-pressed": chooseNext && `${isNext}`,
      "data-move": legal,
    };
    return h(
      "button.card",
      {
        ...attributes,
        tabindex: !legal && me.legal_cards.length > 0 && -1,
        onclick: () => (legal ? move({ card }) : chooseNext && chooseNext(isNext ? null : card)),
      },
      face(card),
    );
  };
  const size = me.hand.length || 1;
  const rows = { "--cards": size, "--row": size > MOST_CARDS_IN_ONE_ROW ? Math.ceil(size / 2) : size };
  return h(
    ".hand",
    { role: "group", "aria-label": gettext("Your hand"), ...rows },
    sorted(me.hand).map(draw),
  );
}

export function drawBids({ me, round }, move) {
  if (!me.legal_bids.length) return null;
  const draw = (bid) => {
    const legal = me.legal_bids.includes(bid);
    const attributes = {
      disabled: !legal,
      "data-move": legal,
      "data-key": `bid-${bid}`,
      "aria-label": pgettext("button", "Bid %(bid)s", { bid }),
    };
    return h(
      "button.number",
      { ...attributes, title: !legal && hookReason(round), onclick: () => move({ bid }) },
      bid,
    );
  };
  return [
    h(".numbers", { role: "group", "aria-label": gettext("Your bid") }, range(round.cards + 1).map(draw)),
    round.hooked_bid !== null && h("p.hook", hookReason(round)),
  ];
}

/** Why the server bars some of the leader's cards. */
export function leadReason({ me, round, rules }) {
  const isBarred = !round.trick.length && me.legal_cards.length > 0 && me.legal_cards.length < me.hand.length;
  return rules.break_trump && isBarred && gettext("You may not lead trump until one has been played.");
}

/** The left and right arrow keys move the focus between the legal bids or cards. */
export function moveFocus(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const choices = [...document.querySelectorAll("[data-move]")];
  if (!step || !choices.length || event.altKey || event.metaKey || event.target.closest("dialog, .scrolls"))
    return;
  event.preventDefault();
  const from = choices.indexOf(document.activeElement);
  choices.at(from < 0 ? Math.min(step, 0) : (from + step) % choices.length).focus();
}
