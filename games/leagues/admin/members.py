"""Members: adding them, their page, claim links and merging."""

from functools import reduce
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import URLPattern
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.codes import Code
from games.leagues import members
from games.leagues.admin.base import LeagueAdminBase
from games.leagues.joining import invite
from games.leagues.league_view import describe_merges
from games.leagues.member_records import member_record
from games.leagues.members import MOST_AT_ONCE
from games.leagues.merging import is_on_paper, merge_members
from games.leagues.unmerging import undo_merge
from games.refusals import Missing
from games.sentences import Sentence
from players.bot_label import labelled_name
from players.club_admin import OwnRows, admin_url, posted, scoped_admin
from players.folding import tidy_name
from players.models import Club, Membership, Role
from players.names import validate_name


class NewMembersForm(forms.Form):
    names = forms.CharField(
        label=gettext_lazy("Names"),
        widget=forms.Textarea,
        help_text=gettext_lazy(
            "One a line; a column from a spreadsheet can be pasted. They need no login."
        ),
    )

    def clean_names(self) -> list[str]:
        names = list(filter(None, map(tidy_name, self.cleaned_data["names"].splitlines())))
        if len(names) > MOST_AT_ONCE:
            raise ValidationError(
                _("Add at most %(max_length)s at once."),
                Code.MAX_LENGTH,
                {"max_length": MOST_AT_ONCE},
            )
        for name in names:
            try:
                validate_name(name)
            except ValidationError as error:
                values = {"name": name[:20], "fault": error.messages[0]}
                raise ValidationError(_("%(name)s: %(fault)s"), Code.INVALID, values) from None
        return names


class MemberForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Membership
        fields = ["name", "role"]
        help_texts = {
            "role": gettext_lazy(
                "A former member keeps their results, and has no access to the club."
            )
        }


@admin.register(Membership)
class MemberAdmin(LeagueAdminBase):
    club_path = "club"
    related = ["club", "player__user"]
    list_display = ["shown_name", "role", "login", "games", "club"]
    list_filter = [("club", OwnRows), "role"]
    search_fields = ["name", "folded_name"]

    def get_queryset(self, request: HttpRequest) -> Any:
        return members.with_game_counts(self.choices(request))

    @admin.display(description=gettext_lazy("Name"), ordering="name")
    def shown_name(self, member: Membership) -> str:
        return str(member)

    @admin.display(description=gettext_lazy("Login"))
    def login(self, member: Membership) -> str | None:
        user = member.player.user
        return labelled_name(user.username, member.player.bot_account) if user else None

    @admin.display(description=gettext_lazy("Games"), ordering="game_count")
    def games(self, member: Any) -> int:
        return int(member.game_count)

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("<object_id>/merge/", "merge", self.merge_view),
            self.route("<object_id>/claim-link/", "claim_link", self.claim_link_view),
            self.button("undo_merge", self.undo_merge),
            *super().get_urls(),
        ]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.require_organiser(request)
        clubs, form = scoped_admin(Club), NewMembersForm(posted(request))
        form.fields = {"club": clubs.choice_field(clubs.choices(request)), **form.fields}

        def add(data: dict[str, Any]) -> str:
            added = members.add_members(data["club"], data["names"])
            for member in added:
                self.log_addition(request, member, Sentence("Added."))
            messages.success(request, _added_message(len(added), len(data["names"]) - len(added)))
            return admin_url(Membership, "changelist")

        return self.form_page(request, form, add, _("Add members"))

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kw: Any) -> Any:
        member = self.own(request, object_id)
        form = MemberForm(posted(request), instance=self.own(request, object_id))
        form.fields["role"].disabled = _is_self(request, member)

        def change(data: dict[str, Any]) -> str:
            members.change_member(member, **data, by_admin=_is_admin(request))
            if form.changed_data:
                said = {
                    "name": Sentence("Changed the name."),
                    "role": Sentence("Changed the role."),
                }
                what = reduce(Sentence.then, (said[field] for field in form.changed_data))
                self.done(request, form.instance, what)
            return admin_url(Membership, "changelist")

        leagues = member.club.leagues.filter(ratings__member=member)
        return self.form_page(
            request,
            form,
            change,
            str(member),
            "admin/leagues/member.html",
            member=member,
            merges=describe_merges(
                list(member.club.merges.filter(member_id=member.id).order_by("-created_at"))
            ),
            on_paper=is_on_paper(member),
            can_delete=self.has_delete_permission(request, member),
            records=[(league, member_record(league, member)) for league in leagues],
        )

    def claim_link_view(self, request: HttpRequest, member: Membership) -> HttpResponse:
        if request.method != "POST" or not is_on_paper(member):
            return HttpResponseRedirect(admin_url(member))
        invitation = invite(member.club, member)
        message = Sentence("Made a claim link. Send it to %(name)s and nobody else.", name=member)
        self.done(request, member, message)
        return HttpResponseRedirect(admin_url(invitation))

    def merge_view(self, request: HttpRequest, member: Membership) -> HttpResponse:
        # A former member with a login cannot be merged, as that would give them new results.
        left = Q(role=Role.FORMER) & (Q(player__user__isnull=False) | Q(player__deleted=True))
        present = member.club.memberships.exclude(left)
        others = present.exclude(id=member.id) if present.contains(member) else present.none()
        form = forms.Form(posted(request))
        form.fields["other"] = forms.ModelChoiceField(others, label=_("Is the same person as"))

        def merge(data: dict[str, Any]) -> str:
            merge_members(member, data["other"])
            message = Sentence("Merged %(other)s into %(name)s.", other=data["other"], name=member)
            self.done(request, member, message)
            return admin_url(member)

        intro = _("%(name)s gets the other entry's games, and that entry goes. It can be undone.")
        return self.form_page(
            request,
            form,
            merge,
            _("Merge into %(name)s") % {"name": member},
            original=member,
            intro=intro % {"name": member},
            submit=_("Merge"),
        )

    def undo_merge(self, request: HttpRequest, member: Membership) -> Sentence:
        merges = {str(merge.id): merge for merge in member.club.merges.filter(member_id=member.id)}
        if (merge := merges.get(request.POST.get("merge", ""))) is None:
            raise Missing(Sentence("There is no such merge or claim. It may have been undone."))
        undo_merge(merge)
        return Sentence("Undid the claim.") if merge.extra is None else Sentence("Undid the merge.")

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        kept = obj is not None and (_is_self(request, obj) or members.has_games(obj))
        return not kept and super().has_delete_permission(request, obj)

    def delete_model(self, request: HttpRequest, obj: Membership) -> None:
        members.remove_member(obj, by_admin=_is_admin(request))


def _added_message(added: int, skipped: int) -> str:
    message = ngettext("Added %(count)s member.", "Added %(count)s members.", added)
    sentences = [message % {"count": added}]
    if skipped:
        message = ngettext(
            "Skipped %(count)s name that the club has already.",
            "Skipped %(count)s names that the club has already.",
            skipped,
        )
        sentences.append(message % {"count": skipped})
    return " ".join(sentences)


def _is_admin(request: HttpRequest) -> bool:
    return bool(getattr(request.user, "is_superuser", False))


def _is_self(request: HttpRequest, member: Membership) -> bool:
    return member.player.user_id == request.user.pk
