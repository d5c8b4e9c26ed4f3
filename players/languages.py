"""A login's language, which its mail and push messages are written in."""

from django.conf import settings
from django.utils import translation

ENGLISH = "en"


def _public(code: str) -> str:
    """Django needs a region for English, to put the day before the month."""
    return ENGLISH if code == settings.LANGUAGE_CODE else code


def language_choices() -> list[tuple[str, str]]:
    """Each language by its own name for itself."""
    codes = [_public(code) for code, _ in settings.LANGUAGES]
    names = [translation.get_language_info(code)["name_local"] for code in codes]
    return [(code, name[0].upper() + name[1:]) for code, name in zip(codes, names, strict=True)]


def current_language() -> str:
    return _public(translation.get_language() or settings.LANGUAGE_CODE)


def offered_language(code: str) -> str | None:
    """A phone's own code will do, such as `nl-BE`."""
    try:
        return _public(translation.get_supported_language_variant(translation.to_language(code)))
    except LookupError:
        return None


def writing_in(code: str) -> translation.override:
    """In English if that catalogue has been removed since."""
    is_offered = code in dict(settings.LANGUAGES)
    return translation.override(code if is_offered else settings.LANGUAGE_CODE)
