"""Reads limits and a workbook from standard input, and writes messages to standard output."""

import pickle
import sys

from python_calamine import PasswordError

from games.records.sheets.workbooks.contents import send_contents
from games.records.sheets.workbooks.messages import Fault, Limits, Message, Refused


def main() -> None:
    limits, data = pickle.load(sys.stdin.buffer)
    _restrict(limits)
    try:
        send_contents(data, limits, _send)
    except Refused as refused:
        _send(refused)
    except MemoryError:
        _send(Refused(Fault.MEMORY))
    except PasswordError:
        _send(Refused(Fault.PASSWORD))
    except (ImportError, KeyboardInterrupt):
        raise
    except BaseException:  # The libraries share no kind of error, and a Rust panic is no Exception.
        _send(Refused(Fault.DAMAGED))


def _restrict(limits: Limits) -> None:
    if sys.platform == "win32":
        return
    import resource

    wanted = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: limits.cpu_seconds}
    # On macOS a new process already has more address space than this.
    if sys.platform == "linux":
        wanted[resource.RLIMIT_AS] = limits.memory_bytes
    for kind, most in wanted.items():
        soft, hard = resource.getrlimit(kind)
        if soft == resource.RLIM_INFINITY or soft > most:
            resource.setrlimit(kind, (most, hard))


def _send(message: Message) -> None:
    # Its own buffer writes every byte, which sys.stdout need not under PYTHONUNBUFFERED.
    with open(sys.stdout.fileno(), "wb", closefd=False) as output:
        pickle.dump(message, output)


if __name__ == "__main__":
    main()
