export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const signed = (number) => (number > 0 ? `+${number}` : `${number}`.replace("-", "−"));
export const points = (number) => `${Math.round(number * 10) / 10}`.replace("-", "−");
export const tenths = (number) => (Math.round(number * 10) / 10 + 0).toFixed(1).replace("-", "−");
export const percent = (share) => (share === null ? "–" : `${Math.round(share * 100)}%`);
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const shortName = ({ name, player_id }) => (player_id ? name : name.replace(" (bot)", ""));
export const list = (names) => new Intl.ListFormat("en-GB").format(names);

export function ordinal(number) {
  const kind = new Intl.PluralRules("en", { type: "ordinal" }).select(number);
  return number + ({ one: "st", two: "nd", few: "rd" }[kind] ?? "th");
}

export function day(isoDate, options = { dateStyle: "medium" }) {
  return isoDate ? new Date(`${isoDate}T12:00`).toLocaleDateString("en-GB", options) : "No date";
}

export function duration(seconds) {
  const units = [
    [86400, "day"],
    [3600, "hour"],
    [60, "minute"],
    [1, "second"],
  ];
  const [size, unit] = units.find(([each]) => seconds % each === 0 || seconds >= 2 * each);
  return count(Math.floor(seconds / size), unit);
}

/** How the bids so far compare with the tricks that there are. */
export function balance({ bids, cards, phase }) {
  const total = bids.reduce((sum, bid) => sum + (bid ?? 0), 0);
  if (phase === "bidding" || cards === null) return `${total} of ${cards ?? "?"} bid`;
  if (total === cards) return "Bids add up";
  return `${total > cards ? "Overbid" : "Underbid"} by ${Math.abs(total - cards)}`;
}

export const hookReason = ({ hooked_bid, cards }) =>
  `The hook forbids ${hooked_bid}: the bids would add up to ${cards}.`;
