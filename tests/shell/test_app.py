import pygame
import pytest

from game.shell.app import STEP, Scene
from game.shell.audio import Audio


class Counter(Scene):
    steps = 0
    between = None

    def update(self):
        self.steps += 1

    def draw(self, viewport, between):
        self.between = between


@pytest.mark.parametrize("frames", [24, 60, 144])
def test_a_second_is_sixty_steps_at_any_frame_rate(sit, frames):
    sofa = sit()
    sofa.app.show(Counter())
    for _ in range(frames):
        sofa.now += 1 / frames
        sofa.app.advance()
    assert sofa.scene.steps == 60


def test_catching_up_is_capped_and_drawing_falls_between_steps(sit):
    sofa = sit()
    sofa.app.show(Counter())
    for seconds in (10, STEP / 4):
        sofa.now += seconds
        sofa.app.advance()
    sofa.frame()
    assert (sofa.scene.steps, sofa.scene.between) == (5, pytest.approx(0.25))


@pytest.mark.parametrize(
    ("size", "canvas"),
    [
        ((1280, 720), (1280, 720)),
        ((1920, 1200), (1920, 1200)),
        ((3840, 2160), (1920, 1080)),
        ((2560, 1600), (1920, 1200)),
    ],
)
def test_large_windows_are_drawn_at_1080p_and_the_mouse_still_hits(sit, size, canvas):
    sofa = sit(size=size)
    assert sofa.frame().size == canvas
    sofa.window.present()
    sofa.click_text("Play")
    assert sofa.on("Lobby")


def test_the_picture_follows_a_resized_window(sit):
    sofa = sit()
    sofa.window.resize((1600, 1000))
    sofa.step(2)
    assert sofa.frame().size == (1600, 1000)


def test_f11_and_alt_enter_toggle_full_screen_and_do_nothing_else(sit):
    sofa = sit()
    for key, mod, full in ((pygame.K_F11, 0, True), (pygame.K_RETURN, pygame.KMOD_LALT, False)):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))
        sofa.step()
        assert sofa.window.full_screen is full
    assert sofa.on("Title")


def test_without_a_sound_device_the_game_plays_on(sit, pack, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sofa = sit()
    sofa.tap(sofa.plug(), "a", "start")
    assert pygame.mixer.get_init() is None
    assert sofa.on("MatchScene")


def test_with_a_sound_device_sounds_play(pack):
    audio = Audio()
    audio.load(pack)
    audio.play("victory")
    assert audio._sounds["victory"].get_num_channels() == 1
