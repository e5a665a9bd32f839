"""The chapters and their pages, made from the topics and the faction data, in the present language."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.arena.art.palette import palette
from game.arena.play.text.names import faction_name, short_name, tile_name
from game.arena.play.text.tile_text import CATEGORY_NAMES
from game.arena.rules.tiles import GIFT_PARTS, Category, Faction, OrderEffect, TileKind
from game.arena.screens.codex.diagrams import diagram_of
from game.arena.screens.codex.text import battle, features, gifts, monoliths, orders, play, symbols
from game.arena.screens.codex.topics import Example, Topic
from game.core.i18n import _, ngettext
from game.shell.draw.colours import GOLD, HEADER_TINT

_MOST_TOPICS = 4
"""More would not fit on a tile's page."""


class BlockStyle(Enum):
    """How a paragraph is set."""

    PLAIN = auto()
    HEADING = auto()
    HOUSE = auto()


class Block(NamedTuple):
    """One paragraph of a page."""

    text: str
    style: BlockStyle = BlockStyle.PLAIN
    icon: str | int | None = None


class Page(NamedTuple):
    """One page of the codex."""

    subject: Topic | TileKind | Faction
    title: str
    subtitle: str
    icon: str | int | TileKind
    blocks: tuple[Block, ...]
    example: Example | None = None
    holders: tuple[TileKind, ...] = ()
    """The tiles that have what the page is about."""


class Chapter(NamedTuple):
    """The pages under one tab."""

    title: str
    pages: tuple[Page, ...]
    colour: str = GOLD
    tint: str = HEADER_TINT


def chapters(factions: Sequence[Faction]) -> list[Chapter]:
    kinds = [kind for faction in factions for kind in faction.kinds.values()]
    traits = {kind: _traits(kind) for kind in kinds}

    def section(name: str, topics: Iterable[Topic]) -> Iterator[Page]:
        for topic in topics:
            holders = tuple(kind for kind in kinds if topic in traits[kind])
            icon = _icon(topic, holders)
            yield Page(
                subject=topic,
                title=_(topic.title),
                subtitle=name,
                icon=icon,
                blocks=tuple(_in_full(topic)),
                example=topic.example,
                holders=holders,
            )

    rules = (
        *section(_("The codex"), [play.LEGEND]),
        *section(_("The game"), play.GAME),
        *section(_("A turn"), play.TURN),
        *section(_("Battles"), battle.BATTLES),
        *section(_("Monoliths"), monoliths.MONOLITHS),
        *section(_("The end"), play.ENDING),
    )
    symbol_pages = (
        *section(_("On an edge"), symbols.EDGES.values()),
        *section(_("Feature"), (features.TOUGHNESS, *features.FEATURES.values(), features.ASSASSINATION)),
        *section(_("Marker"), symbols.MARKERS.values()),
    )
    return [
        Chapter(_("Rules"), rules),
        Chapter(_("Symbols"), symbol_pages),
        Chapter(_("Effects"), tuple(section(_("Effect of a Rune or Banner"), gifts.GIFTS.values()))),
        Chapter(_("Orders"), tuple(section(_("Order"), orders.EFFECTS.values()))),
        *map(_faction_chapter, factions),
    ]


def _icon(topic: Topic, holders: Sequence[TileKind]) -> str | int | TileKind:
    if holders and (holders[0].is_order or topic.icon is None):
        return min(holders, key=lambda kind: len(kind.effects))
    if topic.icon is not None:
        return topic.icon
    if (diagram := diagram_of(topic.example)) is None:
        return "monolith"
    hand = diagram.before.hands[0]
    return hand[-1] if hand else diagram.before.options.factions[0].banner


def _traits(kind: TileKind) -> list[Topic]:
    """What there is to explain about a tile, the least usual first."""
    edges = {name: topic for name, topic in symbols.EDGES.items() if any(getattr(kind, name))}
    topics = [
        orders.EFFECTS[effect] for effect in sorted(kind.effects, key=lambda effect: effect is OrderEffect.BATTLE)
    ]
    topics += (gifts.GIFTS[part] for part in GIFT_PARTS if kind.gift and getattr(kind.gift, part))
    if kind.assassination:
        topics.append(features.ASSASSINATION)
    topics += (edges[name] for name in ("bolts", "nets") if name in edges)
    topics += (features.FEATURES[feature] for feature in kind.features)
    if kind.toughness:
        topics.append(features.TOUGHNESS)
    if not kind.is_banner:
        topics += (edges[name] for name in ("armor", "ranged", "melee") if name in edges)
    return topics


def _in_full(topic: Topic) -> Iterator[Block]:
    yield from (Block(_(text)) for text in topic.text)
    if topic.house:
        yield Block(ngettext("House ruling", "House rulings", len(topic.house)), BlockStyle.HEADING)
        yield from (Block(_(text), BlockStyle.HOUSE) for text in topic.house)


def _faction_chapter(faction: Faction) -> Chapter:
    kinds = sorted(faction.kinds.values(), key=lambda kind: list(Category).index(kind.category))
    counts = {sort.value: sum(kind.copies for kind in kinds if kind.category is sort) for sort in Category}
    make_up = _("Banner: {banner} · Champions: {champion} · Runes: {rune} · Orders: {order}").format(**counts)
    overview = Page(
        subject=faction,
        title=faction_name(faction),
        subtitle=make_up,
        icon=faction.banner,
        blocks=(),
        holders=tuple(kinds),
    )
    colours = palette(faction.id)
    pages = (overview, *(_tile_page(faction, kind) for kind in kinds))
    return Chapter(short_name(faction), pages, colours.text, colours.face)


def _tile_page(faction: Faction, kind: TileKind) -> Page:
    topics = _traits(kind)
    if kind.is_banner:
        topics.append(play.BANNERS)
    elif len(kind.initiatives) > 1:
        topics.append(battle.INITIATIVE)
    del topics[_MOST_TOPICS:]
    blocks: list[Block] = []
    for n, topic in enumerate(topics):
        blocks.append(Block(_(topic.title), BlockStyle.HEADING, topic.icon))
        blocks += _in_full(topic) if n == 0 and len(topics) <= 2 else [Block(_(topic.text[0]))]
    sort = _("{faction} {category}").format(faction=short_name(faction), category=_(CATEGORY_NAMES[kind.category]))
    copies = ngettext("{sort} · {count} copy", "{sort} · {count} copies", kind.copies)
    subtitle = copies.format(sort=sort, count=kind.copies)
    return Page(
        subject=kind,
        title=tile_name(kind),
        subtitle=subtitle,
        icon=kind,
        blocks=tuple(blocks),
        example=topics[0].example if topics else None,
    )
