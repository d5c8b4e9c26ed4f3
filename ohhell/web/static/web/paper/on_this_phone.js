// The home page's list of the sheets on this phone: the unsaved ones, and all of them when offline.
import { h, refill } from "../dom.js";
import { day, list } from "../formats.js";
import { gettext } from "../i18n.js";
import { isOffline } from "../api.js";
import { winnersLabel, progressLabel, statusLabel } from "../words.js";
import { saveStatus } from "./saving.js";
import { isUnsaved, keptSheets, onSheetChange } from "./store.js";
import { viewOf } from "./view.js";

function lineOf(kept) {
  const view = viewOf(kept);
  const state =
    { playing: progressLabel, finished: winnersLabel }[view.status]?.(view) ?? statusLabel(view.status);
  const names = list(view.seats.map(({ name }) => name));
  return { id: kept.id, names, details: `${day(view.played_on)} · ${state}`, saving: saveStatus(kept) };
}

const drawLine = ({ id, names, details, saving }) =>
  h(
    "li",
    h(
      "a",
      { href: `/games/${id}/` },
      h("span.grows", h("b", names), h("small", details), h(`small.save-state.${saving.kind}`, saving.text)),
    ),
  );

export function sheetsOnThisPhone(signal) {
  const element = h("div");
  function draw() {
    const lines = keptSheets()
      .filter((kept) => isOffline() || isUnsaved(kept))
      .map(lineOf);
    refill(
      element,
      lines,
      () =>
        lines.length > 0 &&
        h("section.panel", h("h2", gettext("On this phone")), h("ul.games", lines.map(drawLine))),
    );
  }
  onSheetChange(draw, signal);
  addEventListener("connection-changed", draw, { signal });
  draw();
  return element;
}
