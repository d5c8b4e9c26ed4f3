"""Template tags that format the numbers and rules in a league's tables."""

from django import template
from django.utils.formats import get_format, number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.leagues.maths.skill import PROVISIONAL_GAMES
from games.leagues.maths.standings import PLACE_POINTS, TIE_BREAKS
from games.leagues.models import Season

register = template.Library()

MINUS = "\u2212"


@register.simple_tag
def season_formula(season: Season) -> str:
    """How the season's standings are worked out, in a few sentences."""
    sentences = [_points_rule(season.formula), _counting_rule(season.best_results)]
    if season.minimum_games > 1:
        message = ngettext(
            "It takes %(count)s game to get a rank.",
            "It takes %(count)s games to get a rank.",
            season.minimum_games,
        )
        sentences.append(message % {"count": season.minimum_games})
    return " ".join([*sentences, _tie_rule(season.tie_breaks)])


def _points_rule(formula: str) -> str:
    if formula == PLACE_POINTS:
        return _(
            "Points by place: 100 for the winner, 0 for the last, and even steps between. "
            "Tied players share the points of their places."
        )
    return _("A game is worth the total that the player scored in it.")


def _counting_rule(best_results: int | None) -> str:
    if best_results is None:
        return _("Every game counts.")
    if best_results == 1:
        return _("A player's best result counts.")
    message = ngettext(
        "A player's best %(count)s result counts.",
        "A player's best %(count)s results count.",
        best_results,
    )
    return message % {"count": best_results}


def _tie_rule(tie_breaks: list[str]) -> str:
    by_number_of_tie_breaks = [
        _("Players with level points share their rank."),
        _("Level points are decided by %(first)s."),
        _("Level points are decided by %(first)s, then %(second)s."),
        _("Level points are decided by %(first)s, then %(second)s, then %(third)s."),
    ]
    phrases = dict(zip(("first", "second", "third"), map(tie_break, tie_breaks), strict=False))
    return by_number_of_tie_breaks[len(tie_breaks)] % phrases


@register.simple_tag
def provisional_games() -> int:
    return PROVISIONAL_GAMES


@register.filter
def tie_break(name: str) -> str:
    return _(TIE_BREAKS[name].phrase)


@register.filter
def points(value: float | None) -> str:
    if value is None:
        return ""
    return number_format(f"{value:.1f}".removesuffix(".0")).replace("-", MINUS)


@register.filter
def signed(value: float | None) -> str:
    if value is None:
        return ""
    return f"{round(value):+}".replace("-", MINUS) if round(value) else "0"


@register.filter
def signed_tenths(value: float | None) -> str:
    return "" if value is None else f"{value:+.1f}".replace(".", get_format("DECIMAL_SEPARATOR"))


@register.filter
def percent(share: float | None) -> str:
    if share is None:
        return "\u2013"
    # Translators: a percentage, such as 45%. Keep both percent signs at the end.
    return _("%(percent)s%%") % {"percent": f"{share * 100:.0f}"}
