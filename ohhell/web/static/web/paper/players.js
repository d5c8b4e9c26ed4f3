// The players of a new sheet: a box for each name, and known people to tap.
import { fill, h, range } from "../dom.js";
import { gettext } from "../i18n.js";
import { button } from "../parts/controls.js";
import { sameName } from "./model/same_name.js";

export const USUAL_PLAYERS = 4;
// A keeper's list can be long. The rest are suggested while typing.
const MOST_KEYS = 40;

/** `extra` is a control to put beside "Add a player". */
export function playerFields(most, onChange, extra) {
  const [inputs, keys] = [h(".names"), h(".pills.people", { role: "group" })];
  const suggestions = h("datalist", { id: "known-names" });
  const boxes = () => [...inputs.querySelectorAll("input")];
  const filled = () => boxes().filter((box) => box.value.trim());
  let people = [];

  const boxOf = (person) => filled().find((box) => sameName(box.value, person.label));
  function changed() {
    const key = (person) =>
      h(
        "button.pill",
        {
          type: "button",
          "aria-pressed": `${!!boxOf(person)}`,
          "data-key": person.id,
          onclick: () => tap(person),
        },
        person.label,
      );
    fill(keys, people.slice(0, MOST_KEYS).map(key));
    onChange();
  }
  function seat(person) {
    const box = boxes().find((each) => !each.value.trim()) ?? (boxes().length < most && addBox());
    if (box) box.value = person.label;
  }
  function tap(person) {
    const box = boxOf(person);
    if (box) box.value = "";
    else seat(person);
    // Assigning a value fires no event, and the form withdraws its refusal on this one.
    (box ?? boxes()[0]).dispatchEvent(new Event("input", { bubbles: true }));
  }
  function addBox() {
    const number = boxes().length + 1;
    const label = gettext("Player %(number)s", { number });
    const box = h("input", {
      "aria-label": label,
      placeholder: label,
      // The server's refusal of the names is shown at the first one.
      name: number === 1 && "names",
      list: "known-names",
      maxlength: 64,
      autocomplete: "off",
      oninput: changed,
    });
    inputs.append(box);
    add.hidden = number === most;
    return box;
  }
  const add = button("", gettext("Add a player"), () => addBox().focus());
  range(USUAL_PLAYERS).forEach(addBox);

  return {
    elements: [keys, inputs, suggestions, h(".row", add, extra)],
    names: () => filled().map((box) => box.value.trim()),
    seat,
    /** Offer these people, as in people.js. Whoever is on both lists gets their label on this one. */
    offer(offered, label) {
      for (const before of people) {
        const [box, now] = [boxOf(before), offered.find(({ id }) => id === before.id)];
        if (box && now) box.value = now.label;
      }
      people = offered;
      keys.ariaLabel = label;
      fill(
        suggestions,
        people.map((person) => h("option", { value: person.label })),
      );
      changed();
    },
  };
}
