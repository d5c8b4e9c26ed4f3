// An organiser's list of seasons: starting the next, changing one, and closing it.
import { create, post, send } from "../api.js";
import { h } from "../dom.js";
import { day } from "../formats.js";
import { gettext, pgettext } from "../i18n.js";
import { button, dialog, field, form, select } from "../parts/controls.js";
import { changed, nameBox } from "./parts.js";

function span({ starts_on, ends_on, has_start, has_end }) {
  const days = { first: day(starts_on), last: day(ends_on) };
  if (!has_end) return has_start ? gettext("From %(first)s", days) : gettext("No first or last day");
  return has_start ? gettext("%(first)s to %(last)s", days) : gettext("Until %(last)s", days);
}

/** The form's values for a season. An empty date is none. */
const valuesOf = (season) => ({
  name: season.name ?? "",
  starts_on: season.has_start ? season.starts_on : "",
  ends_on: season.has_end ? season.ends_on : "",
  formula: season.formula ?? "place_points",
});

function seasonFields(values, needsStart) {
  const date = (name, required) => h("input", { type: "date", name, value: values[name], required });
  const formulas = [
    ["place_points", gettext("Points by place")],
    ["total_score", gettext("Total score")],
  ];
  return [
    field(gettext("Name"), nameBox("name", values.name)),
    field(gettext("First day"), date("starts_on", needsStart)),
    field(
      gettext("Last day"),
      date("ends_on", false),
      gettext("Without one, it runs until the next season starts."),
    ),
    field(gettext("Standings"), select({ name: "formula" }, formulas, values.formula)),
  ];
}

/** Without a `season`, it adds one. */
function seasonDialog(league, season, redraw) {
  const before = valuesOf(season ?? {});
  const path = `seasons/${season?.id}/`;
  const finish = async (request) => {
    await request;
    box.close();
    await redraw();
  };
  const save = (values) => {
    const body = changed(values, before);
    if (body.ends_on === "") body.ends_on = null;
    return finish(season ? send("PATCH", path, body) : create(`leagues/${league.id}/seasons/`, body));
  };
  const box = dialog(
    season?.name ?? gettext("New season"),
    season?.closed
      ? [
          h("p", gettext("This season is closed, so its results cannot change.")),
          button("", gettext("Reopen"), () => finish(post(`${path}reopen/`))),
        ]
      : [
          form(gettext("Save"), save, seasonFields(before, !season || season.has_start)),
          season && [
            button("", gettext("Close the season"), () => finish(post(`${path}close/`))),
            button(".danger", gettext("Delete"), () => finish(send("DELETE", path))),
          ],
        ],
  );
}

export function seasonsPanel(league, redraw) {
  const row = (season) =>
    h(
      "li",
      h(
        "button",
        { onclick: () => seasonDialog(league, season, redraw), "data-key": season.id },
        h("span.grows", h("b", season.name), h("small", span(season))),
        season.closed && h("span.badge", pgettext("of a season", "Closed")),
        season.id === league.current_season && h("span.badge", gettext("Running")),
      ),
    );
  return h(
    "section.panel",
    h("h2", gettext("Seasons")),
    h("ul.games", league.seasons.map(row)),
    button("", gettext("New season"), () => seasonDialog(league, null, redraw)),
  );
}
