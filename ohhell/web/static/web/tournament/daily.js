// The daily tournament's panel on the home page.
import { me } from "../api.js";
import { fill, h, refill } from "../dom.js";
import { commaList, ordinal, points } from "../formats.js";
import { gettext } from "../i18n.js";
import { button } from "../parts/controls.js";
import { countdown } from "../parts/countdown.js";
import { messageOf } from "../refusals.js";
import { continueLink, enter } from "./entering.js";
import { awaitsPar, getDaily, keepFresh } from "./loading.js";
import { hasResult, resultActions, resultTiles, unfinishedNote } from "./result.js";
import {
  DAILY_PATH,
  againstPar,
  entrantName,
  pointsLabel,
  rankLabel,
  streakLabel,
  tournamentPath,
} from "./words.js";

const REFRESH_DELAY = 60_000;

const pitch = () =>
  h("p", gettext("Everyone plays the same cards against the same bots. It takes about five minutes."));

const standingsLink = (classes) =>
  h(`a.button${classes}`, { href: DAILY_PATH, "data-key": "standings" }, gettext("Standings"));

function drawToday(daily, signal) {
  const time = countdown(daily.closes_at);
  if (hasResult(daily))
    return [
      resultTiles(daily),
      unfinishedNote(daily),
      h(".row.snug", standingsLink(".primary"), resultActions(daily)),
      h("p.soft", gettext("The next one starts in %(time)s.", { time })),
    ];
  // The page may have slept through midnight, so this asks which tournament is today's.
  const play = async () => enter(await getDaily(signal), signal);
  return [
    daily.entry ? h("p", gettext("Your table is waiting where you left it.")) : pitch(),
    h(
      ".row.snug",
      daily.entry ? continueLink(daily) : button(".gold", gettext("Play today's deals"), play),
      standingsLink(""),
    ),
    h(
      "p.soft",
      gettext("Closes in %(time)s", { time }),
      daily.streak > 0 && [" · ", streakLabel(daily.streak)],
    ),
  ];
}

function drawYesterday({ tournament, leaders }) {
  const { entry, par } = tournament;
  if (entry?.status === "playing")
    return [
      h("p", gettext("Finish yesterday's table within %(time)s.", { time: countdown(tournament.finish_by) })),
      h(".row", continueLink(tournament, gettext("Continue yesterday's"))),
    ];
  if (!leaders.length) return null;
  const leader = (each) =>
    h("li", h("small", ordinal(each.rank)), h("span.name", entrantName(each)), h("b", points(each.total)));
  const own = entry && [
    pointsLabel(entry.total),
    par !== null && againstPar(entry.total, par),
    rankLabel(tournament, me()),
  ];
  return [
    h(
      "h3",
      h(
        "a",
        { href: tournamentPath(tournament.id), "data-key": "yesterday" },
        gettext("Yesterday's results"),
      ),
    ),
    h("ol.leaders", leaders.map(leader)),
    own
      ? h("p.soft", gettext("You: %(result)s", { result: commaList(own.filter(Boolean)) }))
      : par !== null && h("p.soft", gettext("Par was %(par)s.", { par: points(par) })),
  ];
}

/** It loads by itself, so the rest of the home page neither waits for it nor fails with it. */
export function dailyPanel(signal) {
  const [today, yesterday] = [h(".today.stack.tight", pitch()), h(".yesterday.stack.tight")];
  async function load() {
    const daily = await getDaily(signal);
    const { yesterday: earlier, entered, ...rest } = daily;
    refill(today, hasResult(daily) ? rest : [daily.id, daily.entry, daily.streak], () =>
      drawToday(daily, signal),
    );
    refill(yesterday, earlier, () => earlier && drawYesterday(earlier));
    return { tournament: daily, isWaiting: awaitsPar(daily) };
  }
  keepFresh(load, signal, REFRESH_DELAY).catch(
    (error) => signal.aborted || fill(today, pitch(), h("p.problem", messageOf(error))),
  );
  const more = me()
    ? h("a", { href: "/tournaments/" }, gettext("My tournaments"))
    : h("a", { href: "/tournaments/new/" }, gettext("Start your own"));
  return h(
    "section.panel.daily",
    h("header", h("h2", gettext("Daily tournament")), more),
    h(".columns", today, yesterday),
  );
}
