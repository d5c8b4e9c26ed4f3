// Secret hands and an open trick, with no rules to check: the least that boardgame.io could be asked to do.
const { PlayerView } = require("boardgame.io/core");

const SUITS = ["C", "D", "H", "S"];
const RANKS = [..."56789TJQKA"];

function dealHands() {
  return { ...SUITS.map((suit) => RANKS.map((rank) => rank + suit)) };
}

function playCard({ G, playerID }) {
  if (G.trick.length === SUITS.length) G.trick = [];
  G.trick.push(G.players[playerID].pop());
  G.moveNumber += 1;
  if (G.moveNumber % (SUITS.length * RANKS.length) === 0) G.players = dealHands();
}

module.exports = {
  name: "cards",
  setup: () => ({ players: dealHands(), trick: [], moveNumber: 0 }),
  moves: { playCard: { move: playCard, client: false } },
  turn: { maxMoves: 1 },
  playerView: PlayerView.STRIP_SECRETS,
};
