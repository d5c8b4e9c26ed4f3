// Translation. `makemessages` extracts the calls of `gettext`, `ngettext` and `pgettext`.
//
// Give them plain string literals, and call them when drawing, never while a module loads. A message
// is a whole sentence or label, with two kinds of slot that are filled from `values`:
//
//   %(name)s         a text, a number or an element
//   <name>…</name>   words that `values.name`, a function, wraps in an element such as a link
//
// The result is a string, or a list of children for `h()` if it holds an element. Only the message is
// searched for slots, and nothing is parsed as HTML, so what a user typed always stays text.

const SLOT = /%\((\w+)\)s|<(\w+)>(.*?)<\/\2>/g;

/** The page's language, which also decides how dates, numbers and lists are written. */
export const locale = () => document.documentElement.lang;

const entries = new Map();
let pluralForm;

/** Takes a module that `ohhell/web/catalogues.py` made. English needs none. */
export function addMessages({ catalog, pluralidx }) {
  for (const [key, entry] of Object.entries(catalog)) entries.set(key, entry);
  pluralForm = pluralidx;
}

function singularForm(key) {
  const entry = entries.get(key);
  return Array.isArray(entry) ? entry[0] : entry;
}

export function gettext(message, values) {
  return interpolate(singularForm(message) ?? message, values);
}

/** For a message that needs a `context` to be translated, such as a word with two meanings. */
export function pgettext(context, message, values) {
  return interpolate(singularForm(`${context}\x04${message}`) ?? message, values);
}

/** For a message whose form depends on a number, which fills the slot `count`. */
export function ngettext(singular, plural, count, values) {
  const entry = entries.get(singular);
  const translated = Array.isArray(entry) ? entry[pluralForm(Math.abs(count))] : entry;
  return interpolate(translated ?? (count === 1 ? singular : plural), { count, ...values });
}

export function formatNumber(number, options) {
  return number.toLocaleString(locale(), { useGrouping: false, signDisplay: "negative", ...options });
}

function interpolate(message, values = {}) {
  const parts = [];
  let end = 0;
  for (const match of message.matchAll(SLOT)) {
    const [slot, name, wrapper, words] = match;
    const value = wrapper ? values[wrapper](interpolate(words, values)) : values[name];
    if (value === undefined) console.error(`No value for ${slot} in: ${message}`);
    parts.push(message.slice(end, match.index), typeof value === "number" ? formatNumber(value) : value);
    end = match.index + slot.length;
  }
  parts.push(message.slice(end));
  return parts.some((part) => part instanceof Object) ? parts : parts.join("");
}
