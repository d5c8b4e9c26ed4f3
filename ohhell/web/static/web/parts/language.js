import { noAnswer } from "../api.js";
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { isClientKept } from "../installing.js";
import { language, languages, switchTo } from "../languages.js";
import { showError } from "./controls.js";

const choose = async (code) => (await switchTo(code, isClientKept())) || showError(noAnswer());

/** Each language by its own name, so that it is found by someone who cannot read the page. */
export const languageSwitch = () =>
  h(
    ".languages",
    { role: "group", "aria-label": gettext("Language") },
    Object.entries(languages).map(([code, name]) =>
      h(
        "button",
        {
          type: "button",
          lang: code,
          "aria-current": code === language && "true",
          onclick: () => choose(code),
        },
        name,
      ),
    ),
  );
