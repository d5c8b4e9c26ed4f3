// Showing a bad value where it was entered, even in a folded section.
import { h } from "../dom.js";
import { gettext } from "../i18n.js";

const isBad = (control) => !control.validity.valid && !control.closest("[hidden]");

/** The browser's own messages are in its language, which need not be the page's. */
function messageFor({ type, validity, validationMessage, min, max }) {
  if (validity.valueMissing && !validity.badInput) return gettext("This cannot be left empty.");
  if (validity.customError || type !== "number") return validationMessage;
  if (validity.rangeUnderflow) return gettext("Give a number of at least %(limit)s.", { limit: min });
  if (validity.rangeOverflow) return gettext("Give a number of at most %(limit)s.", { limit: max });
  return gettext("Give a whole number.");
}

/** What the browser finds wrong within `element`. A problem is { control, message }. */
export const browserProblems = (element) =>
  [...element.querySelectorAll("input, select")]
    .filter(isBad)
    .map((control) => ({ control, message: messageFor(control) }));

export function clearProblems(form) {
  for (const note of form.querySelectorAll(".problem.in-place")) note.remove();
  for (const control of form.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-errormessage");
  }
}

export function markProblems(problems) {
  problems.forEach(({ control, message }, at) => {
    if (!control) return;
    const note = h("p.problem.in-place", { id: `problem-${at}` }, message);
    (control.closest(".gap") ?? control.closest(".rule, .field") ?? control).after(note);
    control.setAttribute("aria-invalid", "true");
    control.setAttribute("aria-errormessage", note.id);
    control.closest("details")?.setAttribute("open", "");
  });
}

export function goToProblem(problems) {
  const control = problems.find((problem) => problem.control)?.control;
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "center" });
}
