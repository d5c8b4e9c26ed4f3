// Who may watch a sheet, and who keeps its score. Opening the dialog changes nothing.
import { get, me, post, send } from "../../api.js";
import { fill, h } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { button, dialog, shareBox } from "../../parts/controls.js";
import { go } from "../../router.js";
import { labelledName } from "../../words.js";
import { scorecardButtons } from "../scorecard_files.js";
import { forgetSheet, isUnsaved, keptSheet } from "../store.js";

function watching(game, redraw) {
  const setPublic = (value) => () =>
    send("PUT", `paper-games/${game.id}/sharing/`, { public: value }).then(redraw);
  if (!game.public) return button(".primary", gettext("Let others watch"), setPublic(true));
  return [
    h("p", gettext("Anyone with this code or link can watch.")),
    h("img.qr", { src: `/qr/games/${game.id}.svg`, alt: gettext("QR code of the link to watch") }),
    shareBox(gettext("Link to watch"), `/games/${game.id}/`),
    button("", gettext("Stop letting others watch"), setPublic(false)),
  ];
}

function scoring(game, scorers, redraw) {
  const path = `paper-games/${game.id}/`;
  async function remove({ id }) {
    const isSelf = id === me().id;
    if (isSelf && isUnsaved(keptSheet(game.id)))
      throw new Error(gettext("Save or discard your changes first."));
    await send("DELETE", `${path}scorers/${id}/`);
    if (!isSelf) return redraw();
    go("/");
    forgetSheet(game.id);
  }
  const row = (scorer) =>
    h(
      "li.row",
      h(
        "span.grows",
        h("b", labelledName(scorer)),
        scorer.started_it && h("small", gettext("Started the game")),
      ),
      scorer.removable &&
        button("", scorer.id === me().id ? gettext("Stop keeping score") : gettext("Remove"), () =>
          remove(scorer),
        ),
    );
  return [
    h("ul.seat-list", scorers.map(row)),
    game.join_code && [
      shareBox(gettext("Link to keep score"), `/join/?score&code=${game.join_code}`),
      h("p.soft", gettext("Or tell them the code %(code)s", { code: h("b", game.join_code) })),
      button("", gettext("Withdraw this link"), () => post(`${path}new-code/`).then(redraw)),
    ],
  ];
}

export async function shareDialog(view) {
  const kept = keptSheet(view.id);
  const [watchers, others] = [h(".stack.tight"), h(".stack.tight")];
  const folded = h(
    "details",
    { hidden: true },
    h("summary", gettext("Let someone else keep score too")),
    others,
  );
  async function draw() {
    const [game, { scorers }] = await Promise.all([
      get(`games/${view.id}/`),
      get(`paper-games/${view.id}/scorers/`),
    ]);
    fill(watchers, watching(game, draw));
    fill(others, scoring(game, scorers, draw));
    folded.hidden = !scorers.length && !game.join_code;
  }
  dialog(gettext("Share"), watchers, folded, scorecardButtons(view, !isUnsaved(kept)));
  if (kept.start)
    fill(watchers, h("p", gettext("Others can watch or help once this game has reached the server.")));
  else await draw().catch(({ message }) => fill(watchers, h("p.problem", message)));
}
