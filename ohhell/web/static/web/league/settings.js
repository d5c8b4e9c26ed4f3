// An organiser's settings for a group, and its rules.
import { get, ruleBook, send } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { USUAL_PLAYERS } from "../paper/players.js";
import { button, confirmed, field, form, select, toast } from "../parts/controls.js";
import { go } from "../router.js";
import { recentRules, setUpForm } from "../rules/form.js";
import { presetLabel } from "../words.js";
import { rulesOf } from "./choosing.js";
import { changed, clubPath, heading, nameBox, organisedLeague, pathOf } from "./parts.js";
import { seasonsPanel } from "./seasons.js";

function detailsForm(league, club, redraw) {
  const zones = [...new Set([club.time_zone, ...Intl.supportedValuesOf("timeZone")])].toSorted();
  const tick = (name) => h("input", { type: "checkbox", name, checked: league[name] });
  const save = async ({ name, time_zone, ...ticked }) => {
    const ticks = { members_score: "members_score" in ticked, public: "public" in ticked };
    await send("PATCH", clubPath(league), changed({ name, time_zone }, club));
    await send("PATCH", `leagues/${league.id}/`, changed(ticks, league));
    toast(gettext("Saved."));
    await redraw();
  };
  return form(
    gettext("Save"),
    save,
    field(gettext("Name of the group"), nameBox("name", club.name)),
    field(
      gettext("Time zone"),
      select(
        { name: "time_zone" },
        zones.map((zone) => [zone, zone.replaceAll("_", " ")]),
        club.time_zone,
      ),
      gettext("A new game gets the date that it is there."),
    ),
    field(gettext("Members add games"), tick("members_score"), gettext("Otherwise only organisers do.")),
    field(
      gettext("Public page"),
      tick("public"),
      gettext("Anyone with the address can see standings, ratings, results and names."),
    ),
  );
}

async function deleteGroup(league) {
  const question = gettext("Delete %(group)s?", { group: league.club.name });
  const detail = gettext("Its standings and ratings go for good. The games themselves stay.");
  if (!(await confirmed(question, detail, gettext("Delete")))) return;
  await send("DELETE", clubPath(league));
  go("/league/");
}

export async function settingsPage({ root, signal, params: [id] }) {
  async function draw() {
    const league = await organisedLeague(id, signal);
    const [club, book] = await Promise.all([get(clubPath(league), signal), ruleBook(signal)]);
    fill(
      root,
      h(
        ".medium.stack",
        heading(league, gettext("Settings")),
        h("section.panel", detailsForm(league, club, draw)),
        h(
          "section.panel",
          h("h2", gettext("Rules")),
          h(
            ".row",
            h("p.grows", presetLabel(book, rulesOf(league, book).rules)),
            h("a.button", { href: pathOf(league, "rules/") }, gettext("Change the rules")),
          ),
        ),
        seasonsPanel(league, draw),
        h(
          "p.soft",
          gettext(
            "Club nights with a draw, imports, tie-breaks and more leagues are in the <link>admin</link>.",
            {
              link: (text) => h("a", { href: "/admin/" }, text),
            },
          ),
        ),
        club.self_started &&
          h(
            ".row",
            button(".danger", gettext("Delete the group"), () => deleteGroup(league)),
          ),
      ),
    );
  }
  await draw();
}

export async function rulesPage({ root, signal, params: [id] }) {
  const [league, book, recent] = await Promise.all([
    organisedLeague(id, signal),
    ruleBook(signal),
    recentRules(signal),
  ]);
  const seats = select(
    { onchange: () => setUp.tableChanged() },
    book.table_sizes.map((size) => [size.seats, size.seats]),
    USUAL_PLAYERS,
  );
  const save = async (_, rules) => {
    await send("PATCH", `leagues/${id}/`, { rules }, { until: signal });
    toast(gettext("Saved."));
    go(pathOf(league, "settings/"));
  };
  const setUp = setUpForm({
    book,
    recent,
    signal,
    first: rulesOf(league, book),
    seats: () => Number(seats.value),
    decks: league.decks,
    players: field(
      gettext("Usual number of players"),
      seats,
      gettext("At a larger table, the hands shrink to fit."),
    ),
    submit: gettext("Save"),
    act: save,
  });
  fill(root, h(".wide.panel.stack.set-up-page", heading(league, gettext("Rules")), setUp.element));
  setUp.tableChanged();
}
