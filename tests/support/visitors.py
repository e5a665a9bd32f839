"""Seeded visitors of a kiosk, who work it with virtual pads."""

import random
from collections import Counter

from game.arena.bots.bot import plan
from game.arena.play.components.match import Playback
from game.arena.play.components.scores import ScoreState
from game.arena.screens.learning.pointer import still_to_make
from game.the_monolith.bots.bot import plan as monolith_plan
from tests.support import monolith_play
from tests.support.kiosk import hold_combo, operate, spell, welcome
from tests.support.monkey import Monkey
from tests.support.move_entry import PadEntry


class Visitors:
    def __init__(self, driver, host, seed, thought=12):
        """`thought` is the most seconds that one takes before a plan."""
        self.driver, self.host, self.rng, self.thought = driver, host, random.Random(seed), thought
        self.monkey, self.done = Monkey(driver, seed), Counter()

    def visit(self, kind=None):
        """From the attract loop, until it is back."""
        kinds = {
            self.brawl: 6, self.queue_up: 3, self.abandon_a_bout: 2, self.finish_a_match: 2, self.abandon_a_match: 1,
            self.learn: 1, self.solve: 1, self.mash: 2, self.pry: 0.5, self.operate: 0.5, self.pass_by: 2,
            self.play_the_monolith: 0.3 * ("the-monolith" in self.host.kiosk.config.modes),
        }  # fmt: skip
        kind = kind or self.rng.choices(list(kinds), kinds.values())[0]
        self.replug()
        kind()
        self.done[kind.__name__] += 1
        self.driver.until(lambda: self.driver.on("Attract") and not self.host.kiosk.queue.called, 900)

    def replug(self):
        """Also lets go of whatever was held. Most pads drift."""
        for pad in self.monkey.pads:
            pad.detach()
        self.monkey.held.clear()
        self.driver.plugged[:] = self.monkey.pads[:] = []
        self.monkey.pads += [self.driver.plug() for _ in range(4)]
        for pad in self.monkey.pads:
            pad.axis("leftx", self.rng.uniform(-0.3, 0.3))

    def begin(self, mode, people=1, bot=None):
        driver, pads, kiosk = self.driver, self.monkey.pads, self.host.kiosk
        welcome(driver, pads[0])
        for pad in pads[1:people]:
            driver.tap(pad, "a")
        driver.tap(pads[0], "dpup", *["dpright"] * self.rng.randrange(3), *["dpdown"] * (1 + kiosk.modes.index(mode)))
        while bot and kiosk.bot_for(mode) != bot:
            driver.tap(pads[0], "dpright")
        driver.tap(pads[0], "a")

    def play_a_bout(self, seconds=600):
        """Each player takes a tile, steers it about, and places it."""
        driver, scene = self.driver, self.driver.scene
        pads = [
            pad
            for pad, device in zip(self.monkey.pads, driver.app.devices.pads, strict=True)
            if device in scene.seating.devices
        ]
        end = driver.now + seconds
        while driver.scene is scene and not scene.display.is_over and driver.now < end:
            driver.wait(self.rng.uniform(0.2, 1.4) / len(pads))
            driver.tap(self.rng.choice(pads), self.rng.choice(("a", "a", "dpleft", "dpright", "dpup", "dpdown", "x")))

    def take_over(self):
        for pad in self.monkey.pads[: self.rng.choice((1, 1, 2, 3, 4))]:
            self.driver.tap(pad, "a")

    def brawl(self):
        self.take_over()
        self.play_a_bout()
        self.driver.until(lambda: self.driver.on("KioskResults"))
        if self.rng.random() < 0.4 and not self.host.kiosk.must_hand_over:
            self.driver.wait(2)
            self.driver.tap(self.monkey.pads[0], "a")
            self.play_a_bout()
        self.sign()

    def queue_up(self):
        driver, pads = self.driver, self.monkey.pads
        driver.tap(pads[0], "a")
        self.play_a_bout(40)
        driver.tap(pads[3], "a")
        self.play_a_bout()
        driver.until(lambda: driver.on("Attract"))
        driver.tap(pads[3], "a")
        self.play_a_bout()

    def abandon_a_bout(self):
        self.take_over()
        self.play_a_bout(self.rng.uniform(0, 40))

    def play_the_monolith(self):
        driver = self.driver
        if self.host.kiosk.config.visit_minutes:
            return
        self.begin("the-monolith", self.rng.randint(1, 4))
        match, world, pads = driver.match, driver.world, self.monkey.pads
        while driver.on("KioskMatch"):
            driver.wait(self.rng.uniform(0.7, 0.7 + self.thought / 3))
            if not driver.on("KioskMatch") or monolith_play.answer_if_asked(driver, pads):
                continue
            if world.acting is None:
                driver.tap(pads[0], "a")
            elif (seat := world.acting.seat) == match.actor:
                monolith_play.enter(driver, pads[seat], monolith_plan(match.view(seat), "easy", match.seed))
        self.sign()

    def operate(self):
        """Look at the figures, and turn the limit on or off."""
        driver, pad = self.driver, self.monkey.pads[0]
        operate(driver, pad)
        driver.tap(pad, *["dpdown"] * 3, "a", "b", *["dpdown"] * 2, "a")
        driver.tap(pad, "dpleft" if self.host.kiosk.config.visit_minutes else "dpright", "b", "b")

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
            if min(getattr(self.host.activity, "left", 5), self.host.kiosk.seconds_left) < 5:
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
