"""A generated SECRET_KEY, kept in a file, for an installation without OHHELL_SECRET_KEY."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path


def stored_secret_key(data_dir: Path) -> str:
    """Read the key from the data directory, generating it on first use."""
    path = data_dir / "secret_key"
    if not path.exists():
        # Write a temporary file and hard-link it into place. The link is atomic and fails if the
        # key exists, so processes that start together all read the same key.
        with tempfile.NamedTemporaryFile("w", dir=data_dir) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            with suppress(FileExistsError):
                path.hardlink_to(draft.name)
    return path.read_text().strip()
