// What to say when the API refuses a request.
import { gettext, ngettext } from "./i18n.js";

/**
 * The client's own sentence for each error code whose `detail` is written for programmers, or advises
 * something that no screen offers. A function that returns nothing leaves the server's sentence.
 */
const OWN_SENTENCES = {
  not_authenticated: () => gettext("You need to log in first."),
  authentication_failed: () => gettext("You have been logged out."),
  csrf_failed: () =>
    gettext("This site needs cookies to keep you logged in. Allow them, and reload the page."),
  seat_taken: () => gettext("Someone has just taken that seat."),
  stale_revision: () =>
    gettext("Someone else has just changed the sheet, so this was not saved. Look again."),
  scores_needed: () =>
    gettext("That would leave a round without a score. Fill in everyone's bid and tricks."),
  // The server advises another deck, which the score keeper cannot add.
  incompatible_options: ({ params }) =>
    params.decks &&
    ngettext(
      "There are not enough cards to deal this round to %(count)s player.",
      "There are not enough cards to deal this round to %(count)s players.",
      params.players,
    ),
  min_length: ({ attr, params }) =>
    attr === "names" &&
    ngettext("Fill in at least %(count)s name.", "Fill in at least %(count)s names.", params.min_length),
};

/** `error` is one item of an error answer's `errors`. */
export const errorText = (error) => OWN_SENTENCES[error.code]?.(error) || error.detail;
