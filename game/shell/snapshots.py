"""Saving the screen as a PNG."""

import io
import time
from pathlib import Path

import pygame

from game.shell.app import App
from game.shell.i18n import _
from game.shell.storage import unused_path, write_atomically

SNAPSHOT_KEYS = (pygame.K_F12, pygame.K_PRINTSCREEN)


def take_snapshot(app: App, folder: Path) -> None:
    picture, name = app.viewport.surface.copy(), time.strftime("%Y-%m-%d-%H%M%S")

    def write() -> None:
        pygame.image.save(picture, data := io.BytesIO(), "png")
        write_atomically(unused_path(folder, name, ".png"), data.getvalue())

    def tell(error: OSError | None) -> None:
        failed = _("The picture cannot be saved: {cause}")
        app.notify(
            failed.format(cause=error.strerror) if error else _("Picture saved in {folder}").format(folder=folder)
        )

    app.scribe.write(write, tell)
