// Mends what axe-core finds in Swagger UI's markup.
document.documentElement.lang = "en";

new MutationObserver(() => {
  const each = (selector, change) => document.querySelectorAll(selector).forEach(change);
  // A link within a button. The button sets the address too.
  each(".opblock-summary-control a[href]", (link) => link.removeAttribute("href"));
  each("textarea:not([aria-label])", (box) => (box.ariaLabel = "Request body"));
  each(
    ".parameters select:not([aria-label])",
    (menu) => (menu.ariaLabel = menu.closest("tr").dataset.paramName),
  );
  each("pre.microlight:not([tabindex])", (block) => (block.tabIndex = 0));
}).observe(document.body, { childList: true, subtree: true });
