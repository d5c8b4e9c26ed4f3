// Buttons, forms and dialogs. They ignore presses while a request is in flight, and show its errors.
import { fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { messageOf } from "../refusals.js";

let toastTimer;

export function toast(text) {
  const box = document.getElementById("toast");
  // Reopen the popover, which moves it above any dialog that was opened since.
  box.togglePopover(false);
  box.togglePopover(true);
  box.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.textContent = ""), 5000);
}

export function showError(error) {
  if (error.name !== "AbortError") toast(messageOf(error));
}

/** Announce a text to screen readers, through the page's live region. */
export function speak(text) {
  const log = document.getElementById("spoken");
  log.append(h("p", text));
  if (log.children.length > 20) log.firstChild.remove();
}

export async function whileBusy(element, act, onError) {
  if (element.ariaBusy === "true") return;
  element.ariaBusy = "true";
  try {
    await act();
  } catch (error) {
    onError(error);
  } finally {
    element.ariaBusy = null;
  }
}

/** `classes` is like ".primary". Presses are ignored until `act` has finished. */
export function button(classes, label, act, attributes = {}) {
  const onclick = () => whileBusy(element, act, showError);
  const key = typeof label === "string" && label;
  const element = h(
    `button.button${classes}`,
    { type: "button", onclick, "data-key": key, ...attributes },
    label,
  );
  return element;
}

export const DOUBLE_TAP_INTERVAL = 350;

/**
 * Returns a guard that sends at most one request at a time for each `turn`, and ignores the second tap
 * of a double tap, even on another control. The stream may announce the next turn before the last
 * request is answered, so a request for a new turn does not wait for that answer.
 */
export function oncePerTurn() {
  let busy = null;
  let last = -Infinity;
  return async (turn, act) => {
    if (busy === turn || performance.now() - last < DOUBLE_TAP_INTERVAL) return;
    [busy, last] = [turn, performance.now()];
    try {
      await act();
    } catch (error) {
      showError(error);
    } finally {
      if (busy === turn) busy = null;
    }
  };
}

let fieldCount = 0;

export function field(label, control, help) {
  control.id = `field-${++fieldCount}`;
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  const parts = [h("label", { for: control.id }, label), control];
  return h(
    ".field",
    { class: { check: control.type === "checkbox" } },
    control.type === "checkbox" ? parts.reverse() : parts,
    help && h("small", { id: `${control.id}-help` }, help),
  );
}

/** `options` are [value, label] pairs. */
export function select(attributes, options, chosen) {
  const option = ([value, label]) =>
    h("option", { value: `${value}`, selected: `${value}` === `${chosen}` }, label);
  return h("select", attributes, options.map(option));
}

/** `act` gets the values by name. A refusal is shown in the form, at its field if it names one. */
export function form(submit, act, ...children) {
  const problem = h("p.problem", { role: "alert" });
  const press = h("button.button.primary", submit);
  const showProblem = (error) => {
    problem.textContent = error.name === "AbortError" ? "" : messageOf(error);
    const wrong = element.elements.namedItem(error.errors?.[0].attr ?? "");
    wrong?.setAttribute?.("aria-invalid", "true");
    wrong?.focus?.();
  };
  const onsubmit = (event) => {
    event.preventDefault();
    problem.textContent = "";
    for (const control of element.elements) control.removeAttribute("aria-invalid");
    whileBusy(press, () => act(Object.fromEntries(new FormData(element))), showProblem);
  };
  const element = h("form.stack", { onsubmit }, children, problem, press);
  return element;
}

export function dialog(title, ...children) {
  const close = h("button.button.quiet", { onclick: () => box.close(), "aria-label": gettext("Close") }, "✕");
  const box = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => box.remove(),
      onmousedown: (event) => event.target === box && box.close(),
    },
    h(".dialog", h("header", h("h2", title), close), children),
  );
  document.body.append(box);
  box.showModal();
  return box;
}

/** Close the dialogs when a game's status changes. "How to play" stays open, as it still applies. */
export function closeDialogs() {
  for (const box of document.querySelectorAll("dialog:not(.stays-open, :has(.how-to))")) box.close();
}

export function confirmed(question, detail, yes) {
  return new Promise((resolve) => {
    const choices = [
      button(".primary", yes, () => box.close("yes")),
      button("", gettext("Go back"), () => box.close()),
    ];
    const box = dialog(question, h("p", detail), h(".row", choices));
    box.addEventListener("close", () => resolve(box.returnValue === "yes"));
  });
}

/** A button that copies what is in `box`. */
export function copyText(box) {
  const copy = button(".primary", gettext("Copy"), async () => {
    box.select();
    // The clipboard API needs HTTPS, so fall back to execCommand.
    await (navigator.clipboard?.writeText(box.value) ?? document.execCommand("copy"));
    fill(copy, gettext("Copied"));
  });
  return copy;
}

export function shareBox(label, path) {
  const url = location.origin + path;
  const text = h("input", { readonly: true, value: url, "aria-label": label, onfocus: () => text.select() });
  return h(
    ".share",
    text,
    copyText(text),
    navigator.share && button("", gettext("Send"), () => navigator.share({ url })),
  );
}

export function table(label, headings, rows, classes = "") {
  const head = h(
    "tr",
    headings.map((heading) => (heading ? h("th", { scope: "col" }, heading) : h("td"))),
  );
  return h(
    ".scrolls",
    { tabindex: 0 },
    h(`table.figures${classes}`, { "aria-label": label }, h("thead", head), h("tbody", rows)),
  );
}
