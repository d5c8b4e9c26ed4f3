import { get, logIn, me, post } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { field, form, toast } from "../parts/controls.js";
import { go, loginPath, setTitle, signUpPath } from "../router.js";

const username = (help) =>
  field(
    gettext("Username"),
    h("input", { name: "username", required: true, autocomplete: "username", autocapitalize: "none" }),
    help,
  );

export const passwordField = (label, name, isNew) =>
  field(
    label,
    h("input", {
      name,
      type: "password",
      required: true,
      autocomplete: isNew ? "new-password" : "current-password",
    }),
    isNew && gettext("At least 8 characters, and not a common one."),
  );

function page(root, title, ...children) {
  setTitle(title);
  fill(root, h(".narrow.panel", h("h1", title), children));
}

function goOn(query) {
  const next = query.get("next") ?? "";
  go(/^\/\w/.test(next) ? next : "/", { replace: true });
}

/** Whether the page was on the way to another, and its job has been done, as in another tab. */
const isDone = (query) => query.has("next") && !query.has("switch") && me() && !me().guest;

const forgotLink = () =>
  h("a", { href: `/login/forgot/${location.search}` }, gettext("Forgot your password?"));

export function loginPage({ root, query }) {
  if (isDone(query)) return goOn(query);
  const submit = async (values) => {
    await logIn("login", values);
    goOn(query);
  };
  page(
    root,
    gettext("Log in"),
    me()?.guest &&
      h("p.note", gettext("The games that you played here as %(name)s come along.", { name: me().name })),
    form(
      gettext("Log in"),
      submit,
      username(gettext("Or your email address, if you have confirmed it.")),
      passwordField(gettext("Password"), "password"),
    ),
    h("p.row", h("a", { href: signUpPath() }, gettext("Create an account")), forgotLink()),
  );
}

export const accountFields = () => [
  username(),
  passwordField(gettext("Password"), "password", true),
  field(
    gettext("Email (optional)"),
    h("input", { name: "email", type: "email", autocomplete: "email" }),
    gettext(
      "Confirm it with the link that you are mailed. Then you can log in with it, and reset a forgotten password.",
    ),
  ),
];

/** Takes the values of `accountFields`. A guest becomes the account, and keeps a name that they chose. */
export async function createAccount({ username, password, email }, name) {
  const guest = me()?.guest;
  // The stored profile may be out of date, so fetch it.
  const profile = guest && (await get("me/"));
  if (profile && !profile.generated_name) name = profile.name;
  await logIn(guest ? "upgrade" : "register", { username, password, email, ...(name && { name }) });
  if (me().email) toast(gettext("Confirm your address with the link that was mailed to %(email)s.", me()));
}

export function registerPage({ root, query }) {
  if (isDone(query)) return goOn(query);
  const register = async (values) => {
    await createAccount(values);
    goOn(query);
  };
  page(
    root,
    gettext("Create an account"),
    me()?.guest && h("p", gettext("Your games so far come along.")),
    form(gettext("Create the account"), register, accountFields()),
    h("p.row", h("a", { href: loginPath() }, gettext("I have an account")), forgotLink()),
  );
}

export function forgotPage({ root }) {
  const ask = async (values) => {
    await post("auth/password/forgot/", values);
    page(
      root,
      gettext("Check your mail"),
      h(
        "p",
        gettext("If an account has confirmed that address, a link is on its way. It works for an hour."),
      ),
    );
  };
  const email = h("input", { name: "email", type: "email", required: true, autocomplete: "email" });
  page(
    root,
    gettext("Reset your password"),
    form(gettext("Send a link"), ask, field(gettext("Email"), email)),
    h("p.soft", gettext("Without a confirmed address, ask the server's admin for a new password.")),
    h("p", h("a", { href: loginPath() }, gettext("Back to logging in"))),
  );
}
