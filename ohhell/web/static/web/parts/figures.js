// A player's statistics, for their own page and in a league.
import { h } from "../dom.js";
import { percent, tenths } from "../formats.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { labelledName } from "../words.js";
import { table } from "./controls.js";

const tile = (label, value) => h(".tile", h("b", value), h("small", label));

export function headToHead(opponents) {
  const row = ({ ahead, tied, behind, ...opponent }) =>
    h(
      "tr",
      h("th", { scope: "row" }, labelledName(opponent)),
      h("td", ahead),
      h("td", tied),
      h("td", behind),
    );
  const headings = ["", gettext("Ahead"), gettext("Tied"), gettext("Behind")];
  return table(gettext("Head to head"), headings, opponents.map(row));
}

export function figures(statistics) {
  const { games, wins, average_place, by_hand_size, head_to_head, zero_bids, zero_bids_made } = statistics;
  if (!games) return h("p.soft", gettext("No finished games yet."));
  const bySize = by_hand_size.map((size) =>
    h(
      "tr",
      h("td", size.cards),
      h(
        "th",
        { scope: "row" },
        h("meter", {
          value: size.exact_rate,
          "aria-label": ngettext("With %(count)s card", "With %(count)s cards", size.cards),
        }),
      ),
      h("td", percent(size.exact_rate)),
      h("td", size.rounds),
    ),
  );
  return [
    h(
      ".tiles",
      tile(gettext("Games"), games),
      tile(gettext("Wins"), wins),
      tile(gettext("Average place"), tenths(average_place)),
      tile(gettext("Bids made"), percent(statistics.exact_rate)),
      tile(gettext("Bid too high"), percent(statistics.overbid_rate)),
      tile(gettext("Bid too low"), percent(statistics.underbid_rate)),
      tile(
        gettext("Zeros made"),
        zero_bids ? gettext("%(made)s of %(bids)s", { made: zero_bids_made, bids: zero_bids }) : "–",
      ),
    ),
    h(
      ".columns",
      bySize.length > 0 &&
        h(
          "section",
          h("h2", gettext("Bids made")),
          table(
            gettext("Bids made by hand size"),
            [gettext("Cards"), "", pgettext("share of bids that were made", "Made"), gettext("Rounds")],
            bySize,
          ),
        ),
      head_to_head.length > 0 && h("section", h("h2", gettext("Head to head")), headToHead(head_to_head)),
    ),
  ];
}
