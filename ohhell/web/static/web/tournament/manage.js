// What whoever runs a tournament can do to it.
import { post, send } from "../api.js";
import { h } from "../dom.js";
import { duration } from "../formats.js";
import { gettext } from "../i18n.js";
import { button, confirmed, dialog, form } from "../parts/controls.js";
import { go } from "../router.js";
import { closingField, isoTime, localTime, titleField } from "./fields.js";

export function showManagement(tournament, onChanged) {
  const { id, name, status, closes_at, finish_by, entered, par } = tournament;
  const path = `tournaments/${id}/`;
  const done = async () => {
    await onChanged();
    box.close();
  };
  const save = async (values) => {
    // The field has no seconds, so sending it unchanged would move the time.
    const isMoved = values.closes_at && values.closes_at !== localTime(closes_at);
    await send("PATCH", path, {
      name: values.name.trim(),
      ...(isMoved && { closes_at: isoTime(values.closes_at) }),
    });
    await done();
  };
  const close = async () => {
    const time = duration((Date.parse(finish_by) - Date.parse(closes_at)) / 1000);
    const detail = gettext(
      "Nobody else can enter, and tables under way have %(time)s to finish. Then the standings are final, and the deals are shown.",
      { time },
    );
    if (!(await confirmed(gettext("Close this tournament now?"), detail, gettext("Close it")))) return;
    await post(`${path}close/`);
    await done();
  };
  const remove = async () => {
    if (
      !(await confirmed(
        gettext("Delete this tournament?"),
        gettext("Its link stops working."),
        gettext("Delete it"),
      ))
    )
      return;
    await send("DELETE", path);
    go("/tournaments/", { replace: true });
  };
  const box = dialog(
    gettext("Manage the tournament"),
    form(gettext("Save"), save, titleField("name", name), status !== "closed" && closingField(closes_at)),
    h(
      ".row",
      status === "open" && button("", gettext("Close now"), close),
      // Par plays after any entry, also a bot account's, which `entered` leaves out.
      !entered && par === null && button(".danger", gettext("Delete"), remove),
    ),
  );
}
