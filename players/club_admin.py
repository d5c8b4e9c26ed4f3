"""The base of every admin that organisers use: it shows and offers only their own clubs' rows."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ClassVar, TypeAlias
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import AdminForm
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.text import capfirst

from games.refusals import Refusal
from games.sentences import Audience, Sentence
from players.admin_history import TranslatedHistory
from players.models import Membership, Role

View: TypeAlias = Callable[..., HttpResponse]


def organised_clubs(request: HttpRequest) -> list[UUID]:
    """The clubs that the user organises. Organisers' rights come from this, not permissions."""
    if "organised_clubs" not in vars(request):
        own = Membership.objects.filter(player__user=request.user.pk, role=Role.ORGANISER)
        clubs = own.values_list("club", flat=True) if request.user.is_active else []
        vars(request)["organised_clubs"] = list(clubs)
    return list(vars(request)["organised_clubs"])


def runs_a_club(request: HttpRequest) -> bool:
    return bool(getattr(request.user, "is_superuser", False) or organised_clubs(request))


def admin_url(model: Model | type[Model], page: str = "change", *args: Any, **query: Any) -> str:
    own = [model.pk] if isinstance(model, Model) else []
    name = f"admin:{model._meta.app_label}_{model._meta.model_name}_{page}"
    return reverse(name, args=[*own, *args], query=query)


def scoped_admin(model: type[Model]) -> "ClubScopedAdmin":
    found = admin.site.get_model_admin(model)
    assert isinstance(found, ClubScopedAdmin)
    return found


class OwnRows(admin.RelatedFieldListFilter):
    """A list filter that offers only the organiser's own rows. Django's offers every club's."""

    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> Any:
        related = scoped_admin(field.related_model)
        return [(row.pk, related.label(row)) for row in related.choices(request)]


class ClubScopedAdmin(TranslatedHistory):
    club_path: ClassVar[str]
    """The lookup from this model to its club."""
    related: ClassVar[list[str]] = []
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def choices(self, request: HttpRequest) -> QuerySet[Any]:
        rows = self.model._default_manager.all()
        rows = rows.select_related(*self.related) if self.related else rows
        if getattr(request.user, "is_superuser", False):
            return rows  # type: ignore[no-any-return]
        return rows.filter(**{f"{self.club_path}__in": organised_clubs(request)})  # type: ignore[no-any-return]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return self.choices(request)

    def label(self, row: Any) -> str:
        return str(row)

    def choice_field(self, rows: QuerySet[Any], **options: Any) -> "forms.ModelChoiceField[Any]":
        """A field to choose one of these rows. If there is only one, it is preselected."""
        options = {"label": capfirst(self.opts.verbose_name), **options}
        if len(first := list(rows[:2])) == 1:
            options = {"initial": first[0].pk, "empty_label": None, **options}
        field = forms.ModelChoiceField(rows, **options)
        field.label_from_instance = self.label  # type: ignore[method-assign,assignment]
        return field

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if not db_field.is_relation:
            return super().formfield_for_dbfield(db_field, request, **kwargs)
        related = scoped_admin(db_field.related_model)
        return related.choice_field(related.choices(request), required=not db_field.blank)

    def get_actions(self, request: HttpRequest) -> Any:
        actions = super().get_actions(request)
        actions.pop("delete_selected", None)
        return actions

    def has_module_permission(self, request: HttpRequest) -> bool:
        return runs_a_club(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return runs_a_club(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return runs_a_club(request)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return runs_a_club(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return runs_a_club(request)

    def own(self, request: HttpRequest, object_id: str) -> Any:
        """Fetch one of the organiser's rows or raise 404, for views that skip Django's checks."""
        self.require_organiser(request)
        if (row := self.get_object(request, object_id)) is None:
            raise Http404
        return row

    def require_organiser(self, request: HttpRequest) -> None:
        if not runs_a_club(request):
            raise PermissionDenied

    def route(self, pattern: str, name: str, view: View) -> URLPattern:
        """A page of this admin. If the pattern has `<object_id>`, the view gets that row."""

        @wraps(view)
        def scoped(request: HttpRequest, object_id: str | None = None, **rest: Any) -> HttpResponse:
            self.require_organiser(request)
            row = [] if object_id is None else [self.own(request, object_id)]
            return view(request, *row, **rest)

        full_name = f"{self.opts.app_label}_{self.opts.model_name}_{name}"
        return path(pattern, self.admin_site.admin_view(scoped), name=full_name)

    def button(self, name: str, act: Callable[[HttpRequest, Any], Sentence]) -> URLPattern:
        """The route of a button on a row's page. `act` returns the message to show and log."""

        def press(request: HttpRequest, row: Model) -> HttpResponse:
            if request.method == "POST":
                try:
                    with transaction.atomic():
                        self.done(request, row, act(request, row))
                except Refusal as refusal:
                    messages.error(request, refusal.text(Audience.SCREEN))
            return HttpResponseRedirect(admin_url(row))

        return self.route(f"<object_id>/{name}/", name, press)

    def done(self, request: HttpRequest, row: Model, what: Sentence) -> None:
        self.log_change(request, row, what)
        messages.success(request, what.text(Audience.SCREEN))

    def page(self, request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
        common = {**self.admin_site.each_context(request), "opts": self.opts, "title": title}
        return TemplateResponse(request, template, {"media": self.media, **common, **context})

    def form_page(
        self,
        request: HttpRequest,
        form: forms.BaseForm,
        act: Callable[[dict[str, Any]], str],
        title: str,
        template: str = "admin/club_form.html",
        **context: Any,
    ) -> HttpResponse:
        """Show a form. Once it is valid, call `act` with its data and go to the URL it returns.

        If `act` raises a refusal, the form is shown again with that error.
        """
        if form.is_valid():
            try:
                with transaction.atomic():
                    return HttpResponseRedirect(act(form.cleaned_data))
            except Refusal as refusal:
                form.add_error(None, refusal.text(Audience.SCREEN))
        shown = [(None, {"fields": [field.name for field in form.visible_fields()]})]
        return self.page(
            request,
            template,
            title,
            form=form,
            adminform=AdminForm(form, shown, {}),  # type: ignore[arg-type]
            media=self.media + form.media,
            **context,
        )


def posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None
