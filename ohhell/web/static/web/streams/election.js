// Decides which tab holds the browser's connection, and passes what it reads to the others.
//
// A tab that needs the connection to change claims it, with a term above all that it has seen. The
// holder lets go, and every tab that is awake answers with what it follows. So the holder is normally
// the tab in use, and a dead tab drops out at the next claim. It needs only a BroadcastChannel: plain
// HTTP has no Web Locks, and some phones have no SharedWorker.
import { Refusal, me, refreshLogin, setOffline } from "../api.js";
import { pause } from "../dom.js";
import { Connection } from "./connection.js";
import { TAB, deliver, hasFollowers, noteBreak, removeFollower, serve, wants } from "./followers.js";

// Raise the number with any change to the messages. Tabs of two releases then each share their own.
const CHANNEL = "ohhell.streams.1";
// A hidden tab may be frozen at any moment, so it lets a visible one claim first.
const CLAIM_DELAY = { visible: 15, hidden: 200 };
const PING_INTERVAL = { visible: 2000, hidden: 10_000 };
const PONG_TIMEOUT = 2000;
// A visible tab that has not pinged for this long has crashed, and no longer looks at its game.
const SILENT_TAB_TIMEOUT = 10_000;
const LOGIN_RETRY_DELAY = 1000;

const channel = openChannel();
// The highest claim seen.
let leader = { term: 0, tab: "" };
// While this tab is the holder: its connection, its last news's number, and when each tab was last heard.
let held = null;
// The number of the holder's last news. Null once this tab has missed some, until the next claim.
let lastSerial = null;
let isAsleep = false;
let claimTimer, pingTimer;

function openChannel() {
  try {
    return new BroadcastChannel(CHANNEL);
  } catch {
    // A browser that blocks storage may block this too. Each tab then has its own connection.
    return null;
  }
}

const post = (message) => channel?.postMessage({ ...message, from: TAB, leader });
const compare = (a, b) => a.term - b.term || (a.tab > b.tab) - (a.tab < b.tab);
const takesPart = () => hasFollowers() && !isAsleep;

/** Have the connection opened anew, because what this tab needs of it has changed. */
export function changed() {
  if (document.hidden || !takesPart()) post({ type: "vacant" });
  standForElection();
}

const changedIfInvolved = () => (held || hasFollowers()) && changed();

/** Like `changed`, but because the connection may have failed this tab. */
export function reconnect() {
  noteBreak();
  changedIfInvolved();
}

function letGo() {
  held?.connection.close();
  held = null;
  clearTimeout(claimTimer);
  clearTimeout(pingTimer);
}

function standForElection() {
  letGo();
  // The jitter lets the first claim reach the other tabs before they make their own.
  const delay = (document.hidden ? CLAIM_DELAY.hidden : CLAIM_DELAY.visible) * (1 + Math.random());
  if (takesPart()) claimTimer = setTimeout(claim, delay);
}

function claim() {
  // The time puts a new tab's claim above those that were made before it was opened.
  leader = { term: Math.max(Date.now(), leader.term + 1), tab: TAB };
  const connection = new Connection((news) => {
    const message = { type: "news", serial: ++held.serial, news };
    post(message);
    fromLeader.news(message);
    dropSilentTabs();
  });
  [held, lastSerial] = [{ connection, serial: 0, heardAt: new Map() }, 0];
  post({ type: "claim", serial: 0 });
  connection.add(wants());
}

function dropSilentTabs() {
  const isSilent = (tab) => tab !== TAB && performance.now() - held.heardAt.get(tab) > SILENT_TAB_TIMEOUT;
  if (held?.connection.lookingTabs().some(isSilent)) changed();
}

/** Each ping is timed from a message, because a hidden tab's chained timers run only once a minute. */
function pingLater() {
  clearTimeout(pingTimer);
  pingTimer = setTimeout(
    () => {
      if (!takesPart()) return;
      post({ type: "ping" });
      pingTimer = setTimeout(reconnect, PONG_TIMEOUT);
    },
    document.hidden ? PING_INTERVAL.hidden : PING_INTERVAL.visible,
  );
}

/** The connection carries the browser's cookie, but this tab's page was drawn for someone else. */
async function catchUpWithLogin() {
  lastSerial = null;
  await refreshLogin().catch(() => {});
  await pause(LOGIN_RETRY_DELAY);
  if (lastSerial === null) reconnect();
}

const fromLeader = {
  claim() {
    if (!takesPart()) return;
    post({ type: "wants", wants: wants() });
    pingLater();
  },
  pong({ to }) {
    if (to === TAB) pingLater();
  },
  news({ serial, news }) {
    if (lastSerial === null) return;
    lastSerial = serial === lastSerial + 1 ? serial : null;
    // If a message was lost while this tab was suspended, its followers resume from their own points.
    if (lastSerial === null) reconnect();
    else fromConnection[news.type](news);
  },
};

const fromConnection = {
  /** A connection's first items come with the `keys` of the followers that it was opened for. */
  items({ items, keys }) {
    if (keys && serve(keys)) {
      setOffline(false);
      if (items[0].player_id !== (me()?.id ?? null)) return catchUpWithLogin();
    }
    items.forEach(deliver);
  },
  broken({ failures }) {
    noteBreak();
    if (failures && hasFollowers()) setOffline(failures > 1);
  },
  refused({ keys, status, errors }) {
    for (const key of keys) removeFollower(key, new Refusal(status, errors));
  },
};

function receive({ data }) {
  if (data.type === "vacant") return standForElection();
  const order = compare(data.leader, leader);
  if (data.type === "claim" && order > 0) {
    letGo();
    [leader, lastSerial] = [data.leader, data.serial];
  } else if (order > 0 && data.from === data.leader.tab) {
    // This tab missed a claim while it was suspended, so the holder does not know of it.
    [leader, lastSerial] = [data.leader, null];
    return reconnect();
  } else if (order !== 0) {
    // The sender has missed this tab's claim, or its clock is behind.
    if (held && order < 0 && ["claim", "ping"].includes(data.type))
      post({ type: "claim", serial: held.serial });
    return;
  }
  if (!held) return fromLeader[data.type]?.(data);
  held.heardAt.set(data.from, performance.now());
  if (data.type === "wants") held.connection.add(data.wants);
  if (data.type === "ping") post({ type: "pong", to: data.from });
}

function setAsleep(value) {
  isAsleep = value;
  reconnect();
}

channel?.addEventListener("message", receive);
addEventListener("pagehide", () => setAsleep(true));
addEventListener("pageshow", ({ persisted }) => persisted && setAsleep(false));
addEventListener("online", reconnect);
document.addEventListener("freeze", () => setAsleep(true));
document.addEventListener("resume", () => setAsleep(false));
document.addEventListener("visibilitychange", () => setAsleep(isAsleep && document.hidden));

let playerId = null;
addEventListener("login-changed", () => {
  const before = playerId;
  playerId = me()?.id ?? null;
  if (playerId !== before) reconnect();
});
