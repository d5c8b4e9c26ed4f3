// "This is me": the questions about names on score sheets, and the list of all of them.
import { get, getAll, me, send, setProfile } from "../api.js";
import { fill, h } from "../dom.js";
import { day, list, sentences } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { button, confirmed, dialog, field, form, showError, toast } from "../parts/controls.js";
import { toldApart, writtenNames } from "./people.js";

const pathOf = (name) => `written-names/${name.id}/`;
const ownClaim = (name) => name.claims.find(({ player }) => player.id === me().id);
const isInForce = ({ status }) => ["pending", "confirmed"].includes(status);

function describe({ games, last_played_on, played_with, keeper }) {
  return sentences(
    games > 0 && ngettext("On %(count)s sheet.", "On %(count)s sheets.", games),
    games > 0 &&
      (last_played_on
        ? gettext("Last on %(day)s, with %(names)s.", { day: day(last_played_on), names: list(played_with) })
        : gettext("Last with %(names)s.", { names: list(played_with) })),
    keeper.id !== me().id && gettext("Written down by %(name)s.", { name: keeper.name }),
  );
}

/** Buttons for what can be said of a name. `done` is called after each change. */
function actions(name, done) {
  const act = (classes, label, change) =>
    button(classes, label, () => change().then(done), { "data-key": `${label} ${name.id}` });
  async function claim() {
    await send("PUT", `${pathOf(name)}answer/`, { is_me: true });
    // A guest without a name of their own has just been given this one.
    if (me().guest) setProfile(await get("me/"));
    toast(gettext("Those games are yours now. You can undo this under My statistics."));
  }
  async function claimIfSure() {
    const question = gettext("Are you %(name)s?", { name: name.label ?? name.name });
    if (await confirmed(question, describe(name), gettext("Yes, this is me"))) await claim();
  }
  const judge = (player, agreed) => () => send("PUT", `${pathOf(name)}claims/${player.id}/`, { agreed });
  return {
    yes: () => act(".primary", gettext("Yes, this is me"), claim),
    no: () => act("", gettext("No"), () => send("PUT", `${pathOf(name)}answer/`, { is_me: false })),
    claim: (label = gettext("This is me")) => act("", label, claimIfSure),
    undo: () => act("", gettext("Undo"), () => send("DELETE", `${pathOf(name)}answer/`)),
    agree: (player) => act(".primary", gettext("That is right"), judge(player, true)),
    reject: (player) => act("", gettext("That is wrong"), judge(player, false)),
  };
}

function drawQuestion(name, done) {
  const can = actions(name, done);
  const ask = (title, detail, ...buttons) =>
    h(".question.stack.tight", h("b", title), h("p.soft", detail), h(".row", buttons));
  if (name.ask)
    return ask(gettext("Are you %(name)s?", { name: name.name }), describe(name), can.yes(), can.no());
  const { player, games } = name.claims.find(({ status }) => status === "pending");
  return ask(
    gettext("%(person)s says: “I am the %(name)s on your sheets”", { person: player.name, name: name.name }),
    sentences(
      ngettext(
        "They have that name's result in %(count)s game that they helped to score.",
        "They have that name's results in %(count)s games that they helped to score.",
        games,
      ),
      gettext("If it is right, they get all of your games with that name, later ones too, and can see them."),
    ),
    can.agree(player),
    can.reject(player),
  );
}

/**
 * An element that fills itself with the open questions about names, and is empty if there are none.
 * `onAnswer` is called after each answer. Its `reload` asks the server again.
 */
export function nameQuestions(signal, onAnswer = () => {}) {
  const element = h(".stack");
  element.reload = async () => {
    const names = me() ? await getAll("written-names/?unsettled=true", signal) : [];
    fill(
      element,
      names.map((name) => drawQuestion(name, () => Promise.all([element.reload(), onAnswer()]))),
    );
  };
  element.reload().catch(showError);
  return element;
}

/** Let a scorer without a seat say which of this sheet's names they are. */
export async function pickMyName(view, done) {
  const seatOf = (name) => view.seats.find((seat) => seat.player_id === name.id);
  const names = (await writtenNames()).filter(seatOf).map((name) => ({ ...name, label: seatOf(name).name }));
  const box = dialog(
    gettext("Which one are you?"),
    names.map((name) => actions(name, () => done().then(() => box.close())).claim(name.label)),
    !names.length && h("p", gettext("Everyone on this sheet has a login already.")),
  );
}

function edit(name, done) {
  const finish = async (...request) => {
    await send(...request);
    box.close();
    await done();
  };
  const box = dialog(
    name.label,
    form(
      gettext("Save"),
      (values) => finish("PATCH", pathOf(name), values),
      field(gettext("Name"), h("input", { name: "name", value: name.name, required: true, maxlength: 64 })),
      field(
        gettext("Which one"),
        h("input", { name: "note", value: name.note, maxlength: 64 }),
        gettext("Shown if two people have this name. For example: Tom's, or next door."),
      ),
    ),
    !name.games && button(".danger", gettext("Remove"), () => finish("DELETE", pathOf(name))),
  );
}

function drawName(name, done) {
  const [can, own] = [actions(name, done), ownClaim(name)];
  const others = name.claims.filter((claim) => claim !== own);
  const isFree = !name.claims.some(isInForce);
  const state = {
    confirmed: gettext("This is you."),
    pending: gettext(
      "This is you, on the sheets that you score. %(name)s is asked about the rest.",
      name.keeper,
    ),
    rejected: gettext("%(name)s says that this is not you.", name.keeper),
  }[own?.status];
  const drawOther = ({ player, status }) =>
    h(
      ".row",
      h(
        "small.grows",
        status === "rejected"
          ? gettext("You said that this is not %(name)s.", player)
          : gettext("This is %(name)s.", player),
      ),
      status === "rejected" ? isFree && can.agree(player) : can.reject(player),
    );
  return h(
    "li.stack.tight",
    h("div", h("b", name.label), h("p.soft", state ?? describe(name))),
    others.map(drawOther),
    h(
      ".row",
      own && isInForce(own) && can.undo(),
      own && isInForce(own) && name.games > 0 && can.claim(gettext("The other sheets too")),
      isFree && own?.status !== "rejected" && can.claim(),
      isFree &&
        name.keeper.id === me().id &&
        button("", gettext("Edit"), () => edit(name, done), { "data-key": `edit ${name.id}` }),
    ),
  );
}

/** The items of a list of `written`, the answer of `written-names/`. */
export const drawNames = (written, done) => toldApart(written, written).map((name) => drawName(name, done));
