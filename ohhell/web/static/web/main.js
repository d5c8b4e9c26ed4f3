import { me } from "./api.js";
import { fill, h } from "./dom.js";
import { accountPage } from "./pages/account.js";
import { gamePage } from "./pages/game.js";
import { homePage } from "./pages/home.js";
import { joinPage } from "./pages/join.js";
import { leaguePage, leaguesPage } from "./pages/league.js";
import { forgotPage, loginPage, registerPage } from "./pages/login.js";
import { newGamePage } from "./pages/new_game.js";
import { replayPage } from "./pages/replay.js";
import { statisticsPage } from "./pages/statistics.js";
import { newSheetPage } from "./paper/new_sheet.js";
import { suitIcon } from "./parts/cards.js";
import { startCountdowns } from "./parts/countdown.js";
import { toast } from "./parts/controls.js";
import { show, startRouter } from "./router.js";
import { applyAppearance } from "./stored.js";

function drawHeader() {
  const link = (href, text) => h("a", { href, "aria-current": location.pathname === href && "page" }, text);
  const player = me();
  fill(
    document.getElementById("top"),
    h("a.brand", { href: "/" }, suitIcon("S"), "Oh Hell"),
    h(
      "nav",
      { "aria-label": "Main" },
      player && [link("/league/", "League"), link("/statistics/", "Stats")],
      player ? link("/account/", player.name) : link("/login/", "Log in"),
    ),
  );
}

addEventListener("login-changed", drawHeader);
addEventListener("page-changed", drawHeader);
addEventListener("login-lost", () => {
  toast("You have been logged out.");
  show();
});
// Another tab has logged in or out.
addEventListener("storage", ({ key, oldValue, newValue }) => {
  const token = (text) => JSON.parse(text)?.token;
  if (key === "ohhell.login" && token(oldValue) !== token(newValue)) show();
});

applyAppearance();
startCountdowns();
startRouter([
  [/^\/$/, homePage],
  [/^\/new\/$/, newGamePage],
  [/^\/join\/$/, joinPage],
  [/^\/score\/$/, newSheetPage],
  [/^\/games\/([\w-]+)\/$/, gamePage],
  [/^\/games\/([\w-]+)\/replay\/$/, replayPage],
  [/^\/league\/$/, leaguesPage],
  [/^\/league\/([\w-]+)\/$/, leaguePage],
  [/^\/statistics\/$/, statisticsPage],
  [/^\/account\/$/, accountPage],
  [/^\/login\/$/, loginPage],
  [/^\/login\/new\/$/, registerPage],
  [/^\/login\/forgot\/$/, forgotPage],
]);
