// What to say when the API refuses a request.
import { gettext } from "./i18n.js";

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
};

/** `error` is one item of an error answer's `errors`. */
export const errorText = (error) => OWN_SENTENCES[error.code]?.(error) || error.detail;

/**
 * What to tell a person about anything that was thrown. The client's own errors are plain `Error`s or
 * subclasses. Those of the browser have another name, and a message for programmers.
 */
export const messageOf = (error) =>
  error.name === "Error" ? error.message : gettext("Something went wrong. Try again, or reload the page.");
