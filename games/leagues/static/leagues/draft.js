// Keeps what is typed in a form in the browser, so that neither a reload nor a logout loses it.
// The server restores a draft, because only it knows whether the draft was saved or is outdated.
const PREFIX = "ohhell-draft ";
const KEPT_FOR = 7 * 24 * 60 * 60 * 1000;
const TOKEN = "csrfmiddlewaretoken";

function forgetOldDrafts() {
  for (const old of Object.keys(localStorage).filter((other) => other.startsWith(PREFIX))) {
    if (JSON.parse(localStorage[old]).at < Date.now() - KEPT_FOR) localStorage.removeItem(old);
  }
}

// Fills the form from the server's answer. Returns false if the draft has been saved already.
async function resume(form, values) {
  const body = new URLSearchParams({ ...values, [TOKEN]: form.elements[TOKEN].value, resume: "1" });
  const answer = await fetch(location.href, { method: "POST", body, redirect: "error" });
  if (answer.status === 204) return false;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  form.replaceChildren(...page.getElementById("sheet").closest("form").childNodes);
  return true;
}

function sendAsTyped(form, values) {
  const fields = { ...values, [TOKEN]: form.elements[TOKEN].value, as_typed: "1" };
  const copy = Object.assign(document.createElement("form"), { method: "post" });
  for (const [name, value] of Object.entries(fields)) {
    copy.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.appendChild(copy).submit();
}

export async function keepDraft(form, name, { restore }) {
  const key = PREFIX + name;
  try {
    forgetOldDrafts();
  } catch {
    return; // The browser allows no storage.
  }
  if (restore && localStorage[key]) {
    const { values } = JSON.parse(localStorage[key]);
    form.inert = true;
    try {
      if (await resume(form, values)) form.querySelector("#draft-note").hidden = false;
      else localStorage.removeItem(key);
    } catch {
      form.querySelector("#draft-failed").hidden = false;
      return; // Typing must not overwrite the draft.
    } finally {
      form.inert = false;
    }
    form.querySelector("#as-typed")?.addEventListener("click", () => sendAsTyped(form, values));
  }
  form.querySelector("#draft-note button").addEventListener("click", () => {
    localStorage.removeItem(key);
    location.replace(location.href);
  });
  const store = () => {
    const values = Object.fromEntries([...new FormData(form)].filter(([field]) => field !== TOKEN));
    localStorage[key] = JSON.stringify({ at: Date.now(), values });
  };
  form.addEventListener("input", store);
  // The server recognises a saved draft by exactly what was sent.
  form.addEventListener("submit", store);
  if (!restore) store();
}
