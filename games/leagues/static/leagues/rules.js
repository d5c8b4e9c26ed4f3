// A league's rules: a preview that follows the form, and help with typing. The form works without.
const preview = document.getElementById("rules-preview");
const form = preview.closest("form");
const { scoring } = form.elements;
const house = preview.dataset.house.split(" ").map((name) => form.elements[name]);

let latestRequest = 0;
async function refresh() {
  const request = ++latestRequest;
  try {
    const body = new URLSearchParams(new FormData(form));
    const response = await fetch(preview.dataset.url, { method: "POST", body, redirect: "error" });
    const html = await response.text();
    if (request !== latestRequest || !response.ok) return;
    const open = preview.querySelector("details")?.open;
    preview.innerHTML = html;
    preview.querySelector("details")?.toggleAttribute("open", Boolean(open));
  } catch {
    // Offline or logged out. Saving checks everything anyway.
  }
}

// Typing a number chooses House. Another scoring puts the numbers aside until House is back.
const putAside = new Map();
function keepScoringInStep(changed) {
  if (house.includes(changed) && changed.value) {
    scoring.value = "house";
    putAside.clear();
  } else if (changed === scoring) {
    for (const field of house) {
      if (field.value) putAside.set(field, field.value);
      field.value = scoring.value === "house" ? (putAside.get(field) ?? "") : "";
    }
  }
}

// A folded topic says what in it differs from the preset.
function summarise() {
  const isSet = (field) => {
    if (field.type === "checkbox") return field.checked;
    return !field.name.endsWith("_way") && field.value !== (field.name === "decks" ? "1" : "");
  };
  for (const topic of form.querySelectorAll("fieldset.collapse > details")) {
    const summary = topic.querySelector("summary");
    const note = summary.querySelector("small") ?? summary.appendChild(document.createElement("small"));
    const count = [...topic.querySelectorAll(".form-row")].filter((row) =>
      [...row.querySelectorAll("input, select")].some(isSet),
    ).length;
    const message = ngettext("%(count)s setting of your own", "%(count)s settings of your own", count);
    note.textContent = count ? interpolate(message, { count }, true) : "";
  }
}

for (const tools of form.querySelectorAll(".trumps-input .tools")) {
  const list = tools.previousElementSibling;
  tools.hidden = false;
  tools.addEventListener("click", ({ target }) => {
    if (!target.matches("button")) return;
    const before = list.value.replace(/[\s,]+$/, "");
    list.value = target.value && (before ? `${before}, ${target.value}` : target.value);
    list.scrollLeft = list.scrollWidth;
    list.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

let timer;
form.addEventListener("input", ({ target }) => {
  keepScoringInStep(target);
  summarise();
  clearTimeout(timer);
  timer = setTimeout(refresh, 250);
});
// After Back, the browser restores what was typed only after pageshow.
addEventListener("pageshow", () =>
  setTimeout(() => {
    summarise();
    if (performance.getEntriesByType("navigation")[0]?.type === "back_forward") refresh();
  }),
);
