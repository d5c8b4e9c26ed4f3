// Values kept in localStorage. If the browser blocks that, they stay in memory until the page closes.
const memory = new Map();

export function recall(name, otherwise = null) {
  try {
    return JSON.parse(localStorage.getItem(`ohhell.${name}`)) ?? memory.get(name) ?? otherwise;
  } catch {
    return memory.get(name) ?? otherwise;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`ohhell.${name}`, JSON.stringify(value));
  } catch {
    memory.set(name, value);
  }
}

export function forget(name) {
  memory.delete(name);
  try {
    localStorage.removeItem(`ohhell.${name}`);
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
