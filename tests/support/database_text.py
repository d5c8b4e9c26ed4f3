"""Searching the whole database for a text."""

import json

from django.db import connection


def tables_holding(*texts):
    """The tables in which any of these occurs, in any case, also inside JSON or a file."""
    wanted = {form.lower() for text in texts for form in (text, json.dumps(text)[1:-1])}
    found = []
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            content = "\n".join(_text(value) for row in cursor.fetchall() for value in row).lower()
            found += [(table, text) for text in sorted(wanted) if text in content]
    return found


def _text(value):
    is_file = isinstance(value, bytes | memoryview)
    return bytes(value).decode(errors="replace") if is_file else str(value)
