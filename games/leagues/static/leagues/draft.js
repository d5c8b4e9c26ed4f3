// Keeps what is typed in a form in the browser, so that neither a reload nor a logout loses it.
const PREFIX = "ohhell-draft ";
const KEPT_FOR = 7 * 24 * 60 * 60 * 1000;

// `makeRoom` gets the names in a draft, and adds any field that the page does not have yet.
export function keepDraft(form, name, { restore, note, makeRoom }) {
  const key = PREFIX + name;
  const fields = () => [...form.elements].filter((field) => field.name && field.type !== "hidden");
  const property = (field) => (field.type === "checkbox" ? "checked" : "value");
  try {
    for (const old of Object.keys(localStorage).filter((other) => other.startsWith(PREFIX))) {
      if (JSON.parse(localStorage[old]).at < Date.now() - KEPT_FOR) localStorage.removeItem(old);
    }
  } catch {
    return; // The browser allows no storage.
  }
  if (restore && localStorage[key]) {
    const { values } = JSON.parse(localStorage[key]);
    makeRoom(Object.keys(values));
    for (const field of fields().filter((each) => each.name in values)) {
      field[property(field)] = values[field.name];
    }
    note.hidden = false;
  }
  note.querySelector("button").addEventListener("click", () => {
    localStorage.removeItem(key);
    location.replace(location.href);
  });
  form.addEventListener("input", () => {
    const values = Object.fromEntries(fields().map((field) => [field.name, field[property(field)]]));
    localStorage[key] = JSON.stringify({ at: Date.now(), values });
  });
}
