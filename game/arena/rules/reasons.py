"""Why a move is refused."""

from enum import Enum

from game.core.i18n import N_
from game.core.rules import IllegalMoveError


class Reason(Enum):
    """The causes for which a move is refused."""

    UNFINISHED = N_("The move is not finished")
    MALFORMED = N_("That is no move")
    GAME_OVER = N_("The game is over")
    DECISION_FIRST = N_("A decision is open")
    NO_DECISION = N_("Nobody has that to decide")
    NOT_AN_OPTION = N_("That is not one of the choices")
    HIDE_FIRST = N_("Fill the Monolith first")
    BANNER_FIRST = N_("Place the Banner first")
    SET_UP_OVER = N_("That part of the set-up is over")
    NOT_IN_STACK = N_("The stack has no such tile left")
    CANNOT_HIDE = N_("Only Champions and Runes can hide")
    DISCARD_FIRST = N_("Discard a tile first")
    FEATURES_ONLY = N_("With an empty stack, only Features may be used")
    NO_REDRAW = N_("Only a fresh hand of Orders can be redrawn")
    NOT_IN_HAND = N_("That tile is not in the hand")
    NO_PLAYS_LEFT = N_("No more tiles may be played this turn")
    ORDER_PLACED = N_("Orders are played, not placed")
    TILE_PLAYED = N_("Champions and Runes are placed, not played")
    TAKEN = N_("That cell is taken")
    NO_TILE = N_("There is no tile there")
    NOT_FRIENDLY = N_("That is an enemy tile")
    NOT_ENEMY = N_("That is not an enemy tile")
    BANNER_IMMUNE = N_("That does not work on a Banner")
    NETTED = N_("Netted tiles cannot move")
    NETTED_PUSHER = N_("Netted tiles cannot push")
    NO_FEATURE = N_("This tile has no Feature to move it")
    NO_GIFT = N_("Nothing there gives this tile that Feature")
    FEATURE_USED = N_("That Feature was already used this turn")
    TOO_FAR = N_("That is more than one cell away")
    NO_CHANGE = N_("Move it or turn it first")
    ONTO_SEGMENT = N_("A segment cannot go onto another")
    BREAKS_MONOLITH = N_("The Monolith must stay in one piece")
    BATTLE_BARRED = N_("No Battle Orders after a last tile is drawn")
    NO_CHARGE_RUNE = N_("A Charge needs its Order or a free Rune of Charge")
    NOT_CAVALRY = N_("Only Cavalry can Charge")
    CHARGE_MUST_MOVE = N_("A Charge must move one cell")
    CHARGE_MUST_HIT = N_("A Charge must end facing an enemy")
    NOT_ADJACENT = N_("A tile pushes only its neighbours")
    NO_RETREAT = N_("There is no room to push it to")
    ALREADY_MARKED = N_("That tile already has this marker")
    NO_TRIANGLE = N_("Fire needs three cells that all touch")
    NO_MONOLITHS = N_("This game has no Monoliths")
    ALREADY_UNFOLDED = N_("The Monolith is already unfolded")
    PLACED_BEFORE_UNFOLDING = N_("No unfolding after placing a tile")
    PLACED_AFTER_UNFOLDING = N_("After unfolding, only one new tile into an empty segment")
    PIT = N_("No tile can stand on a pit")
    NOT_IN_BRAWL = N_("In Brawl, tiles are only placed")
    ONLY_IN_BRAWL = N_("Only Brawl has that move")


class RefusedError(IllegalMoveError):
    """An illegal move, with a reason that the screen can translate."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.value)
        self.reason = reason
