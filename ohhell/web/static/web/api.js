// Requests to the API, and the login that they carry.
import { pause } from "./dom.js";
import { gettext } from "./i18n.js";
import { errorText } from "./refusals.js";
import { recall, remember } from "./stored.js";

const ROOT = "/api/v1/";
const REQUEST_TIMEOUT = 10_000;
let clockSkew = 0;

export class Refusal extends Error {
  constructor(status, errors) {
    super(errors.map(errorText).join(" "));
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

/** Create a guest account, unless someone is logged in already. */
export async function ensureLoggedIn(name) {
  if (!me()) setLogin(await post("auth/guest/", name ? { name } : {}));
}

export function setOffline(offline) {
  document.getElementById("offline").hidden = !offline;
}

/** Send a request once. Returns the Response, or throws a Refusal or a network error. */
export async function request(path, { method = "GET", body, headers = {}, signal } = {}) {
  const token = recall("login")?.token;
  // Use only the path of a pagination link, because behind a proxy its scheme may be wrong.
  const response = await fetch(ROOT + path.split(ROOT).pop(), {
    method,
    signal,
    body: body && JSON.stringify(body),
    headers: {
      // Asks for error messages that call fields by their labels instead of their API names.
      Prefer: "labels",
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    },
  });
  // The Date header is rounded down to a second, so a small difference is only noise.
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

/** Whether a retry may succeed: the network failed, or the server is unavailable for now. */
export const isTransient = (error) => !(error instanceof Refusal) || error.status > 500;

/**
 * Send a request and return its JSON. With `until`, an AbortSignal, transient failures are retried
 * until that signal aborts. Pass it only for a request that is safe to repeat.
 */
export async function send(method, path, body, { until, headers } = {}) {
  for (let attempt = 0; ; attempt++) {
    try {
      const signal = AbortSignal.timeout(REQUEST_TIMEOUT);
      const response = await request(path, { method, body, headers, signal });
      const answer = response.status === 204 ? null : await response.json();
      setOffline(false);
      until?.throwIfAborted();
      return answer;
    } catch (error) {
      until?.throwIfAborted();
      if (!isTransient(error)) {
        setOffline(false);
        throw error;
      }
      if (!until) throw new Error(gettext("The server does not answer. Try again."));
      setOffline(true);
      await pause(retryDelay(attempt), until);
    }
  }
}

/** Exponential backoff with jitter, in milliseconds. */
export const retryDelay = (attempt) => Math.min(4000, 300 * 2 ** attempt) * (0.75 + Math.random() / 2);
export const get = (path, until) => send("GET", path, undefined, { until });
export const post = (path, body, until) => send("POST", path, body, { until });

/** POST with an idempotency key, so that a retry cannot create the same thing twice. */
export function create(path, body, until) {
  // crypto.randomUUID needs HTTPS, which a server on a club's own network may not have.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return send("POST", path, body, { until, headers: { "Idempotency-Key": key } });
}

export async function getAll(path, until) {
  const page = await get(path, until);
  return page.next ? [...page.results, ...(await getAll(page.next, until))] : page.results;
}

let book;
export const ruleBook = async (until) => (book ??= await get("rules/", until));
