// node table.js PORT: seats four players and prints "seated". For each line that it then reads, it makes
// one move and prints "seen" when all four have it.
const { createInterface } = require("node:readline");
const { Client, LobbyClient } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");

const game = require("./game");

const server = `http://127.0.0.1:${process.argv[2]}`;

function reaching(seat, moveNumber) {
  return new Promise((resolve) => {
    const unsubscribe = seat.subscribe((state) => {
      if (state?.G.moveNumber === moveNumber) setImmediate(() => resolve(unsubscribe()));
    });
  });
}

async function connect(matchID, { playerID, playerCredentials }) {
  const seat = Client({
    game,
    matchID,
    playerID,
    credentials: playerCredentials,
    multiplayer: SocketIO({ server, socketOpts: { forceNew: true, transports: ["websocket"] } }),
    debug: false,
  });
  seat.start();
  await reaching(seat, 0);
  return seat;
}

async function main() {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 4 });
  // Everyone joins first, since connecting rewrites the list of players and can undo a join.
  const players = [];
  for (const playerName of ["A", "B", "C", "D"]) {
    players.push(await lobby.joinMatch(game.name, matchID, { playerName }));
  }
  const seats = [];
  for (const player of players) seats.push(await connect(matchID, player));
  console.log("seated");
  let made = 0;
  for await (const _ of createInterface({ input: process.stdin })) {
    seats[made++ % seats.length].moves.playCard();
    await Promise.all(seats.map((seat) => reaching(seat, made)));
    console.log("seen");
  }
}

main();
