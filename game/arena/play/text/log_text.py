"""Events in a few words, for the log on the screen."""

from collections.abc import Iterable, Iterator

from game.arena.art.palette import LINK, POISON
from game.arena.play.components.effects import Deed
from game.arena.play.components.match import LogLine
from game.arena.play.text.names import short_name, tile_name
from game.arena.play.text.tile_text import CATEGORY_NAMES
from game.arena.play.text.twist_text import board_change
from game.arena.rules import events as ev
from game.arena.rules import moves
from game.arena.rules.hexes import Cell
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import PRESSURE_PHASE, BattleCause, GamePhase, State, Strike, Weapon
from game.arena.rules.tiles import Category, Tile
from game.core.i18n import N_, _
from game.core.rules import Seat, Team
from game.session.seating import Seating
from game.shell.draw.colours import GOLD, IVORY, MUTED, PLAYERS

FEW_TILES = 6
"""From here on the Final Battle is near."""
TEAM_NAMES = (N_("Team Sun"), N_("Team Moon"))
BATTLE_NAMES = {
    BattleCause.ORDER: N_("Battle!"),
    BattleCause.FULL_BOARD: N_("The board is full: Battle!"),
    BattleCause.FINAL: N_("The Final Battle"),
    BattleCause.TIE_BREAK: N_("The deciding Battle"),
    BattleCause.ROUND: N_("Battle!"),
}
IMPASSE = N_("Nothing changed on a full board: the game ends")
_MOVES = {
    Verb.HIDE: N_("{name} fills the Monolith"),
    Verb.BANNER: N_("{name} places the Banner"),
    Verb.REDRAW: N_("{name} draws again"),
    Verb.DISCARD: N_("{name} discards {tile}"),
    Verb.PLACE: N_("{name} places {tile}"),
    Verb.ENTRENCH: N_("{name} places {tile}"),
    Verb.MANEUVER: N_("{name} moves {tile}"),
    Verb.TELEPORT: N_("{name} teleports {tile}"),
    Verb.ROTATE: N_("{name} turns {tile}"),
    Verb.CHARGE: N_("{name} charges with {tile}"),
    Verb.UNFOLD: N_("{name} unfolds the Monolith"),
    Verb.PLAY: N_("{name} plays {tile}"),
}
_ORDERS = {Weapon.FIRE: N_("Fire Concoction"), Weapon.PRECISE_SHOT: N_("Precise Shot"), Weapon.PRESSURE: N_("Pressure")}
_FATES = {
    ev.Fate.WOUNDS: N_("{tile} falls"),
    ev.Fate.BOLT: N_("{tile} falls"),
    ev.Fate.SPENT: N_("{tile} is spent"),
    ev.Fate.TRANSFORMED: N_("{tile} is transformed"),
    ev.Fate.TOUGHNESS_LOST: N_("{tile} loses its Toughness and falls"),
    ev.Fate.MONOLITH_FELL: N_("{tile} falls with the Monolith"),
}
_FATES_WITHOUT_A_KILLER: dict[ev.Fate | None, str] = {
    ev.Fate.SPENT: N_("is spent"),
    ev.Fate.TOUGHNESS_LOST: N_("loses its Toughness"),
    ev.Fate.MONOLITH_FELL: N_("falls with the Monolith"),
}


def phase_name(phase: int | None) -> str:
    if phase == PRESSURE_PHASE:
        return _("Pressure")
    return _("Start of the Battle") if phase is None else _("Initiative {phase}").format(phase=phase)


def round_name(number: int) -> str:
    return _("Round {number}").format(number=number)


def ending_of(view: State) -> str:
    """Empty while the Final Battle is far off."""
    if view.tie_break:
        return _("Tie-break")
    if view.last_round:
        return _("Last round")
    return (
        _("The end is near") if view.game_phase is GamePhase.TURNS and min(map(len, view.stacks)) <= FEW_TILES else ""
    )


def side_name(team: Team, seating: Seating) -> str:
    return _(TEAM_NAMES[team]) if len(seating.players) > 2 else seating.name(team)


def result_of(winner: Team | None, seating: Seating) -> str:
    """Name the winners. A team of bots goes by its own name."""
    if winner is None:
        return _("A draw")
    first, *allies = map(seating.name, seating.teams[winner])
    if allies and not any(seat in seating.people for seat in seating.teams[winner]):
        return _("{name} wins").format(name=_(TEAM_NAMES[winner]))
    if allies:
        return _("{first} and {second} win").format(first=first, second=allies[0])
    return _("{name} wins").format(name=first)


