"""Models of people and of scripts, as timed strokes. None of them is a measurement of a person."""

from itertools import accumulate

from stonefall.genres import GENRES
from stonefall.puzzle.marks import CROSS, UNDECIDED, WHITE, with_changes
from stonefall.puzzle.reasoning.reasoner import links_of

EMPTY = (UNDECIDED, WHITE, CROSS)


def answer_of(chart):
    given = GENRES[chart.genre].draw(chart).given
    return [(slot, value) for slot, value in enumerate(chart.answer) if value != given[slot]]


def timed(strokes, pauses_ms):
    return list(zip(accumulate(pauses_ms), map(tuple, strokes), strict=False))


def fill(chart, strokes):
    """What the Fill button would add, if anything."""
    drawing = GENRES[chart.genre].draw(chart)
    marks = with_changes(drawing.given, [change for stroke in strokes for change in stroke])
    rest = [(cell, WHITE) for cell in range(len(drawing.cells)) if marks[cell] == UNDECIDED]
    return [rest] if rest else []


def very_fast_person(chart, path, random):
    """Thinks ten times as fast as par, remembers the empty cells, drags the others, and fills the rest."""
    strokes, pauses, thought_ms = [], [], 600
    for step in path:
        thought_ms += 100 * step.cost * random.lognormvariate(-0.1, 0.4)
        for value in {value for _, value in step.changes} - set(EMPTY):
            changes = [change for change in step.changes if change[1] == value]
            for stroke in [changes] if value == 1 else [[change] for change in changes]:
                strokes.append(stroke)
                pauses.append(max(100, round(thought_ms)))
                thought_ms = 0
    return timed([*strokes, *fill(chart, strokes)], [*pauses, 200])


def by_another_route(chart, path, random):
    """The changes of someone who takes any step that is open, and not the reasoner's first choice."""
    reasoner, state = GENRES[chart.genre].start(chart)
    state, made = reasoner.tidy((0, 0), state), {}
    left = [change for step in path for change in step.changes]
    answer = dict(left)
    while left := [
        change for change in left if change[0] not in made or made[change[0]] != answer[change[0]]
    ]:
        links = list(links_of(reasoner.easy, state)) or list(links_of(reasoner.medium, state))
        if links:
            found = random.choice(links).finding
            news = found.on, found.off
        else:
            slot = left[0][0]
            news = reasoner.atoms.read(with_changes((0,) * len(chart.answer), [(slot, answer[slot])]))
        state = reasoner.tidy(state, news)
        made |= {s: v for s, v in reasoner.atoms.changes(*state) if answer.get(s) == v and s not in made}
    return list(made.items())
