// Cards, drawn as SVG so that the suit symbols do not depend on the device's fonts.
import { h, svg } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";

const SUIT_CLASSES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const SHAPES = {
  S: "M50 2C40 22 6 40 6 62c0 22 28 26 40 8-1 12-5 21-13 28h34c-8-7-12-16-13-28 12 18 40 14 40-8C94 40 60 22 50 2z",
  H: "M50 96C40 76 4 56 4 30 4 2 42-2 50 26 58-2 96 2 96 30c0 26-36 46-46 66z",
  D: "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0z",
  C: "M37 41a22 22 0 1 1 26 0 22 22 0 1 1-9 30c1 12 5 20 13 27H33c8-7 12-15 13-27a22 22 0 1 1-9-30z",
};
const HATS = {
  K: "M43 78 40 54l13 10 12-18 12 18 13-10-3 24zM43 81h44v5H43z",
  Q: "M45 80 41 60l11 9 4-15 9 13 9-13 4 15 11-9-4 20q-20 8-40 0zM61 50a4 4 0 1 1 8 0 4 4 0 1 1-8 0",
  J: "M43 79q0-18 22-19 4-13 23-13-2 11-14 15 13 4 13 17zM41 81h48v5H41z",
};

export const SUITS = Object.keys(SUIT_CLASSES);
export const isSuit = (value) => SUITS.includes(value);

export function suitName(suit) {
  return {
    S: pgettext("suit", "spades"),
    H: pgettext("suit", "hearts"),
    D: pgettext("suit", "diamonds"),
    C: pgettext("suit", "clubs"),
  }[suit];
}

function rankName(rank) {
  const names = {
    T: "10",
    J: pgettext("rank", "jack"),
    Q: pgettext("rank", "queen"),
    K: pgettext("rank", "king"),
    A: pgettext("rank", "ace"),
  };
  return names[rank] ?? rank;
}

/** The number or letter in a card's corner. */
function rankSymbol(rank) {
  const symbols = {
    T: "10",
    J: pgettext("letter on a jack", "J"),
    Q: pgettext("letter on a queen", "Q"),
    K: pgettext("letter on a king", "K"),
    A: pgettext("letter on an ace", "A"),
  };
  return symbols[rank] ?? rank;
}

export function cardName([rank, suit]) {
  const values = { rank: rankName(rank) };
  return {
    S: gettext("%(rank)s of spades", values),
    H: gettext("%(rank)s of hearts", values),
    D: gettext("%(rank)s of diamonds", values),
    C: gettext("%(rank)s of clubs", values),
  }[suit];
}

/** The API sorts a hand. This only puts a black suit between the red ones. */
export const sorted = (hand) => hand.toSorted((a, b) => "CDSH".indexOf(a[1]) - "CDSH".indexOf(b[1]));

export function suitIcon(suit, label) {
  const spoken = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return svg(
    `svg.suit.${SUIT_CLASSES[suit]}`,
    { viewBox: "0 0 100 100", ...spoken },
    svg("path", { d: SHAPES[suit] }),
  );
}

/** A small rank and suit symbol, for use inside a sentence. */
export function cardText(card) {
  const text = [rankSymbol(card[0]), suitIcon(card[1])];
  return h("span.card-text", { role: "img", "aria-label": cardName(card) }, text);
}

/** A suit symbol on a card's white, which shows on any background. */
export const suitChip = (suit, label = suitName(suit)) =>
  h("span.card-text.bare", { role: "img", "aria-label": label }, suitIcon(suit));

export function face([rank, suit]) {
  const pip = (x, y, size) =>
    svg("path", { d: SHAPES[suit], transform: `translate(${x} ${y}) scale(${size / 100})` });
  const narrow = rank === "T" && { textLength: 40, lengthAdjust: "spacingAndGlyphs", x: 23 };
  const court = HATS[rank] && [
    svg("rect.court", { x: 37, y: 42, width: 56, height: 91, rx: 7 }),
    svg("path.hat", { d: HATS[rank] }),
    pip(47, 92, 36),
  ];
  return svg(
    `svg.face.${SUIT_CLASSES[suit]}`,
    { viewBox: "0 0 100 140", "aria-hidden": true },
    svg("text", { x: 21, y: 37, ...narrow }, rankSymbol(rank)),
    pip(7, 44, 27),
    court || pip(36, 73, 56),
  );
}

export const card = (name, attributes = {}) =>
  h("span.card", { role: "img", "aria-label": cardName(name), ...attributes }, face(name));

export const cardBack = (label) => h("span.card.back", { role: "img", "aria-label": label });
