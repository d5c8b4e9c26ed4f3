// Being away for some days, which stops the player's slow clocks.
import { get, send, serverNow } from "../api.js";
import { fill, h, range } from "../dom.js";
import { dayAndTime, duration } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { button, field, form, select } from "./controls.js";

const DAY = 86400;
// The device's clock may be a little ahead, and the last day of the allowance must still fit.
const MARGIN = 60;

const awayUntil = ({ until }) =>
  gettext("You are away until %(time)s. Your slow clocks stand still.", { time: dayAndTime(until) });

const backButton = (signal, then) =>
  button("", gettext("I am back"), async () =>
    then(await send("DELETE", "me/away/", undefined, { until: signal })),
  );

/** For the account page. */
export async function awayControls(signal) {
  const element = h(".stack");
  function draw(away) {
    const days = Math.floor((away.seconds_left + MARGIN) / DAY);
    const leave = async (values) => {
      const seconds = Math.min(values.days * DAY, away.seconds_left - MARGIN);
      const until = new Date(serverNow() + 1000 * seconds).toISOString();
      draw(await send("PUT", "me/away/", { until }, { until: signal }));
    };
    const lengths = range(days).map((count) => [count + 1, duration((count + 1) * DAY)]);
    const left = ngettext(
      "It stops clocks of an hour or more. You have %(count)s day left, of %(allowed)s in a year.",
      "It stops clocks of an hour or more. You have %(count)s days left, of %(allowed)s in a year.",
      days,
      { allowed: away.allowance_seconds / DAY },
    );
    const choice = field(gettext("Away for"), select({ name: "days" }, lengths, Math.min(7, days)), left);
    if (away.until) fill(element, h("p.note", awayUntil(away)), backButton(signal, draw));
    else fill(element, days ? form(gettext("Stop my clocks"), leave, choice) : h("p", left));
  }
  draw(await get("me/away/", signal));
  return element;
}

/** For the home page, so that someone who is back early does not use up their days. */
export async function awayNote(signal) {
  const away = await get("me/away/", signal);
  const note =
    away.until &&
    h(
      "p.note.row",
      awayUntil(away),
      backButton(signal, () => note.remove()),
    );
  return note;
}
