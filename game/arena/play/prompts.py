"""What a seat is asked, and which buttons it is shown."""

from game.arena.play.cursors import Counsel, Extra, Look, Role, Zone
from game.arena.play.names import tile_name
from game.arena.play.picks import AIMED, USE_FEATURE, Ask, Option, Pick
from game.arena.play.seating import Seating
from game.arena.play.stance import Stance, offer_to
from game.arena.play.telling import phase_name, source_name
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import Effect
from game.shell.bindings import Button, Family
from game.shell.device import Device
from game.shell.i18n import N_, _, pgettext
from game.shell.widgets import Hint, hint

_ASKS = {
    Ask.MOVER: (N_("Choose a lit tile to move"), N_("Choose")),
    Ask.ACTION: (N_("Choose an action"), N_("Choose")),
    Ask.HOW: (N_("Choose what to do"), N_("Choose")),
    Ask.DISCARD: (N_("Choose a tile to discard"), N_("Discard")),
    Ask.BANNER: (N_("Place your Banner, and guard it well"), N_("Place")),
    Ask.PLACE: (N_("Aim and turn your {tile}"), N_("Place")),
    Ask.DESTINATION: (N_("Move and turn the {tile}"), N_("Done")),
    Ask.TURN: (N_("Turn the {tile}"), N_("Done")),
    Ask.FIRE: (N_("Aim the fire at three cells"), N_("Burn")),
    Ask.SUBJECT: (N_("Choose a tile"), N_("Choose")),
    Ask.PUSHED: (N_("Choose the enemy to push"), N_("Push")),
    Ask.FIRST_SEGMENT: (N_("Lay down your first hidden tile"), N_("Place")),
    Ask.SECOND_SEGMENT: (N_("Lay down your second hidden tile"), N_("Unfold")),
    Ask.RETREAT: (N_("Your {tile} is pushed: where to?"), N_("Retreat")),
    Ask.VICTIM: (N_("Choose your Assassin's victim"), N_("Strike")),
    Ask.SAVED: (N_("Choose the tile to regenerate"), N_("Save")),
    Ask.HIT: (N_("Which hit on the {tile} to cancel?"), N_("Choose")),
    Ask.RUNE: (N_("Choose the Rune to spend"), N_("Spend")),
    Ask.POISONED: (N_("Poison is scarce: who gets it?"), N_("Poison")),
}
_UNFOLD = Pick(Ask.ACTION, option=Option(Verb.UNFOLD))
_SEGMENTS = (Ask.FIRST_SEGMENT, Ask.SECOND_SEGMENT)
_SUBJECTS = {
    Effect.CHARGE: N_("Choose the Cavalry to Charge"),
    Effect.MOVE: N_("Choose a friendly tile to move"),
    Effect.FALSE_ORDER: N_("Choose an enemy tile to move"),
    Effect.PUSH: N_("Choose the tile that pushes"),
    Effect.ROTATION: N_("Choose a friendly tile to turn"),
    Effect.NET: N_("Choose an enemy tile to net"),
    Effect.ENTRENCHMENT: N_("Choose a friendly tile to entrench"),
    Effect.PRECISE_SHOT: N_("Choose an enemy tile to shoot"),
}
_ENTRIES: dict[object, str] = {
    Verb.REDRAW: N_("Draw again"),
    Verb.UNFOLD: N_("Unfold the Monolith"),
    Verb.DISCARD: N_("Discard a tile"),
    Verb.END: N_("End turn"),
    Verb.MANEUVER: N_("Maneuver"),
    Verb.TELEPORT: N_("Teleport"),
    Verb.ROTATE: N_("Rotate"),
    Verb.CHARGE: N_("Charge, ending the turn"),
    Effect.CHARGE: N_("Charge, ending the turn"),
    Effect.BATTLE: N_("Start a Battle"),
    Extra.HINT: N_("Give me a hint"),
    Extra.CLUE: N_("Give me a hint"),
    Extra.RESTART: N_("Start again"),
    Extra.LOG: N_("Read the whole log"),
    Extra.UNDO: N_("Undo the last move"),
    Extra.UNDO_TURN: N_("Undo the whole turn"),
    Extra.PEEK: N_("Look into the Monolith"),
    Extra.FORECAST: N_("Step through the forecast"),
    Extra.LAST_BATTLE: N_("Replay the last Battle"),
    Extra.STACKS: N_("See the stacks"),
    Extra.PING: N_("Ping the cursor's cell"),
    Extra.CLEAR_PLAN: N_("Clear the plan"),
}
_AS_IF = {Role.PLAN: N_("Plan · {move}"), Role.SUGGEST: N_("Idea · {move}")}
"""Or a waiting player would think that the move was being made."""
_BRIEF = {Verb.CHARGE: N_("Charge"), Effect.CHARGE: N_("Charge"), Effect.BATTLE: N_("Battle")}


