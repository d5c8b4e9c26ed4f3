from typing import Any

from django import template

from players.languages import current_language, language_choices

register = template.Library()


@register.inclusion_tag("ohhell/language_switch.html", takes_context=True)
def language_switch(context: template.Context) -> dict[str, Any]:
    request = context.get("request")
    return {
        "languages": language_choices(),
        "current": current_language(),
        "next": request.get_full_path() if request else "",
    }
