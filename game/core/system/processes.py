"""What the game's child processes do as they start."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading

_NICENESS = 5
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def end_with_parent() -> None:
    """Make this process end as soon as its parent has, however that ended."""
    parent = multiprocessing.parent_process()
    if parent is None:
        return

    def watch() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def lower_priority() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)


def serve_the_game() -> None:
    """Make this process one that works for the game, in the background."""
    # Ctrl-C reaches the whole process group, and it is for the game to answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Where cores are few, the picture comes first.
    lower_priority()
    end_with_parent()
