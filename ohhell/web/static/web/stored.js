// Values kept in localStorage. If the browser blocks that, they stay in memory until the page closes.
const memory = new Map();

const PREFIX = "ohhell.";

export function recall(name, otherwise = null) {
  try {
    return JSON.parse(memory.get(name) ?? localStorage.getItem(PREFIX + name)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + name, text);
    memory.delete(name);
  } catch {
    memory.set(name, text);
  }
}

/** False if the browser blocks its storage, or that is full. */
export const isStored = (name) => !memory.has(name);

export function namesStartingWith(start) {
  const names = new Set(memory.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
  } catch {
    // The browser blocks localStorage, so all values are in memory.
  }
  return [...names].filter((name) => name.startsWith(start));
}

export function forget(name) {
  memory.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // The browser blocks localStorage, so the value was only in memory.
  }
}

export function applyAppearance() {
  Object.assign(document.documentElement.dataset, {
    theme: recall("theme", "auto"),
    deck: recall("deck", "two"),
  });
}
