"""A row in the table of routes, and the usual patterns of who may call one."""

from typing import Any, NamedTuple


class Statuses(NamedTuple):
    anonymous: int
    guest: int
    outsider: int
    holder: int
    member: int
    organiser: int
    rival: int


class Route(NamedTuple):
    request: str
    statuses: Statuses
    body: Any = None

    @property
    def method(self):
        return self.request.partition(" ")[0]

    @property
    def template(self):
        return f"/api/v1/{self.request.partition(' ')[2]}"

    def path_in(self, world):
        return self.template.format_map(_Attributes(world))

    def body_in(self, world):
        return self.body(world) if callable(self.body) else self.body


class _Attributes:
    def __init__(self, world):
        self.world = world

    def __getitem__(self, name):
        return getattr(self.world, name)


def anyone(status=200):
    return Statuses(*[status] * 7)


def logged_in(status=200):
    return anyone(status)._replace(anonymous=401)


def accounts(status=200):
    return logged_in(status)._replace(guest=403)


def holder(status=200, others=404):
    return logged_in(others)._replace(holder=status)


def club(member=200, organiser=200):
    return logged_in(404)._replace(member=member, organiser=organiser)


def organiser(status=200):
    return club(403, status)
