"""Changing the layout by which an upload is read."""

import json
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from games.codes import Code
from games.leagues.admin.layout_form import SheetForm
from games.leagues.models import League
from games.leagues.uploads import IntoLeague
from games.models import Import
from games.records.imports import uploads
from games.records.imports.option_texts import read_layout
from games.records.imports.reports import stored_report
from games.records.sheets.layout_report import LayoutReportJSON
from games.refusals import Conflict, Refusal
from games.sentences import Audience
from players.accounts import player_of
from players.club_admin import admin_url


def sheet_forms(report: LayoutReportJSON, data: Any = None) -> list[SheetForm]:
    tables = report["layout"]["tables"] if report["layout"] else []
    return [SheetForm(data, at, sheet, tables) for at, sheet in enumerate(report["preview"])]


def change_layout(request: HttpRequest, league: League, upload_id: UUID) -> HttpResponse:
    user: Any = request.user
    destination = IntoLeague(league, player_of(user), from_admin=True)
    if (job := destination.imports().filter(id=upload_id).first()) is None:
        return HttpResponseRedirect(admin_url(league, "preview", upload_id))
    try:
        if request.method == "POST":
            layout = read_layout(json.dumps(_chosen_layout(job, request.POST)))
            # Another layout numbers the games differently.
            options = {name: value for name, value in job.options.items() if name != "choices"}
            uploads.read_again(job.id, destination, options | {"layout": layout})
    except Refusal as refusal:
        messages.error(request, refusal.text(Audience.SCREEN))
    except ValidationError as error:
        messages.error(request, error.messages[0])
    return HttpResponseRedirect(admin_url(league, "preview", job.id))


def _chosen_layout(job: Import, data: Any) -> Any:
    report = stored_report(job, Audience.SCREEN)
    if report is None or data.get("revision") != str(job.revision):
        raise Conflict(Code.STALE_PREVIEW, uploads.PREVIEW_CHANGED)
    readings = [report["layout"], *(other["layout"] for other in report["other_layouts"])]
    for number, layout in enumerate(readings):
        if data.get("reading") == str(number):
            return layout
    for form in sheet_forms(report, data):
        if data.get("sheet") == str(form.number):
            if not form.is_valid():
                name, errors = next(iter(form.errors.items()))
                raise ValidationError(f"{form[name].label}: {errors[0]}")
            given = job.options.get("layout", {"tables": []})["tables"]
            others = [table for table in given if table.get("sheet") != form.sheet["sheet"]]
            return {"tables": [*form.changed_tables(len(given) - len(others) or 1), *others]}
    return {"tables": []}
