from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Django's command, which here also finds `games.sentences` and the scripts' messages.

    All go into the domain `django`, so that a language is one file.
    """

    xgettext_options = [
        *makemessages.Command.xgettext_options,
        "--keyword=Sentence",
        "--keyword=Plural:1,2",
    ]
    # With so many short labels, its guesses from similar ones are mostly wrong.
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        # Line numbers and wrapping would change the catalogues with every edit of the code.
        parser.set_defaults(add_location="file", no_wrap=True, no_obsolete=True)

    def handle(self, *args: Any, **options: Any) -> None:
        if options["domain"] == "django":
            options["extensions"] = options["extensions"] or ["html", "txt", "py", "js"]
        options["ignore_patterns"] = [*options["ignore_patterns"], "data", "docs", "tests"]
        super().handle(*args, **options)

    def process_locale_dir(self, locale_dir: str, files: list[Any]) -> None:
        if self.domain != "django":
            return super().process_locale_dir(locale_dir, files)
        scripts = [file for file in files if file.path.endswith(".js")]
        super().process_locale_dir(locale_dir, [file for file in files if file not in scripts])
        # The domain is how Django tells xgettext the programming language.
        self.domain = "djangojs"
        try:
            super().process_locale_dir(locale_dir, scripts)
        finally:
            self.domain = "django"
        if (found := Path(locale_dir, "djangojs.pot")).exists():
            makemessages.write_pot_file(str(found.with_stem("django")), found.read_text("utf-8"))
            found.unlink()
        return None
