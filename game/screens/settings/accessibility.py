"""The settings for easier reading and calmer pictures."""

from collections.abc import Sequence

from game.core.files.settings import ANIMATION_SPEEDS
from game.core.i18n import _
from game.session.session import SessionDialog
from game.shell.ui.menu import Row, cycled, on_off


class AccessibilityScreen(SessionDialog):
    """The settings for larger text and less motion."""

    def title(self) -> str:
        return _("Text and motion")

    def rows(self) -> Sequence[Row]:
        settings = self.session.settings
        change = self.session.settings_store.change
        speed = settings.animation_speed
        return [
            Row(
                _("Larger text"),
                value=on_off(settings.large_text),
                change=lambda _step: change(large_text=not settings.large_text),
                about=_("Text grows wherever there is room."),
            ),
            Row(
                _("Less motion"),
                value=on_off(settings.reduced_motion),
                change=lambda _step: change(reduced_motion=not settings.reduced_motion),
                about=_("No shaking, flashes, sparks or flicker."),
            ),
            Row(
                _("Animation speed"),
                value=f"{speed}%",
                change=lambda step: change(animation_speed=cycled(ANIMATION_SPEEDS, speed, step)),
            ),
            Row(_("Done"), self.leave),
        ]