def entry_label(stance: Stance, entry: Pick | Extra) -> str:
    state = stance.choices.state
    if isinstance(entry, Extra) or entry.option is None:
        return _(_ENTRIES[entry])
    what, via = entry.option
    if entry.ask is Ask.ACTION and entry.option == USE_FEATURE:
        return _("Use a Feature")
    if via is None:
        return _(_ENTRIES.get(what, N_("Aim it")))
    if what is Verb.REGENERATE:
        return _("{wounds} from {source}").format(wounds=stance.wounds_of(entry), source=source_name(state, via))
    return _("{feature}: {source}").format(feature=_(_ENTRIES[what]), source=source_name(state, via))


def prompt_for(stance: Stance, view: State, seating: Seating) -> str:
    role, roots = stance.choices.role, stance.choices.tree.children
    if stance.draft.look is not None:
        return _look_prompt(stance.draft.look, seating)
    if stance.counsel.answer is not None:
        return _("Looking for a hint…")
    if stance.shows_hint:
        return _hint_prompt(stance.counsel)
    if question := _question(stance, view):
        return _(_AS_IF[role]).format(move=question) if role in _AS_IF else question
    if role is not Role.ACT:
        return _waiting_prompt(stance, view, seating)
    if (offer := offer_to(stance)) is stance:
        moves = [move for move in stance.plan.moves if move.verb not in (Verb.DISCARD, Verb.END)] or stance.plan.moves
        words = _("Plan: {move}") if len(moves) == 1 else _("Plan: {count} moves, last {move}")
        return words.format(move=_gist(moves[-1]), count=len(moves))
    if offer is not None and offer.advice.moves:
        move = offer.advice.moves[-1]
        words = (
            _("{name} suggests: {move}") if move.facing is None or move.ends_turn else _("{name} suggests this move")
        )
        return words.format(name=seating.name(offer.seat), move=_gist(move))
    if offer is not None:
        return _("{name} points at a cell").format(name=seating.name(offer.seat))
    if view.turn.features_only:
        return _("No stack: Features only, then end")
    # While a move is being shown, the choices that follow it are not yet known.
    if any(pick.ask is Ask.TILE for pick in roots) if roots else view.hands[stance.seat] and view.turn.plays_left:
        return (
            _("Play a tile, then discard another")
            if stance.choices.owes_discard
            else _("Play a tile, or end your turn")
        )
    return _("Use a lit tile, or end your turn") if any(pick.ask is Ask.MOVER for pick in roots) else _("End your turn")


def _question(stance: Stance, view: State) -> str:
    """Empty until a move is begun."""
    ask, move = stance.ask, stance.node.move
    if stance.fills_the_board and not stance.draft.pending:
        return _("This fills the board: Battle!")
    if ask is Ask.ACTION and stance.entries[stance.cursor.entry :][:1] == [_UNFOLD]:
        is_full = all(stance.choices.state.monoliths[stance.choices.state.turn.seat].hidden)
        return _("After it, you can place no tile") if is_full else _("After it, place only in its empty segment")
    if stance.discards_to_end:
        return _("Discard a tile to end the turn")
    if ask is Ask.HIT and move is not None:
        return _(_ASKS[ask][0]).format(tile=source_name(view, move.cells[1]))
    if ask is Ask.DESTINATION and move is not None and move.ends_turn:
        return _("Charge: step up to an enemy")
    if ask in _SEGMENTS and view.monoliths[stance.choices.state.turn.seat].hidden[_SEGMENTS.index(ask)] is None:
        return _("Where does the empty segment go?")
    if ask is Ask.SUBJECT and move is not None and move.effect in _SUBJECTS:
        return _(_SUBJECTS[move.effect])
    if ask is Ask.ACTION and stance.choices.state.turn.may_redraw and stance.choices.role is Role.ACT:
        return _("Only Orders: you may draw again")
    if stance.draft.pending:
        return _("Now discard one of the others") if stance.draft.pending[0].kinds else _("First discard a tile")
    if ask is not None:
        return _(_ASKS[ask][0]).format(tile=tile_name(stance.carried[0]) if stance.carried else "")
    return ""


def _hint_prompt(counsel: Counsel) -> str:
    """It names a move that no ghost shows."""
    deeds = [move for move in counsel.moves if move.verb not in (Verb.DISCARD, Verb.END)] or counsel.moves
    unseen = [move for move in deeds if move.verb in (Verb.PLAY, Verb.CHARGE, Verb.REDRAW, Verb.END)]
    if unseen:
        move = unseen[-1]
        name = _BRIEF.get(move.effect or move.verb)
        return _("Hint: {move}. {reason}").format(move=_(name) if name else _gist(move), reason=counsel.reason)
    return _("Hint: {reason}").format(reason=counsel.reason)


def _look_prompt(look: Look, seating: Seating) -> str:
    if look.what is Extra.PEEK:
        return _("Others, look away!") if seating.has_rivals else _("Inside your Monolith")
    if look.what is Extra.LOG:
        return _("Page {page} of {pages}").format(page=look.page + 1, pages=look.pages)
    if look.what is Extra.STACKS:
        return _("What is still to come")
    beat = look.beats[look.page]
    step = _("The move") if beat.view.battle is None else phase_name(beat.view.battle.phase)
    words = _("Step {page} of {pages}: {step}") if beat.sure else _("Step {page} of {pages}, perhaps: {step}")
    return words.format(step=step, page=look.page + 1, pages=look.pages)


