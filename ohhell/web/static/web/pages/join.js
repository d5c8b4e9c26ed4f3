// The page behind an invitation link. Joining takes a button press, because link previews open it too.
import { ensureLoggedIn, me, post } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { field, form } from "../parts/controls.js";
import { go, loginPath, setTitle } from "../router.js";

export const guestNameField = () =>
  field(
    gettext("Your name"),
    h("input", { name: "name", maxlength: 64, autocomplete: "nickname", "data-key": "name" }),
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
    const game = await post(scoring ? "paper-games/join/" : "games/join/", { code }, signal);
    go(`/games/${game.id}/`, { replace: true });
  };
  const code = h("input", {
    name: "code",
    value: query.get("code"),
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
  });
  const link = (text) => h("a", { href: loginPath() }, text);
  fill(
    root,
    h(
      ".narrow.panel",
      h("h1", title),
      form(gettext("Join"), join, !me() && guestNameField(), field(gettext("Code"), code)),
      !me() && h("p.soft", gettext("You join as a guest. Or <link>log in</link> first.", { link })),
    ),
  );
}
