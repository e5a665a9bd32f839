"""Every card, prompt and saying of The Monolith is whole in each language."""

import random
from itertools import product

import pytest
from pygame import FRect

from game.core.i18n import _
from game.the_monolith.files.cards import built_in_cards
from game.the_monolith.play.components.effects import ShownCard
from game.the_monolith.play.layout import Layout
from game.the_monolith.play.prompts.prompt import Style
from game.the_monolith.play.render.cards import CARD_SIZE
from game.the_monolith.play.render.foot import note_area
from game.the_monolith.play.targets import CardTarget
from game.the_monolith.play.text.cards import card_text, effect_text
from game.the_monolith.rules.cards import Deck
from game.the_monolith.rules.play import apply_legal
from tests.support.monolith import armed_start, monolith_level, monolith_start, random_move
from tests.support.monolith_play import follow_the_lesson, seat_state_of, start_match, until_prompted, world_of


def assert_no_errors(reader):
    assert not reader.errors, "\n".join(sorted(reader.errors))


def test_every_codex_page_and_every_card_is_whole(open_monolith, reader):
    driver = open_monolith()
    driver.choose(driver.keyboard, _("Codex"))
    codex, cards = driver.scene, []
    for number, chapter in enumerate(codex.chapters):
        for index, page in enumerate(chapter.pages):
            codex.chapter, codex.index = number, index
            reader.read(driver, page.text)
            cards += filter(None, [page.card])
    start_match(driver, monolith_level().start)
    world = world_of(driver)
    for card in cards:
        world.delete_all(ShownCard)
        world.create_entity(ShownCard(0, card))
        reader.read(driver, effect_text(card))
        on_the_card = [line for line in driver.app.viewport.written if effect_text(card).endswith(line.text)]
        assert on_the_card[-1].area.bottom < driver.app.viewport.point(0, 470 + CARD_SIZE[1] / 2)[1], card.id
    assert_no_errors(reader)


def test_every_divination_is_whole_in_the_row_and_when_inspected(open_monolith, reader):
    driver = open_monolith()
    ids = list(built_in_cards().decks[Deck.DIVINATION])
    for first in range(0, len(ids), 4):
        start = monolith_level(row=[{"card": card} for card in ids[first : first + 4]]).start
        for pad in start_match(driver, start).values():
            pad.detach()
        for offer in start.row:
            for seat in (0, 2):
                seat_state_of(driver, seat).point_at(CardTarget(offer.card))
                seat_state_of(driver, seat).cursor.awake_for = 1
            reader.read(driver, card_text(offer.card))
    assert_no_errors(reader)


def test_the_lesson_is_whole(open_monolith, reader):
    driver = open_monolith()
    driver.choose(driver.keyboard, _("Learn"))
    follow_the_lesson(driver, driver.keyboard, lambda: reader.read(driver))
    assert_no_errors(reader)


def test_every_kind_of_prompt_is_whole(open_monolith, reader):
    driver, met = open_monolith(), set()
    for seed in range(8):
        rng, moves = random.Random(seed), []
        start = armed_start(4, rng) if seed else monolith_start(4, seed)
        state = start.copy()
        while state.actor is not None:
            if (kind := (type(state.decision), state.phase)) not in met:
                met.add(kind)
                read_the_prompt(driver, reader, start, moves)
            moves.append(random_move(state, rng))
            apply_legal(state, moves[-1])
    assert len(met) > 15
    assert_no_errors(reader)


def read_the_prompt(driver, reader, start, moves):
    pads = start_match(driver, start, moves=moves)
    acting = until_prompted(driver)
    reader.read(driver)
    if acting.prompt.style is not Style.TRAY:
        for option in (*acting.prompt.options[:1], *acting.prompt.extras):
            acting.pop_up, acting.index = (option,), 0
            reader.read(driver, option.label, option.about)
        acting.pop_up = ()
        driver.tap(pads[acting.seat], "y")
        for index in range(len(acting.pop_up)):
            acting.index = index
            reader.read(driver)
    for pad in pads.values():
        pad.detach()


@pytest.mark.parametrize("seats", [3, 4])
def test_the_longest_note_hides_neither_the_acting_cursor_nor_its_own(seats):
    state = monolith_start(seats, 0)
    layout = Layout(state.board)
    spaces = [layout.space_area(space) for space in state.board.spaces]
    for panel, *cursors in product(layout.panels, spaces, spaces):
        area = note_area(panel, (460, 286), cursors)
        assert area.collidelist(cursors) < 0 and FRect(0, 0, 1920, 900).contains(area), (panel, cursors)
