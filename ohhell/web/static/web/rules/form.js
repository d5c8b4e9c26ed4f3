// The form that sets up a game, online or on paper. The options and their result come from the API.
import { Refusal, get, me, post } from "../api.js";
import { fill, h, pause } from "../dom.js";
import { gettext } from "../i18n.js";
import { whenOffline } from "../offline.js";
import { whileBusy } from "../parts/controls.js";
import { errorText, messageOf } from "../refusals.js";
import { Draft } from "./draft.js";
import { paragraphs } from "./how_to_play.js";
import { describeLength, drawOutcome } from "./outcome.js";
import { browserProblems, clearProblems, goToProblem, markProblems } from "./problems.js";
import { startChoices } from "./starts.js";
import { folded, topicSections } from "./topics.js";

// Milliseconds without a change before the server is asked, so that a run of taps asks once.
const PREVIEW_DELAY = 120;

export const recentRules = async (signal) => (me() ? (await get("me/rules/", signal)).recent : []);

/**
 * `players` and `more` are the page's own fields, before and after the rules. `seats`
 * gives the size of the table: call the returned `tableChanged` at first, and when that changes. `decks`
 * is for a paper game. `act` gets the fields' values by name, and the rules. The form starts from the
 * `rules` of `first`, if given: one of `recent`, or another choice with a `label`. `offlinePreview` stands
 * in for the server's preview while there is no connection. `onPreview` gets each one, or null for rules
 * that cannot work. The returned `changeRules` sets options as if they had been chosen in the form.
 */
export function setUpForm({
  book,
  recent,
  first,
  seats,
  decks,
  players,
  more,
  submit,
  act,
  signal,
  offlinePreview,
  onPreview,
}) {
  const draft = new Draft(book, seats, refresh, first?.rules);
  const topics = topicSections(draft);
  const starts = startChoices(draft, recent, first, (rules) => {
    topics.reset();
    draft.startFrom(rules);
  });
  const [heading, outcome, explanation] = [h("b"), h("div"), h("div")];
  const problem = h("p.problem", { role: "alert" });
  const press = h("button.button.primary", submit);
  const result = h(
    "section.result",
    { "aria-label": gettext("What these rules come to") },
    outcome,
    problem,
    h(".row", h("span.grows", { role: "status" }, heading), press),
  );
  const details = h("div", topics.elements);
  const element = h(
    "form.set-up",
    // The browser's own validation cannot show a message in a folded section.
    { novalidate: true, onsubmit, oninput },
    h(
      ".stack",
      players,
      starts.element,
      h(
        "div",
        h("h2", gettext("Change the details")),
        details,
        more,
        folded(gettext("How to play"), null, explanation),
      ),
      starts.edited,
    ),
    result,
  );

  function showProblems(problems) {
    clearProblems(element);
    markProblems(problems);
    problem.textContent = problems[0]?.message ?? "";
  }

  function problemsIn(error) {
    if (!(error instanceof Refusal)) return [{ message: messageOf(error) }];
    return error.errors.map((each) => ({
      control: topics.controlNamed(each.attr) ?? element.querySelector(`[name="${CSS.escape(each.attr)}"]`),
      message: errorText(each),
    }));
  }

  function showResult(preview, problems = []) {
    draft.learn(preview);
    showDraft();
    showProblems(problems);
    onPreview?.(preview);
    result.ariaBusy = explanation.ariaBusy = null;
    fill(heading, preview && describeLength(preview, seats()));
    fill(
      outcome,
      preview &&
        draft.isFitted &&
        h("p.warning", gettext("The hands are smaller than then, to fit this table.")),
      preview && drawOutcome(preview),
    );
    fill(explanation, preview && paragraphs(preview.how_to_play));
  }

  function showDraft() {
    starts.show();
    topics.show();
  }

  async function fetchPreview(until) {
    try {
      const body = { seats: seats(), rules: draft.read(), decks };
      const answer = post("rules/preview/", body, until);
      if (!offlinePreview) return await answer;
      const preview = await Promise.race([answer, whenOffline(until)]);
      until.throwIfAborted();
      if (preview?.rules) return preview;
      answer.then(showResult, () => {});
      return offlinePreview(body);
    } catch (error) {
      if (error instanceof Refusal && draft.fit(error.errors[0])) return fetchPreview(until);
      throw error;
    }
  }

  let latest = new AbortController();
  let previewed;
  function refresh() {
    // An aborted request never returns, so only the latest choice can show its result.
    latest.abort();
    const until = AbortSignal.any([signal, (latest = new AbortController()).signal]);
    showDraft();
    const problems = browserProblems(details);
    if (problems.length) return showResult(null, problems);
    result.ariaBusy = explanation.ariaBusy = "true";
    previewed = pause(PREVIEW_DELAY, until)
      .then(() => until.throwIfAborted())
      .then(() => fetchPreview(until))
      .then(showResult, (error) => until.aborted || showResult(null, problemsIn(error)));
  }

  function refuse(problems) {
    showProblems(problems);
    goToProblem(problems);
  }

  /** Correcting one of the page's own fields takes its message away. */
  function oninput({ target }) {
    if (!details.contains(target) && element.querySelector("[aria-invalid]")) refresh();
  }

  function onsubmit(event) {
    event.preventDefault();
    const create = async () => {
      // The preview may yet fit an earlier game's hands to this table.
      await previewed;
      const problems = browserProblems(element);
      if (problems.length) return refuse(problems);
      await act(Object.fromEntries(new FormData(element)), draft.read());
    };
    whileBusy(press, create, (error) => signal.aborted || refuse(problemsIn(error)));
  }

  let knownSeats;
  function tableChanged() {
    if (knownSeats === seats()) return;
    knownSeats = seats();
    draft.tableChanged();
  }
  function changeRules(changes) {
    topics.reset();
    draft.set(changes);
  }
  return { element, tableChanged, changeRules };
}
