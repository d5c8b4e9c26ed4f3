import { get, post, request, send, setLogin, setProfile } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { button, dialog, field, form, toast } from "../parts/controls.js";
import { settings } from "../parts/settings.js";
import { go, setTitle, show } from "../router.js";
import { passwordField } from "./login.js";

const panel = (title, ...children) => h("section.panel.stack", h("h2", title), children);

function forgetLogin() {
  setLogin(null);
  go("/");
}

async function download() {
  const href = URL.createObjectURL(await (await request("me/export/")).blob());
  h("a", { href, download: "ohhell-games.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function profile(player) {
  const save = async (values) => {
    setProfile(
      await send("PATCH", "me/", {
        name: values.name,
        ...(!player.guest && { turn_mails: "turn_mails" in values }),
      }),
    );
    toast(gettext("Saved."));
  };
  const name = field(
    gettext("Name"),
    h("input", { name: "name", value: player.name, required: true, maxlength: 64 }),
    gettext("What the others see."),
  );
  const mails = h("input", { name: "turn_mails", type: "checkbox", checked: player.turn_mails });
  return panel(
    gettext("Profile"),
    form(
      gettext("Save"),
      save,
      name,
      !player.guest && field(gettext("Mail me on my turn in slow games"), mails),
    ),
  );
}

function security(player) {
  const setEmail = async (values) => {
    const changed = await send("PUT", "me/email/", values);
    toast(
      changed.email && !changed.email_confirmed
        ? gettext("Open the link that was mailed to you.")
        : gettext("Saved."),
    );
    show();
  };
  const setPassword = async (values) => {
    await post("auth/password/", values);
    toast(gettext("Changed. Your other devices are logged out."));
    show();
  };
  const state =
    player.email &&
    (player.email_confirmed
      ? gettext("Confirmed.")
      : gettext("Not confirmed yet. Save again for a new link."));
  const email = field(
    gettext("Email"),
    h("input", { name: "email", type: "email", value: player.email }),
    state,
  );
  return [
    panel(
      gettext("Email"),
      form(gettext("Save the address"), setEmail, email, passwordField(gettext("Password"), "password")),
    ),
    panel(
      gettext("Password"),
      form(
        gettext("Change it"),
        setPassword,
        passwordField(gettext("Current password"), "current_password"),
        passwordField(gettext("New password"), "new_password", true),
      ),
    ),
  ];
}

function askToDelete(player) {
  const remove = async (values) => {
    await post("me/delete/", values);
    forgetLogin();
  };
  const warning = h(
    "p",
    gettext("You leave every open game. Finished games stay for the others, without your name."),
  );
  dialog(
    gettext("Delete your account?"),
    form(
      gettext("Delete for good"),
      remove,
      warning,
      !player.guest && passwordField(gettext("Password"), "password"),
    ),
  );
}

export async function accountPage({ root, signal }) {
  setTitle(gettext("Account"));
  const player = await get("me/", signal);
  setProfile(player);
  const logOut = async () => {
    await post("auth/logout/");
    forgetLogin();
  };
  const actions = player.guest
    ? [
        h("a.button.primary", { href: "/login/new/" }, gettext("Create an account")),
        h("a.button", { href: "/login/" }, gettext("Log in")),
      ]
    : button("", gettext("Log out"), logOut);
  fill(
    root,
    h(
      ".medium.stack",
      h("h1", player.guest ? gettext("Guest") : player.username),
      player.guest &&
        h("p.note", gettext("Only this browser knows you. An account keeps your games, on any device.")),
      h(
        ".row.snug",
        actions,
        button("", gettext("Download my games"), download),
        button(".danger", gettext("Delete"), () => askToDelete(player)),
      ),
      h(
        ".columns",
        profile(player),
        panel(gettext("On this device"), settings()),
        !player.guest && security(player),
      ),
    ),
  );
}
