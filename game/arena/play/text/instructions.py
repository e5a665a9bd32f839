"""What a seat is asked to do, and what the entries of its menus are called."""

from game.arena.play.components.hiding import Hiding
from game.arena.play.components.seat import Inspection, MenuCommand, MoveHint, Role
from game.arena.play.components.seat_state import SeatState, offer_to
from game.arena.play.picks import USE_FEATURE, Option, Pick, Question
from game.arena.play.text.log_text import phase_name, source_name
from game.arena.play.text.names import tile_name
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import OrderEffect
from game.core.i18n import N_, _
from game.session.seating import Seating

_QUESTIONS = {
    Question.MOVER: (N_("Choose a lit tile to move"), N_("Choose")),
    Question.ACTION: (N_("Choose an action"), N_("Choose")),
    Question.HOW: (N_("Choose what to do"), N_("Choose")),
    Question.DISCARD: (N_("Choose a tile to discard"), N_("Discard")),
    Question.BANNER: (N_("Place your Banner, and guard it well"), N_("Place")),
    Question.PLACE: (N_("Aim and turn your {tile}"), N_("Place")),
    Question.DESTINATION: (N_("Move and turn the {tile}"), N_("Done")),
    Question.TURN: (N_("Turn the {tile}"), N_("Done")),
    Question.FIRE: (N_("Aim the fire at three cells"), N_("Burn")),
    Question.SUBJECT: (N_("Choose a tile"), N_("Choose")),
    Question.PUSHED: (N_("Choose the enemy to push"), N_("Push")),
    Question.FIRST_SEGMENT: (N_("Lay down your first hidden tile"), N_("Place")),
    Question.SECOND_SEGMENT: (N_("Lay down your second hidden tile"), N_("Unfold")),
    Question.RETREAT: (N_("Your {tile} is pushed: where to?"), N_("Retreat")),
    Question.VICTIM: (N_("Choose your Assassin's victim"), N_("Strike")),
    Question.SAVED: (N_("Choose the tile to regenerate"), N_("Save")),
    Question.HIT: (N_("Which hit on the {tile} to cancel?"), N_("Choose")),
    Question.RUNE: (N_("Choose the Rune to spend"), N_("Spend")),
    Question.POISONED: (N_("Poison is scarce: who gets it?"), N_("Poison")),
}
_UNFOLD = Pick(Question.ACTION, option=Option(Verb.UNFOLD))
_SEGMENTS = (Question.FIRST_SEGMENT, Question.SECOND_SEGMENT)
_SUBJECTS = {
    OrderEffect.CHARGE: N_("Choose the Cavalry to Charge"),
    OrderEffect.MOVE: N_("Choose a friendly tile to move"),
    OrderEffect.FALSE_ORDER: N_("Choose an enemy tile to move"),
    OrderEffect.PUSH: N_("Choose the tile that pushes"),
    OrderEffect.ROTATION: N_("Choose a friendly tile to turn"),
    OrderEffect.NET: N_("Choose an enemy tile to net"),
    OrderEffect.ENTRENCHMENT: N_("Choose a friendly tile to entrench"),
    OrderEffect.PRECISE_SHOT: N_("Choose an enemy tile to shoot"),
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
    OrderEffect.CHARGE: N_("Charge, ending the turn"),
    OrderEffect.BATTLE: N_("Start a Battle"),
    MenuCommand.HINT: N_("Give me a hint"),
    MenuCommand.CLUE: N_("Give me a hint"),
    MenuCommand.RESTART: N_("Start again"),
    MenuCommand.LOG: N_("Read the whole log"),
    MenuCommand.UNDO: N_("Undo the last move"),
    MenuCommand.UNDO_TURN: N_("Undo the whole turn"),
    MenuCommand.PEEK: N_("Look into the Monolith"),
    MenuCommand.FORECAST: N_("Step through the forecast"),
    MenuCommand.LAST_BATTLE: N_("Replay the last Battle"),
    MenuCommand.STACKS: N_("See the stacks"),
    MenuCommand.PING: N_("Ping the cursor's cell"),
    MenuCommand.CLEAR_PLAN: N_("Clear the plan"),
}
_AS_IF = {Role.PLAN: N_("Plan · {move}"), Role.SUGGEST: N_("Idea · {move}")}
"""Or a waiting player would think that the move was being made."""
_BRIEF = {Verb.CHARGE: N_("Charge"), OrderEffect.CHARGE: N_("Charge"), OrderEffect.BATTLE: N_("Battle")}


