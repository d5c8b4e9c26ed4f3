"""Numbers and rules as the league's tables word them."""

from django import template

from games.leagues.maths.skill import PROVISIONAL_GAMES
from games.leagues.maths.standings import PLACE_POINTS, TIE_BREAKS
from games.leagues.models import Season

register = template.Library()

MINUS = "\u2212"


@register.simple_tag
def season_formula(season: Season) -> str:
    sentences = [
        "Points by place: 100 for the winner, 0 for the last, and even steps between. "
        "Tied players share the points of their places."
        if season.formula == PLACE_POINTS
        else "A game is worth the total that the player scored in it."
    ]
    match season.best_results:
        case None:
            sentences.append("Every game counts.")
        case 1:
            sentences.append("A player's best result counts.")
        case best:
            sentences.append(f"A player's best {best} results count.")
    if season.minimum_games > 1:
        sentences.append(f"It takes {season.minimum_games} games to get a rank.")
    if order := ", then ".join(map(tie_break, season.tie_breaks)):
        sentences.append(f"Level points are decided by {order}.")
    else:
        sentences.append("Players with level points share their rank.")
    return " ".join(sentences)


@register.simple_tag
def provisional_games() -> int:
    return PROVISIONAL_GAMES


@register.filter
def tie_break(name: str) -> str:
    return TIE_BREAKS[name].label.lower()


@register.filter
def points(value: float | None) -> str:
    return "" if value is None else f"{value:.1f}".removesuffix(".0").replace("-", MINUS)


@register.filter
def signed(value: float | None) -> str:
    if value is None:
        return ""
    return f"{round(value):+}".replace("-", MINUS) if round(value) else "0"


@register.filter
def percent(share: float | None) -> str:
    return "\u2013" if share is None else f"{share:.0%}"
