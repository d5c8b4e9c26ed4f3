// Whom a scorer can seat, as `{ id, name, label }`. The label tells namesakes apart.
import { create, ensureLoggedIn, getAll, me, send } from "../api.js";
import { h } from "../dom.js";
import { list, sentences } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { button, confirmed, dialog, field, form } from "../parts/controls.js";
import { sameName } from "./model/same_name.js";

export const writtenNames = (signal) => getAll("written-names/?page_size=200", signal);

function hintFor(person, written) {
  if (person.id === me().id) return gettext("me");
  const { note, played_with } = written.find(({ id }) => id === person.id) ?? {};
  if (note) return note;
  return played_with?.length
    ? gettext("played with %(names)s", { names: list(played_with.slice(0, 2)) })
    : null;
}

const hasNamesake = (person, people) =>
  people.some((other) => other.id !== person.id && sameName(other.name, person.name));

/** Add a label to each of `people`. `written` is from `written-names/`. */
export function toldApart(people, written) {
  const labels = [];
  return people.map((person) => {
    if (!hasNamesake(person, people)) return { ...person, label: person.name };
    const hint = hintFor(person, written);
    const plain = hint ? `${person.name} (${hint})` : person.name;
    const number = labels.filter((label) => sameName(label, plain)).length + 1;
    labels.push(plain);
    return { ...person, label: hint && number === 1 ? plain : `${plain} (${number})` };
  });
}

export async function myPeople(signal) {
  const people = me() ? await getAll("players/?page_size=200", signal) : [];
  return toldApart(
    people,
    people.some((each) => hasNamesake(each, people)) ? await writtenNames(signal) : [],
  );
}

export async function membersOf(clubId, signal) {
  const members = await getAll(`clubs/${clubId}/members/?page_size=200`, signal);
  return members
    .filter(({ role }) => role !== "former")
    .map(({ player_id, name }) => ({ id: player_id, name, label: name }));
}

/** Who is meant by a typed text, asking if it fits several. Without an id, the server goes by name. */
export async function whoIs(text, people) {
  const labelled = people.find(({ label }) => sameName(label, text));
  // Another spelling of a name goes without an id, so that it can correct the stored one.
  if (labelled) return labelled.label === labelled.name && labelled.name !== text ? { name: text } : labelled;
  const namesakes = people.filter(({ name }) => sameName(name, text));
  if (!namesakes.length) return { name: text };
  const question = gettext("Which %(name)s?", { name: text });
  return new Promise((resolve, reject) => {
    const pick = (person) => {
      resolve(person);
      box.close();
    };
    const box = dialog(
      question,
      namesakes.map((person) => button("", person.label, () => pick(person))),
    );
    box.addEventListener("close", () => reject(new Error(question)));
  });
}

/** On a group's sheet a new name makes a new member, which is more often a slip than meant. */
export async function confirmNewMembers(seated, members, group) {
  const isNew = ({ name, id }) => !id && !members.some((member) => sameName(member.name, name));
  const names = seated.filter(isNew).map(({ name }) => name);
  // Without a connection the list may be missing, and the server decides later.
  if (!group || !members.length || !names.length) return;
  const values = { names: list(names) };
  const fact = ngettext("%(names)s is not a member.", "%(names)s are not members.", names.length, values);
  if (!group.is_organiser) throw new Error(sentences(fact, gettext("An organiser can add them.")));
  if (!(await confirmed(gettext("Add to the group?"), fact, gettext("Add")))) throw new Error(fact);
}

/** Ask for a second person of one name. `onAdded` gets their id. */
export function addNamesake(people, onAdded) {
  const text = (name, required) => h("input", { name, required, maxlength: 64, autocomplete: "off" });
  let first;
  async function save({ name, firstNote, note }) {
    await ensureLoggedIn();
    const known = [...people, me()].filter((each) => sameName(each.name, name));
    if (!known.length) first ??= await create("written-names/", { name, note: firstNote });
    else if (firstNote.trim()) {
      const written = (await writtenNames()).filter(({ id }) => known.some((each) => each.id === id));
      const target = written.length === 1 ? written[0] : written.find((each) => !each.note);
      if (target) await send("PATCH", `written-names/${target.id}/`, { note: firstNote });
    }
    await onAdded((await create("written-names/", { name, note })).id);
    box.close();
  }
  const box = dialog(
    gettext("Two people with one name"),
    form(
      gettext("Add"),
      save,
      field(gettext("Name"), text("name", true)),
      field(
        gettext("The first one is"),
        text("firstNote"),
        gettext("For example: ours. You can leave this empty."),
      ),
      field(gettext("The other one is"), text("note", true), gettext("For example: Tom's, or next door.")),
    ),
  );
}
