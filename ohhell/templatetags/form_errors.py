from django import template
from django.forms.utils import ErrorList

from ohhell.api.errors import django_problems
from ohhell.api.screen_sentences import screen_text

register = template.Library()


@register.filter
def for_players(errors: ErrorList) -> list[str]:
    """A form's errors, in the words that the browser client gets for them."""
    return [screen_text(each) for error in errors.as_data() for each in django_problems(error)]
