"""After a crash: save the match, write a log, and say where both are."""

import contextlib
import sys

import pygame

from game.arena.screens.evening import Evening
from game.crashes import write_log
from game.shell.i18n import _


def apologise(error: Exception, evening: Evening | None, *, unattended: bool = False) -> None:
    """A message box would wait for ever on an unattended machine."""
    log, lines = write_log(error), [_("Monolith Arena has crashed. We are sorry.")]
    if evening is not None:
        # Whatever broke may break again, and each scene that closes may have something to save.
        for step in (*[evening.app.pop] * len(evening.app.scenes), evening.app.scribe.finish):
            with contextlib.suppress(Exception):
                step()
        if evening.archive.last_save is not None and not evening.archive.failing:
            lines.append(_("Continue resumes the match. It is saved in {path}").format(path=evening.archive.last_save))
    lines.append(_("The log is in {path}").format(path=log) if log else f"{type(error).__name__}: {error}")
    print(*lines, sep="\n", file=sys.stderr)
    # Most players start the game without a terminal.
    if not unattended and pygame.display.get_driver() not in ("dummy", "offscreen"):
        with contextlib.suppress(pygame.error):
            pygame.display.message_box("Monolith Arena", "\n\n".join(lines), "error")
