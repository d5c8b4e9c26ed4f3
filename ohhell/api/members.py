"""A club's members: adding, changing, merging, and undoing a merge or a claim."""

from typing import Annotated, TypedDict
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.leagues import members
from games.leagues.league_view import MemberJSON, MergeJSON, describe_membership, describe_merges
from games.leagues.merging import merge_members
from games.leagues.models import Merge
from games.leagues.unmerging import merges_open_to, undo_merge
from games.refusals import Missing
from games.sentences import Sentence
from games.shapes import Component, Keywords
from ohhell.api.clubs import OrganiserView
from ohhell.api.inputs import Input, name_field
from ohhell.api.pages import NewestFirst, Page, PagedView
from players.models import Club, Membership, Role
from players.work import Work, does

_MEMBERS = members.with_game_counts(Membership.objects.select_related("player"))


class RoleField(serializers.ChoiceField):
    schema_type = Annotated[str, Keywords(enum=Role.values), Component("RoleChoice")]


class NewMembers(Input):
    names = serializers.ListField(child=name_field(), min_length=1, max_length=members.MOST_AT_ONCE)


class MemberChange(Input):
    name = name_field(required=False)
    role = RoleField(Role.values, required=False)


class MergeRequest(Input):
    other = serializers.UUIDField(help_text="The `member_id` of the entry that goes.")


class AddedMembersJSON(TypedDict):
    added: Annotated[list[MemberJSON], "Without the names that the club had already."]


class _ByName(NewestFirst):
    ordering = ("folded_name",)


def member_of(club: Club, member_id: UUID) -> Membership:
    if (member := _MEMBERS.filter(club=club, id=member_id).first()) is None:
        raise Missing(Sentence("The club has no such member."))
    return member


class MembersView(OrganiserView, PagedView):
    pagination_class = _ByName
    queryset = _MEMBERS

    @extend_schema(operation_id="list_club_members", responses=Page[MemberJSON])
    def get(self, request: Request, id: UUID) -> Response:
        """By name, former members too. Only for the club's current members."""
        return self.page(self.get_queryset().filter(club=self.reader.club(id)), describe_membership)

    @extend_schema(
        operation_id="add_members", request=NewMembers, responses={201: AddedMembersJSON}
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Add people without a login. 409 `too_many_members`."""
        club = self.reader.organised_club(id)
        added = members.add_members(club, NewMembers.from_body(request)["names"])
        shown = self.get_queryset().filter(id__in=[member.id for member in added])
        return Response(AddedMembersJSON(added=list(map(describe_membership, shown))), status=201)


class MemberView(OrganiserView):
    @extend_schema(operation_id="update_member", request=MemberChange, responses=MemberJSON)
    def patch(self, request: Request, id: UUID, member_id: UUID) -> Response:
        """Rename a member, or change their role.

        409 `duplicate_name`, `no_login`, `left_club`, `last_organiser`.
        """
        club = self.reader.organised_club(id)
        members.change_member(member_of(club, member_id), **MemberChange.from_body(request))
        return Response(describe_membership(member_of(club, member_id)))

    @extend_schema(operation_id="remove_member", responses={204: None})
    def delete(self, request: Request, id: UUID, member_id: UUID) -> Response:
        """Remove a member who has never played. 409 `has_games`, `last_organiser`."""
        members.remove_member(member_of(self.reader.organised_club(id), member_id))
        return Response(status=204)


@does(Work.REPORT)
class MergeView(OrganiserView):
    @extend_schema(operation_id="merge_members", request=MergeRequest, responses=MergeJSON)
    def post(self, request: Request, id: UUID, member_id: UUID) -> Response:
        """Give this member the games and login of another entry for the same person.

        409 `played_together`, `two_logins`, `left_club`, `season_closed`.
        """
        club = self.reader.organised_club(id)
        kept, other = member_of(club, member_id), MergeRequest.from_body(request)["other"]
        repeated = club.merges.filter(member_id=kept.id, extra__id=str(other)).first()
        merge = repeated or merge_members(kept, member_of(club, other))
        return Response(describe_merges([merge])[0])


class MergesView(OrganiserView, PagedView):
    queryset = Merge.objects.all()

    @extend_schema(operation_id="list_merges", responses=Page[MergeJSON])
    def get(self, request: Request, id: UUID) -> Response:
        """The merges and claims that the caller may undo, latest first.

        An organiser may undo any, and a member their own claim.
        """
        shown = self.rows_on_page(merges_open_to(self.reader.own_entry(id)))
        return self.get_paginated_response(describe_merges(shown))


@does(Work.REPORT)
class UndoMergeView(OrganiserView):
    @extend_schema(operation_id="undo_merge", responses={204: None})
    def delete(self, request: Request, id: UUID, merge_id: UUID) -> Response:
        """Undo a merge or a claim. A login that had no entry of its own leaves the club.

        409 `later_merge`, `season_closed`, `last_organiser`, `too_many_members`.
        """
        if (merge := merges_open_to(self.reader.own_entry(id)).filter(id=merge_id).first()) is None:
            raise Missing(Sentence("There is no such merge or claim. It may have been undone."))
        undo_merge(merge)
        return Response(status=204)
