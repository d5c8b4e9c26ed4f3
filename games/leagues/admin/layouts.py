"""The layout that an organiser has chosen on an upload's page."""

import json
from typing import Any

from django.core.exceptions import ValidationError

from games.leagues.admin.layout_form import SheetForm
from games.models import Import
from games.records.imports.option_texts import read_layout
from games.records.sheets.layout_report import LayoutReportJSON


def sheet_forms(report: LayoutReportJSON, data: Any = None) -> list[SheetForm]:
    tables = report["layout"]["tables"] if report["layout"] else []
    return [SheetForm(data, at, sheet, tables) for at, sheet in enumerate(report["preview"])]


def chosen_layout(job: Import, report: LayoutReportJSON, data: Any) -> dict[str, Any] | None:
    """None if nothing was changed. Raises `ValidationError`."""
    readings = [report["layout"], *(other["layout"] for other in report["other_layouts"])]
    buttons: dict[str, Any] = {
        "afresh": {"tables": []},
        **{str(at): each for at, each in enumerate(readings)},
    }
    layout = buttons.get(data.get("reading")) or _changed(job, sheet_forms(report, data))
    return None if layout is None else read_layout(json.dumps(layout))


def _changed(job: Import, forms: list[SheetForm]) -> dict[str, Any] | None:
    tables = job.options.get("layout", {"tables": []})["tables"]
    changed = [form for form in forms if form.was_sent() and form.has_changed()]
    for form in changed:
        if not form.is_valid():
            name, errors = next(iter(form.errors.items()))
            raise ValidationError(f"{form[name].label}: {errors[0]}")
        others = [table for table in tables if table.get("sheet") != form.sheet["sheet"]]
        tables = [*form.changed_tables(len(tables) - len(others)), *others]
    return {"tables": tables} if changed else None
