"""The real settings, kept away from the developer's data and with cheap password hashing."""

import atexit
import os
import shutil
import tempfile

os.environ["OHHELL_DATA_DIR"] = tempfile.mkdtemp(prefix="ohhell-tests-")
atexit.register(shutil.rmtree, os.environ["OHHELL_DATA_DIR"], ignore_errors=True)

from ohhell.settings import *  # noqa: E402, F403
from ohhell.settings import DATA_DIR, DATABASE_URL, DATABASES  # noqa: E402

if not DATABASE_URL:
    # A file, so that racing threads lock as they do in a real installation.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
THROTTLE = False
