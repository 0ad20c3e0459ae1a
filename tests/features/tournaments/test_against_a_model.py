"""Whatever players, hosts and operators do, in any order, a tournament agrees with a simple model of it."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import count, permutations
from math import inf
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from stonefall.features.tournaments import entrants, erasure, programme, teams
from stonefall.features.tournaments.views import Views
from stonefall.race.refusal import Refusal
from tests.support.pure_tournament import ABSENT, ended, started, tournament_of

LIMIT_MS = 10_000
KNOCKOUT = {"knockout": True}
FORMATS = [
    ([{"weight": 0}, {}, {"weight": 3}, {}, {"weight": 2}], ("A", "B", "C")),
    ([{}, {"cut": 4}, {"weight": 2, "cut": 3}, {}], ()),
    ([{"cut": 4}, KNOCKOUT, KNOCKOUT], ()),
    ([KNOCKOUT], ()),
]
OUTCOMES = [ABSENT, ABSENT, None, None, 1000, 2000, 3000]


@dataclass(eq=False)
class Person:
    id: str
    team: int | None
    has_withdrawn: bool = False
    ruling: str | None = None
    is_banned: bool = False
    is_deleted: bool = False

    @property
    def is_in(self):
        return not (self.has_withdrawn or self.ruling or self.is_banned)


@dataclass
class Played:
    index: int
    weight: int
    """0 in a knockout."""
    cut: int | None
    field: list[Person]
    is_closed: bool
    seated: set[Person]
    pairs: list[tuple[Person, Person | None]]
    times: dict[Person, int | None] | None = None
    """Of those who came, once it has ended."""
    gone: set[Person] = field(default_factory=set)
    void: bool = False
    fixed_winners: list[Person] | None = None

    @property
    def counted(self):
        return {person: ms for person, ms in self.times.items() if person.ruling != "disqualified"}

    def winners(self):
        def merit(person):
            return (
                person.ruling == "disqualified",
                self.times.get(person) or inf,
                person not in self.times,
                person in self.gone or person not in self.seated,
                self.field.index(person),
            )

        return self.fixed_winners or [min(filter(None, pair), key=merit) for pair in self.pairs]


def step(when):
    """A rule, after which a round may start or end. So rounds go on, whichever rules are being tried."""

    def as_rule(act):
        def run(self):
            act(self)
            if self.random.random() < 0.4 and not self.is_over:
                (self.end if self.is_running else self.start)()

        run.__name__ = act.__name__
        return precondition(when)(rule()(run))

    return as_rule


class TournamentAndModel(RuleBasedStateMachine):
    """Hypothesis chooses the steps. Their details are seeded, since it would favour everyone doing alike."""

    @initialize(seed=st.integers(0, 2**32))
    def create(self, seed):
        self.random = Random(seed)
        rounds, names = self.random.choice(FORMATS)
        self.real, self.people, self.rounds = tournament_of(0, *rounds, teams=names), [], []
        self.ids, self.team_ids = map("p{}".format, count()), list(self.real.teams)
        for _ in range(self.random.randint(3, 8)):
            self.add_person()

    # What the model says.

    @property
    def finished(self):
        return [each for each in self.rounds if each.times is not None and not each.void]

    @property
    def is_running(self):
        return bool(self.rounds) and self.rounds[-1].times is None and not self.rounds[-1].void

    @property
    def is_over(self):
        return self.real.upcoming is None and not self.is_running

    def has_raced(self, person):
        return any(person in each.times for each in self.finished if each.weight or each.pairs)

    def score(self, person):
        points = time_ms = 0
        for each in self.finished:
            if each.weight and (person in each.field or not each.is_closed):
                own = each.counted.get(person)
                points += (
                    each.weight * (1 + sum((ms or inf) > own for ms in each.counted.values())) if own else 0
                )
                time_ms += own or LIMIT_MS
        return points, time_ms

    def team_score(self, team):
        total = Fraction()
        for each in self.finished:
            ours = [ms or inf for person, ms in each.counted.items() if person.team == team]
            theirs = [ms or inf for person, ms in each.counted.items() if person.team != team]
            halves = [2 * (a < b) + (a == b) for a in ours for b in theirs] or [2 * (a < inf) for a in ours]
            total += each.weight * Fraction(50 * sum(halves), len(halves) or 1)
        return total

    # What the tournament says.

    def views(self):
        return Views(self.real, frozenset(person.id for person in self.people if person.is_banned))

    def rows(self):
        by_id = {person.id: person for person in self.people}
        return {by_id[row.player]: row for row in self.views().standings}

    def history(self):
        """All that is shown of the finished rounds, for those who raced, and with no names."""
        page, rows = self.views().page(0, is_closed=False), self.rows()
        racers = [person for person in self.people if person in rows and self.has_raced(person)]
        numbers = {each.index + 1 for each in self.finished}
        return (
            [(rows[person].place, rows[person].points, rows[person].cells) for person in racers],
            [each for each in page.bracket if each.round in numbers],
            {self.team_ids[row.team - 1]: (row.place, row.points) for row in page.team_standings if numbers},
        )

    def harmlessly(self, act):
        """For whatever is not a host's order to change a result."""
        before = self.history()
        act()
        assert self.history() == before

    def any_team(self):
        return self.random.choice([None, *self.team_ids])

    def drop_out(self, person):
        person.has_withdrawn = True
        if not (self.rounds or person.ruling):
            self.people.remove(person)

    # Players and operators.

    @step(lambda self: not self.is_over and len(self.people) < 12)
    def enter(self):
        self.add_person()

    def add_person(self):
        sizes = Counter(person.team for person in self.people if not (person.has_withdrawn or person.ruling))
        wanted = self.any_team()
        person = Person(next(self.ids), wanted or min(self.team_ids, key=sizes.__getitem__, default=None))

        def act():
            self.real = entrants.entered(self.real, person.id, person.id, wanted, 0, 500)
            self.people.append(person)

        self.harmlessly(act)

    @step(lambda self: self.people and not self.is_over)
    def come_back_or_change_team(self):
        person = self.random.choice(self.people)
        wanted = self.any_team() or person.team
        is_racing = self.is_running and self.rounds[-1].weight and person in self.rounds[-1].seated
        is_barred = person.ruling or (wanted != person.team and (self.has_raced(person) or is_racing))

        def act():
            try:
                self.real = entrants.entered(self.real, person.id, person.id, wanted, 0, 500)
            except Refusal:
                assert is_barred
            else:
                assert not is_barred
                person.team, person.has_withdrawn = wanted, False

        if not (person.is_deleted or person.is_banned):
            self.harmlessly(act)

    @step(lambda self: self.people)
    def go(self):
        what = self.random.choice(["withdraw", "delete", "ban", "remove"])
        person = self.random.choice(self.people)

        def act():
            if what == "ban":
                person.is_banned = not person.is_banned
            elif what == "remove":
                self.real = entrants.removed(self.real, person.id, disqualify=False)
                person.ruling = person.ruling or "removed"
            else:
                self.real = (erasure.without_player if what == "delete" else entrants.withdrawn)(
                    self.real, person.id
                )
                person.is_deleted |= what == "delete"
                self.drop_out(person)

        self.harmlessly(act)

    # Hosts.

    @step(lambda self: self.people)
    def disqualify_or_readmit(self):
        person = self.random.choice(self.people)

        def readmit():
            self.real, person.ruling = entrants.readmitted(self.real, person.id), None

        if person.ruling == "removed":
            self.harmlessly(readmit)
        elif person.ruling:
            readmit()
        else:
            self.real, person.ruling = entrants.removed(self.real, person.id, disqualify=True), "disqualified"

    @step(lambda self: self.people and not self.is_over)
    def move_to_a_new_phone(self):
        person, phone = self.random.choice(self.people), next(self.ids)
        if not (person.ruling or person.is_deleted or person.is_banned):
            self.real = entrants.moved(
                entrants.entered(self.real, phone, "New", None, 0, 500), person.id, phone
            )
            person.id, person.has_withdrawn = phone, False

    @step(lambda self: self.people and self.team_ids)
    def correct_a_team(self):
        person = self.random.choice(self.people)
        person.team = self.random.choice(self.team_ids)
        self.real = entrants.in_team(self.real, person.id, person.team)

    @step(lambda self: self.team_ids)
    def rearrange_the_teams(self):
        kept = self.random.sample(self.team_ids, len(self.team_ids))
        kept = kept[:2] if self.random.random() < 0.5 and not self.rounds else kept

        def act():
            self.real, self.team_ids = teams.with_teams(self.real, [self.real.teams[t] for t in kept]), kept

        self.harmlessly(act)
        for person in self.people:
            person.team = person.team if person.team in kept else self.real.entrants[person.id].team

    @step(lambda self: self.rounds)
    def void(self):
        played = self.random.choice([*self.rounds, self.rounds[-1]])
        again, keep_cut = self.random.choices([True, False], k=2)
        is_latest = played is self.rounds[-1]
        if not played.void and (is_latest or not played.pairs):
            again, keep_cut = again and is_latest, keep_cut or not is_latest
            self.real = programme.voided(self.real, played.index + 1, again, keep_cut)
            played.void, played.cut = True, played.cut if keep_cut and not again else None

    def start(self):
        expected, last = self.going_on(), self.rounds[-1] if self.rounds else None
        matches = [each for each in self.finished if each.pairs]
        is_knockout = self.real.rounds[self.real.upcoming].knockout
        try:
            self.real = started(self.real, 4, drawn_from=self.views().tournament)
        except Refusal:
            assert len(expected) < 1 + is_knockout
            assert not matches
            return
        if matches:
            matches[-1].fixed_winners = matches[-1].winners()
        real, by_id = self.real.rounds[self.real.latest], {person.id: person for person in self.people}
        pairs = [(by_id[a], by_id.get(b)) for a, b in real.run.pairs]
        seated = {by_id[player] for heat in real.run.heats for player in heat.players}
        assert seated == expected - {a for a, b in pairs if b is None}
        is_closed = is_knockout or bool(last and (last.cut or last.is_closed))
        drawn, weight = [by_id[player] for player in real.run.field], 0 if is_knockout else real.weight
        self.rounds.append(Played(self.real.latest, weight, real.cut, drawn, is_closed, seated, pairs))
        if not seated:
            self.rounds[-1].times = {}

    def going_on(self):
        if matches := [each for each in self.finished if each.pairs]:
            return {person for person in matches[-1].winners() if person.is_in}
        last = self.rounds[-1] if self.rounds else None
        pool = {person for person in (last.field if last and last.is_closed else self.people) if person.is_in}
        if not (last and last.cut):
            return pool
        rows = self.rows()
        within = {p for p in pool if sum(rows[other].place < rows[p].place for other in pool) < last.cut}
        if len(within) <= last.cut or not self.finished:
            return within
        lowest = max(rows[person].place for person in within)
        return {p for p in within if rows[p].place < lowest or p in self.finished[-1].times} or within

    def end(self):
        played, real = self.rounds[-1], self.real
        by_id = {person.id: self.random.choice(OUTCOMES) for person in self.people}
        self.real = ended(real, lambda racer: by_id[real.current_id(racer)])
        played.times = {person: by_id[person.id] for person in played.seated if by_id[person.id] != ABSENT}
        played.gone = {person for person in played.seated if person.has_withdrawn or person.ruling}

    # What always holds.

    @invariant()
    def scores_and_names_are_the_models(self):
        rows = self.rows()
        for person in self.people:
            presence = "removed" if person.ruling else "withdrawn" if person.has_withdrawn else "in"
            assert self.real.entrants[person.id].presence == presence
            if person.ruling == "disqualified":
                assert person not in rows
            elif self.has_raced(person) or person.is_in:
                row = rows[person]
                assert (row.points, row.time_ms) == self.score(person)
                assert (row.name == "Anonymous") == (person.is_banned or person.is_deleted)
                assert (row.team and self.team_ids[row.team - 1]) == person.team
        stated = {each.player for each in self.views().disqualified if each.changed_result}
        assert stated >= {p.id for p in self.people if p.ruling == "disqualified" and self.has_raced(p)}

    @invariant()
    def teams_and_matches_are_the_models(self):
        page, totals = self.views().page(0, is_closed=False), list(map(self.team_score, self.team_ids))
        for row in page.team_standings:
            own = totals[row.team - 1]
            assert (row.place, row.points) == (1 + sum(other > own for other in totals), round(own))
        winners = {each.round: [match.winner for match in each.matches] for each in page.bracket}
        for each in self.finished:
            assert winners.get(each.index + 1, []) == [person.id for person in each.winners()]

    @invariant()
    def ranks_follow_the_exact_scores(self):
        rows, closed = self.rows(), [each for each in self.rounds if each.is_closed]
        matches = [each for each in self.finished if each.pairs]
        raced = {person: self.has_raced(person) for person in rows}

        def way(person):
            results = [(person in m.times, person in m.winners(), (person, None) in m.pairs) for m in matches]
            return raced[person], [person in each.field for each in closed], results

        ways = {person: way(person) for person in rows}
        for a, b in permutations(rows, 2):
            is_ahead = rows[a].place < rows[b].place
            if ways[a] == ways[b]:
                assert is_ahead == ((-rows[a].points, rows[a].time_ms) < (-rows[b].points, rows[b].time_ms))
            if raced[a] and not raced[b] and not self.is_on_a_bye(b):
                assert is_ahead
            for at, each in enumerate(matches):
                has_stopped_coming = not any(
                    b in later.times for later in matches[at:]
                ) and not self.is_on_a_bye(b)
                has_lost = a in each.winners() and b not in each.winners()
                if a in each.times and (has_stopped_coming or has_lost):
                    assert is_ahead

    def is_on_a_bye(self, person):
        """They are still in, and have had no match to come to."""
        matches = [each for each in self.finished if each.pairs]
        is_in_field = bool(self.rounds) and self.rounds[-1].is_closed and person in self.rounds[-1].field
        return is_in_field and all((person, None) in each.pairs for each in matches)


TestTournamentAndModel = TournamentAndModel.TestCase
TestTournamentAndModel.settings = settings(max_examples=150, stateful_step_count=30, deadline=None)
