"""Entering a given move as a player would: by looking at the cursor and pressing buttons."""

from game.arena.play.components.mouse_targets import (
    CellMouseTarget,
    EntryMouseTarget,
    FacingMouseTarget,
    SlotMouseTarget,
)
from game.arena.play.components.seat import Zone
from game.arena.play.picks import Question, pick_sequences
from game.arena.rules.hexes import COORDINATES
from game.arena.rules.moves import Verb
from game.core.buttons import Button

DPAD = {(0, -1): "dpup", (0, 1): "dpdown", (-1, 0): "dpleft", (1, 0): "dpright"}


class PadEntry:
    """Uses only the four directions and the four face buttons."""

    def __init__(self, driver, device, seat):
        self.driver, self.device, self.seat = driver, device, seat

    @property
    def seat_state(self):
        return self.driver.seat_state(self.seat)

    def enter(self, move, route=0, discard=None):
        """With `discard`, the move is tried first and the discard is chosen as it is committed."""
        if move.verb is Verb.HIDE:
            self.hide(move.kinds)
            return
        self.driver.until(lambda: self.seat_state.inbox.guard.ignore_confirm_for <= 0)
        if self.seat_state.draft.menu_open:
            self.back()
        options = list(pick_sequences(self.seat_state.choices.state, move))
        made = self._progress()
        for pick in options[route % len(options)]:
            # A question with one answer is not asked.
            if self._progress() == made and not self.seat_state.draft.pending and pick in self.seat_state.node.children:
                self.pick(pick)
        if self.seat_state.draft.warned == (move,) and self._progress() == made and not self.seat_state.draft.pending:
            self.insist()
        if discard is not None:
            assert self.seat_state.draft.pending == (move,)
            self.take_from_hand(discard)

    def _progress(self):
        return len(self.driver.match.moves), self.seat_state.plan.moves, self.seat_state.suggestion.moves

    def pick(self, pick):
        if pick.kind is not None:
            self.take_from_hand(pick.kind)
        elif pick.option is not None:
            if self.seat_state.zone is not Zone.MENU:
                self.open_menu()
            self.choose_entry(self.seat_state.entries.index(pick))
        else:
            self.aim(pick)

    def back(self):
        self.driver.tap(self.device, "b")

    def insist(self):
        self.driver.tap(self.device, "a")

    def open_menu(self):
        self.driver.tap(self.device, "y")

    def repeat_until(self, button, done):
        for _ in range(20):
            if done():
                return
            self.driver.tap(self.device, button() if callable(button) else button)
        raise AssertionError("the cursor does not get there")

    def hide(self, kinds):
        hiding = self.seat_state.hiding
        self.repeat_until("x", lambda: hiding.is_choosing)
        if not hiding.openly:
            self.driver.tap(self.device, *(DPAD[way] for kind in kinds for way in hiding.code_of(kind)), "a")
            return
        for kind in kinds:
            self.repeat_until("dpright", lambda kind=kind: hiding.kinds[hiding.entry] is kind)
            self.driver.tap(self.device, "a")

    def take_from_hand(self, kind):
        if self.seat_state.zone is Zone.BOARD:
            self.back()
        self.repeat_until("dpright", lambda: self.seat_state.hand[self.seat_state.cursor.slot :][:1] == (kind,))
        self.driver.tap(self.device, "a")

    def choose_entry(self, index):
        self.repeat_until("dpdown", lambda: self.seat_state.cursor.entry == index)
        self.driver.tap(self.device, "a")

    def steer_to(self, cell):
        def way():
            (x, y), (goal_x, goal_y) = COORDINATES[self.seat_state.cursor.cell], COORDINATES[cell]
            return DPAD[0, 1 if goal_y > y else -1] if goal_y != y else DPAD[1 if goal_x > x else -1, 0]

        self.repeat_until("dpup", lambda: self.seat_state.zone is Zone.BOARD)
        self.repeat_until(way, lambda: self.seat_state.cursor.cell == cell)

    def aim(self, pick):
        self.steer_to(pick.cell)
        self.repeat_until("x", lambda: self.seat_state.pick_here() == pick)
        self.driver.tap(self.device, "a")


class MouseEntry(PadEntry):
    """Uses only the mouse's left button, on what is drawn."""

    def __init__(self, driver, seat):
        super().__init__(driver, None, seat)

    def back(self):
        self.driver.click_target(Button.BACK)

    def insist(self):
        self.driver.click_target(Button.CONFIRM)

    def open_menu(self):
        self.driver.click_target(Button.ACTIONS)

    def hide(self, kinds):
        if not self.seat_state.hiding.is_choosing:
            self.driver.click_target(Button.SWITCH)
        for kind in kinds:
            self.choose_entry(self.seat_state.hiding.kinds.index(kind))

    def take_from_hand(self, kind):
        self.driver.click_target(SlotMouseTarget(self.seat_state.hand_seat, self.seat_state.hand.index(kind)))

    def choose_entry(self, index):
        self.driver.click_target(EntryMouseTarget(self.seat, index))

    def aim(self, pick):
        if pick.question is not Question.TURN:
            self.driver.click_target(CellMouseTarget(pick.cell))
        if pick.question is Question.TURN or self.seat_state.draft.pinned:
            self.driver.click_target(FacingMouseTarget(pick.facing))
