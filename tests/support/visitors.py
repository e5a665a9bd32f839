"""Seeded visitors of a kiosk, who work it with virtual pads."""

import random
from collections import Counter

from game.arena.bots.bot import plan
from game.arena.play.components import Ledger, Playback
from game.arena.play.world import the
from game.arena.screens.learning.pointing import still_to_make
from tests.support.kiosk import hold_chord, spell
from tests.support.monkey import Monkey
from tests.support.thumbs import Thumbs


class Visitors:
    def __init__(self, sofa, host, seed, thought=12):
        """`thought` is the most seconds that one takes before a plan."""
        self.sofa, self.host, self.lots, self.thought = sofa, host, random.Random(seed), thought
        self.monkey, self.done = Monkey(sofa, seed), Counter()

    def visit(self, kind=None):
        """From the attract loop, until it is back."""
        kinds = (self.finish_a_match, self.abandon_a_match, self.learn, self.solve, self.mash, self.pry, self.pass_by)
        kind = kind or self.lots.choices(kinds, (4, 2, 2, 2, 3, 1, 3))[0]
        self.replug()
        kind()
        self.done[kind.__name__] += 1
        self.sofa.until(lambda: self.sofa.on("Attract"), 600)

    def replug(self):
        """Also lets go of whatever was held. Most pads drift."""
        for pad in self.monkey.pads:
            pad.detach()
        self.sofa.plugged[:] = self.monkey.pads[:] = []
        self.monkey.pads += [self.sofa.plug() for _ in range(4)]
        for pad in self.monkey.pads:
            pad.axis("leftx", self.lots.uniform(-0.3, 0.3))

    def begin(self, mode, people=1, bot=None):
        sofa, pads, modes = self.sofa, self.monkey.pads, self.host.booth.config.modes
        for pad in pads[:people]:
            sofa.tap(pad, "a")
        sofa.tap(pads[0], "dpup", *["dpright"] * self.lots.randrange(3), *["dpdown"] * (1 + modes.index(mode)))
        while bot and self.host.booth.evening.settings.bot != bot:
            sofa.tap(pads[0], "dpright")
        sofa.tap(pads[0], "a")

    def play(self, plans):
        sofa, scene = self.sofa, self.sofa.scene
        match = scene.context.match

        def is_up():
            return (
                not the(Playback).busy and the(Playback).heard == len(match.events) and not scene.keeps_people_waiting
            )

        for _ in range(plans):
            sofa.until(lambda: the(Ledger).over or is_up(), 300)
            if (seat := match.actor) is None:
                return
            sofa.wait(self.lots.uniform(0.1, self.thought))
            for move in plan(match.view(seat), "easy", match.seed):
                Thumbs(sofa, self.monkey.pads[seat], seat).enter(move)
                sofa.settle()

    def finish_a_match(self, people=None):
        self.begin("match", people or self.lots.choice((1, 1, 2, 3, 4)))
        self.play(1000)
        self.sign()

    def face_the_master(self):
        self.begin("match", bot="master")
        self.play(1000)
        self.sign()

    def sign(self):
        sofa, pad = self.sofa, self.monkey.pads[0]
        sofa.until(lambda: sofa.on("Outcome"))
        sofa.wait(2)
        if sofa.scene.result.score:
            sofa.tap(pad, "a")
            spell(sofa, pad, "".join(self.lots.choices("BDLMOR", k=3)))
        if self.lots.random() < 0.5:
            sofa.tap(pad, "dpup", "a")

    def abandon_a_match(self):
        self.begin("match", self.lots.randint(1, 4))
        self.play(self.lots.randrange(5))
        self.lots.choice(self.monkey.pads).detach()

    def _work_through(self, next_move):
        sofa, scene, pad = self.sofa, self.sofa.scene, self.monkey.pads[0]
        while sofa.scene is scene:
            sofa.until(lambda: sofa.scene is not scene or scene.verdict or scene.awaits_move)
            sofa.wait(self.lots.uniform(1, 1 + self.thought / 2))
            run = self.host.run
            if run is not None and run.is_on and run.left < 5:
                sofa.until(lambda: sofa.scene is not scene)
            elif sofa.scene is scene and scene.verdict:
                assert scene.verdict.good
                sofa.tap(pad, "a")
            elif sofa.scene is scene and scene.awaits_move:
                Thumbs(sofa, pad, scene.context.match.actor).enter(next_move(scene))

    def learn(self):
        self.begin("learn")
        for _ in range(self.lots.randint(1, 4)):
            if self.sofa.on("LessonScene"):
                self._work_through(lambda scene: still_to_make(scene.step.solution, scene._made)[0])
                self.sofa.tap(self.monkey.pads[0], "a")

    def solve(self):
        self.begin("puzzles")
        while self.sofa.on("PuzzleScene"):
            self.solve_one()
        self.sign()

    def solve_one(self):
        self._work_through(lambda scene: scene.line()[0])

    def mash(self):
        for _ in range(self.lots.randint(100, 250 * self.thought)):
            self.monkey.mash()
            assert self.sofa.app.usher is self.host

    def pry(self):
        hold_chord(self.sofa, self.monkey.pads[0])
        spell(self.sofa, self.monkey.pads[0], "1234")

    def pass_by(self):
        self.sofa.wait(self.lots.uniform(1, 15 * self.thought))
