// Sharing a result. The text has nothing of a single round, so it helps nobody who has yet to play.
import { me } from "../api.js";
import { h } from "../dom.js";
import { commaList } from "../formats.js";
import { gettext } from "../i18n.js";
import { button, copyText, dialog, toast } from "../parts/controls.js";
import {
  DAILY_PATH,
  againstPar,
  invitationPath,
  pointsLabel,
  rankLabel,
  streakLabel,
  titleOf,
} from "./words.js";

function shareText(tournament) {
  const { entry, par, streak } = tournament;
  const lines = [
    gettext("Oh Hell · %(tournament)s", { tournament: titleOf(tournament) }),
    commaList([pointsLabel(entry.total), par !== null && againstPar(entry.total, par)].filter(Boolean)),
    commaList([rankLabel(tournament, me()), streak && streakLabel(streak)].filter(Boolean)),
    location.origin + (tournament.day ? DAILY_PATH : invitationPath(tournament)),
  ];
  return lines.join("\n");
}

function showToCopy(text) {
  const box = h("textarea", { readonly: true, rows: 5, "aria-label": gettext("Your result") }, text);
  dialog(gettext("Share your result"), box, h(".row", copyText(box)));
  box.select();
}

/** Both browser features need HTTPS and can be refused, so each falls back on the next way. */
async function share(text) {
  try {
    return await navigator.share({ text });
  } catch (error) {
    // The person closed the share sheet.
    if (error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    toast(gettext("Copied. It shows none of the cards."));
  } catch {
    showToCopy(text);
  }
}

export const shareButton = (tournament) => button("", gettext("Share"), () => share(shareText(tournament)));
