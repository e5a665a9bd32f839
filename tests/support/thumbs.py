"""Entering a given move as a player would: by looking at the cursor and pressing buttons."""

from game.arena.play.cursors import CellTarget, EntryTarget, FacingTarget, SlotTarget, Zone
from game.arena.play.picks import Ask, routes
from game.arena.rules.hexes import COORDINATES
from game.arena.rules.moves import Verb
from game.shell.bindings import Button

DPAD = {(0, -1): "dpup", (0, 1): "dpdown", (-1, 0): "dpleft", (1, 0): "dpright"}


class Thumbs:
    """Uses only the four directions and the four face buttons."""

    def __init__(self, sofa, device, seat):
        self.sofa, self.device, self.seat = sofa, device, seat

    @property
    def stance(self):
        return self.sofa.stance(self.seat)

    def enter(self, move, route=0, discard=None):
        """With `discard`, the move is tried first and the discard is chosen as it is committed."""
        if move.verb is Verb.HIDE:
            self.hide(move.kinds)
            return
        self.sofa.until(lambda: self.stance.inbox.deaf <= 0)
        if self.stance.draft.menu_open:
            self.back()
        options = list(routes(self.stance.choices.state, move))
        made = self._progress()
        for pick in options[route % len(options)]:
            # A question with one answer is not asked.
            if self._progress() == made and not self.stance.draft.pending and pick in self.stance.node.children:
                self.pick(pick)
        if self.stance.draft.warned == (move,) and self._progress() == made and not self.stance.draft.pending:
            self.insist()
        if discard is not None:
            assert self.stance.draft.pending == (move,)
            self.take_from_hand(discard)

    def _progress(self):
        return len(self.sofa.match.moves), self.stance.plan.moves, self.stance.advice.moves

    def pick(self, pick):
        if pick.kind is not None:
            self.take_from_hand(pick.kind)
        elif pick.option is not None:
            if self.stance.zone is not Zone.MENU:
                self.open_menu()
            self.choose_entry(self.stance.entries.index(pick))
        else:
            self.aim(pick)

    def back(self):
        self.sofa.tap(self.device, "b")

    def insist(self):
        self.sofa.tap(self.device, "a")

    def open_menu(self):
        self.sofa.tap(self.device, "y")

    def repeat_until(self, button, done):
        for _ in range(20):
            if done():
                return
            self.sofa.tap(self.device, button() if callable(button) else button)
        raise AssertionError("the cursor does not get there")

    def hide(self, kinds):
        hiding = self.stance.hiding
        if not hiding.openly:
            self.sofa.tap(self.device, *(DPAD[way] for kind in kinds for way in hiding.code_of(kind)), "a")
            return
        for kind in kinds:
            self.repeat_until("dpright", lambda kind=kind: hiding.kinds[hiding.entry] is kind)
            self.sofa.tap(self.device, "a")

    def take_from_hand(self, kind):
        if self.stance.zone is Zone.BOARD:
            self.back()
        self.repeat_until("dpright", lambda: self.stance.hand[self.stance.cursor.slot :][:1] == (kind,))
        self.sofa.tap(self.device, "a")

    def choose_entry(self, index):
        self.repeat_until("dpdown", lambda: self.stance.cursor.entry == index)
        self.sofa.tap(self.device, "a")

    def steer_to(self, cell):
        def way():
            (x, y), (goal_x, goal_y) = COORDINATES[self.stance.cursor.cell], COORDINATES[cell]
            return DPAD[0, 1 if goal_y > y else -1] if goal_y != y else DPAD[1 if goal_x > x else -1, 0]

        self.repeat_until("dpup", lambda: self.stance.zone is Zone.BOARD)
        self.repeat_until(way, lambda: self.stance.cursor.cell == cell)

    def aim(self, pick):
        self.steer_to(pick.cell)
        self.repeat_until("x", lambda: self.stance.pick_here() == pick)
        self.sofa.tap(self.device, "a")


class Clicks(Thumbs):
    """Uses only the mouse's left button, on what is drawn."""

    def __init__(self, sofa, seat):
        super().__init__(sofa, None, seat)

    def back(self):
        self.sofa.click_target(Button.BACK)

    def insist(self):
        self.sofa.click_target(Button.CONFIRM)

    def open_menu(self):
        self.sofa.click_target(Button.ACTIONS)

    def hide(self, kinds):
        for kind in kinds:
            self.choose_entry(self.stance.hiding.kinds.index(kind))

    def take_from_hand(self, kind):
        self.sofa.click_target(SlotTarget(self.stance.hand_seat, self.stance.hand.index(kind)))

    def choose_entry(self, index):
        self.sofa.click_target(EntryTarget(self.seat, index))

    def aim(self, pick):
        if pick.ask is not Ask.TURN:
            self.sofa.click_target(CellTarget(pick.cell))
        if pick.ask is Ask.TURN or self.stance.draft.pinned:
            self.sofa.click_target(FacingTarget(pick.facing))
