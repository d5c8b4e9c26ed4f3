// The page behind an invitation link. Joining takes a button press, because link previews open it too.
import { ensureLoggedIn, get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { preloadTable } from "../loading.js";
import { field, form } from "../parts/controls.js";
import { guestNameField, joiningAs, needsName } from "../parts/guest_name.js";
import { go, setTitle } from "../router.js";

/** Some messengers wrap a link in one of their own, which percent-encodes it. */
function tournamentLinkedIn(text) {
  const plain = text.replace(/%(2F|3F|3D)/gi, decodeURIComponent);
  const [, id, code] = plain.match(/\/tournaments\/(daily|[0-9a-f-]{36})\/?(?:\?code=([a-z\d]+))?/i) ?? [];
  return id && `/tournaments/${id.toLowerCase()}/${code ? `?code=${code}` : ""}`;
}

/** The page that a pasted link without a code leads to. The server finds a code in any other text. */
async function pageLinkedIn(text, signal) {
  if (/code(=|%3D)/i.test(text)) return null;
  const token = text.match(/\/clubs\/join\/?\?token=([\w:%-]+)/)?.[1];
  if (token) return `/clubs/join/?token=${token}`;
  const id = text.match(/\/games\/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/i)?.[1].toLowerCase();
  if (!id) return null;
  try {
    await get(`games/${id}/`, signal);
    return `/games/${id}/`;
  } catch (error) {
    if (![401, 404].includes(error.status)) throw error;
    throw new Error(gettext("That is a game's address, which holds no code. Ask for the invitation link."));
  }
}

/** A typed code does not say what it is for, so each kind is tried. If none fits, the first answer stands. */
async function pageOfCode(code, isForScoring, signal) {
  const game = (route) => async () => `/games/${(await post(route, { code }, signal)).id}/`;
  const tournament = async () => {
    const { id, join_code } = await post("tournaments/find/", { code }, signal);
    return `/tournaments/${id}/?code=${join_code}`;
  };
  const games = [game("games/join/"), game("paper-games/join/")];
  let firstError;
  for (const attempt of [...(isForScoring ? games.reverse() : games), tournament])
    try {
      return await attempt();
    } catch (error) {
      if (error.status !== 404) throw error;
      firstError ??= error;
    }
  throw firstError;
}

export function joinPage({ root, signal, query }) {
  const scoring = query.has("score");
  const title = scoring
    ? gettext("Help keep the score")
    : query.has("code")
      ? gettext("You are invited to a game")
      : gettext("Join a game");
  setTitle(title);
  const join = async ({ name, code }) => {
    const linked = tournamentLinkedIn(code) ?? (await pageLinkedIn(code, signal));
    if (linked) return go(linked);
    await ensureLoggedIn(name);
    go(await pageOfCode(code, scoring || /[?&]score\b/.test(code), signal), { replace: true });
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
      form(
        gettext("Join"),
        join,
        needsName() && guestNameField(),
        field(gettext("Code"), code, gettext("Or paste the whole invitation.")),
      ),
      h("p.soft", joiningAs()),
    ),
  );
  if (query.has("code") && !scoring) preloadTable();
}
