"""Models of people and of scripts, as timed strokes. None of them is a measurement of a person."""

from itertools import accumulate

from stonefall.genres import GENRES
from stonefall.puzzle.groups import adjacency, groups
from stonefall.puzzle.marks import CROSS, DARK, DIGIT_BASE, UNDECIDED, WHITE, with_changes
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


def drags(chart, changes):
    """The strokes that the editor needs: a drag for each patch or line, and digits singly."""
    genre = GENRES[chart.genre]
    drawing, neighbours = genre.draw(chart), genre.tiling(chart.size).neighbours
    cells = len(drawing.cells)
    strokes = [[change] for change in changes if change[1] > DIGIT_BASE]
    for value in (DARK, WHITE):
        slots = [slot for slot, each in changes if each == value]
        links = {slot: drawing.links[slot - cells] for slot in slots if slot >= cells}
        lines = groups({end for link in links.values() for end in link}, adjacency(cells, links.values()))
        patches = [
            *groups((slot for slot in slots if slot < cells), neighbours),
            *([slot for slot, link in links.items() if link[0] in line] for line in lines),
        ]
        strokes += [[(slot, value) for slot in patch] for patch in patches]
    return sorted(strokes)


def full_only(changes):
    return [change for change in changes if change[1] not in EMPTY]


def then_fill(chart, strokes):
    return [*strokes, *fill(chart, strokes)]


def by_hand(strokes, wait_ms=0):
    """Five strokes a second, and 30 ms for each further slot of a drag."""
    pauses = [170 + 30 * len(stroke) for stroke in strokes]
    return timed(strokes, [wait_ms + pauses[0], *pauses[1:]])


def delayed(strokes, lost_ms, back_ms):
    """What is made while the connection is lost arrives when it is back."""
    return [(back_ms if lost_ms <= ms < back_ms else ms, changes) for ms, changes in strokes]


def bunched(strokes, every_ms):
    """Over a connection that stalls all the time."""
    return [(ms + -ms % every_ms, changes) for ms, changes in strokes]


def step_by_step(chart, path):
    """The strokes of someone who marks all that each step gives."""
    return [stroke for step in path for stroke in drags(chart, step.changes)]


def patch_by_patch(chart, route):
    """The strokes of someone who keeps a stone or a line in their head until all of it is known."""
    turns = {change: turn for turn, change in enumerate(route)}
    strokes = drags(chart, full_only(answer_of(chart)))
    return then_fill(chart, sorted(strokes, key=lambda stroke: max(turns.get(c, 0) for c in stroke)))


def with_second_thoughts(chart, strokes, random):
    """Adds discarded trials, undos and redos, and restarts that are undone. These can have any shape."""
    drawing = GENRES[chart.genre].draw(chart)
    boards, made = [drawing.given], []

    def go_to(*targets):
        for target in targets:
            board = with_changes(drawing.given, [change for stroke in made for change in stroke])
            made.append([(slot, value) for slot, value in enumerate(target) if value != board[slot]])

    for index, stroke in enumerate(strokes[:-1]):
        boards.append(with_changes(boards[-1], stroke))
        go_to(boards[-1])
        chance = random.random()
        if chance < 0.1:
            tried = strokes[index + 1 : -1][:4]
            go_to(*accumulate(tried, with_changes, initial=boards[-1]), boards[-1])
        elif chance < 0.2:
            go_to(*boards[-2:-8:-1], *boards[-6:])
        elif chance < 0.25:
            go_to(drawing.given, boards[-1])
    return [*filter(None, made), strokes[-1]]
