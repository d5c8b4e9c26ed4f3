// A player's statistics, for their own page and in a league.
import { h } from "../dom.js";
import { percent, tenths } from "../words.js";
import { table } from "./controls.js";

const tile = (label, value) => h(".tile", h("b", value), h("small", label));

export function figures(statistics) {
  const { games, wins, average_place, by_hand_size, head_to_head, zero_bids, zero_bids_made } = statistics;
  if (!games) return h("p.soft", "No finished games yet.");
  const bySize = by_hand_size.map((size) =>
    h(
      "tr",
      h("td", size.cards),
      h(
        "th",
        { scope: "row" },
        h("meter", { value: size.exact_rate, "aria-label": `With ${size.cards} cards` }),
      ),
      h("td", percent(size.exact_rate)),
      h("td", size.rounds),
    ),
  );
  const opponents = head_to_head.map((other) =>
    h(
      "tr",
      h("th", { scope: "row" }, other.name),
      h("td", other.ahead),
      h("td", other.tied),
      h("td", other.behind),
    ),
  );
  return [
    h(
      ".tiles",
      tile("Games", games),
      tile("Wins", wins),
      tile("Average place", tenths(average_place)),
      tile("Bids made", percent(statistics.exact_rate)),
      tile("Bid too high", percent(statistics.overbid_rate)),
      tile("Bid too low", percent(statistics.underbid_rate)),
      tile("Zeros made", zero_bids ? `${zero_bids_made} of ${zero_bids}` : "–"),
    ),
    h(
      ".columns",
      bySize.length > 0 &&
        h(
          "section",
          h("h2", "Bids made"),
          table("Bids made by hand size", ["Cards", "", "Made", "Rounds"], bySize),
        ),
      opponents.length > 0 &&
        h(
          "section",
          h("h2", "Head to head"),
          table("Head to head", ["", "Ahead", "Tied", "Behind"], opponents),
        ),
    ),
  ];
}
