import json
from zipfile import ZipFile

from ohhell.backups.archive import MANIFEST


def rewrite(backup, members=None, **fields):
    """Change a backup, and keep its checksums right. A member of None is left out."""
    with ZipFile(backup) as archive:
        contents = {name: archive.read(name) for name in archive.namelist()}
    contents[MANIFEST] = json.dumps(json.loads(contents[MANIFEST]) | fields)
    with ZipFile(backup, "w") as archive:
        for name, content in (contents | (members or {})).items():
            if content is not None:
                archive.writestr(name, content)
