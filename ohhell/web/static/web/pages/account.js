import { get, post, request, send, setLogin, setProfile } from "../api.js";
import { fill, h } from "../dom.js";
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
    toast("Saved.");
  };
  const name = field(
    "Name",
    h("input", { name: "name", value: player.name, required: true, maxlength: 64 }),
    "What the others see.",
  );
  const mails = h("input", { name: "turn_mails", type: "checkbox", checked: player.turn_mails });
  return panel(
    "Profile",
    form("Save", save, name, !player.guest && field("Mail me on my turn in slow games", mails)),
  );
}

function security(player) {
  const setEmail = async (values) => {
    const changed = await send("PUT", "me/email/", values);
    toast(changed.email && !changed.email_confirmed ? "Open the link that was mailed to you." : "Saved.");
    show();
  };
  const setPassword = async (values) => {
    await post("auth/password/", values);
    toast("Changed. Your other devices are logged out.");
    show();
  };
  const state =
    player.email && (player.email_confirmed ? "Confirmed." : "Not confirmed yet. Save again for a new link.");
  const email = field("Email", h("input", { name: "email", type: "email", value: player.email }), state);
  return [
    panel("Email", form("Save the address", setEmail, email, passwordField("Password", "password"))),
    panel(
      "Password",
      form(
        "Change it",
        setPassword,
        passwordField("Current password", "current_password"),
        passwordField("New password", "new_password", true),
      ),
    ),
  ];
}

function askToDelete(player) {
  const remove = async (values) => {
    await post("me/delete/", values);
    forgetLogin();
  };
  const warning = h("p", "You leave every open game. Finished games stay for the others, without your name.");
  dialog(
    "Delete your account?",
    form("Delete for good", remove, warning, !player.guest && passwordField("Password", "password")),
  );
}

export async function accountPage({ root, signal }) {
  setTitle("Account");
  const player = await get("me/", signal);
  setProfile(player);
  const logOut = async () => {
    await post("auth/logout/");
    forgetLogin();
  };
  const actions = player.guest
    ? [
        h("a.button.primary", { href: "/login/new/" }, "Create an account"),
        h("a.button", { href: "/login/" }, "Log in"),
      ]
    : button("", "Log out", logOut);
  fill(
    root,
    h(
      ".medium.stack",
      h("h1", player.guest ? "Guest" : player.username),
      player.guest && h("p.note", "Only this browser knows you. An account keeps your games, on any device."),
      h(
        ".row.snug",
        actions,
        button("", "Download my games", download),
        button(".danger", "Delete", () => askToDelete(player)),
      ),
      h(".columns", profile(player), panel("On this device", settings()), !player.guest && security(player)),
    ),
  );
}
