"""Which profile a name in the lobby stands for."""

from game.core.files.progress import Profile, Progress
from game.core.i18n import N_, _
from game.core.storage.profiles import ProfileStore
from game.session.seating import Seating

STOCK_NAMES = (N_("Comet"), N_("Ember"), N_("Raven"), N_("Thorn"), N_("Anvil"), N_("Frost"), N_("Wolf"), N_("Viper"))


def shown_name(profile: Profile) -> str:
    """The first profile goes by the first stock name until somebody names it."""
    return profile.name or _(STOCK_NAMES[0])


def profile_names(profiles: ProfileStore, seating: Seating, *, is_resumed: bool) -> dict[int, str]:
    """Give each person's profile by seat. The first with a name of their own takes a nameless first profile."""
    stock = [_(name) for name in STOCK_NAMES]
    first = profiles.progress.profiles[0]
    names = {seat: seating.players[seat].name for seat in seating.people}
    if is_resumed:
        names = {seat: _present_name(profiles.progress, name) for seat, name in names.items()}
    uses_the_first = any(name in ("", stock[0]) for name in names.values())
    newcomers = [name for name in names.values() if name not in stock and not profiles.progress.find(name)]
    if newcomers and not first.name and not uses_the_first:
        profiles.rename("", newcomers[0])
    alone = profiles.current.name if len(names) == 1 else None
    chosen = {seat: "" if name == stock[0] and not first.name else name or alone for seat, name in names.items()}
    return {seat: name for seat, name in chosen.items() if name is not None}


def _present_name(progress: Progress, name: str) -> str:
    """Follow a name in a save to the profile that has been renamed since."""
    if progress.find(name):
        return name
    former = [one.former_name for one in progress.profiles]
    former[0] = former[0] or _(STOCK_NAMES[0])
    renamed = (one for one, was in zip(progress.profiles, former, strict=True) if was.casefold() == name.casefold())
    return next((one.name for one in renamed if one.name), name)