def deed_in_words(deed: Deed) -> tuple[list[str], list[str]]:
    """Say who did it, and then what. Without an attacker, name the tile and then its fate.

    Each of the two lines comes in several wordings, from the fullest to the shortest.
    """
    if deed.attacker is None:
        return _names(deed.victim), [_(_FATES_WITHOUT_A_KILLER.get(deed.fate, N_("falls")))]
    who = _names(deed.attacker) if isinstance(deed.attacker, Tile) else [_(_ORDERS.get(deed.attacker, N_("Poison")))]
    if deed.fate is None:
        return who, [_("hits Banner for {wounds}").format(wounds=deed.wounds)]
    if deed.victim.kind.category is Category.RUNE:
        return who, [_("kills a Rune")]
    name, category = _names(deed.victim)
    return who, [_("kills {tile}").format(tile=name), name, _("kills {tile}").format(tile=category)]


def _names(tile: Tile) -> list[str]:
    return [tile_name(tile.kind), _(CATEGORY_NAMES[tile.kind.category])]


def source_name(view: State, source: Cell) -> str:
    if source < 0:
        return _("Poison") if source == moves.POISON else _("The Order")
    tile = view.tile_at(source)
    if tile.kind.is_banner:
        return _("{faction} Banner").format(faction=short_name(view.options.factions[tile.seat]))
    return tile_name(tile.kind)


def log_of(opening: State, events: Iterable[ev.Event], seating: Seating) -> Iterator[LogLine]:
    """The lines of all the events since the opening."""
    view = opening
    for event in events:
        if isinstance(event, ev.ViewChanged):
            view = event.view
        else:
            yield from lines_for(event, view, seating)


def lines_for(event: ev.Event, view: State, seating: Seating) -> Iterator[LogLine]:
    """Put an event into the log's words. `view` is the table before the event."""
    match event:
        case ev.Acted(seat, move) if move.verb in _MOVES:
            yield _acted(view, seating, seat, move)
        case ev.BattleBegan(cause):
            yield LogLine(_(BATTLE_NAMES[cause]), GOLD)
        case ev.RoundBegan(number):
            yield LogLine(round_name(number), GOLD)
        case ev.PhaseBegan(phase):
            yield LogLine(phase_name(phase), GOLD)
        case ev.Struck(strikes):
            yield from (strike_line(view, strike) for strike in strikes)
        case ev.Regenerated(_rune, target, source):
            words = _("Regeneration cancels the hit of {source} on {target}")
            yield LogLine(words.format(source=source_name(view, source), target=source_name(view, target)), LINK)
        case ev.Removed(losses):
            yield from (
                LogLine(_(_FATES[loss.fate]).format(tile=source_name(view, loss.cell)), MUTED) for loss in losses
            )
        case ev.BoardChanged():
            yield LogLine(board_change(view), GOLD)
        case ev.Impasse():
            yield LogLine(_(IMPASSE), GOLD)
        case ev.Poisoned(cell):
            yield LogLine(_("{tile} is poisoned").format(tile=source_name(view, cell)), POISON)


def _acted(view: State, seating: Seating, seat: Seat, move: Move) -> LogLine:
    tile = tile_name(move.kinds[0]) if move.kinds else ""
    if move.verb in moves.FEATURE_VERBS:
        tile = source_name(view, move.cells[0])
    return LogLine(_(_MOVES[move.verb]).format(name=seating.name(seat), tile=tile), PLAYERS[seat])


def strike_line(view: State, strike: Strike) -> LogLine:
    if strike.weapon is Weapon.BOLT:
        words = _("{source} blasts {target}")
    elif not strike.wounds:
        words = _("Armor stops {source}")
    elif strike.weapon is Weapon.RANGED:
        words = _("{source} shoots {target} for {wounds}")
    else:
        words = _("{source} hits {target} for {wounds}")
    source = _(_ORDERS[strike.weapon]) if strike.weapon in _ORDERS else source_name(view, strike.source)
    target = source_name(view, strike.target)
    colour = PLAYERS[view.tile_at(strike.source).seat] if strike.source >= 0 else IVORY
    return LogLine(words.format(source=source, target=target, wounds=strike.wounds), colour)
