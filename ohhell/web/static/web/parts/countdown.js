import { serverNow } from "../api.js";
import { h } from "../dom.js";
import { duration } from "../formats.js";

function update(element) {
  const left = Math.max(0, Math.ceil((Date.parse(element.dateTime) - serverNow()) / 1000));
  const clock = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
  element.textContent = left < 7200 ? clock : duration(left - (left % 3600));
  element.classList.toggle("urgent", left <= 10);
  return element;
}

export const countdown = (deadline) =>
  deadline && update(h("time.countdown", { datetime: deadline, role: "timer" }));

/** Whether a game's clock stands still, because the player to move is away. */
export const isPaused = ({ paused_until }) => Date.parse(paused_until) > serverNow();

/** Orders the games of a list. */
export const mostUrgentFirst = (a, b) =>
  b.my_turn - a.my_turn || (a.deadline ?? "z").localeCompare(b.deadline ?? "z");

export function startCountdowns() {
  setInterval(() => document.querySelectorAll(".countdown").forEach(update), 250);
}
