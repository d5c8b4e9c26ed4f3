"""A cell's value as the text that the rest of the importer reads."""

from datetime import date, datetime, timedelta

from games.records.sheets.formulas import Value
from games.records.sheets.trimming import trimmed


def as_text(value: Value) -> str:
    match value:
        case str():
            return trimmed(value)
        case None:
            return ""
        case bool():
            return "TRUE" if value else "FALSE"
        case float() if value.is_integer() and abs(value) < 1e15:
            return str(int(value))
        case datetime():
            return value.isoformat(" ", "seconds")
        case date():
            return f"{value} 00:00:00"
        case timedelta() if value.days == 0:
            return str(value).zfill(len("00:00:00"))
    return str(value)
