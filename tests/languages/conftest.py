from tests.support.pseudo_language import pseudo_language  # noqa: F401
