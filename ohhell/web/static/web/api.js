// Requests to the API, and the login that they carry.
import { pause } from "./dom.js";
import { recall, remember } from "./stored.js";

const ROOT = "/api/v1/";
const PATIENCE = 10_000;
let clockSkew = 0;

export class Refusal extends Error {
  constructor(status, errors) {
    super(errors.map((error) => error.detail).join(" "));
    Object.assign(this, { status, errors, code: errors[0].code });
  }
}

export const me = () => recall("login")?.player ?? null;
export const serverNow = () => Date.now() + clockSkew;

export function setLogin(login) {
  remember("login", login);
  dispatchEvent(new Event("login-changed"));
}

export const setProfile = (player) => setLogin({ ...recall("login"), player });

export async function beSomeone(name) {
  if (!me()) setLogin(await post("auth/guest/", name ? { name } : {}));
}

export function setOffline(offline) {
  document.getElementById("offline").hidden = !offline;
}

/** One attempt. It answers with the Response, or throws a Refusal or a network error. */
export async function request(path, { method = "GET", body, headers = {}, signal } = {}) {
  const token = recall("login")?.token;
  // A page's `next` link is a whole address, whose scheme a proxy may have got wrong.
  const response = await fetch(ROOT + path.split(ROOT).pop(), {
    method,
    signal,
    body: body && JSON.stringify(body),
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    },
  });
  const skew = Date.parse(response.headers.get("Date")) + 500 - Date.now();
  clockSkew = Math.abs(skew) > 2500 ? skew : 0;
  if (response.ok) return response;
  const { errors } = await response.json();
  if (errors[0].code === "authentication_failed" && token === recall("login")?.token) {
    setLogin(null);
    dispatchEvent(new Event("login-lost"));
  }
  throw new Refusal(response.status, errors);
}

export const isPassing = (error) => !(error instanceof Refusal) || error.status > 500;

/** With `until`, a signal, a request that is safe to repeat is sent until it gets an answer. */
export async function send(method, path, body, { until, headers } = {}) {
  for (let attempt = 0; ; attempt++) {
    try {
      const signal = AbortSignal.timeout(PATIENCE);
      const response = await request(path, { method, body, headers, signal });
      const answer = response.status === 204 ? null : await response.json();
      setOffline(false);
      until?.throwIfAborted();
      return answer;
    } catch (error) {
      until?.throwIfAborted();
      if (!isPassing(error)) {
        setOffline(false);
        throw error;
      }
      if (!until) throw new Error("The server does not answer. Try again.");
      setOffline(true);
      await pause(backOff(attempt), until);
    }
  }
}

export const backOff = (attempt) => Math.min(4000, 300 * 2 ** attempt) * (0.75 + Math.random() / 2);
export const get = (path, until) => send("GET", path, undefined, { until });
export const post = (path, body, until) => send("POST", path, body, { until });

export function create(path, body, until) {
  // randomUUID is missing over plain HTTP, as on a club's own network.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return send("POST", path, body, { until, headers: { "Idempotency-Key": key } });
}

export async function getAll(path, until) {
  const page = await get(path, until);
  return page.next ? [...page.results, ...(await getAll(page.next, until))] : page.results;
}

let book;
export const ruleBook = async (until) => (book ??= await get("rules/", until));
