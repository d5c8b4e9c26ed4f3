"""Finds the changes between two OpenAPI schemas that would break a client of the older one.

It compares meaning, not shape: a `$ref`, an `allOf` and an inline copy are all the same to it.
"""

import re
from itertools import product

LOWER_LIMITS = ("minimum", "minLength", "minItems", "minProperties")
UPPER_LIMITS = ("maximum", "maxLength", "maxItems", "maxProperties")
# Restrictions that have no order, so any new or changed one counts as narrower.
OTHER_RESTRICTIONS = ("exclusiveMinimum", "exclusiveMaximum", "multipleOf", "uniqueItems", "not")
EMAIL_ADDRESSES = ("a@example.org", "Ana.O'Neil+cards@mail.example.co.uk", "ana@localhost")


def breaking_changes(released, today):
    """One sentence for each break, sorted. A break inside a component is listed once."""
    return sorted(set(Comparison(released, today).breaks()))


def resolve(schema, node):
    while "$ref" in node:
        _, _, section, name = node["$ref"].split("/")
        node = schema["components"][section][name]
    return node


def merge(first, second):
    """Two parts of an `allOf` as one node."""
    merged = {**first, **second}
    merged["nullable"] = first.get("nullable", False) or second.get("nullable", False)
    merged["properties"] = {**first.get("properties", {}), **second.get("properties", {})}
    merged["required"] = [*first.get("required", []), *second.get("required", [])]
    for limits, tighter in ((LOWER_LIMITS, max), (UPPER_LIMITS, min)):
        for limit in first.keys() & second.keys() & set(limits):
            merged[limit] = tighter(first[limit], second[limit])
    if "enum" in first and "enum" in second:
        merged["enum"] = [value for value in first["enum"] if value in second["enum"]]
    return merged


def alternatives(schema, node):
    """The forms that a node allows, free of `$ref`, `allOf`, `oneOf` and `anyOf` at the top.

    A member of a discriminated union has its discriminator's value under "tag".
    """
    node = dict(resolve(schema, node))
    parts = [alternatives(schema, part) for part in node.pop("allOf", [])]
    mapping = node.pop("discriminator", {}).get("mapping", {})
    tags = {reference: {"tag": tag} for tag, reference in mapping.items()}
    if members := node.pop("oneOf", []) + node.pop("anyOf", []):
        parts.append(
            [
                form | tags.get(member.get("$ref"), {})
                for member in members
                for form in alternatives(schema, member)
            ]
        )
    forms = [node]
    for part in parts:
        forms = [merge(form, addition) for form, addition in product(forms, part)]
    return forms


def allows_anything(form):
    return "type" not in form and "enum" not in form and not form.get("properties")


def allows_null(form):
    return form.get("nullable", False) or allows_anything(form)


def listed_values(form):
    return set(form.get("enum") or form.get("x-extensible-enum") or []) - {None}


def known_strings(form):
    """All the strings that a form allows, or typical ones for an email address, or None."""
    if "enum" in form:
        return listed_values(form)
    if form.get("maxLength") == 0:
        return [""]
    if form.get("format") == "email":
        return EMAIL_ADDRESSES
    return None


def concrete_paths(schema, path, operation):
    """The path with each enum parameter filled in, in every possible way."""
    paths = [path]
    for (place, name), parameter in parameters(schema, operation).items():
        form, *_ = alternatives(schema, parameter["schema"])
        if place == "path" and "enum" in form:
            paths = [each.replace(f"{{{name}}}", value) for each in paths for value in form["enum"]]
    return paths


def parameters(schema, operation):
    resolved = (resolve(schema, parameter) for parameter in operation.get("parameters", []))
    return {(parameter["in"], parameter["name"]): parameter for parameter in resolved}


def operations(schema):
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path, operation


