// Results that someone else entered in a member's name, and disputes about them.
import { create, get, getAll, me, post, send } from "../api.js";
import { fill, h } from "../dom.js";
import { day } from "../formats.js";
import { gettext } from "../i18n.js";
import { button, dialog, field, form, toast } from "../parts/controls.js";
import { labelledName } from "../words.js";
import { totalsOf } from "./parts.js";

const SHOWN = 5;
const REASON_LENGTH = 200;
const disputePath = (gameId) => `results/${gameId}/dispute/`;
export const textBox = (name, attributes) =>
  h("input", { name, maxlength: REASON_LENGTH, autocomplete: "off", autofocus: true, ...attributes });

function resultLink({ result, league }) {
  return h(
    "p",
    h("a", { href: `/games/${result.game_id}/` }, h("b", totalsOf(result.players))),
    h("br"),
    h("small", gettext("%(league)s, %(date)s", { league: league.name, date: day(result.played_on) })),
  );
}

function stateOf({ outcome, reason, answer }, counts = true) {
  switch (outcome) {
    case null:
      return counts
        ? gettext("You dispute it: “%(reason)s” It counts until an organiser decides.", { reason })
        : gettext("You dispute it: “%(reason)s” An organiser has yet to decide.", { reason });
    case "stands":
      return answer
        ? gettext("You disputed it. An organiser says that it stands: “%(answer)s”", { answer })
        : gettext("You disputed it. An organiser says that it stands.");
    case "corrected":
      return gettext("You disputed it, and an organiser corrected it.");
    case "voided":
      return gettext("You disputed it, and an organiser voided it.");
    default:
      return null;
  }
}

function whyNotCounted({ status, voided }) {
  if (status === "cancelled") return gettext("It was cancelled, and no longer counts.");
  if (voided) return gettext("It no longer counts.");
  return gettext("It was reopened, and does not count until it ends again.");
}

/** The sentences that say what has happened to a result. */
function changesOf({ named, as_organiser, corrected, result }) {
  const takenOut = !named && !as_organiser && gettext("A correction took you out of this game.");
  if (!result.counts) return [whyNotCounted(result), !result.voided && takenOut];
  if (as_organiser) return [gettext("It was reopened or cancelled, and counts again.")];
  return [takenOut || (corrected && gettext("It was corrected."))];
}

/** A panel headed `title(data)` that `draw(data, reload)` fills. It is hidden once that shows nothing. */
async function panel(title, load, draw) {
  const element = h("section.panel");
  let latest = 0;
  const reload = async () => {
    const turn = ++latest;
    const data = await load();
    // Answers may arrive out of order, and an older one would bring back what was dealt with.
    if (turn !== latest) return;
    const parts = draw(data, reload);
    element.hidden = !parts;
    fill(element, parts && [h("h2", title(data)), parts]);
  };
  await reload();
  return element.hidden ? null : element;
}

function noticeRow(notice, signal, reload) {
  const { dispute, result } = notice;
  const isOpen = dispute?.outcome === null;
  const state = dispute && stateOf(dispute, result.counts);
  const showsChanges = isOpen ? !notice.seen || !result.counts : !state || !notice.named;
  const news = [...(showsChanges ? changesOf(notice) : []), state];
  const canDispute = result.counts && !notice.as_organiser;
  const seen = async () => {
    await post("me/results/seen/", { ids: [notice.id] }, signal);
    await reload();
  };
  const withdraw = async () => {
    await send("DELETE", disputePath(result.game_id), undefined, { until: signal });
    await seen();
  };
  const choices = isOpen
    ? [button("", gettext("Withdraw"), withdraw)]
    : [
        button(".primary", state || !canDispute ? gettext("OK") : gettext("That is right"), seen),
        canDispute && button("", gettext("Dispute"), () => disputeDialog(result.game_id, reload)),
      ];
  return h(
    ".stack",
    resultLink(notice),
    news.map((text) => text && h("p", text)),
    h(".row", choices),
  );
}

