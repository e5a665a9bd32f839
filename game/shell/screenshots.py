"""Saving the screen as a PNG."""

import io
import time
from pathlib import Path

import pygame

from game.core.i18n import _
from game.core.storage.atomic import unused_path, write_atomically
from game.shell.app import App

SCREENSHOT_KEYS = (pygame.K_F12, pygame.K_PRINTSCREEN)


def take_screenshot(app: App, folder: Path) -> None:
    picture = app.viewport.surface.copy()
    name = time.strftime("%Y-%m-%d-%H%M%S")

    def write() -> None:
        pygame.image.save(picture, data := io.BytesIO(), "png")
        write_atomically(unused_path(folder, name, ".png"), data.getvalue())

    def failed(error: OSError) -> None:
        if not told:
            told.append(error)
            app.notify(_("The picture cannot be saved: {cause}").format(cause=error.strerror))

    told: list[OSError] = []
    app.writer.write(
        folder,
        write,
        failed=failed,
        done=lambda _result: app.notify(_("Picture saved in {folder}").format(folder=folder)),
    )
