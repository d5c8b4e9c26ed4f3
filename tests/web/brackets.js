// Runs before the client. The pseudo-language has ⟦brackets⟧ around every message. This puts them around
// dates and names too, and reports every word that the page shows outside them to `reportUnmarked`.
{
  const bracket = (text) => `⟦${text}⟧`;

  // The browser translates dates and lists.
  const { toLocaleDateString, toLocaleString } = Date.prototype;
  Date.prototype.toLocaleString = function (locale, options) {
    const text = toLocaleString.call(this, locale, options);
    return options.dateStyle ? bracket(text) : text;
  };
  Date.prototype.toLocaleDateString = function (...options) {
    return bracket(toLocaleDateString.apply(this, options));
  };
  Intl.ListFormat.prototype.format = function (items) {
    const parts = this.formatToParts(items);
    return parts.map(({ type, value }) => (type === "literal" ? bracket(value) : value)).join("");
  };

  // Names are not translated. In the rule book, though, a `name` is an API value, which no screen may show.
  const NAMES = ["name", "bot_name", "inviter_name", "creator_name", "tournament_name", "username"];
  const { parse } = JSON;
  const parseInBrackets = (json, keys) =>
    parse(json, (key, value) => {
      // A sheet's context has its names by player id.
      if (key === "names" && keys.includes("name") && value?.constructor === Object)
        return Object.fromEntries(Object.entries(value).map(([id, name]) => [id, bracket(name)]));
      return keys.includes(key) && typeof value === "string" ? bracket(value) : value;
    });
  Response.prototype.json = async function () {
    return parseInBrackets(await this.text(), this.url.endsWith("/rules/") ? [] : NAMES);
  };
  // A stream's events, which have a `seq`, are read with JSON.parse.
  JSON.parse = (json) => parseInBrackets(json, json?.includes('"seq"') ? NAMES : []);

  function check(text) {
    const innermost = /⟦[^⟦⟧]*⟧/g;
    while (text.match(innermost)) text = text.replace(innermost, " ");
    for (const words of text.match(/\p{L}[\p{L} _]*/gu) ?? []) reportUnmarked(words.trim());
  }

  function checkPage() {
    if (!document.querySelector(".brand")) return;
    const page = document.body.cloneNode(true);
    // A chart cuts long names short. Time zones and languages are names.
    for (const element of page.querySelectorAll(".chart .line, [name=time_zone], [name=language], [lang]"))
      element.remove();
    // An imported sheet has its own column letters and names.
    for (const element of page.querySelectorAll(".cells thead, .cells td, .cells .role small")) element.remove();
    check(page.textContent);
    check(document.title);
    for (const attribute of ["aria-label", "title", "placeholder"])
      for (const element of page.querySelectorAll(`[${attribute}]`)) check(element.getAttribute(attribute));
  }
  new MutationObserver(checkPage).observe(document, { childList: true, subtree: true });
}