class Comparison:
    """Each method takes the release's node as `old` and today's as `new`, and yields breaks."""

    def __init__(self, released, today):
        self.released = released
        self.today = today
        self.in_progress = set()

    def breaks(self):
        components = self.released["components"]["schemas"].keys()
        for name in components - self.today["components"]["schemas"].keys():
            yield f"{name}: the component is gone"
        for name, scheme in self.released["components"]["securitySchemes"].items():
            now = self.today["components"]["securitySchemes"].get(name, {})
            if any(now.get(key) != scheme.get(key) for key in ("type", "scheme", "in", "name")):
                yield f"{name}: the security scheme changed"

        routes = {
            (method, concrete): operation
            for method, path, operation in operations(self.today)
            for concrete in concrete_paths(self.today, path, operation)
        }
        for method, path, old in operations(self.released):
            # One released operation may have been split into several, by a path parameter.
            successors = []
            for concrete in concrete_paths(self.released, path, old):
                if new := routes.get((method, concrete)):
                    successors.append(new)
                else:
                    yield f"{method} {concrete}: the operation is gone"
            if successors:
                yield from self.operation(f"{method} {path}", old, successors)

    def operation(self, where, old, successors):
        if all(new["operationId"] != old["operationId"] for new in successors):
            yield f"{where}: the operationId is no longer {old['operationId']}"
        for new in successors:
            for way in old.get("security", [{}]):
                if way not in new.get("security", [{}]):
                    yield f"{where}: no longer admits callers with {', '.join(way) or 'no token'}"
            yield from self.parameters(where, old, new)
            yield from self.body(where, old.get("requestBody", {}), new.get("requestBody", {}))
            yield from self.responses(where, old["responses"], new["responses"])
        for status, response in old["responses"].items():
            offered = {
                media_type
                for new in successors
                for media_type in self.content(self.today, new["responses"].get(status, {}))
            }
            for media_type in self.content(self.released, response).keys() - offered:
                yield f"{where} {status}: no longer answers in {media_type}"

    @staticmethod
    def content(schema, body_or_response):
        return resolve(schema, body_or_response).get("content", {})

    def parameters(self, where, old_operation, new_operation):
        before = parameters(self.released, old_operation)
        now = parameters(self.today, new_operation)
        for (place, name), new in now.items():
            was_required = before.get((place, name), {}).get("required")
            if place != "path" and new.get("required") and not was_required:
                yield f"{where}: the parameter {name} is newly required"
        for (place, name), old in before.items():
            if place == "path" and "enum" in alternatives(self.released, old["schema"])[0]:
                continue  # Each of its values was matched as a path.
            if new := now.get((place, name)):
                yield from self.compare(self.request, f"{where} {name}", old, new, "schema")
                if old.get("explode", True) != new.get("explode", True):
                    yield f"{where}: the parameter {name} is written differently"
            else:
                yield f"{where}: the parameter {name} is gone"

    def body(self, where, old, new):
        was_required = resolve(self.released, old).get("required")
        if resolve(self.today, new).get("required") and not was_required:
            yield f"{where}: the body is newly required"
        accepted = self.content(self.today, new)
        for media_type, media in self.content(self.released, old).items():
            if media_type in accepted:
                yield from self.compare(self.request, where, media, accepted[media_type], "schema")
            else:
                yield f"{where}: no longer accepts {media_type}"

    def responses(self, where, before, now):
        for status in before.keys() - now.keys():
            yield f"{where}: the status {status} is gone"
        for status, response in now.items():
            expected = before.get(status) or before.get(f"{status[0]}XX")
            if expected is None:
                yield f"{where}: the status {status} is new"
                continue
            old, new = resolve(self.released, expected), resolve(self.today, response)
            here = f"{where} {status}"
            for header in old.get("headers", {}).keys() - new.get("headers", {}).keys():
                yield f"{here}: the header {header} is gone"
            old_content, new_content = old.get("content", {}), new.get("content", {})
            shared = old_content.keys() & new_content.keys()
            if old_content and not shared:
                yield f"{here}: answers in none of the released media types"
            for media_type in shared:
                pair = old_content[media_type], new_content[media_type]
                yield from self.compare(self.answer, here, *pair, "schema")

    def compare(self, direction, where, old_parent, new_parent, key):
        """Compare the parents' nodes under `key`, as a `request` or an `answer`."""
        old, new = (parent.get(key, True) for parent in (old_parent, new_parent))
        # An absent node, like `true`, allows anything.
        old, new = ({} if node is True else node for node in (old, new))
        if reference := old.get("allOf", [old])[0].get("$ref"):
            where = reference.rpartition("/")[2]
        # A component that contains itself would otherwise be compared for ever.
        comparison = (direction, id(old), id(new))
        if comparison in self.in_progress:
            return []
        self.in_progress.add(comparison)
        forms = alternatives(self.released, old), alternatives(self.today, new)
        found = list(direction(where, *forms))
        self.in_progress.remove(comparison)
        return found

    def request(self, where, old_forms, new_forms):
        """Each form that was accepted must fit one of today's."""
        if any(map(allows_null, old_forms)) and not any(map(allows_null, new_forms)):
            yield f"{where}: no longer accepts null"
        for old in old_forms:
            yield from min((list(self.request_form(where, old, new)) for new in new_forms), key=len)

    def request_form(self, where, old, new):
        if allows_anything(new):
            return
        types = old.get("type"), new.get("type")
        if types[0] != types[1] and types != ("integer", "number"):
            yield f"{where}: the type changed from {types[0]} to {types[1]}"
            return
        if "default" in old and old["default"] != new.get("default"):
            yield f"{where}: the default changed"
        yield from self.request_limits(where, old, new)
        if old.get("type") == "array":
            yield from self.compare(self.request, f"{where}[]", old, new, "items")
        if old.get("type") == "object":
            yield from self.request_fields(where, old, new)

    @staticmethod
    def request_limits(where, old, new):
        if "enum" in new and "enum" not in old:
            yield f"{where}: is newly limited to an enum"
        elif "enum" in new:
            for value in listed_values(old) - listed_values(new):
                yield f"{where}: no longer accepts {value!r}"
        for limit in new.keys() & set(LOWER_LIMITS):
            if new[limit] > old.get(limit, float("-inf") if limit == "minimum" else 0):
                yield f"{where}: {limit} is narrower"
        for limit in new.keys() & set(UPPER_LIMITS):
            if new[limit] < old.get(limit, float("inf")):
                yield f"{where}: {limit} is narrower"
        for restriction in OTHER_RESTRICTIONS:
            if new.get(restriction) and new[restriction] != old.get(restriction):
                yield f"{where}: {restriction} is narrower"
        if new.get("type") == "string" and new.get("format") not in (None, old.get("format")):
            yield f"{where}: format is narrower"
        # Two patterns cannot be ordered in general, so a changed one needs strings to try it on.
        if new.get("pattern") not in (None, old.get("pattern")):
            strings = known_strings(old)
            if strings is None or not all(re.search(new["pattern"], text) for text in strings):
                yield f"{where}: pattern may be narrower"

    def request_fields(self, where, old, new):
        before, now = old.get("properties", {}), new.get("properties", {})
        for name in set(new.get("required", [])) - set(old.get("required", [])):
            yield f"{where}.{name}: is newly required"
        for name in before:
            if name in now:
                yield from self.compare(self.request, f"{where}.{name}", before, now, name)
            else:
                yield f"{where}.{name}: is no longer accepted"
        if old.get("additionalProperties") is False:
            return
        if new.get("additionalProperties") is False:
            yield f"{where}: no longer accepts other fields"
        else:
            yield from self.compare(self.request, f"{where}.*", old, new, "additionalProperties")

    def answer(self, where, old_forms, new_forms):
        """Each form that is sent today must fit one that was promised."""
        if any(map(allows_null, new_forms)) and not any(map(allows_null, old_forms)):
            yield f"{where}: may newly be null"
        if tagged := [form for form in old_forms if "tag" in form]:
            # Clients are told to skip types that they do not know, so new ones are no break.
            now = {form.get("tag"): form for form in new_forms}
            for old in tagged:
                if new := now.get(old["tag"]):
                    yield from self.answer_form(f"{where}({old['tag']})", old, new)
                else:
                    yield f"{where}: the type {old['tag']} is gone"
            return
        for new in new_forms:
            yield from min((list(self.answer_form(where, old, new)) for old in old_forms), key=len)

    def answer_form(self, where, old, new):
        if allows_anything(old):
            return
        if old.get("type") != new.get("type"):
            yield f"{where}: the type changed from {old.get('type')} to {new.get('type')}"
            return
        if old.get("type") == "string" and old.get("format") not in (None, new.get("format")):
            yield f"{where}: is no longer in the format {old['format']}"
        for value in listed_values(old) - listed_values(new):
            yield f"{where}: no longer lists {value!r}"
        if "enum" in old:
            for value in listed_values(new) - listed_values(old):
                yield f"{where}: {value!r} was added to a closed enum"
        if old.get("type") == "array":
            yield from self.compare(self.answer, f"{where}[]", old, new, "items")
        if old.get("type") == "object":
            yield from self.answer_fields(where, old, new)

    def answer_fields(self, where, old, new):
        before, now = old.get("properties", {}), new.get("properties", {})
        for name in before:
            if name not in now:
                yield f"{where}.{name}: is gone"
                continue
            if name in old.get("required", []) and name not in new.get("required", []):
                yield f"{where}.{name}: is no longer always sent"
            yield from self.compare(self.answer, f"{where}.{name}", before, now, name)
        if old.get("additionalProperties") and new.get("additionalProperties") is not False:
            yield from self.compare(self.answer, f"{where}.*", old, new, "additionalProperties")
