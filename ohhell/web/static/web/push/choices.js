// The form for which notifications a person gets, and their quiet hours.
import { send } from "../api.js";
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { field, form, select, toast } from "../parts/controls.js";

const kinds = () => ({
  your_turn: gettext("It is my turn"),
  time_running_out: gettext("My time is nearly out"),
  invitation: gettext("I am invited"),
  result: gettext("A game has ended"),
});

function quietFields({ quiet_hours, quiet_start, quiet_end, time_zone }) {
  if (!quiet_hours) time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = [...new Set([time_zone, ...Intl.supportedValuesOf("timeZone")])].toSorted();
  const time = (name, value) => h("input", { type: "time", name, value: value.slice(0, 5), required: true });
  const options = zones.map((zone) => [zone, zone.replaceAll("_", " ")]);
  return [
    h(
      ".row.even",
      field(gettext("From"), time("quiet_start", quiet_start)),
      field(gettext("Until"), time("quiet_end", quiet_end)),
    ),
    field(gettext("Time zone"), select({ name: "time_zone" }, options, time_zone)),
  ];
}

export function choicesForm(settings) {
  const save = async (values) => {
    const ticks = [...Object.keys(kinds()), "quiet_hours"].map((name) => [name, name in values]);
    Object.assign(settings, await send("PATCH", "me/push/", { ...values, ...Object.fromEntries(ticks) }));
    toast(gettext("Saved."));
  };
  const tick = (name, checked, onchange) => h("input", { type: "checkbox", name, checked, onchange });
  const hours = h(".stack.tight");
  const drawHours = (isQuiet) => hours.replaceChildren(...(isQuiet ? quietFields(settings) : []));
  drawHours(settings.quiet_hours);
  return form(
    gettext("Save the choices"),
    save,
    h(
      "fieldset.stack.tight",
      h("legend", gettext("Tell all my devices when")),
      Object.entries(kinds()).map(([kind, label]) => field(label, tick(kind, settings[kind]))),
    ),
    field(
      gettext("Quiet hours"),
      tick("quiet_hours", settings.quiet_hours, (event) => drawHours(event.target.checked)),
      gettext("What is still news comes afterwards. Your clocks keep running."),
    ),
    hours,
  );
}
