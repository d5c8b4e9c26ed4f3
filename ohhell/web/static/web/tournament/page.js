// A tournament's page, which is also its invitation. Entering takes a press, as link previews open it too.
import { me, post, ruleBook } from "../api.js";
import { fill, h, refill } from "../dom.js";
import { sentences } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { button, dialog, form, shareBox } from "../parts/controls.js";
import { countdown } from "../parts/countdown.js";
import { guestNameField, joiningAs, needsName } from "../parts/guest_name.js";
import { loginPath, setTitle } from "../router.js";
import { paragraphs, rulesAtAGlance } from "../rules/how_to_play.js";
import { botLevelLabel } from "../words.js";
import { continueLink, enter } from "./entering.js";
import { awaitsPar, getDaily, getTournament, keepFresh } from "./loading.js";
import { showManagement } from "./manage.js";
import { compareLink, hasResult, resultActions, resultTiles, unfinishedNote } from "./result.js";
import { standingsPanel } from "./standings.js";
import { DAILY_PATH, closingLabel, entrantsLabel, invitationPath, titleOf } from "./words.js";

function describeSeason({ name, league, voided, void_reason, too_few_players }) {
  const values = { group: h("a", { href: `/league/${league.id}/` }, league.name), season: name };
  if (voided)
    return [
      gettext("An organiser has voided it, so it does not count for %(group)s, %(season)s.", values),
      void_reason && h("span.soft", " ", gettext("Reason: %(reason)s", { reason: void_reason })),
    ];
  return too_few_players
    ? gettext("Fewer than two members played, so it does not count for %(group)s, %(season)s.", values)
    : gettext("It counts for %(group)s, %(season)s.", values);
}

function drawHeading(tournament) {
  const { status, closes_at, season } = tournament;
  const left = status === "open" && gettext("%(time)s left", { time: countdown(closes_at) });
  const facts = [closingLabel(tournament), left, entrantsLabel(tournament)].filter(Boolean);
  return [
    h("h1", titleOf(tournament)),
    h(
      "p.soft",
      facts.map((fact, at) => [at > 0 && " · ", h("span.together", fact)]),
    ),
    season && h("p", describeSeason(season)),
  ];
}

function drawInvitation(tournament, signal) {
  const act = ({ name }) => enter(tournament, signal, name);
  const rounds = tournament.hand_sizes.length;
  return [
    h(
      "p",
      sentences(
        ngettext(
          "Everyone plays the same %(count)s round against the same bots.",
          "Everyone plays the same %(count)s rounds against the same bots.",
          rounds,
        ),
        gettext("You have one try, with no clock, and can take a break at any time."),
      ),
    ),
    form(gettext("Enter and play"), act, needsName() && guestNameField()),
    h("p.soft", joiningAs()),
  ];
}

function whyNotEntering({ status }) {
  if (status !== "open") return h("p", gettext("It is too late to enter this one."));
  const link = (text) => h("a", { href: loginPath() }, text);
  return h(
    "p",
    me() && !me().guest
      ? gettext("Only the group's members can enter. Ask an organiser to invite you.")
      : gettext("Only the group's members can enter. Are you one? <link>Log in</link> first.", { link }),
  );
}

function drawOwnPart(tournament, signal) {
  const { entry, can_enter, status, finish_by, day } = tournament;
  if (can_enter) return drawInvitation(tournament, signal);
  if (entry?.status === "playing")
    return [
      h(
        "p",
        status === "open"
          ? gettext("Your table is waiting where you left it.")
          : gettext("Finish your table within %(time)s.", { time: countdown(finish_by) }),
      ),
      h(".row", continueLink(tournament)),
    ];
  const today =
    (day || !entry) &&
    status !== "open" &&
    h("a.button.gold", { href: DAILY_PATH }, gettext("Today's tournament"));
  if (!entry) return [whyNotEntering(tournament), h(".row.snug", today, compareLink(tournament))];
  return [
    resultTiles(tournament),
    unfinishedNote(tournament),
    h(
      ".row.snug",
      resultActions(tournament),
      h("a.button", { href: `/games/${entry.game_id}/` }, gettext("My table")),
      today,
    ),
    me().generated_name &&
      h(
        "p.soft",
        gettext("The standings call you %(name)s. <link>Choose a name</link>", {
          name: me().name,
          link: (text) => h("a", { href: "/account/" }, text),
        }),
      ),
  ];
}

