"""Players who have raced before."""

from stonefall.features.players.service import Players
from stonefall.features.players.store import Played
from stonefall.race.scoring.rating import Change
from stonefall.race.state.pick import Billing

DAY_MS = 86_400_000


async def give_past(site, guest, solves=5, tests=5):
    """A solved rated race on each of the last days, ending at 1500. With no `tests`, an earlier release's."""
    store, chart = site.service(Players).store, Billing("fresh", "stostone", "6x4", "easy")
    for day in range(1, solves + 1):
        played = Played(
            "BEFORE", day, "race", site.store.clock.now() - day * DAY_MS, chart, 1, 2, 60_000, "solved"
        )
        await store.note_played(guest["id"], f"BEFORE:{day}", played)
        await store.note_rating_change(guest["id"], f"BEFORE:{day}", Change(0, 1, tests and day <= tests))
