from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Django's command, which here also finds the templates of `games.sentences`."""

    xgettext_options = [
        *makemessages.Command.xgettext_options,
        "--keyword=Sentence",
        "--keyword=Plural:1,2",
    ]
