// Requests to the API, and the login that they carry.
import { pause } from "./dom.js";
import { gettext, locale } from "./i18n.js";
import { errorText } from "./refusals.js";
import { forget, recall, remember } from "./stored.js";

const ROOT = "/api/v1/";
const REQUEST_TIMEOUT = 10_000;
const COOKIE_POLL_INTERVAL = 1000;
// How long a change of cookie waits for earlier requests, which may have been lost.
const LONGEST_WAIT = 3000;
// A change of cookie sends these itself, so they cannot wait for it.
const LOGIN_ROUTES = /^(auth|me\/delete)\//;
const unanswered = new Set();
let cookieChange = null;
let clockSkew = 0;
// The login itself is in a cookie that scripts cannot read. This is what the server last said of it.
let session = null;
// The CSRF cookie at that time. Every login and logout changes it, in any tab and on any page.
let sessionCookie = null;
let sessionChange = null;

export class Refusal extends Error {
  constructor(status, errors) {
    super(errors.map(errorText).join(" "));
    Object.assign(this, { status, errors, code: errors[0].code });
  }
}

export const me = () => session?.player ?? null;
export const mayUseAdmin = () => Boolean(session?.admin);
export const areClubsOpen = () => Boolean(session?.open_clubs);
export const isLoginKnown = () => session !== null;
export const serverNow = () => Date.now() + clockSkew;

const csrfCookie = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

function setSession(value, cookie = csrfCookie()) {
  [session, sessionCookie] = [value, cookie];
  remember("session", { value, cookie });
  dispatchEvent(new Event("login-changed"));
}

/** Until the server answers, go by what it said last time, unless the browser has logged in or out since. */
export function assumeLastLogin() {
  const last = recall("session");
  sessionCookie = csrfCookie();
  session ??= last?.cookie === sessionCookie ? last.value : { player: null };
  dispatchEvent(new Event("page-changed"));
}

/** Resolves once the server has said who is logged in, and no login or logout is under way. */
export const loginIsRead = () => Promise.resolve(sessionChange);

/** Note a login that this tab has just made, or with null, ended. */
export const setLogin = (login) => setSession({ ...session, player: login?.player ?? null, admin: false });
export const setProfile = (player) => setSession({ ...session, player }, sessionCookie);

/** Run changes to the session one at a time, so that this tab never takes its own for another's. */
function inTurn(change) {
  const run = (sessionChange ?? Promise.resolve()).then(change);
  const settled = run.catch(() => {}).then(() => sessionChange === settled && (sessionChange = null));
  sessionChange = settled;
  return run;
}

/**
 * Run a `change` that replaces or ends the cookie, with none of this tab's other requests under way.
 * One that crossed it would carry a cookie that the server has revoked, and be refused.
 */
export function changeCookie(change) {
  if (!me()) return change();
  const run = Promise.race([Promise.allSettled(unanswered), pause(LONGEST_WAIT)]).then(change);
  const settled = run.catch(() => {}).then(() => cookieChange === settled && (cookieChange = null));
  cookieChange = settled;
  return run;
}

/** If a page was drawn for someone else, it is drawn anew. */
async function readSession(until) {
  const cookie = csrfCookie();
  const answer = await get("auth/session/", until);
  const isReplaced = isLoginKnown() && me()?.id !== answer.player?.id;
  setSession(answer, cookie || csrfCookie());
  if (isReplaced) dispatchEvent(new Event("login-replaced"));
}

/** Find out who is logged in. Release 1.0.0 kept a token in localStorage, which moves to the cookie. */
export const loadLogin = (until = new AbortController().signal) =>
  inTurn(async () => {
    const token = recall("login")?.token;
    if (token) {
      try {
        const headers = { Authorization: `Bearer ${token}` };
        await send("POST", "auth/session/from-token/", undefined, { until, headers });
      } catch (error) {
        if (error.status !== 401) throw error;
      }
    }
    await readSession(until);
    // If the browser refused the cookie, the token may be all that a guest has.
    if (token && csrfCookie()) forget("login");
  });

export const refreshLogin = () => inTurn(() => readSession());

const isSessionStale = () => isLoginKnown() && !sessionChange && csrfCookie() !== sessionCookie;

export function watchLogin() {
  const check = () => !document.hidden && isSessionStale() && refreshLogin().catch(() => {});
  setInterval(check, COOKIE_POLL_INTERVAL);
  document.addEventListener("visibilitychange", check);
}

/** `route` is one of those under auth/ that answer with a login. */
export const logIn = (route, values) =>
  inTurn(async () => {
    await changeCookie(() => post(`auth/${route}/`, { ...values, cookie: true }).then(setLogin));
    // Only the link to the admin depends on this.
    if (!me().guest) await readSession().catch(() => {});
  });

/** Create a guest, unless someone is logged in. A guest who is there already takes the name. */
export async function ensureLoggedIn(name) {
  name = name?.trim();
  if (!me()) await logIn("guest", name ? { name } : {});
  if (name && me().guest && name !== me().name) setProfile(await send("PATCH", "me/", { name }));
}

/** A page that was drawn for one person must not act for another. */
async function requireSameLogin(method, path) {
  const before = me();
  if (before && method !== "GET" && isSessionStale()) await refreshLogin();
  while (cookieChange && !LOGIN_ROUTES.test(path)) await cookieChange;
  if (me()?.id !== before?.id)
    throw new Refusal(409, [{ detail: gettext("The login has changed. Try again.") }]);
}

export const isOffline = () => !document.getElementById("offline").hidden;

export function setOffline(offline) {
  if (offline === isOffline()) return;
  document.getElementById("offline").hidden = !offline;
  dispatchEvent(new Event("connection-changed"));
}

export const noAnswer = () => new Error(gettext("The server does not answer. Try again."));

/** Send a request once. Returns the Response, or throws a Refusal or a network error. */
export async function request(path, { method = "GET", body, headers = {}, signal, keepalive } = {}) {
  await requireSameLogin(method, path);
  const isJSON = body && !(body instanceof FormData);
  // Use only the path of a pagination link, because behind a proxy its scheme may be wrong.
  const sent = fetch(ROOT + path.split(ROOT).pop(), {
    method,
    signal,
    keepalive,
    // After the back button, a browser would otherwise reuse an answer without asking the server.
    cache: "no-cache",
    body: isJSON ? JSON.stringify(body) : body,
    headers: {
      // Asks for error messages that call fields by their labels instead of their API names.
      Prefer: "labels",
      "Accept-Language": locale(),
      ...(isJSON && { "Content-Type": "application/json" }),
      ...(method !== "GET" && { "X-CSRFToken": csrfCookie() }),
      ...headers,
    },
  });
  unanswered.add(sent);
  const response = await sent
    .finally(() => unanswered.delete(sent))
    .catch((error) => Promise.reject(signal?.aborted ? error : noAnswer()));
  // The Date header is rounded down to a second, so a small difference is only noise.
  const skew = Date.parse(response.headers.get("Date")) + 500 - Date.now();
  clockSkew = Math.abs(skew) > 2500 ? skew : 0;
  if (response.ok) return response;
  const errors = (await response.json().catch(() => null))?.errors;
  // An error in another shape comes from a proxy, or from a network's own login page.
  if (!errors?.[0]?.code) {
    const tooLarge = { detail: gettext("That is more than this server takes at once.") };
    throw response.status === 413 ? new Refusal(413, [tooLarge]) : noAnswer();
  }
  // The login was ended from another device, or has expired.
  if (errors[0].code === "not_authenticated" && me()) refreshLogin().catch(() => {});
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
      if (!until) throw noAnswer();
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
