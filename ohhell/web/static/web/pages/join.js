// The page behind an invitation link. Joining takes a button press, because link previews open it too.
import { ensureLoggedIn, me, post } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { field, form } from "../parts/controls.js";
import { go, loginPath, setTitle } from "../router.js";

/** Whether a form should ask for a name: nobody is logged in, or the server made the name up. */
export const needsName = () => !me() || me().generated_name;

function joiningAs() {
  const link = (text) => h("a", { href: loginPath() }, text);
  if (needsName())
    return gettext("You join as a guest. Have an account? <link>Log in</link> first.", { link });
  const name = h("b", me().name);
  if (me().guest)
    return gettext("You join as %(name)s, a guest. Have an account? <link>Log in</link> first.", {
      name,
      link,
    });
  const other = (text) => h("a", { href: `${loginPath()}&switch` }, text);
  return gettext("You join as %(name)s. Not you? <link>Log in</link> as someone else.", {
    name,
    link: other,
  });
}

export const guestNameField = () =>
  field(
    gettext("Your name"),
    h("input", {
      name: "name",
      maxlength: 64,
      placeholder: me()?.name,
      autocomplete: "nickname",
      "data-key": "name",
    }),
    gettext("What the others see."),
  );

export function joinPage({ root, signal, query }) {
  const scoring = query.has("score");
  const title = scoring
    ? gettext("Help keep the score")
    : query.has("code")
      ? gettext("You are invited to a game")
      : gettext("Join a game");
  setTitle(title);
  const join = async ({ name, code }) => {
    await ensureLoggedIn(name);
    const asScorer = () => post("paper-games/join/", { code }, signal);
    // A typed code does not say which kind of game it is for. If it is for neither, the first answer stands.
    const orAsScorer = (error) =>
      error.status === 404 ? asScorer().catch(() => Promise.reject(error)) : Promise.reject(error);
    const game = await (scoring ? asScorer() : post("games/join/", { code }, signal).catch(orAsScorer));
    go(`/games/${game.id}/`, { replace: true });
  };
  const code = h("input", {
    name: "code",
    value: query.get("code"),
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
  });
  fill(
    root,
    h(
      ".narrow.panel",
      h("h1", title),
      form(gettext("Join"), join, needsName() && guestNameField(), field(gettext("Code"), code)),
      h("p.soft", joiningAs()),
    ),
  );
}
