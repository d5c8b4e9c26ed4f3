// A table that is not full yet.
import { ensureLoggedIn, me, post, ruleBook, send } from "../api.js";
import { h } from "../dom.js";
import { button, confirmed, dialog, form, shareBox } from "../parts/controls.js";
import { showHowToPlay } from "../parts/rules_form.js";
import { go, show } from "../router.js";
import { capital, count, duration, shortName } from "../words.js";

async function chooseBot(path) {
  const choice = ({ name, description }) =>
    button(".choice", h("span", h("b", capital(name)), h("small", description)), async () => {
      await send("PUT", path, { level: name });
      box.close();
    });
  const levels = (await ruleBook()).bot_levels;
  const box = dialog("Add a bot", levels.map(choice));
}

function drawSeat(view, seat) {
  const hosting = view.me?.seat === view.host;
  const bot = `games/${view.id}/bots/${seat.seat}/`;
  const key = { "data-key": `seat-${seat.seat}` };
  const note = seat.bot ? `${capital(seat.bot)} bot` : seat.seat === view.host && "Host";
  return h(
    "li.row",
    h(
      "span.grows",
      seat.name === null ? h("span.soft", "Free seat") : h("b", shortName(seat)),
      note && h("small", note),
    ),
    hosting && seat.name === null && button("", "Add a bot", () => chooseBot(bot), key),
    hosting && seat.bot && button("", "Remove", () => send("DELETE", bot), key),
  );
}

/** The caller passes the same `nameField` on every redraw, so that what was typed in it is kept. */
export function waitingScreen(view, nameField) {
  const path = `games/${view.id}/`;
  const join = async ({ name }) => {
    await ensureLoggedIn(name);
    await post(`${path}join/`, {});
    show();
  };
  const leave = async () => {
    await post(`${path}leave/`);
    go("/");
  };
  const cancel = async () =>
    (await confirmed("Cancel this game?", "It ends for everyone at the table.", "Cancel it")) &&
    post(`${path}cancel/`);
  const clock = view.turn_seconds ? `${duration(view.turn_seconds)} a turn` : "no clock";
  return h(
    ".narrow.panel.stack",
    h(
      "div",
      h("h1", "Waiting for players"),
      h(
        "p.soft",
        `${capital(view.rules.preset)}, ${count(view.hand_sizes.length, "round")}, ${clock}. Play starts when the table is full.`,
      ),
    ),
    view.me &&
      h(
        "div",
        h("h2", "Invite with this link"),
        shareBox("Invitation link", `/join/?code=${view.join_code}`),
        h("p.soft", "Or tell them the code ", h("b", view.join_code)),
      ),
    h(
      "ol.seat-list",
      view.seats.map((seat) => drawSeat(view, seat)),
    ),
    !view.me && form("Take a seat", join, !me() && nameField),
    h(
      ".row.snug",
      button("", "How to play", () => showHowToPlay(view)),
      view.me && button("", "Leave", leave),
      view.me?.seat === view.host && button(".danger", "Cancel", cancel),
    ),
  );
}
