"""Uploading a file: choose it, see what it holds, say who is who, confirm, and perhaps undo."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _

from games.leagues.admin.layouts import chosen_layout
from games.leagues.admin.upload_forms import ChangesForm, FileForm, NamesForm, OptionsForm
from games.leagues.admin.upload_report import is_blocked, report_context, rows_in
from games.leagues.models import League, Result
from games.leagues.uploads import IntoLeague
from games.models import Import
from games.records.imports import jobs, uploads
from games.records.imports.outcome import Action, State
from games.records.imports.report_shapes import ImportReportJSON
from games.records.imports.reports import stored_report, summaries
from games.records.imports.undoing import undo_import
from games.refusals import Refusal
from games.sentences import Audience, Plural, Sentence
from players.accounts import player_of
from players.club_admin import ClubScopedAdmin, admin_url, posted
from players.work import Work, does

RECENT = 20


def _destination(request: HttpRequest, league: League) -> IntoLeague:
    user: Any = request.user
    return IntoLeague(league, player_of(user), from_admin=True)


def _name_of(job: Import) -> Sentence | str:
    return job.file_name or Sentence("pasted cells")


@dataclass
class UploadPages:
    admin: ClubScopedAdmin

    @does(Work.UPLOAD)
    def choose_file(self, request: HttpRequest, league: League) -> HttpResponse:
        destination, form = (
            _destination(request, league),
            FileForm(posted(request), request.FILES or None),
        )

        # Not in `form_page`'s transaction, because a large file is kept in many.
        # It only gets a form that is empty or has errors.
        if form.is_valid():
            try:
                with uploads.receiving(*form.content()) as job:
                    options = {"changed": Action.CORRECT.value}
                    uploads.queue_import(job, destination, options, dry_run=True)
            except Refusal as refusal:
                form.add_error(None, refusal.text(Audience.SCREEN))
            else:
                jobs.run_if_small(job.id)
                return HttpResponseRedirect(admin_url(league, "preview", job.id))
        recent = summaries(destination.imports().select_related("owner")).order_by("-created_at")
        return self.admin.form_page(
            request,
            form,
            lambda data: request.path,
            _("Upload games"),
            "admin/leagues/upload.html",
            original=league,
            intro=_(
                "Each game goes to the season of its date. Upload the same spreadsheet every week: "
                "its new games are added, and its changed ones corrected. Nothing is stored before "
                "you have seen a preview."
            ),
            submit=_("Preview"),
            recent=recent[:RECENT],
            memory=destination.memory.describe(destination.roster()),
        )

    def forget(self, request: HttpRequest, league: League) -> HttpResponse:
        if request.method == "POST":
            _destination(request, league).memory.forget(request.POST.get("name"))
            messages.success(request, _("That is forgotten."))
        return HttpResponseRedirect(admin_url(league, "upload"))

    @does(Work.UPLOAD)
    def preview(self, request: HttpRequest, league: League, upload_id: UUID) -> HttpResponse:
        destination = _destination(request, league)
        job = destination.imports().filter(id=upload_id).first()
        if job is None or (job.dry_run and not job.has_file):
            messages.warning(request, _("That upload has expired."))
            return HttpResponseRedirect(admin_url(league, "upload"))
        page = _UploadPage(self.admin, request, destination, job)
        try:
            return page.answer()
        except Refusal as refusal:
            messages.error(request, refusal.text(Audience.SCREEN))
            return page.show()


@dataclass
class _UploadPage:
    """One request for an upload's page, in whatever state the upload is."""

    admin: ClubScopedAdmin
    request: HttpRequest
    destination: IntoLeague
    job: Import

    def answer(self) -> HttpResponse:
        request, job = self.request, self.job
        if "undo" in request.POST:
            undo_import(job.id, self.destination)
            what = Sentence("Undid the import from %(file)s.", file=_name_of(job))
            self.admin.done(request, self.destination.league, what)
            return self._again()
        if request.method == "POST" and not job.dry_run:
            messages.warning(request, _("That upload was imported already."))
            return self._again()
        if "read_again" in request.POST or (job.dry_run and request.GET and not request.POST):
            return self._read_again(OptionsForm(request.POST or request.GET, job.options))
        if request.method == "POST":
            return self._confirm()
        if job.can_confirm and jobs.is_small(job):
            # What is stored may have changed since, and a small file is read in a moment.
            uploads.read_again(job.id, self.destination, job.options)
        jobs.run_if_small(job.id)
        return self.show()

    def _read_again(self, options: OptionsForm) -> HttpResponse:
        if not options.is_valid():
            return self.show(options=options, shows_options=True)
        uploads.read_again(self.job.id, self.destination, options.options())
        jobs.run_if_small(self.job.id)
        if self.request.method == "GET" and jobs.is_small(self.job):
            return self.show(shows_options=True)
        return self._again()

    def _confirm(self) -> HttpResponse:
        request, job = self.request, self.job
        report, revision = stored_report(job, Audience.SCREEN), request.POST.get("revision")
        if report is None:
            return self._again()
        if revision != str(job.revision):
            messages.error(request, uploads.PREVIEW_CHANGED.text(Audience.SCREEN))
            return self._again()
        who, changes = self._forms(report, request.POST)
        try:
            layout = chosen_layout(job, report, request.POST)
        except ValidationError as error:
            messages.error(request, error.messages[0])
            return self._again()
        if layout is not None or "reading" in request.POST:
            return self._read_by(layout, who)
        if is_blocked(report):
            return self._again()
        if not (who.is_valid() and changes.is_valid()):
            return self.show(answers=request.POST)
        decisions = {"same": who.same(), "choices": changes.choices()}
        uploads.confirm(job.id, self.destination, job.revision, decisions)
        jobs.run_if_small(job.id)
        job.refresh_from_db()
        if job.is_under_way:
            what = Sentence("Confirmed the import from %(file)s.", file=_name_of(job))
            self.admin.log_change(request, self.destination.league, what)
            return self._again()
        if not (job.can_undo and job.report):
            return self.show()
        self._announce(job.report["created"], job.report["corrected"])
        return HttpResponseRedirect(admin_url(Result, "changelist"))

    def _read_by(self, layout: dict[str, Any] | None, who: NamesForm) -> HttpResponse:
        """The answers about names are kept. Another layout numbers the games differently."""
        options = {name: value for name, value in self.job.options.items() if name != "choices"}
        who.is_valid()
        options["same"] = {**options.get("same", {}), **who.same()}
        if layout is not None:
            options["layout"] = layout
        uploads.read_again(self.job.id, self.destination, options)
        if "reading" not in self.request.POST:
            again = _("Nothing was imported yet. Check the games that the new roles give.")
            messages.warning(self.request, again)
        return self._again()

    def _announce(self, created: int, corrected: int) -> None:
        league, file = self.destination.league, _name_of(self.job)
        if corrected:
            what = Plural(
                "Corrected from %(file)s: %(count)s game.",
                "Corrected from %(file)s: %(count)s games.",
                corrected,
                file=file,
            )
            self.admin.done(self.request, league, what)
        if created or not corrected:
            what = Plural(
                "Imported from %(file)s: %(count)s game.",
                "Imported from %(file)s: %(count)s games.",
                created,
                file=file,
            )
            self.admin.done(self.request, league, what)

    def _again(self) -> HttpResponse:
        return HttpResponseRedirect(admin_url(self.destination.league, "preview", self.job.id))

    def _forms(self, report: ImportReportJSON, answers: Any) -> tuple[NamesForm, ChangesForm]:
        changed = [row.details for row in rows_in(report, State.CHANGED)]
        return NamesForm(answers, report), ChangesForm(answers, changed)

    def show(self, answers: Any = None, **context: Any) -> HttpResponse:
        job = self.job
        job.refresh_from_db()
        title = _("Preview of %(file)s") if job.dry_run else _("Import from %(file)s")
        title %= {"file": _name_of(job)}
        context |= {"original": self.destination.league, "job": job}
        if (report := stored_report(job, Audience.SCREEN)) is None:
            return self.admin.page(self.request, "admin/leagues/progress.html", title, **context)
        who, changes = self._forms(report, answers)
        context.setdefault("options", OptionsForm(None, job.options))
        return self.admin.page(
            self.request,
            "admin/leagues/preview.html",
            title,
            form=who,
            changes=list(zip(rows_in(report, State.CHANGED), changes, strict=True)),
            **report_context(report),
            **context,
        )
