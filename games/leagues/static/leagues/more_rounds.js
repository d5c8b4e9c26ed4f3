// Adds rows to a typed sheet, for a table that went on. `rows` is kept up to date.
const cardsOf = (row) => row.querySelector(".cards .cell");

function addRowsUpTo(rows, count) {
  const blank = document.getElementById("blank-row");
  const anyNumber = blank.content.firstElementChild.dataset.row;
  while (rows.length < count) {
    rows.at(-1).insertAdjacentHTML("afterend", blank.innerHTML.replaceAll(anyNumber, rows.length + 1));
    rows.push(rows.at(-1).nextElementSibling);
  }
}

// `added` gets the first new row.
export function offerMoreRounds(rows, added) {
  const button = document.getElementById("more-rounds");
  const { cards, ends } = JSON.parse(document.getElementById("later-rounds").textContent);
  const planned = () => rows.findLastIndex((row) => cardsOf(row).value.trim()) + 1;
  const show = () => (button.hidden = planned() >= ends.at(-1));
  button.addEventListener("click", () => {
    const first = planned();
    const end = ends.find((each) => each > first);
    addRowsUpTo(rows, end);
    for (let at = first; at < end; at++) cardsOf(rows[at]).value = cards[at] ?? "";
    button.dispatchEvent(new Event("input", { bubbles: true }));
    added(rows[first]);
  });
  button.form.addEventListener("input", show);
  show();
}
