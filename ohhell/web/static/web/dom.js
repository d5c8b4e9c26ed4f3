// Building elements. Text only ever becomes a text node, so a name can never be markup.

/**
 * Build an element, as in h("a.button.primary", { href }, text). An attribute named `on…` adds an
 * event listener, and one named `--…` sets a CSS custom property.
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElement(tag || "div"), classes, rest);
}

export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, rest);
}

function build(element, classes, rest) {
  element.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "class") element.classList.add(...Object.keys(value).filter((key) => value[key]));
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
  element.append(...flattenChildren(rest));
  return element;
}

const flattenChildren = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** Replace an element's children. Focus stays on the control with the same `data-key`. */
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...flattenChildren(children));
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  return element;
}

const drawnFrom = new WeakMap();

/** Redraw only if `facts` have changed, so that a control is not replaced while it is being tapped. */
export function refill(element, facts, draw) {
  const text = JSON.stringify(facts);
  if (drawnFrom.get(element) === text) return;
  drawnFrom.set(element, text);
  fill(element, draw());
}

export const range = (count) => [...Array(count).keys()];

export function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", done);
      resolve();
    };
    const timer = setTimeout(done, milliseconds);
    signal?.addEventListener("abort", done);
  });
}
