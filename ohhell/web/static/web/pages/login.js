import { get, me, post, setLogin } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { field, form } from "../parts/controls.js";
import { go, setTitle } from "../router.js";

const username = () =>
  field(
    gettext("Username"),
    h("input", { name: "username", required: true, autocomplete: "username", autocapitalize: "none" }),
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

function finishLogin(login, query) {
  setLogin(login);
  const next = query.get("next") ?? "";
  go(/^\/\w/.test(next) ? next : "/", { replace: true });
}

export function loginPage({ root, query }) {
  const logIn = async (values) => finishLogin(await post("auth/login/", values), query);
  page(
    root,
    gettext("Log in"),
    me()?.guest &&
      h(
        "p.note",
        gettext(
          "The games that you played as a guest do not come along. To keep them, create an account instead.",
        ),
      ),
    form(gettext("Log in"), logIn, username(), passwordField(gettext("Password"), "password")),
    h(
      "p.row",
      h("a", { href: `/login/new/${location.search}` }, gettext("Create an account")),
      h("a", { href: "/login/forgot/" }, gettext("Forgot your password?")),
    ),
  );
}

export function registerPage({ root, query }) {
  const guest = me()?.guest;
  const register = async (values) => {
    // A guest keeps a name that they chose. The stored profile may be out of date, so fetch it.
    const profile = guest && (await get("me/"));
    const name = profile && !profile.generated_name && { name: profile.name };
    finishLogin(await post(guest ? "auth/upgrade/" : "auth/register/", { ...values, ...name }), query);
  };
  const email = h("input", { name: "email", type: "email", autocomplete: "email" });
  page(
    root,
    gettext("Create an account"),
    guest && h("p", gettext("Your games so far come along.")),
    form(
      gettext("Create the account"),
      register,
      username(),
      passwordField(gettext("Password"), "password", true),
      field(
        gettext("Email (optional)"),
        email,
        gettext("Only to reset your password, and to tell you of your turn in slow games."),
      ),
    ),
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
  );
}
