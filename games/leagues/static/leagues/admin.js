// Optional conveniences on the organiser's pages. Every page works without them.
// gettext, ngettext and interpolate come from the admin's JavaScript catalogue.
document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-confirm], [data-copy], [data-print]");
  if (!button) return;
  if ("print" in button.dataset) print();
  if (button.dataset.confirm && !confirm(button.dataset.confirm)) event.preventDefault();
  if ("copy" in button.dataset) {
    const link = button.previousElementSibling;
    link.select();
    // The clipboard is missing over plain HTTP; the link is then only selected.
    navigator.clipboard?.writeText(link.value).then(() => (button.textContent = gettext("Copied")));
  }
});

document.addEventListener("DOMContentLoaded", () => {
  const list = document.querySelector("div.who-came");
  if (!list) return;
  const search = Object.assign(document.createElement("input"), {
    type: "search",
    placeholder: gettext("Find a name"),
    ariaLabel: gettext("Find a name"),
  });
  const count = document.createElement("output");
  const tools = Object.assign(document.createElement("p"), { className: "tools" });
  tools.append(search, count);
  list.prepend(tools);
  const boxes = [...list.querySelectorAll("[type=checkbox]")];
  const tidy = (text) => text.trim().toLowerCase();
  const unaccented = (text) => tidy(text).normalize("NFKD").replace(/\p{M}/gu, "");
  const nameOf = (box) => box.closest("label").textContent;
  const show = () => {
    for (const box of boxes) {
      box.closest("div").hidden = !unaccented(nameOf(box)).includes(unaccented(search.value));
    }
    const ticked = boxes.filter((box) => box.checked).length;
    const message = ngettext("%(count)s ticked", "%(count)s ticked", ticked);
    count.value = interpolate(message, { count: ticked }, true);
  };
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const shown = boxes.filter((box) => !box.closest("div").hidden);
    // Prefer an exact match, or "Ana" could never be ticked in a club with a "Hana".
    const exact = shown.filter((box) => tidy(nameOf(box)) === tidy(search.value));
    const found = exact.length ? exact : shown;
    if (found.length === 1) [found[0].checked, search.value] = [true, ""];
    show();
  });
  list.addEventListener("input", show);
  // After Back, the browser restores the checkboxes only after pageshow.
  addEventListener("pageshow", () => setTimeout(show));
  show();
});
