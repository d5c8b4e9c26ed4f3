// Counting a game that was scored outside the group, once its names are matched to members.
import { Refusal, create, get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { day } from "../formats.js";
import { gettext } from "../i18n.js";
import { button, dialog, field, form, select, showError, toast } from "../parts/controls.js";
import { go } from "../router.js";
import { labelledName } from "../words.js";
import { allMembers, clubPath, heading, pathOf, totalsOf } from "./parts.js";

const NEW_MEMBER = "new";

const seasonOf = ({ seasons }, date) =>
  seasons.find(({ starts_on, ends_on }) => starts_on <= date && date <= ends_on);

/** `answers` has what was said of each name in earlier games, so that it is asked once. */
function seatField(league, members, player, answers) {
  const label = totalsOf([player]);
  if (!player.written)
    return h(
      "p",
      h("b", label),
      !player.member_id && h("small.problem", " ", gettext("Not a member. Invite them first.")),
    );
  const choices = [
    ["", gettext("Choose")],
    ...members.filter(({ role }) => role !== "former").map((each) => [each.member_id, labelledName(each)]),
    ...(league.is_organiser && !player.member_id ? [[NEW_MEMBER, gettext("Add as a new member")]] : []),
  ];
  const chosen = answers.get(player.name) ?? (player.needs_confirming ? "" : player.member_id);
  return field(
    label,
    select({ name: `seat-${player.seat}`, required: true }, choices, chosen),
    player.needs_confirming &&
      gettext("A member with an account has this name too. Choose them only if it was them."),
  );
}

/** `which` has the game's `game_id` or its `code`. */
async function matchDialog(league, which, answers, done) {
  const anySeason = league.current_season ?? league.seasons[0].id;
  const [preview, members] = await Promise.all([
    post(`seasons/${anySeason}/results/preview/`, which),
    allMembers(league),
  ]);
  async function count(values) {
    const answerOf = (player) => values[`seat-${player.seat}`];
    const names = preview.players.filter((each) => answerOf(each) === NEW_MEMBER).map(({ name }) => name);
    if (names.length) await post(clubPath(league, "members/"), { names });
    // A seat without a member is matched by name, which finds those who were just added.
    const chosen = Array(preview.seats).fill(null);
    const answered = preview.players.filter((each) => each.written && answerOf(each) !== NEW_MEMBER);
    for (const player of answered) chosen[player.seat] = answerOf(player);
    const season = seasonOf(league, preview.played_on)?.id ?? anySeason;
    await create(`seasons/${season}/results/`, { ...which, members: chosen });
    for (const player of answered) answers.set(player.name, answerOf(player));
    box.close();
    toast(gettext("The game now counts for %(group)s.", { group: league.name }));
    await done();
  }
  const box = dialog(
    gettext("Who is who?"),
    form(
      gettext("Count it"),
      count,
      preview.players.map((player) => seatField(league, members, player, answers)),
      h("p.soft", gettext("The members can then see this game, and the organisers can correct it.")),
    ),
  );
}

const peopleIn = (game) => game.seats.filter((seat) => seat.player_id).toSorted((a, b) => a.place - b.place);

export async function bringInPage({ root, signal, params: [id], query }) {
  const league = await get(`leagues/${id}/`, signal);
  if (!league.can_add_games || !league.seasons.length)
    throw new Refusal(403, [{ detail: gettext("This group has no season to which you can add games.") }]);
  const answers = new Map();
  const toGroup = () => go(pathOf(league));
  const own = h(".stack");
  let games = [];
  let next = "games/?status=finished&in_club=false&page_size=20";

  function draw() {
    const counted = (game) => {
      games = games.filter((each) => each !== game);
      if (games.length || next) draw();
      else toGroup();
    };
    const row = (game) =>
      h(
        "li",
        h(".line", h("span.grows", h("b", totalsOf(peopleIn(game))), h("small", day(game.played_on)))),
        button("", gettext("Add"), () =>
          matchDialog(league, { game_id: game.id }, answers, () => counted(game)),
        ),
      );
    fill(
      own,
      games.length
        ? h("ul.games", games.map(row))
        : !next && h("p.soft", gettext("You have no finished games that are not in a group yet.")),
      next && button("", gettext("Show more"), loadMore),
    );
  }
  async function loadMore() {
    const page = await get(next, signal);
    games.push(...page.results.filter((game) => !game.voided && peopleIn(game).length > 1));
    next = page.next;
    draw();
  }
  await loadMore();

  const code = h("input", {
    name: "code",
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
  });
  fill(
    root,
    h(
      ".medium.stack",
      heading(league, gettext("Add an earlier game")),
      h("section.panel", h("h2", gettext("My games")), own),
      h(
        "section.panel",
        h("h2", gettext("Someone else's game")),
        form(
          gettext("Find it"),
          (values) => matchDialog(league, values, answers, toGroup),
          field(gettext("Code"), code, gettext("Whoever kept the score finds it under Share.")),
        ),
      ),
      league.is_organiser &&
        h(
          "p.soft",
          gettext("Have a spreadsheet of earlier games? <link>Import it</link>.", {
            link: (text) => h("a", { href: `/import/?league=${id}` }, text),
          }),
        ),
    ),
  );
  if (query.has("game"))
    await matchDialog(league, { game_id: query.get("game") }, answers, toGroup).catch(showError);
}
