import { labelledName } from "./words.js";
import { isLoginKnown, mayUseAdmin, me, watchLogin } from "./api.js";
import { fill, h } from "./dom.js";
import { gettext, pgettext } from "./i18n.js";
import { importJobPage } from "./imports/job.js";
import { importPage } from "./imports/start.js";
import { keepTheClient } from "./installing.js";
import { bringInPage } from "./league/bring_in.js";
import { membersPage } from "./league/members.js";
import { newGroupPage } from "./league/new_group.js";
import { rulesPage, settingsPage } from "./league/settings.js";
import { forgetCopies } from "./offline.js";
import { accountPage } from "./pages/account.js";
import { gamePage } from "./pages/game.js";
import { homePage } from "./pages/home.js";
import { joinPage } from "./pages/join.js";
import { leaguePage, leaguesPage } from "./pages/league.js";
import { forgotPage, loginPage, registerPage } from "./pages/login.js";
import { newGamePage } from "./pages/new_game.js";
import { replayPage } from "./pages/replay.js";
import { statisticsPage } from "./pages/statistics.js";
import { hasPacked, packForOffline } from "./paper/kit.js";
import { newSheetPage } from "./paper/new_sheet.js";
import { forgetOthersSheets } from "./paper/store.js";
import { syncAll } from "./paper/sync.js";
import { suitIcon } from "./parts/cards.js";
import { toast } from "./parts/controls.js";
import { startCountdowns } from "./parts/countdown.js";
import { closeSeenNotifications } from "./push/notifications.js";
import { keepSubscribed } from "./push/subscription.js";
import { loginPath, show, startRouter } from "./router.js";
import { applyAppearance } from "./stored.js";
import { comparisonPage } from "./tournament/comparison.js";
import { tournamentsPage } from "./tournament/list.js";
import { newTournamentPage } from "./tournament/new.js";
import { dailyPage, tournamentPage } from "./tournament/page.js";

// A UUID. For any other id, the API would answer that it has no such route.
const ID = "([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})";

function drawHeader() {
  const link = (href, text) => h("a", { href, "aria-current": location.pathname === href && "page" }, text);
  const player = me();
  fill(
    document.getElementById("top"),
    h("a.brand", { href: "/" }, suitIcon("S"), gettext("Oh Hell")),
    h(
      "nav",
      { "aria-label": pgettext("name of the navigation bar", "Main") },
      player && [link("/league/", gettext("League")), link("/statistics/", gettext("Stats"))],
      mayUseAdmin() && h("a.roomy", { href: "/admin/" }, gettext("Admin")),
      player && link("/account/", labelledName(player)),
      !player && isLoginKnown() && link(loginPath(), gettext("Log in")),
    ),
  );
}

addEventListener("login-changed", drawHeader);
addEventListener("page-changed", drawHeader);
addEventListener("login-replaced", () => {
  const name = me()?.name;
  toast(
    name ? gettext("You are now logged in as %(name)s.", { name }) : gettext("You have been logged out."),
  );
  show();
});

let lastPlayer;
addEventListener("login-changed", () => {
  if (lastPlayer === (lastPlayer = me()?.id ?? null)) return;
  forgetOthersSheets();
  forgetCopies();
  syncAll();
  if (hasPacked() || matchMedia("(display-mode: standalone)").matches) packForOffline();
});
addEventListener("online", syncAll);

// Without a service worker, the client works as before, but does not open offline.
keepTheClient().catch(() => {});
keepSubscribed();
closeSeenNotifications();
watchLogin();
applyAppearance();
startCountdowns();
startRouter([
  [/^\/$/, homePage],
  [/^\/new\/$/, newGamePage],
  [/^\/join\/$/, joinPage],
  [/^\/score\/$/, newSheetPage],
  [new RegExp(`^/games/${ID}/$`), gamePage],
  [new RegExp(`^/games/${ID}/replay/$`), replayPage],
  [/^\/tournaments\/$/, tournamentsPage],
  [/^\/tournaments\/new\/$/, newTournamentPage],
  [/^\/tournaments\/daily\/$/, dailyPage],
  [new RegExp(`^/tournaments/${ID}/$`), tournamentPage],
  [new RegExp(`^/tournaments/${ID}/compare/$`), comparisonPage],
  [/^\/league\/$/, leaguesPage],
  [/^\/league\/new\/$/, newGroupPage],
  [new RegExp(`^/league/${ID}/$`), leaguePage],
  [new RegExp(`^/league/${ID}/add/$`), bringInPage],
  [new RegExp(`^/league/${ID}/members/$`), membersPage],
  [new RegExp(`^/league/${ID}/settings/$`), settingsPage],
  [new RegExp(`^/league/${ID}/rules/$`), rulesPage],
  [/^\/import\/$/, importPage],
  [new RegExp(`^/import/${ID}/$`), importJobPage],
  [/^\/statistics\/$/, statisticsPage],
  [/^\/account\/$/, accountPage],
  [/^\/login\/$/, loginPage],
  [/^\/login\/new\/$/, registerPage],
  [/^\/login\/forgot\/$/, forgotPage],
]);
