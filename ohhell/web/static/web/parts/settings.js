import { h } from "../dom.js";
import { applyAppearance, recall, remember } from "../stored.js";
import { field, select } from "./controls.js";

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
    setting("pace", "Pace of play", "1", [
      [1.6, "Relaxed"],
      [1, "Normal"],
      [0.5, "Quick"],
      [0.1, "Barely a pause"],
    ]),
    setting("deck", "Suit colours", "two", [
      ["two", "Red and black"],
      ["four", "Four colours"],
    ]),
    setting("theme", "Theme", "auto", [
      ["auto", "As this device"],
      ["light", "Light"],
      ["dark", "Dark"],
    ]),
  );
