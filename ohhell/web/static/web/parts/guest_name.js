// Asking someone who joins what they are called.
import { me } from "../api.js";
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { loginPath } from "../router.js";
import { field } from "./controls.js";

/** Whether a form should ask for a name: nobody is logged in, or the server made the name up. */
export const needsName = () => !me() || me().generated_name;

export function joiningAs() {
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