/** The results that wait for the member to look at them, and their disputes. */
export async function newResults({ signal }) {
  if (!me()) return null;
  let size = SHOWN;
  const load = () => get(`me/results/?pending=true&page_size=${size}`, signal);
  const title = ({ results }) =>
    results.some((notice) => notice.as_organiser)
      ? gettext("News about results")
      : gettext("Results in your name");
  return panel(title, load, ({ results: notices, next }, reload) => {
    const showMore = () => {
      size = Math.min(size * 4, 200);
      return reload();
    };
    const seeAll = async () => {
      await post("me/results/seen/", { up_to: notices[0].id }, signal);
      await reload();
    };
    const several = next || notices.filter((notice) => !notice.seen).length > 1;
    return (
      notices.length > 0 && [
        notices.map((notice) => noticeRow(notice, signal, reload)),
        several &&
          h(
            ".row",
            next && size < 200 && button(".quiet", gettext("Show more"), showMore),
            button(".quiet", gettext("Mark all as seen"), seeAll),
          ),
      ]
    );
  });
}

/** Open the dialog in which a member disputes a result, or changes or withdraws their dispute. */
export async function disputeDialog(gameId, onChange = () => {}) {
  const { dispute: latest } = await get(disputePath(gameId));
  const open = latest?.outcome === null ? latest : null;
  const done = (message) => {
    box.close();
    toast(message);
    return onChange();
  };
  const dispute = async ({ reason }) => {
    await create(disputePath(gameId), { reason });
    await done(gettext("The organisers can see your dispute now."));
  };
  const withdraw = async () => {
    await send("DELETE", disputePath(gameId));
    await done(gettext("Your dispute is withdrawn."));
  };
  const state = latest && stateOf(latest);
  const box = dialog(
    gettext("Dispute this result"),
    state && h("p.note", state),
    form(
      open ? gettext("Change the reason") : gettext("Send"),
      dispute,
      field(
        gettext("What is wrong?"),
        textBox("reason", { required: true, value: open?.reason }),
        !open && gettext("The organisers read this. The result counts until one of them decides."),
      ),
    ),
    open && button("", gettext("Withdraw"), withdraw),
  );
  return box;
}

export function ask(title, submit, control, act) {
  const box = dialog(
    title,
    form(submit, (values) => act(values).then(() => box.close()), control),
  );
}

/** Ask an organiser for the reason, and void the game. `done` is called after a refusal too. */
export const voidDialog = (gameId, done) =>
  ask(
    gettext("Void this game"),
    gettext("Void"),
    field(
      gettext("Reason"),
      textBox("reason", { required: true }),
      gettext("The game then counts for nothing. The members can read why."),
    ),
    (values) => post(`results/${gameId}/void/`, values).finally(done),
  );

function disputeRow(dispute, reload, onVoid) {
  const name = labelledName(dispute.member);
  const letStand = () =>
    ask(
      gettext("The result stands"),
      gettext("Send"),
      field(gettext("Answer"), textBox("answer"), gettext("%(name)s reads this.", { name })),
      // Reload after a refusal too, which may mean that another organiser was first.
      (values) => post(`disputes/${dispute.id}/answer/`, values).finally(reload),
    );
  const voidIt = () => voidDialog(dispute.game_id, () => Promise.all([reload(), onVoid()]));
  const toGame = dispute.result.kind === "paper" ? gettext("Correct") : gettext("See the game");
  return h(
    ".stack",
    resultLink(dispute),
    h("p", gettext("%(name)s disputes it: “%(reason)s”", { name, reason: dispute.reason })),
    !dispute.result.counts && h("p", whyNotCounted(dispute.result)),
    h(
      ".row",
      button("", gettext("It stands"), letStand),
      h("a.button", { href: `/games/${dispute.game_id}/` }, toGame),
      button("", gettext("Void"), voidIt),
    ),
  );
}

/** A club's open disputes, for its organisers. `onVoid` lets the page redraw its standings. */
export async function openDisputes({ signal, clubId, onVoid = () => {} }) {
  if (!me()) return null;
  // Someone may have lost the organiser's role since the page was drawn.
  const refused = (error) => ([403, 404].includes(error.status) ? [] : Promise.reject(error));
  const load = () => getAll(`clubs/${clubId}/disputes/`, signal).catch(refused);
  return panel(
    () => gettext("Disputed results"),
    load,
    (disputes, reload) => disputes.length > 0 && disputes.map((each) => disputeRow(each, reload, onVoid)),
  );
}
