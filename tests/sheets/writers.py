"""Random evenings of play, and the many ways in which people write them down."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate, zip_longest
from random import Random

from games.records.paper_rules import resolve_paper_rules
from games.rules.scoring import METHODS

NAMES = ["Ana", "Bart", "Chloé", "Dirk", "Els", "Femke", "Gus", "Marie-Hélène", "Jan Maes", "R"]
KEYS = "date game round cards player bid tricks made score running yes no"
WORDS = {
    language: dict(zip(KEYS.split(), words.split(), strict=True))
    for language, words in {
        "English": "Date Game Round Cards Player Bid Tricks Made Score Total yes no",
        "Dutch": "Datum Spel Ronde Kaarten Speler Bod Slagen Gehaald Punten Stand ja nee",
        "French": "Date Partie Manche Cartes Joueur Annonce Plis Réussi Points Cumul oui non",
        "German": "Datum Spiel Runde Karten Spieler Ansage Stiche Geschafft Punkte Summe ja nein",
        # The reader knows no word of these two.
        "Spanish": "Fecha Partida Ronda Cartas Jugador Apuesta Bazas Logrado Puntos Acumulado 1 0",
        "Finnish": "Päivä Peli Kierros Kortit Pelaaja Lupaus Tikit Osui Pisteet Yhteensä 1 0",
    }.items()
}
UNKNOWN = ["Spanish", "Finnish"]
HOUSE = [
    lambda bid, won, number: 10 + 5 * bid if bid == won else -5 * abs(bid - won),
    lambda bid, won, number: 20 + 10 * bid if bid == won else -10 * abs(bid - won),
    lambda bid, won, number: 10 + bid * bid if bid == won else -5,
    lambda bid, won, number: 5 + 3 * bid if bid == won else -3 * abs(bid - won),
]
FULL = [
    ("bid", "tricks", "score"),
    ("bid", "tricks", "running"),
    ("bid", "tricks", "score", "running"),
    ("bid", "made", "score"),
    ("bid", "running"),
]


@dataclass
class Game:
    number: int
    day: date
    names: list
    cards: list
    cells: dict
    """By name and by what is written: a value for each round."""

    @property
    def totals(self):
        return {name: self.cells[name]["running"][-1] for name in self.names}


def play(chance, count, same_table=False):
    """Games of one group, which keeps to its scoring."""
    rules = resolve_paper_rules(4, {"scoring": chance.choice(list(METHODS))})
    house = chance.choice([*HOUSE, None, None, None, None])
    table, games = chance.sample(NAMES, chance.randint(3, 6)), []
    for number in range(1, count + 1):
        names = table if same_table else chance.sample(NAMES, chance.randint(3, 6))
        up = list(range(1, chance.randint(5, 8) + 1))
        cards = chance.choice([up + up[-2::-1], up[::-1] + up[1:], up[::-1], up + up[::-1]])
        cells = {name: {"bid": [], "tricks": [], "made": [], "score": []} for name in names}
        for round, size in enumerate(cards, 1):
            won = chance.choices(names, k=size).count
            bids = [max(0, min(size, won(n) + chance.choice([0, 0, 0, 1, -1, 2]))) for n in names]
            if sum(bids) == size:
                bids[-1] += 1 if bids[-1] < size else -1
            for name, bid in zip(names, bids, strict=True):
                score = rules.score(bid=bid, won=won(name), cards=size, round_number=round)
                score = house(bid, won(name), round) if house else score
                for key, value in zip(
                    cells[name], (bid, won(name), bid == won(name), score), strict=True
                ):
                    cells[name][key].append(value)
        for own in cells.values():
            own["running"] = list(accumulate(own["score"]))
        games.append(Game(number, date(2026, 1, 6) + timedelta(weeks=number), names, cards, cells))
    return games


def _cell(game, name, key, round, words):
    value = game.cells[name][key][round]
    return words["yes" if value else "no"] if key == "made" else value


def _start(game, keys, round):
    values = {"date": game.day, "game": game.number, "round": round + 1, "cards": game.cards[round]}
    return [values[key] for key in keys]


def long_table(chance, words):
    games, own = play(chance, chance.randint(1, 3)), chance.choice(FULL)
    keys = chance.choice([("date", "round", "cards"), ("game", "round"), ("date", "game", "round")])
    rows = [
        [*_start(game, keys, round), name, *(_cell(game, name, k, round, words) for k in own)]
        for game in games
        for round in range(len(game.cards))
        for name in game.names
    ]
    match chance.choice(["by round", "by player", "shuffled"]):
        case "by player":
            rows.sort(key=lambda row: (row[0], row[len(keys)]))
        case "shuffled":
            chance.shuffle(rows)
    rows.insert(0, [words[key] for key in (*keys, "player", *own)])
    order = chance.sample(range(len(rows[0])), len(rows[0]))
    return games, [[row[at] for at in order] for row in rows] if chance.random() < 0.5 else rows


def scorecard(chance, words):
    games, own = play(chance, chance.randint(1, 2)), chance.choice(FULL)
    keys = chance.choice([("round", "cards"), ("cards",), ("round",)])
    style = chance.choice(["first", "centred", "repeated", "inside", "by role"])
    rows = []
    for game in games:
        columns = [(name, key) for name in game.names for key in own]
        if style == "by role":
            columns.sort(key=lambda column: own.index(column[1]))
        over = {"first": own[:1], "centred": own[1:2]}.get(style, own)
        if style == "inside":
            rows.append([*(words[k] for k in keys), *(f"{n} {words[k]}" for n, k in columns)])
        else:
            rows.append([*[""] * len(keys), *(name if k in over else "" for name, k in columns)])
            rows.append([words[key] for key in (*keys, *(key for _, key in columns))])
        body = [
            [*_start(game, keys, round), *(_cell(game, n, k, round, words) for n, k in columns)]
            for round in range(len(game.cards))
        ]
        if "round" in keys and len(games) == 1 and chance.random() < 0.3:
            chance.shuffle(body)
        rows += [*body, []]
    return games, rows


def packed_cells(chance, words):
    (game,) = play(chance, 1)
    form = chance.choice(
        ["{bid}/{tricks}={score}", "{bid}/{tricks} ({running})", "{bid} {running}"]
    )
    rows = [[words["round"], words["cards"], *game.names]]
    for round in range(len(game.cards)):
        cells = ({k: v[round] for k, v in game.cells[name].items()} for name in game.names)
        rows.append([round + 1, game.cards[round], *(form.format(**each) for each in cells)])
    return [game], rows


def two_lines_a_round(chance, words):
    """As on a printed pad, whose boxes have no headings."""
    (game,) = play(chance, 1)
    points = chance.choice(["score", "running"])
    rows = [["", *(cell for name in game.names for cell in (name, ""))]]
    for round, size in enumerate(game.cards):
        cells = [{k: v[round] for k, v in game.cells[name].items()} for name in game.names]
        rows.append([size, *(cell for each in cells for cell in (each["bid"], ""))])
        rows.append(["", *(cell for each in cells for cell in (each["tricks"], each[points]))])
    return [game], rows


def names_over_points(chance, words):
    keys = chance.choice([(), ("round",), ("cards",), ("date",), ("date",)])
    games = play(chance, 3 if "date" in keys else 1, same_table=True)
    points = chance.choice(["score", "running"])
    rows = [[*(words[key] for key in keys), *games[0].names]]
    for game in games:
        for round in range(len(game.cards)):
            cells = (game.cells[name][points][round] for name in game.names)
            rows.append([*_start(game, keys, round), *cells])
    return games, rows


def dated_points_by_player(chance, words):
    games = play(chance, 2)
    rows = [[words["date"], words["player"], words["score"]]]
    for game in games:
        for round in range(len(game.cards)):
            rows += [[game.day, name, game.cells[name]["score"][round]] for name in game.names]
    return games, rows


def _evenings(chance):
    games = play(chance, chance.randint(2, 12), same_table=chance.random() < 0.5)
    each = chance.randint(1, 3)
    for game in games:
        game.day, game.cards = date(2026, 1, 6) + timedelta(weeks=(game.number - 1) // each), []
    return games, each


def totals_by_game(chance, words):
    games, _ = _evenings(chance)
    names = [name for name in NAMES if any(name in game.names for game in games)]
    rows = [[game.day, *(game.totals.get(name, "") for name in names)] for game in games]
    chance.shuffle(rows)
    return games, [[words["date"], *names], *rows]


def totals_by_player(chance, words):
    games, _ = _evenings(chance)
    rows = [[g.day, g.number, name, total] for g in games for name, total in g.totals.items()]
    return games, [[words[key] for key in ("date", "game", "player", "score")], *rows]


WRITERS = [
    long_table,
    scorecard,
    packed_cells,
    two_lines_a_round,
    names_over_points,
    dated_points_by_player,
    totals_by_game,
    totals_by_player,
]


def turned(rows):
    return [list(column) for column in zip_longest(*rows, fillvalue="")]


def written(writer, seed):
    """Half are turned, and half have headings in a language that the reader does not know."""
    chance = Random(seed)
    games, rows = writer(chance, WORDS[chance.choice([*WORDS, *UNKNOWN])])
    return games, turned(rows) if seed % 2 else rows


def is_exact(reading, games):
    """The same totals and numbers of rounds, and no bid or trick that was not written so."""
    waiting = list(games)
    for sheet in (game.sheet for game in reading.games):
        totals = dict(zip((seat.name for seat in sheet.seats), sheet.totals(), strict=True))
        game = next((each for each in waiting if each.totals == totals), None)
        if game is None or len(game.cards) != len(sheet.rounds):
            return False
        waiting.remove(game)
        for number, round in enumerate(sheet.rounds):
            for seat, entry in zip(sheet.seats, round.entries, strict=True):
                bid, tricks = (game.cells[seat.name][key][number] for key in ("bid", "tricks"))
                if entry.bid not in (None, bid) or entry.tricks not in (None, tricks):
                    return False
    return not waiting
