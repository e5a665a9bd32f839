import pygame
import pytest

from game.shell.app import STEP, Scene
from game.shell.audio.mixer import Audio


class Counter(Scene):
    steps = 0
    between = None

    def update(self):
        self.steps += 1

    def draw(self, viewport, between):
        self.between = between


@pytest.mark.parametrize("frames", [24, 60, 144])
def test_a_second_is_sixty_steps_at_any_frame_rate(open_driver, frames):
    driver = open_driver()
    driver.app.show(Counter())
    for _ in range(frames):
        driver.now += 1 / frames
        driver.app.advance()
    assert driver.scene.steps == 60


def test_catching_up_is_capped_and_drawing_falls_between_steps(open_driver):
    driver = open_driver()
    driver.app.show(Counter())
    for seconds in (10, STEP / 4):
        driver.now += seconds
        driver.app.advance()
    driver.frame()
    assert (driver.scene.steps, driver.scene.between) == (5, pytest.approx(0.25))


@pytest.mark.parametrize(
    ("size", "canvas"),
    [
        ((1280, 720), (1280, 720)),
        ((1920, 1200), (1920, 1200)),
        ((3840, 2160), (1920, 1080)),
        ((2560, 1600), (1920, 1200)),
    ],
)
def test_large_windows_are_drawn_at_1080p_and_the_mouse_still_hits(open_driver, size, canvas):
    driver = open_driver(size=size)
    assert driver.frame().size == canvas
    driver.window.present()
    driver.click_text("Play")
    assert driver.on("Ways")


def test_the_picture_follows_a_resized_window(open_driver):
    driver = open_driver()
    driver.window.resize((1600, 1000))
    driver.step(2)
    assert driver.frame().size == (1600, 1000)


def test_f11_and_alt_enter_toggle_full_screen_and_do_nothing_else(open_driver):
    driver = open_driver()
    for key, mod, full in ((pygame.K_F11, 0, True), (pygame.K_RETURN, pygame.KMOD_LALT, False)):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))
        driver.step()
        assert driver.window.full_screen is full
    assert driver.on("Title")


def test_without_a_sound_device_the_game_plays_on(open_driver, pack, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    driver = open_driver()
    driver.tap(driver.plug(), "a", "a", "start")
    assert pygame.mixer.get_init() is None
    assert driver.on("MatchScene")


def test_with_a_sound_device_sounds_play(pack):
    audio = Audio()
    audio.load(pack)
    audio.play("victory")
    assert audio._sounds["victory"].get_num_channels() == 1
