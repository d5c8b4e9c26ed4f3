// The robot before a bot's name, where a long name is cut short and would lose a label at its end.
import { svg } from "../dom.js";
import { gettext } from "../i18n.js";
import { shortName } from "../words.js";

const ROBOT =
  "M7 0h2v3h4a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H3a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h4zM4 6v3h3V6zm5 0v3h3V6zM5 11v2h6v-2z";

export const botMark = ({ bot_account }) =>
  svg(
    "svg.bot-mark",
    {
      viewBox: "0 0 16 16",
      role: "img",
      "aria-label": bot_account ? gettext("Bot account") : gettext("Bot"),
    },
    svg("path", { d: ROBOT, "fill-rule": "evenodd" }),
  );

/** A seat's name to stand beside the mark, which makes a label in words needless. */
export const bareName = (seat) => (seat.bot_account ? seat.name : shortName(seat));
