// The fields that starting a tournament and changing it share.
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { field } from "../parts/controls.js";

const MINUTE = 60_000;

/** As a `datetime-local` input writes it: on this device's clock, to the minute. */
export function localTime(time) {
  const date = new Date(time);
  return new Date(date - date.getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
}

export const isoTime = (local) => new Date(local).toISOString();

/** `name` is the control's. */
export const titleField = (name, value) =>
  field(
    gettext("Name of the tournament"),
    h("input", { name, value, maxlength: 64, autocomplete: "off", placeholder: gettext("Optional") }),
  );

export const closingField = (time) =>
  field(
    gettext("Closes"),
    h("input", {
      type: "datetime-local",
      name: "closes_at",
      value: localTime(time),
      // Without it, a browser takes years of six digits, which are no date to the server.
      max: "9999-12-31T00:00",
      required: true,
    }),
    gettext("Nobody can enter after this. Tables under way get a little longer."),
  );