def entry_label(seat_state: SeatState, entry: Pick | MenuCommand) -> str:
    state = seat_state.choices.state
    if isinstance(entry, MenuCommand) or entry.option is None:
        return _(_ENTRIES[entry])
    what, via = entry.option
    if entry.question is Question.ACTION and entry.option == USE_FEATURE:
        return _("Use a Feature")
    if via is None:
        return _(_ENTRIES.get(what, N_("Aim it")))
    if what is Verb.REGENERATE:
        return _("{wounds} from {source}").format(wounds=seat_state.wounds_of(entry), source=source_name(state, via))
    return _("{feature}: {source}").format(feature=_(_ENTRIES[what]), source=source_name(state, via))


def answer_label(question: Question) -> str:
    """Name the press that answers a question."""
    return _(_QUESTIONS[question][1])


def hiding_instruction(hiding: Hiding, *, watched: bool) -> str:
    if hiding.move is not None:
        return _("Ready")
    if not hiding.is_choosing:
        return _("Others, look away!") if watched and hiding.shows_offer else _("A good pair is ready")
    if hiding.openly:
        return _("Others, look away!") if watched else _("Choose two tiles")
    return _("Now confirm") if hiding.is_typed_out else _("Enter the arrows of two tiles")


def instruction_for(seat_state: SeatState, view: State, seating: Seating) -> str:
    role = seat_state.choices.role
    roots = seat_state.choices.tree.children
    if seat_state.draft.inspection is not None:
        return _inspection_instruction(seat_state.draft.inspection, seating)
    if seat_state.hint.answer is not None:
        return _("Looking for a hint…")
    if seat_state.shows_hint:
        return _hint_instruction(seat_state.hint)
    if question := _question(seat_state, view):
        return _(_AS_IF[role]).format(move=question) if role in _AS_IF else question
    if role is not Role.ACT:
        return _waiting_instruction(seat_state, view, seating)
    if (offer := offer_to(seat_state)) is seat_state:
        moves = [
            move for move in seat_state.plan.moves if move.verb not in (Verb.DISCARD, Verb.END)
        ] or seat_state.plan.moves
        words = _("Plan: {move}") if len(moves) == 1 else _("Plan: {count} moves, last {move}")
        return words.format(move=_gist(moves[-1]), count=len(moves))
    if offer is not None and offer.suggestion.moves:
        move = offer.suggestion.moves[-1]
        words = (
            _("{name} suggests: {move}") if move.facing is None or move.ends_turn else _("{name} suggests this move")
        )
        return words.format(name=seating.name(offer.seat), move=_gist(move))
    if offer is not None:
        return _("{name} points at a cell").format(name=seating.name(offer.seat))
    if view.turn.features_only:
        return _("No stack: Features only, then end")
    # While a move is being shown, the choices that follow it are not yet known.
    if (
        any(pick.question is Question.TILE for pick in roots)
        if roots
        else view.hands[seat_state.seat] and view.turn.plays_left
    ):
        return (
            _("Play a tile, then discard another")
            if seat_state.choices.owes_discard
            else _("Play a tile, or end your turn")
        )
    return (
        _("Use a lit tile, or end your turn")
        if any(pick.question is Question.MOVER for pick in roots)
        else _("End your turn")
    )


