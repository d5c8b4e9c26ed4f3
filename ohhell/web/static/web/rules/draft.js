// The rules as they stand in the set-up form: a starting point, and what was changed since.

const goesUpAndDown = ({ hand_sizes }) => !hand_sizes;
const turns = (rules) => goesUpAndDown(rules) && !["up", "down"].includes(rules.sequence);
const hasTrump = ({ trumps }) => !trumps.length || trumps.some((trump) => trump !== "none");

/** When an option is worth asking about. Otherwise it is neither shown nor sent. */
const APPLIES = {
  sequence: goesUpAndDown,
  min_cards: goesUpAndDown,
  max_cards: goesUpAndDown,
  repeat_turn: turns,
  turn_rounds: turns,
  turn_per_player: turns,
  middle_no_trump: hasTrump,
  break_trump: hasTrump,
  hook_from_cards: ({ hook }) => hook,
  blind: ({ hand_sizes, min_cards }) => (hand_sizes ?? [min_cards]).includes(1),
  house_scoring: ({ scoring }) => scoring === "house",
  vienna: ({ scoring }, book) => book.scorings.find(({ name }) => name === scoring)?.allows_vienna,
};

export const applies = (book, name, rules) => !APPLIES[name] || Boolean(APPLIES[name](rules, book));

export const optionNamed = (book, name) => book.options.find((option) => option.name === name);

export function presetRules(book, preset, seats) {
  const { tables } = book.presets.find(({ name }) => name === preset);
  return (tables.find((table) => table.seats === seats) ?? tables.at(-1)).rules;
}

const keep = (object, test) => Object.fromEntries(Object.entries(object).filter(test));

export class Draft {
  #start;
  #fitted = {};
  #edits = {};
  #resolved = {};

  /** `seats` gives the size of the table. `onChange` is called after every change to the rules. */
  constructor(book, seats, onChange, start = { preset: book.default_preset }) {
    Object.assign(this, { book, seats, onChange });
    this.#start = start;
  }

  /** Start again from a preset, or from the rules of an earlier game. */
  startFrom(rules) {
    [this.#start, this.#edits] = [rules, {}];
    this.tableChanged();
  }

  tableChanged() {
    [this.#fitted, this.#resolved] = [{}, {}];
    this.onChange();
  }

  /** An option that is set to `undefined` goes back to the preset. */
  set(changes) {
    Object.assign(this.#edits, changes);
    this.onChange();
  }

  get asked() {
    return keep({ ...this.#start, ...this.#fitted, ...this.#edits }, ([, value]) => value !== undefined);
  }

  /** Every option's value, for showing. */
  get rules() {
    return { ...presetRules(this.book, this.#start.preset, this.seats()), ...this.#resolved, ...this.asked };
  }

  get isEdited() {
    return Object.values(this.#edits).some((value) => value !== undefined);
  }

  get isFitted() {
    return Object.keys(this.#fitted).some((name) => !(name in this.#edits));
  }

  /** The `rules` of a request. */
  read() {
    const { rules } = this;
    return keep(this.asked, ([name]) => applies(this.book, name, rules));
  }

  /** The server shrinks a preset's hands to suit the other options, so show those of its `preview`. */
  learn(preview) {
    const { min_cards, max_cards } = preview?.rules ?? {};
    this.#resolved = preview ? { min_cards, max_cards } : {};
    if (preview) this.handSizes = preview.hand_sizes;
  }

  /**
   * Shrink an earlier game's hands to the limit that the server's `error` names. Returns whether that
   * changed anything. What was typed for this game is never changed.
   */
  fit({ attr, params }) {
    const name = attr?.replace("rules.", "");
    const value = this.asked[name];
    if (!["min_cards", "max_cards", "hand_sizes"].includes(name) || name in this.#edits) return false;
    if (![value].flat().some((cards) => cards > params?.most)) return false;
    const shrink = (cards) => Math.min(cards, params.most);
    this.#fitted[name] = Array.isArray(value) ? value.map(shrink) : shrink(value);
    return true;
  }
}
