// Typing a sheet: moving by keyboard, checks by the server as you type, and a draft in the browser.
import { keepDraft } from "./draft.js";
import { offerMoreRounds } from "./more_rounds.js";

const form = document.getElementById("sheet").closest("form");
const { draft, posted } = document.getElementById("sheet").dataset;
// Restoring a draft replaces the form's content, so it comes before all else.
await keepDraft(form, draft, { restore: posted === undefined });
const sheet = document.getElementById("sheet");
const rows = [...sheet.querySelectorAll("[data-row]")];
const hasRounds = rows[0].dataset.row !== "totals";
const cellsOf = (row) => [...row.querySelectorAll(".cell")].filter((cell) => cell.offsetParent);
// The cursor passes over what the rules have filled in.
const isGiven = (cell) =>
  cell.name.startsWith("trump") ? !("asked" in cell.dataset) : cell.name.startsWith("cards") && cell.value;
const firstToType = (row) => cellsOf(row).find((cell) => !isGiven(cell));

function goTo(cell) {
  cell?.focus();
  cell?.select?.();
}

// The empty cell after the last that is filled in, so that typing on overwrites nothing.
function whereToGoOn() {
  const planned = rows.filter((row, at) => !at || row.querySelector(".cards .cell").value);
  const cells = planned.flatMap(cellsOf).filter((cell) => !isGiven(cell));
  return cells[cells.findLastIndex((cell) => cell.value) + 1];
}

function next(cell, step) {
  const all = rows.flatMap(cellsOf).filter((other) => other === cell || !isGiven(other));
  return all[all.indexOf(cell) + step];
}

sheet.addEventListener("keydown", (event) => {
  const cell = event.target;
  const row = cell.closest("[data-row]");
  if (!row || !cell.matches(".cell") || event.altKey || event.ctrlKey || event.metaKey) return;
  const column = cellsOf(row).indexOf(cell);
  const beside = (down, right) => {
    const other = rows[rows.indexOf(row) + down];
    return other && cellsOf(other)[column + right];
  };
  const step = event.shiftKey ? -1 : 1;
  const end = step > 0 && form.querySelector("[name=reason], [type=submit]");
  const target = {
    Enter: () => next(cell, step) || end || cell,
    Tab: () => next(cell, step),
    ArrowUp: () => beside(-1, 0),
    ArrowDown: () => beside(1, 0),
    ArrowLeft: () => cell.selectionStart === 0 && beside(0, -1),
    ArrowRight: () => cell.selectionEnd === cell.value.length && beside(0, 1),
  }[event.key]?.();
  if (target) {
    event.preventDefault();
    goTo(target);
  }
});

sheet.addEventListener("paste", (event) => {
  const row = event.target.closest("[data-row]");
  const text = event.clipboardData.getData("text").replace(/\r?\n$/, "");
  if (!row || !/[\t\n]/.test(text)) return;
  event.preventDefault();
  const column = cellsOf(row).indexOf(event.target);
  text.split(/\r?\n/).forEach((line, down) => {
    const target = rows[rows.indexOf(row) + down];
    line.split("\t").forEach((value, right) => {
      const cell = target && cellsOf(target)[column + right];
      if (cell) cell.value = value.trim();
    });
  });
  event.target.dispatchEvent(new Event("input", { bubbles: true }));
});

function showTrump(row, { planned, asked, doubled }) {
  const cell = row.querySelector(".trump .cell");
  cell.placeholder = planned || " ";
  cell.toggleAttribute("data-asked", asked);
  row.querySelector(".trump abbr")?.classList.toggle("doubled", doubled);
}

function show({ cells, notes, hooks, running, trumps, totals }, { keepErrors }) {
  for (const row of rows) {
    const number = row.dataset.row;
    row.querySelectorAll(".running").forEach((total, seat) => {
      total.textContent = running[number]?.[seat] ?? "";
    });
    if (trumps[number]) showTrump(row, trumps[number]);
    if (keepErrors) continue;
    for (const cell of row.querySelectorAll(".cell")) {
      cell.ariaInvalid = cell.name in cells ? "true" : null;
      cell.title = cells[cell.name] ?? "";
    }
    const hook = row.querySelector("label");
    hook.hidden = !hooks.includes(Number(number)) && !hook.control.checked;
    row.querySelector("[role=alert]").textContent = notes[number]?.join(" ") ?? "";
    row.querySelector(".notes").hidden = !notes[number] && hook.hidden;
  }
  sheet.querySelectorAll(".total").forEach((cell, seat) => (cell.textContent = totals?.[seat] ?? ""));
}

let latestRequest = 0;
async function check(options = {}) {
  const body = new URLSearchParams(new FormData(form));
  body.set("check", "1");
  const request = ++latestRequest;
  try {
    const progress = await (await fetch(location.href, { method: "POST", body })).json();
    if (request === latestRequest) show(progress, options);
  } catch {
    // Offline or logged out. Saving checks everything anyway, and the draft is kept.
  }
}

const sent = "sent" in sheet.dataset;
if (hasRounds) {
  let timer;
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(check, 250);
  });
  check({ keepErrors: sent });
  offerMoreRounds(rows, (row) => {
    const cell = firstToType(row);
    goTo(cell);
    // Only the server knows whether the new row asks for its trump.
    check().then(() => document.activeElement === cell && !cell.value && goTo(firstToType(row)));
  });
}
const unnamed = [...sheet.querySelectorAll("thead select")].find((select) => !select.value);
goTo(sheet.querySelector("[aria-invalid=true]") ?? unnamed ?? whereToGoOn());
// Focusing a cell may have scrolled past it.
document.getElementById("changed-meanwhile")?.scrollIntoView({ block: "nearest" });
