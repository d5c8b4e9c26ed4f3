// Asking to stop after this round or to go on, and seeing who else has asked.
import { send } from "../api.js";
import { h } from "../dom.js";
import { list } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { button } from "../parts/controls.js";
import { hasKnownEnd, shortName } from "../words.js";

// The last round may be one blind card, which is over in seconds, so the offer comes a round earlier.
const ROUNDS_OF_NOTICE = 2;

const roundsLeft = ({ hand_sizes, round }) => hand_sizes.length - round.number + 1;
const mayVote = ({ me, seats, tournament_id }) => Boolean(me) && !seats[me.seat].absent && !tournament_id;
const ownVote = ({ me, votes }) => me && votes[me.seat];
const others = ({ me, seats }) => seats.filter(({ seat, bot }) => !bot && seat !== me?.seat);
const othersWhoAsk = (view, vote) => others(view).filter(({ seat }) => view.votes[seat] === vote);

function voteButton(view, label, vote, onCast) {
  const cast = async () => {
    // With the number of rounds that this page shows, a vote that is sent twice counts once.
    await send("PUT", `games/${view.id}/vote/`, { vote, rounds: view.hand_sizes.length });
    onCast?.();
  };
  return mayVote(view) && button("", label, cast, { "data-key": "vote" });
}

function describeOwnVote(view, vote) {
  const names = list(
    others(view)
      .filter(({ seat }) => view.votes[seat] !== vote)
      .map(shortName),
  );
  return vote === "stop"
    ? gettext("You asked to stop after this round. Waiting for %(names)s.", { names })
    : gettext("You asked to go on. Waiting for %(names)s.", { names });
}

/** `seats` have all asked for `vote`. */
export function describeAsking(seats, vote) {
  const names = list(seats.map(shortName));
  return vote === "stop"
    ? ngettext(
        "%(names)s asks to stop after this round.",
        "%(names)s ask to stop after this round.",
        seats.length,
        { names },
      )
    : ngettext("%(names)s asks to go on for longer.", "%(names)s ask to go on for longer.", seats.length, {
        names,
      });
}

export function describeAgreement({ agreed, hand_sizes }, { rules }) {
  if (agreed === "stop")
    return gettext("Agreed: the game stops after round %(round)s.", { round: hand_sizes.length });
  if (rules.open_ended) return gettext("Agreed: the game goes on.");
  return gettext("Agreed: the game goes on to round %(round)s.", { round: hand_sizes.length });
}

/** A line for each thing that someone has asked, as [sentence, button]. */
function requests(view) {
  return ["stop", "go_on"].flatMap((vote) => {
    const asking = othersWhoAsk(view, vote);
    if (ownVote(view) === vote)
      return [[describeOwnVote(view, vote), voteButton(view, gettext("Take it back"), null)]];
    return asking.length ? [[describeAsking(asking, vote), voteButton(view, gettext("Agree"), vote)]] : [];
  });
}

function offers(view) {
  if (!mayVote(view)) return [];
  if (!hasKnownEnd(view))
    return [[gettext("No fixed end."), voteButton(view, gettext("Stop after this round"), "stop")]];
  if (roundsLeft(view) > ROUNDS_OF_NOTICE) return [];
  const text =
    roundsLeft(view) > 1 ? gettext("One more round after this.") : gettext("This is the last round.");
  return [[text, voteButton(view, gettext("Go on for longer"), "go_on")]];
}

/** What the notice is about. One that was put away comes back when this changes. */
export const noticeFacts = (view) => [
  view.votes,
  view.seats.map((seat) => seat.bot),
  hasKnownEnd(view) && Math.min(roundsLeft(view), ROUNDS_OF_NOTICE + 1),
];

export function drawNotice(view, dismiss) {
  const asked = requests(view);
  const lines = asked.length ? asked : offers(view);
  if (!lines.length) return null;
  return h(
    ".votes",
    { class: { open: asked.length > 0 } },
    h(
      ".grows",
      lines.map(([text, action]) => h(".line", h("p", text), action)),
    ),
    button(".quiet", "✕", dismiss, { "aria-label": gettext("Hide this notice") }),
  );
}

/** For the table's options, where one can ask at any time. */
export function drawVoteChoices(view, onCast) {
  if (!mayVote(view)) return null;
  const choice = (vote, label) => ownVote(view) !== vote && voteButton(view, label, vote, onCast);
  return h(
    ".stack.tight",
    h(
      ".row.snug",
      roundsLeft(view) > 1 && choice("stop", gettext("Stop after this round")),
      hasKnownEnd(view) && choice("go_on", gettext("Go on for longer")),
      choice(null, gettext("Take back what you asked")),
    ),
    others(view).length > 0 && h("small", gettext("It happens once everyone at the table agrees.")),
  );
}
