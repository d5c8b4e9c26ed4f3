import { changeCookie, get, post, request, send, setLogin, setProfile } from "../api.js";
import { blockedPanel } from "../chat/people.js";
import { fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { keepTheClient } from "../installing.js";
import { languages } from "../languages.js";
import { awayControls } from "../parts/away.js";
import { button, dialog, field, form, select, toast } from "../parts/controls.js";
import { settings } from "../parts/settings.js";
import { pushPanel } from "../push/panel.js";
import { go, setTitle, show } from "../router.js";
import { autoPlaySwitch } from "../table/in_advance.js";
import { passwordField } from "./login.js";

const panel = (title, ...children) => h("section.panel.stack", h("h2", title), children);

async function endLogin(path, values) {
  await changeCookie(() => post(path, values).then(() => setLogin(null)));
  go("/");
}

async function download(path, name) {
  const href = URL.createObjectURL(await (await request(path)).blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function profile(player) {
  let shownLanguage = player.language;
  const save = async (values) => {
    setProfile(
      await send("PATCH", "me/", {
        name: values.name,
        // The switch in another tab may have changed it since.
        ...(values.language !== shownLanguage && { language: values.language }),
        ...(!player.guest && { turn_mails: "turn_mails" in values, result_mails: "result_mails" in values }),
      }),
    );
    shownLanguage = values.language;
    toast(gettext("Saved."));
  };
  const name = field(
    gettext("Name"),
    h("input", { name: "name", value: player.name, required: true, maxlength: 64 }),
    gettext("What the others see."),
  );
  const mails = (name) => h("input", { name, type: "checkbox", checked: player[name] });
  return panel(
    gettext("Profile"),
    form(
      gettext("Save"),
      save,
      name,
      field(
        gettext("Language of mail and notifications"),
        select({ name: "language" }, Object.entries(languages), player.language),
      ),
      !player.guest && field(gettext("Mail me on my turn in slow games"), mails("turn_mails")),
      !player.guest && field(gettext("Mail me about results in my name"), mails("result_mails")),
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
    await changeCookie(() => post("auth/password/", values));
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

/** What to do about each club in the `params` of a `last_organiser` refusal. */
function handOverAdvice({ clubs, league_ids }) {
  const link = (club, index) =>
    h(
      "a.button",
      { href: league_ids[index] ? `/league/${league_ids[index]}/members/` : "/admin/players/membership/" },
      gettext("Members of %(club)s", { club }),
    );
  return [
    h(
      "p",
      gettext(
        "Choose a member with a login, and make them an organiser. If nobody has one, invite someone, or ask the server's admin to delete your account.",
      ),
    ),
    clubs.map(link),
  ];
}

function askToDelete(player) {
  const advice = h(".stack");
  const remove = async (values) => {
    fill(advice);
    try {
      await endLogin("me/delete/", values);
    } catch (error) {
      if (error.code === "last_organiser") fill(advice, handOverAdvice(error.errors[0].params));
      throw error;
    }
  };
  const warning = [
    h(
      "p",
      gettext(
        "You leave every open game. Games that others can see stay, without your name or the names and reasons that you wrote down. Your other games are deleted.",
      ),
    ),
    !player.guest && h("p", gettext("A group in which nobody else has a login is deleted too.")),
  ];
  dialog(
    gettext("Delete your account?"),
    form(
      gettext("Delete for good"),
      remove,
      warning,
      !player.guest && passwordField(gettext("Password"), "password"),
    ),
    advice,
  );
}

function yourData(player) {
  return panel(
    gettext("Your data"),
    h("p", gettext("Your finished games as a file to import elsewhere, or all that is held about you.")),
    h(
      ".row.snug",
      button("", gettext("Download my games"), () => download("me/export/", "ohhell-games.json")),
      button("", gettext("Download all my data"), () =>
        download("me/export/everything/", "ohhell-my-data.json"),
      ),
      h("a.button", { href: "/import/" }, gettext("Import games")),
      button(".danger", gettext("Delete"), () => askToDelete(player)),
    ),
  );
}

function askToMarkAsBot(player) {
  const mark = async (values) => {
    setProfile(await post("me/bot-account/", values));
    box.close();
    show();
  };
  const box = dialog(
    gettext("Make %(username)s a bot account?", { username: player.username }),
    form(
      gettext("Make it a bot for good"),
      mark,
      h("p", h("b", gettext("This cannot be undone."))),
      h(
        "p",
        gettext(
          "The account is labelled as a bot everywhere, anyone can find and invite it, and tournaments list it apart from people. Do not do this to the account that you play with.",
        ),
      ),
      passwordField(gettext("Password"), "password"),
    ),
  );
}

function botAccount(player) {
  return panel(
    gettext("Bot account"),
    player.bot_account
      ? h("p", gettext("This is a bot account. Anyone can find it by its name, and invite it."))
      : [
          h(
            "p",
            gettext(
              "Have you written a program that plays? Give it a new account of its own, and mark that as a bot before its first game.",
            ),
          ),
          h(
            ".row.snug",
            button("", gettext("Mark as a bot"), () => askToMarkAsBot(player)),
          ),
        ],
  );
}

export async function accountPage({ root, signal }) {
  setTitle(gettext("Account"));
  const [player, away] = await Promise.all([get("me/", signal), awayControls(signal)]);
  setProfile(player);
  // Notifications need the worker, so it is ready by the time that they are turned on.
  keepTheClient();
  const logOut = () => endLogin("auth/logout/");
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
      h(".row.snug", actions),
      h(
        ".columns",
        profile(player),
        panel(gettext("Slow games"), autoPlaySwitch(), away),
        panel(gettext("On this device"), settings()),
        pushPanel(signal),
        !player.guest && security(player),
        blockedPanel(signal),
        yourData(player),
        !player.guest && botAccount(player),
      ),
    ),
  );
}
