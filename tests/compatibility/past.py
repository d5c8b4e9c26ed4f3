"""Today's server with its clock set back, so that nothing in a release's data has expired.

`python -m tests.compatibility.past MOMENT ARGUMENT...` is `ohhell ARGUMENT...` from that moment on.
"""

import sys
from datetime import datetime

import time_machine

from ohhell.cli import main


def program_at(moment):
    return (sys.executable, "-m", "tests.compatibility.past", moment)


if __name__ == "__main__":
    time_machine.travel(datetime.fromisoformat(sys.argv.pop(1))).start()
    main()