def _question(seat_state: SeatState, view: State) -> str:
    """Empty until a move is begun."""
    question = seat_state.question
    move = seat_state.node.move
    if seat_state.fills_the_board and not seat_state.draft.pending:
        return _("This fills the board: Battle!")
    if question is Question.ACTION and seat_state.entries[seat_state.cursor.entry :][:1] == [_UNFOLD]:
        is_full = all(seat_state.choices.state.monoliths[seat_state.choices.state.turn.seat].hidden)
        return _("After it, you can place no tile") if is_full else _("After it, place only in its empty segment")
    if seat_state.discards_to_end:
        return _("Discard a tile to end the turn")
    if question is Question.HIT and move is not None:
        return _(_QUESTIONS[question][0]).format(tile=source_name(view, move.cells[1]))
    if question is Question.DESTINATION and move is not None and move.ends_turn:
        return _("Charge: step up to an enemy")
    if (
        question in _SEGMENTS
        and view.monoliths[seat_state.choices.state.turn.seat].hidden[_SEGMENTS.index(question)] is None
    ):
        return _("Where does the empty segment go?")
    if question is Question.SUBJECT and move is not None and move.effect in _SUBJECTS:
        return _(_SUBJECTS[move.effect])
    if question is Question.ACTION and seat_state.choices.state.turn.may_redraw and seat_state.choices.role is Role.ACT:
        return _("Only Orders: you may draw again")
    if seat_state.draft.pending:
        return _("Now discard one of the others") if seat_state.draft.pending[0].kinds else _("First discard a tile")
    if question is not None:
        return _(_QUESTIONS[question][0]).format(tile=tile_name(seat_state.carried.kind) if seat_state.carried else "")
    return ""


def _hint_instruction(hint: MoveHint) -> str:
    """It names a move that no ghost shows."""
    deeds = [move for move in hint.moves if move.verb not in (Verb.DISCARD, Verb.END)] or hint.moves
    unseen = [move for move in deeds if move.verb in (Verb.PLAY, Verb.CHARGE, Verb.REDRAW, Verb.END)]
    if unseen:
        move = unseen[-1]
        name = _BRIEF.get(move.effect or move.verb)
        return _("Hint: {move}. {reason}").format(move=_(name) if name else _gist(move), reason=hint.reason)
    return _("Hint: {reason}").format(reason=hint.reason)


def _inspection_instruction(inspection: Inspection, seating: Seating) -> str:
    if inspection.what is MenuCommand.PEEK:
        return _("Others, look away!") if seating.has_rivals else _("Inside your Monolith")
    if inspection.what is MenuCommand.LOG:
        return _("Page {page} of {pages}").format(page=inspection.page + 1, pages=inspection.pages)
    if inspection.what is MenuCommand.STACKS:
        return _("What is still to come")
    step = inspection.steps[inspection.page]
    phase = _("The move") if step.view.battle is None else phase_name(step.view.battle.phase)
    words = _("Step {page} of {pages}: {step}") if step.sure else _("Step {page} of {pages}, perhaps: {step}")
    return words.format(step=phase, page=inspection.page + 1, pages=inspection.pages)


def _gist(move: Move) -> str:
    """A move in a word or two; its ghost shows the rest."""
    if move.verb is Verb.PLACE or move.verb is Verb.PLAY:
        return _(_ENTRIES[move.effect]) if move.effect in _ENTRIES else tile_name(move.kinds[0])
    return _(_ENTRIES[move.verb])


def _waiting_instruction(seat_state: SeatState, view: State, seating: Seating) -> str:
    role = seat_state.choices.role
    actor = seating.name(view.turn.seat if view.actor is None else view.actor)
    if seat_state.suggestion.moves:
        return _("Suggested to {name}").format(name=actor)
    if role is Role.SUGGEST:
        return _("Suggest a move to {name}").format(name=actor)
    if role is Role.PLAN and seat_state.plan.moves:
        return _("Add to your plan, or wait") if seat_state.choices.tree.children else _("The plan is complete")
    if role is Role.PLAN:
        return _("You are next: plan your turn") if view.turns_until(seat_state.seat) == 1 else _("Plan your turn")
    return _("{name} to move").format(name=actor)
