"""Describes what other programs may call by name: Python objects, commands and Celery tasks."""

import dataclasses
import dis
import inspect
from enum import Enum
from importlib import import_module
from pkgutil import resolve_name

from django.core.management import get_commands, load_command_class
from django.core.management.base import BaseCommand

from ohhell.celery import app

PROJECT = ("games", "ohhell", "players")
PUBLIC_MODULES = ("games.rules", "games.bots")
NAMED_IN_THE_MANUAL = (
    "games.online.position.changing",
    "games.records.paper.revisions.revise",
    "games.records.sheet.Sheet",
    "games.signals.result_changed",
)
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def is_ours(thing):
    return thing.__module__.partition(".")[0] in PROJECT


def parameters(function):
    return [
        {
            "name": each.name,
            "kind": each.kind.name,
            "optional": each.default is not each.empty or each.kind.name.startswith("VAR_"),
        }
        for each in inspect.signature(function).parameters.values()
    ]


def member_names(cls):
    """Public methods, properties, fields and what `__init__` sets, inherited ones included."""
    names = set()
    if dataclasses.is_dataclass(cls):
        names |= {field.name for field in dataclasses.fields(cls)}
    if issubclass(cls, Enum):
        names |= set(cls.__members__)
    for base in filter(is_ours, cls.__mro__):
        names |= set(vars(base))
        if inspect.isfunction(base.__init__):
            steps = dis.get_instructions(base.__init__)
            names |= {step.argval for step in steps if step.opname == "STORE_ATTR"}
    return sorted(name for name in names if not name.startswith("_"))


def describe(path, thing):
    """Yields the dotted path and description of an object, and of a class's members."""
    if inspect.isclass(thing) and is_ours(thing):
        description = {"bases": [base.__name__ for base in thing.__mro__[1:] if is_ours(base)]}
        if not issubclass(thing, Enum):
            description["parameters"] = parameters(thing)
        yield path, description
        for name in member_names(thing):
            yield from describe(f"{path}.{name}", getattr(thing, name, None))
    elif inspect.isroutine(thing):
        yield path, {"parameters": parameters(thing)}
    else:
        yield path, {}


def python_names():
    paths = [
        f"{module}.{name}" for module in PUBLIC_MODULES for name in import_module(module).__all__
    ]
    return {
        member: description
        for path in (*paths, *NAMED_IN_THE_MANUAL)
        for member, description in describe(path, resolve_name(path))
    }


def arguments(command):
    """By flag, or for a positional argument by its place."""
    found, place = {}, 0
    for action in command.create_parser("ohhell", "command")._actions:
        if not action.option_strings:
            place += 1
        for name in action.option_strings or [f"positional {place}"]:
            found[name] = {
                "nargs": action.nargs,
                "required": action.required,
                "choices": action.choices and sorted(map(str, action.choices)),
            }
    return found


def commands():
    djangos_own = arguments(BaseCommand())
    return {
        name: {
            flag: description
            for flag, description in arguments(load_command_class(package, name)).items()
            if flag not in djangos_own
        }
        for name, package in sorted(get_commands().items())
        if package.partition(".")[0] in PROJECT
    }


def tasks():
    app.loader.import_default_modules()
    return {
        name: {"parameters": parameters(task.run)}
        for name, task in sorted(app.tasks.items())
        if is_ours(task.run)
    }


def public_names():
    return {"python": python_names(), "commands": commands(), "tasks": tasks()}


def broken_calls(path, before, now):
    """Yields the ways in which a call that fitted the parameters `before` does not fit `now`."""
    by_name = {parameter["name"]: parameter for parameter in now}
    for place, old in enumerate(before):
        name, new = old["name"], by_name.get(old["name"])
        if new is None:
            yield f"{path}: the argument {name} is gone"
        elif new["kind"] not in (old["kind"], "POSITIONAL_OR_KEYWORD"):
            yield f"{path}: the argument {name} is passed differently"
        elif old["kind"] in POSITIONAL and now.index(new) != place:
            yield f"{path}: the argument {name} has moved"
    required = {parameter["name"] for parameter in before if not parameter["optional"]}
    for new in now:
        if not new["optional"] and new["name"] not in required:
            yield f"{path}: the argument {new['name']} is newly required"


def broken_names(released, today):
    """Yields the breaks among Python objects, or among tasks."""
    for path, old in released.items():
        if (new := today.get(path)) is None:
            yield f"{path}: is gone"
            continue
        for base in set(old.get("bases", [])) - set(new.get("bases", [])):
            yield f"{path}: is no longer a {base}"
        if "parameters" in old and "parameters" in new:
            yield from broken_calls(path, old["parameters"], new["parameters"])
        elif "parameters" in old:
            yield f"{path}: can no longer be called"
        elif "parameters" in new:
            yield f"{path}: was a value, and now has to be called"


def broken_commands(released, today):
    for command, before in released.items():
        if (now := today.get(command)) is None:
            yield f"{command}: is gone"
            continue
        for name, old in before.items():
            if (new := now.get(name)) is None:
                yield f"{command} {name}: is gone"
                continue
            if new["nargs"] != old["nargs"]:
                yield f"{command} {name}: takes another number of values"
            if new["choices"] and not old["choices"]:
                yield f"{command} {name}: is newly limited to choices"
            elif new["choices"]:
                for choice in set(old["choices"]) - set(new["choices"]):
                    yield f"{command} {name}: no longer accepts {choice}"
        for name, new in now.items():
            if new["required"] and not before.get(name, {}).get("required"):
                yield f"{command} {name}: is newly required"
