"""After a crash: save the match, write a log, and say where both are."""

import contextlib
import sys

import pygame

from game.core.i18n import _
from game.core.system.crashes import write_log
from game.session.session import Session

_WRITE_TIMEOUT = 1


def report_crash(error: Exception, session: Session | None, *, unattended: bool = False) -> None:
    """Log a crash, and tell the player. An unattended machine gets no message box, which would wait for ever."""
    if session is not None:
        # The clearing of drafts at launch would take the log's draft too.
        session.app.writer.finish(_WRITE_TIMEOUT)
    log = write_log(error)
    lines = [_("Monolith Arena has crashed. We are sorry.")]
    if session is not None:
        # Whatever broke may break again, and each scene that closes may have something to save.
        for _scene in session.app.scenes[:]:
            with contextlib.suppress(Exception):
                session.app.pop()
        with contextlib.suppress(Exception):
            session.app.writer.finish()
        if session.save_store.last_save is not None and not session.save_store.failing:
            lines.append(
                _("Continue resumes the match. It is saved in {path}").format(path=session.save_store.last_save)
            )
    lines.append(_("The log is in {path}").format(path=log) if log else f"{type(error).__name__}: {error}")
    print(*lines, sep="\n", file=sys.stderr)
    # Most players start the game without a terminal.
    if not unattended and pygame.display.get_driver() not in ("dummy", "offscreen"):
        with contextlib.suppress(pygame.error):
            pygame.display.message_box("Monolith Arena", "\n\n".join(lines), "error")
