"""How far the showing of a match is behind its rules."""

from game.shell.world import World
from game.the_monolith.play.components.effects import Skippable
from game.the_monolith.play.components.playback import Asking, Playback
from game.the_monolith.play.context import MonolithMatch
from game.the_monolith.rules.events import CardTaken, GameEnded, ObjectivesAsked, PhaseBegan, TurnBegan

_MUST_BE_SEEN = (TurnBegan, PhaseBegan, CardTaken, ObjectivesAsked, GameEnded)


def is_held_up(world: World) -> bool:
    return bool(world.get_component(Skippable) or world.get_component(Asking))


def has_caught_up(world: World, match: MonolithMatch) -> bool:
    """Whether all that has happened has been shown."""
    playback = world.singleton(Playback)
    return playback.played == len(match.events) and playback.wait <= 0 and not is_held_up(world)


def may_act(world: World, match: MonolithMatch) -> bool:
    """Whether the acting seat may go on. It need not wait for the steps and kills of its own turn to be shown."""
    playback = world.singleton(Playback)
    if playback.turn != match.actor:
        return has_caught_up(world, match)
    waits = any(isinstance(event, _MUST_BE_SEEN) for event in match.events[playback.played :])
    return not waits and not is_held_up(world)
