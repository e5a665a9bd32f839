"""Seeded visitors of a kiosk, who work it with virtual pads."""

import random
from collections import Counter

from game.arena.bots.bot import plan
from game.arena.play.components.match import Playback
from game.arena.play.components.scores import ScoreState
from game.arena.screens.learning.pointer import still_to_make
from tests.support.kiosk import hold_combo, spell
from tests.support.monkey import Monkey
from tests.support.move_entry import PadEntry


class Visitors:
    def __init__(self, driver, host, seed, thought=12):
        """`thought` is the most seconds that one takes before a plan."""
        self.driver, self.host, self.rng, self.thought = driver, host, random.Random(seed), thought
        self.monkey, self.done = Monkey(driver, seed), Counter()

    def visit(self, kind=None):
        """From the attract loop, until it is back."""
        kinds = (self.finish_a_match, self.abandon_a_match, self.learn, self.solve, self.mash, self.pry, self.pass_by)
        kind = kind or self.rng.choices(kinds, (4, 2, 2, 2, 3, 1, 3))[0]
        self.replug()
        kind()
        self.done[kind.__name__] += 1
        self.driver.until(lambda: self.driver.on("Attract"), 600)

    def replug(self):
        """Also lets go of whatever was held. Most pads drift."""
        for pad in self.monkey.pads:
            pad.detach()
        self.driver.plugged[:] = self.monkey.pads[:] = []
        self.monkey.pads += [self.driver.plug() for _ in range(4)]
        for pad in self.monkey.pads:
            pad.axis("leftx", self.rng.uniform(-0.3, 0.3))

    def begin(self, mode, people=1, bot=None):
        driver, pads, modes = self.driver, self.monkey.pads, self.host.kiosk.config.modes
        for pad in pads[:people]:
            driver.tap(pad, "a")
        driver.tap(pads[0], "dpup", *["dpright"] * self.rng.randrange(3), *["dpdown"] * (1 + modes.index(mode)))
        while bot and self.host.kiosk.session.settings.bot != bot:
            driver.tap(pads[0], "dpright")
        driver.tap(pads[0], "a")

    def play(self, plans):
        driver, scene = self.driver, self.driver.scene
        match = scene.display.match

        def is_up():
            return (
                not driver.world.singleton(Playback).busy
                and driver.world.singleton(Playback).events_played == len(match.events)
                and not scene.keeps_people_waiting
            )

        for _ in range(plans):
            driver.until(lambda: driver.world.singleton(ScoreState).over or is_up(), 300)
            if (seat := match.actor) is None:
                return
            driver.wait(self.rng.uniform(0.1, self.thought))
            for move in plan(match.view(seat), "easy", match.seed):
                PadEntry(driver, self.monkey.pads[seat], seat).enter(move)
                driver.settle()

    def finish_a_match(self, people=None):
        self.begin("match", people or self.rng.choice((1, 1, 2, 3, 4)))
        self.play(1000)
        self.sign()

    def face_the_master(self):
        self.begin("match", bot="master")
        self.play(1000)
        self.sign()

    def sign(self):
        driver, pad = self.driver, self.monkey.pads[0]
        driver.until(lambda: driver.on("KioskResults"))
        driver.wait(2)
        if driver.scene.result.score:
            driver.tap(pad, "a")
            spell(driver, pad, "".join(self.rng.choices("BDLMOR", k=3)))
        if self.rng.random() < 0.5:
            driver.tap(pad, "dpup", "a")

    def abandon_a_match(self):
        self.begin("match", self.rng.randint(1, 4))
        self.play(self.rng.randrange(5))
        self.rng.choice(self.monkey.pads).detach()

    def _work_through(self, next_move):
        driver, scene, pad = self.driver, self.driver.scene, self.monkey.pads[0]
        while driver.scene is scene:
            driver.until(lambda: driver.scene is not scene or scene.verdict or scene.awaits_move)
            driver.wait(self.rng.uniform(1, 1 + self.thought / 2))
            run = self.host.run
            if run is not None and run.is_on and run.left < 5:
                driver.until(lambda: driver.scene is not scene)
            elif driver.scene is scene and scene.verdict:
                assert scene.verdict.good
                driver.tap(pad, "a")
            elif driver.scene is scene and scene.awaits_move:
                PadEntry(driver, pad, scene.context.match.actor).enter(next_move(scene))

    def learn(self):
        self.begin("learn")
        for _ in range(self.rng.randint(1, 4)):
            if self.driver.on("LessonScene"):
                self._work_through(lambda scene: still_to_make(scene.step.solution, scene._made)[0])
                self.driver.tap(self.monkey.pads[0], "a")

    def solve(self):
        self.begin("puzzles")
        while self.driver.on("PuzzleScene"):
            self.solve_one()
        self.sign()

    def solve_one(self):
        self._work_through(lambda scene: scene.line()[0])

    def mash(self):
        for _ in range(self.rng.randint(100, 250 * self.thought)):
            self.monkey.mash()
            assert self.driver.app.overlay is self.host

    def pry(self):
        hold_combo(self.driver, self.monkey.pads[0])
        spell(self.driver, self.monkey.pads[0], "1234")

    def pass_by(self):
        self.driver.wait(self.rng.uniform(1, 15 * self.thought))
