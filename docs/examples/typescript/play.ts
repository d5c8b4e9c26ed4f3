// Plays a short game against two bots: npm run play -- http://127.0.0.1:8000

import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";
import { follow, pause } from "./events.js";

type Schemas = components["schemas"];
type Answer<T> = { data?: T; error?: Schemas["ErrorAnswer"]; response: Response };

const baseUrl = process.argv[2] ?? "http://127.0.0.1:8000";

/** Sends a request that is safe to repeat until it is answered. A refusal throws. */
async function send<T>(request: () => Promise<Answer<T>>): Promise<T> {
  for (let attempt = 1; attempt <= 10; attempt++) {
    const answer = await request().catch(() => undefined);
    if (answer?.data !== undefined) return answer.data;
    if (answer && answer.response.status < 500 && answer.response.status !== 429) {
      throw new Error(answer.error?.errors.map((e) => `${e.code}: ${e.detail}`).join("\n"));
    }
    await pause();
  }
  throw new Error(`${baseUrl} does not answer.`);
}

/** The first legal move, if it is our turn. A view's `me` and `turn_started` both list them. */
function choose(move_number: number, legal: Pick<Schemas["Me"], "legal_bids" | "legal_cards">) {
  const [bid] = legal.legal_bids;
  const [card] = legal.legal_cards;
  if (bid !== undefined) return { move_number, bid };
  if (card !== undefined) return { move_number, card };
}

const { token } = await send(() =>
  createClient<paths>({ baseUrl }).POST("/api/v1/auth/guest/", { body: { name: "Ana" } }),
);
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

const header = { "Idempotency-Key": crypto.randomUUID() };
const game = await send(() =>
  api.POST("/api/v1/games/", {
    params: { header },
    body: { seats: 3, bots: ["easy", "normal"], rules: { sequence: "up_down", max_cards: 3 } },
  }),
);
const params = { path: { id: game.id } };

async function play(body: Schemas["Move"] | undefined) {
  if (body) await send(() => api.POST("/api/v1/games/{id}/moves/", { params, body }));
}

if (game.me) await play(choose(game.move_number, game.me));
for await (const event of follow(api, game.id, game.last_event)) {
  // Any other type is skipped, including those of a later version.
  switch (event.type) {
    case "turn_started":
      await play(choose(event.move_number, event));
      break;
    case "round_finished":
      console.log(`Round ${event.round}: ${event.totals.join(" ")}`);
      break;
    case "game_cancelled":
      throw new Error(`The game was cancelled: ${event.reason}`);
  }
}

const scorecard = await send(() => api.GET("/api/v1/games/{id}/scorecard/", { params }));
for (const { seat, name } of game.seats) {
  console.log(`${name}: place ${scorecard.places[seat]} with ${scorecard.totals[seat]}`);
}
