"""The settings for easier reading and calmer pictures."""

from collections.abc import Sequence

from game.arena.files.settings import ANIMATION_SPEEDS
from game.arena.screens.dialogue import Dialogue
from game.shell.i18n import _
from game.shell.menu import Row, cycled, on_off


class ComfortSettings(Dialogue):
    def title(self) -> str:
        return _("Text and motion")

    def rows(self) -> Sequence[Row]:
        settings, change = self.evening.settings, self.evening.set
        speed = settings.animation_speed
        return [
            Row(
                _("Larger text"),
                value=on_off(settings.large_text),
                change=lambda _step: change("large_text", not settings.large_text),
                about=_("Text grows wherever there is room."),
            ),
            Row(
                _("Less motion"),
                value=on_off(settings.reduced_motion),
                change=lambda _step: change("reduced_motion", not settings.reduced_motion),
                about=_("No shaking, flashes, sparks or flicker."),
            ),
            Row(
                _("Animation speed"),
                value=f"{speed}%",
                change=lambda step: change("animation_speed", cycled(ANIMATION_SPEEDS, speed, step)),
            ),
            Row(_("Done"), self.leave),
        ]
