"""Simulated clubs: 16 people of uneven attendance, 103 games, tables of 4 to 10, and much luck."""

from collections.abc import Callable
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from games.leagues.maths.finishes import Finish

PEOPLE = 16
GAMES = 103
TABLE_SIZES = {4: 10, 5: 12, 6: 15, 7: 18, 8: 22, 9: 16, 10: 10}


# Each of these gives a table's totals. Skill is in deviations of one game's luck.


def bell(skills, random):
    return [round(60 + 25 * random.gauss(skill)) for skill in skills]


def skewed(skills, random):
    return [round(50 * exp(0.6 * random.gauss(skill))) for skill in skills]


def heavy_tailed(skills, random):
    def luck():
        """Student's t with three degrees of freedom."""
        return 0.8 * random.gauss() / sqrt(random.gammavariate(1.5, 2) / 3)

    return [round(60 + 25 * (skill + luck())) for skill in skills]


def by_rounds(skills, random, rounds=None):
    """Skill raises the chance of making a bid. A made bid earns a bonus and a miss costs."""
    totals = [0] * len(skills)
    for _ in range(rounds or random.randint(5, 9)):
        cards = random.randint(1, 10)
        for seat, skill in enumerate(skills):
            bid = round(random.expovariate(len(skills) / cards))
            made = random.gauss(0.5 * skill) > 0.15 * bid - 0.3
            totals[seat] += 10 + 3 * bid if made else -random.randint(1, cards + 2)
    return totals


def some_short(skills, random):
    return by_rounds(skills, random, random.choice((1, 2, 3, 6, 7, 8, 8, 9, 10, 14)))


class Kind(NamedTuple):
    totals: Callable
    spread: float = 0.37
    """The deviation of skill between people."""
    drift: float = 0.0
    """How far everyone's skill moves with each game of the club, as a share of the spread."""
    handicap: float = 0.0
    """What a beginner lacks. It wears off over some ten games."""
    outliers: bool = False
    """Most people are alike, and a few are far better or worse."""


KINDS = {
    "bell-shaped totals": Kind(bell, drift=0.02),
    "skewed totals": Kind(skewed, drift=0.02),
    "heavy-tailed totals": Kind(heavy_tailed, drift=0.02),
    "made or missed rounds": Kind(by_rounds),
    "some very short games": Kind(some_short, spread=0.39, drift=0.02),
    "drifting skill": Kind(by_rounds, spread=0.38, drift=0.1),
    "beginners who learn": Kind(by_rounds, spread=0.36, drift=0.02, handicap=0.5),
    "a few far from the rest": Kind(by_rounds, spread=0.43, drift=0.02, outliers=True),
    "little skill": Kind(by_rounds, spread=0.25, drift=0.02),
    "much skill": Kind(by_rounds, spread=0.5, drift=0.02),
}


def simulate(name, seed):
    """One club's games in order of play, each as finishes by person."""
    kind, random = KINDS[name], Random(f"{name} {seed}")
    skills = [_first_skill(kind, random) for _ in range(PEOPLE)]
    fading = random.uniform(0.15, 0.35)
    keenness = [exp(-fading * person) for person in range(PEOPLE)]
    joins = [
        random.randrange(GAMES - 10) if person > 3 and random.random() < 0.4 else 0
        for person in range(PEOPLE)
    ]
    played = [0] * PEOPLE
    games = []
    for number in range(GAMES):
        [size] = random.choices(list(TABLE_SIZES), list(TABLE_SIZES.values()))
        members = [person for person in range(PEOPLE) if joins[person] <= number]
        table = sorted(members, key=lambda person: random.expovariate(keenness[person]))[:size]
        form = [skills[person] - kind.handicap * exp(-played[person] / 8) for person in table]
        games.append(dict(zip(table, map(Finish, kind.totals(form, random)), strict=True)))
        for person in table:
            played[person] += 1
        kept = sqrt(1 - kind.drift**2)
        skills = [random.gauss(kept * skill, kind.drift * kind.spread) for skill in skills]
    return games


def _first_skill(kind, random):
    if kind.outliers:
        return random.gauss(0, kind.spread * (2 if random.random() < 0.2 else 0.5))
    return random.gauss(0, kind.spread)
