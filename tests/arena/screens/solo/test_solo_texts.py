"""Every text of the Gauntlet, the profile and the review fits its place, in each language."""

from game.arena.bots.review.turning_points import TurnVerdict
from game.arena.files.factions import built_in_factions
from game.arena.files.gauntlet import fight_level, gauntlet_rules, opponent_paths
from game.arena.play.text.names import tile_name
from game.arena.play.text.review_text import percent
from game.arena.rules.moves import Move, Verb
from game.arena.screens.solo.medals import MEDALS
from game.arena.solo import runs
from game.core.files.progress import Rating
from game.core.i18n import _
from tests.support.starts.solo import in_a_fight, missed_win, open_review, open_run, open_solo, run_after
from tools.translations import template

SENTENCES = [one.id for one in template() if any(file.endswith("review_text.py") for file, _line in one.locations)]


def longest_named(kinds):
    return max(kinds, key=lambda kind: len(tile_name(kind)))


def test_every_text_of_playing_alone_is_whole(open_driver, reader):
    driver = open_driver()
    for one in opponent_paths():
        open_run(driver, run_after(0, fighting=one, rank=3))
        reader.read(driver, _(fight_level(one).opponent.about).split()[-1])
    open_run(driver, run_after(1, rewarded=False, faction="harbingers"))
    faction = runs.faction_of(driver.scene.run)
    for reward in gauntlet_rules().rewards.values():
        driver.scene._offers = [runs.Offer(reward, longest_named(reward.change.kinds_in(faction)))] * 3
        reader.read(driver, _(reward.name))
    for one in (one for one in opponent_paths() if fight_level(one).start.options.twist):
        in_a_fight(one)(driver)
        reader.read(driver)

    driver.session.profiles.current.rating = Rating(1888, 50, 888)
    open_solo(driver)
    for _row in driver.scene.menu.rows():
        driver.tap(driver.keyboard, "dpdown")
        reader.read(driver)
    driver.tap(driver.keyboard, "dpup", "dpup", "dpup")
    for _medal in MEDALS:
        driver.tap(driver.keyboard, "dpright")
        reader.read(driver)

    reviewer = open_review(driver, missed_win()).reviewer
    tile = tile_name(longest_named(kind for one in built_in_factions().values() for kind in one.kinds.values()))
    fillings = dict.fromkeys(("count", "taken", "dealt", "better", "played", "own", "enemy", "phase", "number"), 18)
    fillings |= dict.fromkeys(("share", "before", "after"), percent(1)) | {"tile": tile, "tiles": ", ".join([tile] * 3)}
    reader.read(driver)
    key, page = reviewer._page
    for sentence, verdict in zip(SENTENCES, [*TurnVerdict] * len(SENTENCES), strict=False):
        reviewer._page = key, page._replace(sentence=_(sentence).format(**fillings), verdict=verdict)
        reader.read(driver)
    kind = longest_named(kind for one in built_in_factions().values() for kind in one.kinds.values())
    moves = (Move(Verb.PLACE, (kind,)),) * 2 + (Move(Verb.MANEUVER), Move(Verb.UNFOLD))
    reviewer._page = key, page._replace(played=page.played._replace(moves=moves))
    reader.read(driver, _("Unfold"))
    assert not reader.errors, "\n".join(sorted(reader.errors))
