// This browser's push subscription. The server forgets it with the login, so this remembers who asked.
import { getAll, me, post, send } from "../api.js";
import { pause } from "../dom.js";
import { gettext } from "../i18n.js";
import { keepTheClient } from "../installing.js";
import { recall, remember } from "../stored.js";

const LONGEST_WAIT = 20_000;
const BROWSERS = { Edg: "Edge", Firefox: "Firefox", FxiOS: "Firefox", Chrome: "Chrome", Safari: "Safari" };
const SYSTEMS = ["Android", "iPhone", "iPad", "Windows", "Mac", "Linux"];

/** By player id, those who turned notifications on here, with what was last registered for them. */
const wishes = () => recall("push", {});
const setWish = (playerId, wish) => remember("push", { ...wishes(), [playerId]: wish });
// This changes with every login, and not otherwise.
const loginMark = () => recall("session")?.cookie;

export const isWanted = () => Boolean(wishes()[me()?.id]);

/** Why this browser cannot get notifications, or null if it can. */
export function obstacle() {
  if (!isSecureContext)
    return gettext("Browsers allow notifications only over HTTPS, which this server does not use.");
  if (!(navigator.serviceWorker && globalThis.PushManager && globalThis.Notification))
    // Only Safari has `standalone`, which is false in a tab.
    return navigator.standalone === false && navigator.maxTouchPoints > 0
      ? gettext(
          "An iPhone or iPad shows notifications only for an installed site. Tap Share, then Add to Home Screen, and log in there.",
        )
      : gettext("This browser cannot show notifications. A private window usually cannot.");
  if (Notification.permission === "denied")
    return gettext("This browser blocks notifications from this site. Allow them in its settings first.");
  return null;
}

function deviceName() {
  const browser = BROWSERS[Object.keys(BROWSERS).find((mark) => navigator.userAgent.includes(mark))];
  const system = SYSTEMS.find((mark) => navigator.userAgent.includes(mark));
  return browser && system && gettext("%(browser)s on %(system)s", { browser, system });
}

async function currentSubscription() {
  const registration = await navigator.serviceWorker?.getRegistration();
  return (await registration?.pushManager?.getSubscription()) ?? null;
}

async function subscribe() {
  keepTheClient();
  const { public_key } = await send("GET", "me/push/");
  const subscribed = navigator.serviceWorker.ready.then(({ pushManager }) =>
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: public_key }),
  );
  // A browser that cannot reach its push service may refuse, or never answer.
  const subscription = await Promise.race([subscribed.catch(() => null), pause(LONGEST_WAIT)]);
  if (!subscription) throw new Error(gettext("This browser could not reach its push service. Try again."));
  return subscription.toJSON();
}

/** Register this browser, in place of what this login had registered before. */
async function register(player) {
  const login = loginMark();
  const { endpoint, keys } = await subscribe();
  if (me()?.id !== player.id) throw new Error(gettext("The login has changed. Try again."));
  const device = await post("me/devices/", { kind: "webpush", endpoint, keys, name: deviceName() });
  setWish(player.id, { login, endpoint });
  await removeOwnDevices(device.id);
}

async function removeOwnDevices(exceptId) {
  for (const { id, current } of await getAll("me/devices/"))
    if (current && id !== exceptId) await send("DELETE", `me/devices/${id}/`);
}

let latestChange = Promise.resolve();

/** Run changes one at a time, so that an earlier one cannot undo a later one. */
function inTurn(change) {
  const run = latestChange.then(change);
  latestChange = run.catch(() => {});
  return run;
}

/** Resolves once no change is under way. */
export const isSettled = () => latestChange;

/** Call it straight from a tap, or the browser will not ask. */
export async function turnOn() {
  const player = me();
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error(obstacle() ?? gettext("Notifications were not allowed."));
  await inTurn(async () => {
    // A subscription from before may be one that its service has dropped, or be for another key.
    await (await currentSubscription())?.unsubscribe();
    await register(player);
  });
}

export const turnOff = () =>
  inTurn(async () => {
    await removeOwnDevices();
    setWish(me().id, undefined);
    await (await currentSubscription())?.unsubscribe();
  });

async function renew() {
  const player = me();
  const wish = wishes()[player?.id];
  if (!wish || obstacle() || Notification.permission !== "granted") return;
  // A device that was removed from another one stays removed, so this is not done at every start.
  if (wish.login !== loginMark() || wish.endpoint !== (await currentSubscription())?.endpoint)
    await register(player);
}

/** Register again after a new login or a new subscription, for someone who asked on this device. */
export function keepSubscribed() {
  let before = null;
  const tryToRenew = () => inTurn(renew).catch(() => {});
  addEventListener("login-changed", () => {
    const wish = before?.guest && before.id !== me()?.id && wishes()[before.id];
    if (wish) {
      setWish(before.id, undefined);
      // A guest who logs in is still the same person, and takes their games along.
      if (me()) setWish(me().id, wish);
    }
    before = me();
    tryToRenew();
  });
  addEventListener("online", tryToRenew);
}
