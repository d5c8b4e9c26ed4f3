// Numbers, dates and lists, written as the page's language writes them.
import { formatNumber, gettext, locale, ngettext, pgettext } from "./i18n.js";

const withMinusSign = (number, options) => formatNumber(number, options).replace("-", "−");
const roundToTenths = (number) => Math.round(number * 10) / 10;

export const signed = (number) => withMinusSign(number, { signDisplay: "exceptZero" });
export const points = (number) => withMinusSign(roundToTenths(number));
export const tenths = (number) => withMinusSign(roundToTenths(number), { minimumFractionDigits: 1 });
export const percent = (share) => (share === null ? "–" : formatNumber(share, { style: "percent" }));

/** As in "Ana, Bart and Cis". */
export const list = (names) => new Intl.ListFormat(locale()).format(names);

/** As in "Ana 31, Bart 20, Cis 9". Every style of Intl.ListFormat has an "et" in French, or no commas. */
export const commaList = (items) => items.join(", ");

/** Whole sentences as one paragraph. Those that are false are left out. */
export const sentences = (...texts) => texts.filter(Boolean).join(" ");

/** A place in a ranking. There is a message for each of Unicode's ordinal categories that English has. */
export function ordinal(place) {
  switch (new Intl.PluralRules(locale(), { type: "ordinal" }).select(place)) {
    case "one":
      return pgettext("ordinal category: one", "%(place)sst", { place });
    case "two":
      return pgettext("ordinal category: two", "%(place)snd", { place });
    case "few":
      return pgettext("ordinal category: few", "%(place)srd", { place });
    default:
      return pgettext("ordinal category: other", "%(place)sth", { place });
  }
}

export function day(isoDate, options = { dateStyle: "medium" }) {
  return isoDate ? new Date(`${isoDate}T12:00`).toLocaleDateString(locale(), options) : gettext("No date");
}

/** A date and a time of day, on this device's clock. */
export const dayAndTime = (isoTime) =>
  new Date(isoTime).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

/** In the largest unit that fits exactly or at least twice, rounded down. */
export function duration(seconds) {
  const units = [
    [86400, (count) => ngettext("%(count)s day", "%(count)s days", count)],
    [3600, (count) => ngettext("%(count)s hour", "%(count)s hours", count)],
    [60, (count) => ngettext("%(count)s minute", "%(count)s minutes", count)],
    [1, (count) => ngettext("%(count)s second", "%(count)s seconds", count)],
  ];
  const [size, write] = units.find(([each]) => seconds % each === 0 || seconds >= 2 * each);
  return write(Math.floor(seconds / size));
}
