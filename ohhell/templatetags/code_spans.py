from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def code_spans(text: str) -> SafeString:
    """Escape `text`, and show what stands between backticks as code."""
    pieces = (
        format_html("<code>{}</code>", piece) if number % 2 else piece
        for number, piece in enumerate(text.split("`"))
    )
    return format_html_join("", "{}", ((piece,) for piece in pieces))