/** What `drawOwnPart` depends on. Another entrant must not redraw the form while a name is being typed. */
function ownFacts(tournament) {
  const { entry, can_enter, status, finish_by } = tournament;
  if (can_enter) return "invitation";
  return entry && !hasResult(tournament) ? [status, finish_by] : tournament;
}

const drawLink = (tournament) =>
  tournament.status === "open" &&
  (tournament.can_enter || tournament.entry) && [
    h("h2", gettext("Invite others")),
    shareBox(gettext("Link to the tournament"), tournament.day ? DAILY_PATH : invitationPath(tournament)),
    tournament.join_code &&
      h("p.soft", gettext("Or tell them the code %(code)s", { code: h("b", tournament.join_code) })),
  ];

async function rulesPanel({ seats, rules, bot }, signal) {
  const [book, preview] = await Promise.all([
    ruleBook(signal),
    post("rules/preview/", { seats, rules }, signal),
  ]);
  const opponents = ngettext(
    "You play against %(count)s bot. Level: %(level)s.",
    "You play against %(count)s bots. Level: %(level)s.",
    seats - 1,
    { level: botLevelLabel(bot) },
  );
  const explain = () => dialog(gettext("How to play"), paragraphs(preview.how_to_play));
  return h(
    "section.panel.stack.tight.tournament-rules",
    rulesAtAGlance(book, preview),
    h("p", opponents),
    h(".row", button("", gettext("How to play"), explain)),
  );
}

/** The API does not tell a tournament that needs its link from one that does not exist. */
export function showNoTournament(root) {
  setTitle(gettext("This tournament needs its link"));
  fill(
    root,
    h(
      ".narrow.panel.stack",
      h("h1", gettext("This tournament needs its link")),
      h(
        "p",
        gettext(
          "Ask whoever sent you here for the whole invitation link. If this is it, the tournament has been deleted.",
        ),
      ),
      !me() && h("p", gettext("Have you entered it, or is it your group's? Log in to open it.")),
      h(
        ".row",
        !me() && h("a.button.primary", { href: loginPath() }, gettext("Log in")),
        h("a.button", { href: "/" }, gettext("Home")),
      ),
    ),
  );
}

export const unlessUnknown = (error) => ([401, 404].includes(error.status) ? null : Promise.reject(error));

async function showTournament({ root, signal }, first, code) {
  const [heading, own, link, tools] = [h(".stack.tight"), h(".stack"), h("div"), h(".row")];
  const standings = standingsPanel(first.id, code, signal);
  let [tournament, unshown] = [first, first];

  async function load() {
    const [latest, awaitsAccuracy] = await Promise.all([
      unshown ?? getTournament(first.id, code, signal),
      standings.load(),
    ]);
    [tournament, unshown] = [latest, null];
    setTitle(titleOf(tournament));
    refill(heading, tournament, () => drawHeading(tournament));
    refill(own, ownFacts(tournament), () => drawOwnPart(tournament, signal));
    refill(link, tournament.status, () => drawLink(tournament));
    refill(tools, tournament.can_manage, () => [
      tournament.can_manage && button("", gettext("Manage"), () => showManagement(tournament, refresh)),
      h("a", { href: "/tournaments/" }, gettext("My tournaments")),
    ]);
    return { tournament, isWaiting: awaitsAccuracy || awaitsPar(tournament) };
  }

  const [refresh, rules] = await Promise.all([keepFresh(load, signal), rulesPanel(first, signal)]);
  fill(
    root,
    h(".wide.tournament", h("section.panel.stack", heading, own, link, tools), standings.element, rules),
  );
}

export async function tournamentPage(page) {
  const code = page.query.get("code") ?? "";
  const tournament = await getTournament(page.params[0], code, page.signal).catch(unlessUnknown);
  return tournament ? showTournament(page, tournament, code) : showNoTournament(page.root);
}

/** Today's. Left open past midnight, the page stays with its day, and offers the next. */
export const dailyPage = async (page) => showTournament(page, await getDaily(page.signal), "");
