"""Writes and reads a release's schema and public names in `interfaces/`."""

import gzip
import json
from pathlib import Path

import yaml

from tests.compatibility.public_names import public_names
from tests.support.processes import ROOT

INTERFACES = Path(__file__).parent / "interfaces"


def record_interface(version):
    folder = INTERFACES / version
    folder.mkdir(parents=True)
    schema = (ROOT / "docs/openapi.yaml").read_bytes()
    (folder / "openapi.yaml.gz").write_bytes(gzip.compress(schema, mtime=0))
    # One name a line, so that the file can be searched.
    sections = [
        f"{json.dumps(section)}: {{\n"
        + ",\n".join(f"  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in names.items())
        + "\n}"
        for section, names in public_names().items()
    ]
    (folder / "names.json").write_text("{" + ",\n".join(sections) + "}\n")


def released_schema(version):
    text = gzip.decompress((INTERFACES / version / "openapi.yaml.gz").read_bytes())
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def released_names(version):
    return json.loads((INTERFACES / version / "names.json").read_text())
