// Server-Sent Events over fetch, which unlike EventSource can send a token.

import type { Client } from "openapi-fetch";
import type { components, paths } from "./api.js";

export type GameEvent = components["schemas"]["Event"];

/** A game's events after `after`, each once, until the game is over. */
export async function* follow(api: Client<paths>, id: string, after: number) {
  for (;;) {
    try {
      const { data, error, response } = await api.GET("/api/v1/games/{id}/stream/", {
        params: { path: { id }, query: { after } },
        parseAs: "stream",
      });
      if (response.status === 204) return;
      if (response.status >= 400 && response.status < 500) throw new Error(error?.errors[0]?.detail);
      for await (const line of data ? lines(data) : []) {
        if (!line.startsWith("data:")) continue;
        const event: GameEvent = JSON.parse(line.slice("data:".length));
        after = event.seq;
        yield event;
      }
    } catch (failure) {
      // This is how fetch reports a broken connection.
      if (!(failure instanceof TypeError)) throw failure;
    }
    await pause();
  }
}

export function pause() {
  return new Promise((resolve) => setTimeout(resolve, 1000));
}

async function* lines(body: ReadableStream<Uint8Array>) {
  const decoder = new TextDecoder();
  let rest = "";
  for await (const chunk of body) {
    const parts = (rest + decoder.decode(chunk, { stream: true })).split("\n");
    rest = parts.pop() ?? "";
    yield* parts;
  }
}
