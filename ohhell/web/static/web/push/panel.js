// The account page's panel for notifications.
import { get, getAll, post, send } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext, locale, ngettext } from "../i18n.js";
import { button, showError, toast } from "../parts/controls.js";
import { choicesForm } from "./choices.js";
import { isSettled, obstacle, turnOff, turnOn } from "./subscription.js";

function deviceState({ reachable, last_sent_at }) {
  if (!reachable) return gettext("This server is not set up to reach it.");
  if (!last_sent_at) return gettext("Nothing sent yet.");
  const time = new Date(last_sent_at).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  return gettext("Last message: %(time)s", { time });
}

function otherDevices(devices, thenRedraw) {
  const row = (device) => {
    const name = device.name || (device.kind === "fcm" ? gettext("An app") : gettext("A browser"));
    const remove = thenRedraw(() => send("DELETE", `me/devices/${device.id}/`));
    return h(
      ".row",
      h(".grows", h("b", name), h("small.soft", deviceState(device))),
      button("", gettext("Remove"), remove, { "aria-label": gettext("Remove %(name)s", { name }) }),
    );
  };
  return devices.length > 0 && h(".stack.tight", h("h3", gettext("Other devices")), devices.map(row));
}

async function sendTest() {
  const { devices } = await post("me/push/test/");
  toast(ngettext("On its way to %(count)s device.", "On its way to %(count)s devices.", devices));
}

function thisDevice(device, thenRedraw) {
  const why = obstacle();
  if (why) return h("p.note", why);
  // One key for both buttons, so that the focus stays when one replaces the other.
  const key = { "data-key": "push-switch" };
  if (device && Notification.permission === "granted")
    return [
      h("p", device.reachable ? gettext("They are on for this device.") : deviceState(device)),
      button("", gettext("Turn off on this device"), thenRedraw(turnOff), key),
    ];
  return [
    h("p", gettext("Hear of your turn in a slow game, also while this page is closed.")),
    button(".primary", gettext("Turn on for this device"), thenRedraw(turnOn), key),
  ];
}

/** The panel fills itself, so the rest of the page does not wait for it. */
export function pushPanel(signal) {
  const [own, choices, others] = [h(".stack.tight"), h(""), h("")];
  const thenRedraw = (act) => () => act().finally(draw);
  async function draw() {
    await isSettled();
    signal.throwIfAborted();
    const [settings, devices] = await Promise.all([get("me/push/", signal), getAll("me/devices/", signal)]);
    const current = devices.find((device) => device.current);
    fill(
      own,
      thisDevice(current, thenRedraw),
      devices.some((device) => device.reachable) && button("", gettext("Send a test"), sendTest),
    );
    // The form is drawn once, so that it keeps what has been ticked but not saved.
    if (!devices.length) fill(choices);
    else if (!choices.firstChild) fill(choices, choicesForm(settings));
    const elsewhere = devices.filter((device) => device !== current);
    fill(others, otherDevices(elsewhere, thenRedraw));
  }
  draw().catch(showError);
  return h("section.panel.stack", h("h2", gettext("Notifications")), own, choices, others);
}
