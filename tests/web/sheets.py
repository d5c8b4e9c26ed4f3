"""Score sheets, and bad connections, for the browser tests."""

NAMES = ["Ann", "Bob", "Cat", "Dan"]

NO_CONNECTION = "ERR_INTERNET_DISCONNECTED|ERR_FAILED|ERR_NETWORK_CHANGED"

# Delays each request of the API on its way out and back, and loses some answers.
BAD_LINE = """{
  let seed = %(seed)s;
  const dice = () => (seed = (seed * 48271) %% 2147483647) / 2147483647;
  const wait = () => new Promise((done) => setTimeout(done, %(least)s + dice() * %(spread)s));
  const send = fetch;
  window.fetch = async (...request) => {
    if (!request[0].startsWith("/api/")) return send(...request);
    await wait();
    const answer = await send(...request);
    await wait();
    if (/changes|sheet/.test(request[0]) && dice() < %(lost)s) throw new TypeError("Lost");
    return answer;
  };
}"""


def with_a_bad_line(visitor, seed=1, least=0, spread=0, lost=0):
    visitor.context.add_init_script(BAD_LINE % locals())
    visitor.page.reload()
    visitor.page.locator(".keypad").wait_for()


def rules_for(cards):
    return {"hand_sizes": cards, "hook": False}


def sheet_of(visitor, cards=(4, 4), names=NAMES):
    visitor.become_a_guest("Keeper")
    body = {"names": names, "rules": rules_for(list(cards)), "first_dealer": len(names) - 1}
    game = visitor.api("paper-games/", body)
    visitor.open(f"/games/{game['id']}/").sees("Ann bids")
    return game


def help_out(visitor, game):
    """With the typed code, on the ordinary Join page."""
    visitor.open("/join/")
    visitor.write("Your name", "Helper")
    visitor.write("Code", game["join_code"])
    visitor.press("Join")
    visitor.sees("Ann bids")
    visitor.forgive("404")


def numbers(visitor, field):
    return [[cell[field] for cell in row["cells"]] for row in visitor.game("scorecard/")["rounds"]]
