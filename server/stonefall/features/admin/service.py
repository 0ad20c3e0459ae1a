"""All that an operator can do, from the console or the command line. Each change goes into the log."""

from collections import Counter

from stonefall.features.admin.activity import Activity
from stonefall.features.admin.bodies import GenreStock, HeldSolves, ServerOverview
from stonefall.features.admin.calendar import Calendar
from stonefall.features.admin.conduct import Conduct
from stonefall.features.admin.health import storage_health
from stonefall.features.admin.live_rooms import LiveRooms
from stonefall.features.admin.log import OperatorLog
from stonefall.features.admin.sessions import OperatorSession, Sessions
from stonefall.features.admin.topic import ConsoleTopic
from stonefall.features.announcements.service import Announcements
from stonefall.features.challenges.service import Challenges
from stonefall.features.charts.service import Charts
from stonefall.features.holds.service import Holds
from stonefall.features.holds.store import SolveId
from stonefall.features.replays.service import Replays
from stonefall.features.sets.service import Sets
from stonefall.live.engine import Engine


class Console:
    """`by` is the operator's name."""

    def __init__(self, engine: Engine) -> None:
        self.sessions, self.log = Sessions(engine), OperatorLog(engine)
        self.calendar, self.live_rooms = Calendar(engine, self.log), LiveRooms(engine)
        self.conduct, self._topic = Conduct(engine, self.log), ConsoleTopic(engine, self.sessions)
        self._engine, self._activity = engine, Activity(engine)
        self._holds, self._challenges = engine.service(Holds), engine.service(Challenges)
        engine.service(Sets).is_operator = self.sessions.is_signed_in

    async def issue_link(self, by: str, name: str) -> str:
        secret = await self.sessions.issue_link(name)
        await self.log.add(by, "Made a link to the console")
        return secret

    async def enter(self, link_secret: str) -> str:
        """Gives the new session's secret."""
        secret, session = await self.sessions.enter(link_secret)
        await self.log.add(session.name, "Entered the console")
        return secret

    async def revoke(self, by: str, session_id: str) -> OperatorSession:
        session = await self.sessions.revoke(session_id)
        await self.log.add(by, f"Ended a session of {session.name}")
        return session

    async def revoke_all(self, by: str) -> None:
        await self.sessions.revoke_all()
        await self.log.add(by, "Ended every session")

    async def held_solves(self) -> HeldSolves:
        backlog = self._holds.backlog
        return HeldSolves(
            count=await self._holds.store.count(),
            oldest=tuple(await backlog.held()),
            rejected=tuple(await backlog.rejected()),
        )

    async def replay(self, by: str, viewer: str, solve: SolveId) -> bytes:
        """Whether or not the operator's own player has solved the chart. For them it is then practice."""
        replays = self._engine.service(Replays)
        found = await replays.with_names(await self._holds.find(solve))
        await self.log.add(by, f"Watched the replay of room {solve.code}, round {solve.round}", solve.player)
        return await replays.packed(solve.code, found, viewer)

    async def remove_challenge(self, by: str, challenge_id: str) -> None:
        await self._challenges.remove(challenge_id)
        await self.log.add(by, f"Removed the challenge {challenge_id}")

    async def remove_challenge_time(self, by: str, challenge_id: str, player: str) -> None:
        await self._challenges.remove_time(challenge_id, player)
        await self.log.add(by, f"Removed a time from the challenge {challenge_id}", player)

    async def overview(self) -> ServerOverview:
        counts, each = await self._engine.service(Charts).stock.counts(), self._engine.settings.stock_size
        ready = Counter[str]()
        for order, count in counts.items():
            ready[order.genre] += min(count, each)
        kinds = Counter(order.genre for order in counts)
        return ServerOverview(
            rooms=tuple(await self.live_rooms.all()),
            days=tuple(await self._activity.lately()),
            stock=tuple(GenreStock(genre, ready[genre], count * each) for genre, count in kinds.items()),
            storage=await storage_health(self._engine.store),
            announcement_warnings=tuple(await self._engine.service(Announcements).warnings()),
        )
