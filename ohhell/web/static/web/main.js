import { labelledName } from "./words.js";
import { isLoginKnown, mayUseAdmin, me, watchLogin } from "./api.js";
import { fill, h } from "./dom.js";
import { gettext, pgettext } from "./i18n.js";
import { isClientKept, keepTheClient } from "./installing.js";
import { loadMessages, preload } from "./loading.js";
import { forgetCopies, keptCopy } from "./offline.js";
import { forgetOthersSheets, isUnsaved, keptSheets } from "./paper/store.js";
import { suitIcon } from "./parts/cards.js";
import { toast } from "./parts/controls.js";
import { startCountdowns } from "./parts/countdown.js";
import { languageSwitch } from "./parts/language.js";
import { closeSeenNotifications } from "./push/notifications.js";
import { keepSubscribed } from "./push/subscription.js";
import { firstScreen, loginPath, show, startRouter } from "./router.js";
import { applyAppearance } from "./stored.js";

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
      player && [link("/league/", gettext("Groups")), link("/statistics/", gettext("Stats"))],
      mayUseAdmin() && h("a.roomy", { href: "/admin/" }, gettext("Admin")),
      player && link("/account/", labelledName(player)),
      !player && isLoginKnown() && link(loginPath(), gettext("Log in")),
    ),
  );
}

// A failure leaves English, which is better than no page.
await loadMessages().catch(() => {});
document.getElementById("offline").textContent = gettext("No connection. Trying again…");
fill(document.getElementById("foot"), languageSwitch());

addEventListener("login-changed", drawHeader);
addEventListener("page-changed", drawHeader);
addEventListener("login-replaced", () => {
  const name = me()?.name;
  toast(
    name ? gettext("You are now logged in as %(name)s.", { name }) : gettext("You have been logged out."),
  );
  show();
});

async function syncAll() {
  if (keptSheets().some(isUnsaved)) (await preload("paper/sync.js"))?.syncAll();
}

async function packIfKeepingScore() {
  await firstScreen;
  if (keptCopy("book") || matchMedia("(display-mode: standalone)").matches)
    (await preload("paper/kit.js"))?.packForOffline();
}

let lastPlayer;
addEventListener("login-changed", () => {
  if (lastPlayer === (lastPlayer = me()?.id ?? null)) return;
  forgetOthersSheets();
  forgetCopies();
  syncAll();
  packIfKeepingScore();
});
addEventListener("online", syncAll);

// A browser that has the worker already looks for a newer release.
firstScreen.then(() => isClientKept() && keepTheClient());
keepSubscribed();
closeSeenNotifications();
watchLogin();
applyAppearance();
startCountdowns();
startRouter([
  [/^\/$/, "pages/home.js", "homePage"],
  [/^\/new\/$/, "pages/new_game.js", "newGamePage"],
  [/^\/join\/$/, "pages/join.js", "joinPage"],
  [/^\/score\/$/, "paper/new_sheet.js", "newSheetPage"],
  [new RegExp(`^/games/${ID}/$`), "pages/game.js", "gamePage"],
  [new RegExp(`^/games/${ID}/replay/$`), "pages/replay.js", "replayPage"],
  [/^\/tournaments\/$/, "tournament/list.js", "tournamentsPage"],
  [/^\/tournaments\/new\/$/, "tournament/new.js", "newTournamentPage"],
  [/^\/tournaments\/daily\/$/, "tournament/page.js", "dailyPage"],
  [new RegExp(`^/tournaments/${ID}/$`), "tournament/page.js", "tournamentPage"],
  [new RegExp(`^/tournaments/${ID}/compare/$`), "tournament/comparison.js", "comparisonPage"],
  [/^\/league\/$/, "pages/league.js", "leaguesPage"],
  [/^\/league\/new\/$/, "league/new_group.js", "newGroupPage"],
  [new RegExp(`^/league/${ID}/$`), "pages/league.js", "leaguePage"],
  [new RegExp(`^/league/${ID}/add/$`), "league/bring_in.js", "bringInPage"],
  [new RegExp(`^/league/${ID}/members/$`), "league/members.js", "membersPage"],
  [new RegExp(`^/league/${ID}/settings/$`), "league/settings.js", "settingsPage"],
  [new RegExp(`^/league/${ID}/rules/$`), "league/settings.js", "rulesPage"],
  [/^\/import\/$/, "imports/start.js", "importPage"],
  [new RegExp(`^/import/${ID}/$`), "imports/job.js", "importJobPage"],
  [/^\/statistics\/$/, "pages/statistics.js", "statisticsPage"],
  [/^\/account\/$/, "pages/account.js", "accountPage"],
  [/^\/login\/$/, "pages/login.js", "loginPage"],
  [/^\/login\/new\/$/, "pages/login.js", "registerPage"],
  [/^\/login\/forgot\/$/, "pages/login.js", "forgotPage"],
]);
