// node server.js PORT DATABASE_URL
const { PostgresStore } = require("bgio-postgres");
const { Server } = require("boardgame.io/server");

const game = require("./game");

const [port, databaseUrl] = process.argv.slice(2);
const db = new PostgresStore(databaseUrl, { logging: false });
// The port goes to Node's `listen` as it is, and a bare number would open every address.
Server({ games: [game], db, origins: [] }).run({ port: { host: "127.0.0.1", port: Number(port) } }, () =>
  console.log("ready"),
);
