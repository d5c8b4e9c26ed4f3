import { h } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { applyAppearance, recall, remember } from "../stored.js";
import { field, select } from "./controls.js";
import { languageSwitch } from "./language.js";

function setting(name, label, otherwise, options) {
  const onchange = (event) => {
    remember(name, event.target.value);
    applyAppearance();
  };
  return field(label, select({ onchange }, options, recall(name, otherwise)));
}

export const settings = () =>
  h(
    ".stack",
    setting("pace", gettext("Pace of play"), "1", [
      [1.6, gettext("Relaxed")],
      [1, pgettext("pace of play", "Normal")],
      [0.5, gettext("Quick")],
      [0.1, gettext("Barely a pause")],
    ]),
    setting("deck", gettext("Suit colours"), "two", [
      ["two", gettext("Red and black")],
      ["four", gettext("Four colours")],
    ]),
    setting("theme", gettext("Theme"), "auto", [
      ["auto", gettext("As this device")],
      ["light", pgettext("theme", "Light")],
      ["dark", pgettext("theme", "Dark")],
    ]),
    languageSwitch(),
  );