def _gist(move: Move) -> str:
    """A move in a word or two; its ghost shows the rest."""
    if move.verb is Verb.PLACE or move.verb is Verb.PLAY:
        return _(_ENTRIES[move.effect]) if move.effect in _ENTRIES else tile_name(move.kinds[0])
    return _(_ENTRIES[move.verb])


def _waiting_prompt(stance: Stance, view: State, seating: Seating) -> str:
    role = stance.choices.role
    actor = seating.name(view.turn.seat if view.actor is None else view.actor)
    if stance.advice.moves:
        return _("Suggested to {name}").format(name=actor)
    if role is Role.SUGGEST:
        return _("Suggest a move to {name}").format(name=actor)
    if role is Role.PLAN and stance.plan.moves:
        return _("Add to your plan, or wait") if stance.choices.tree.children else _("The plan is complete")
    if role is Role.PLAN:
        return _("You are next: plan your turn") if view.turns_until(stance.seat) == 1 else _("Plan your turn")
    return _("{name} to move").format(name=actor)


def hints_for(stance: Stance, device: Device, *, may_swap_roles: bool) -> list[Hint]:
    ask, draft = stance.ask, stance.draft
    back = [hint(_("Back"), Button.BACK)] if draft.picks or draft.pending or draft.menu_open else []
    if draft.look is not None:
        leafing = [hint(_("Browse"), Button.LEFT), hint(_("Next"), Button.CONFIRM)]
        shown = [hint(_("Hold to look"), Button.CONFIRM)] if draft.look.what is Extra.PEEK else leafing
        return [*shown, hint(_("Back"), Button.BACK)]
    if not back and Extra.UNDO in stance.choices.undos:
        back = [hint(_("Undo"), Button.BACK)]
    if ask is None:
        return _opening_hints(stance, may_swap_roles=may_swap_roles)
    shown = [] if ask is Ask.TURN else [hint(pgettext("cursor", "Move"), Button.UP)]
    if ask in AIMED and stance.looks > 1:
        shown.append(hint(_("Turn"), *turning_buttons(device)))
    shown.append(hint(_(_ASKS[ask][1]), Button.CONFIRM))
    if stance.discards_to_end:
        shown.append(hint(_("End turn"), Button.FINISH))
    if stance.may_open_menu and not draft.menu_open:
        shown.append(hint(_("Actions"), Button.ACTIONS))
    return shown + back + [hint(_("Forecast"), Button.ACTIONS)] * stance.may_step_through


def turning_buttons(device: Device) -> tuple[Button, ...]:
    shoulders = (Button.NEXT,) if device.family is Family.MOUSE else (Button.PREVIOUS, Button.NEXT)
    return shoulders if all(button in device.bindings.values() for button in shoulders) else (Button.SWITCH,)


def _opening_hints(stance: Stance, *, may_swap_roles: bool) -> list[Hint]:
    cursor, roots, role, offer = stance.cursor, stance.choices.tree.children, stance.choices.role, offer_to(stance)
    in_hand = cursor.zone is Zone.HAND
    on_end = in_hand and cursor.slot >= len(stance.hand)
    no_switch = offer is not None or may_swap_roles or stance.may_be_advised
    shown = [hint(_("Up: board") if in_hand and no_switch and not on_end else pgettext("cursor", "Move"), Button.UP)]
    if on_end and stance.may_end:
        shown.append(hint(_("End turn"), Button.CONFIRM))
    elif (Pick(Ask.TILE, stance.hand[cursor.slot]) if in_hand and not on_end else stance.pick_here()) in roots:
        shown.append(hint(_("Take"), Button.CONFIRM))
    elif not in_hand and Extra.PING in stance.entries:
        shown.append(hint(_("Ping"), Button.CONFIRM))

    if offer is not None:
        accepts = offer.advice.moves or stance.shows_hint
        words = _("Accept") if accepts else _("Play plan") if offer is stance else _("Go there")
        shown.append(hint(words, Button.SWITCH))
    elif may_swap_roles:
        shown.append(hint(_("Plan") if role is Role.SUGGEST else _("Suggest"), Button.SWITCH))
    elif not no_switch and (in_hand or stance.hand or stance.may_end):
        shown.append(hint(_("Board") if in_hand else _("Hand"), Button.SWITCH))
    if offer is not None and (in_hand or offer is not stance or stance.plan_is_hint):
        shown.append(hint(_("Dismiss"), Button.BACK))
    elif in_hand and ((role is Role.PLAN and stance.plan.moves) or Extra.UNDO in stance.choices.undos):
        shown.append(hint(_("Undo"), Button.BACK))
    elif not in_hand and no_switch:
        shown.append(hint(_("Hand"), Button.BACK))
    if stance.entries:
        shown.append(hint(_("Actions"), Button.ACTIONS))
    if stance.may_end and not on_end and offer is None:
        shown.append(hint(_("End turn"), Button.FINISH))
    return shown
