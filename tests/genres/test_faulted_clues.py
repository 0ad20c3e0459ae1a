"""A fault names the clues that are not met, so that the page can light them."""

from dataclasses import replace
from random import Random

import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.marks import DARK, DIGIT_BASE, DIGITS, WHITE, with_changes
from stonefall.puzzle.primer import primer_of

OF_CLUES = ("wrong-", "star-repeat", "switch-digit")


def spoilt(drawing, answer, rng):
    free = [cell for cell in range(len(drawing.cells)) if not drawing.given[cell]]
    changes = [
        (cell, DIGIT_BASE + rng.choice(DIGITS) if cell in drawing.digits else rng.choice([DARK, WHITE]))
        for cell in rng.sample(free, 4)
    ]
    return with_changes(answer, changes)


@pytest.mark.parametrize("genre", GENRES.values(), ids=GENRES)
def test_a_clue_is_named_just_if_it_breaks_the_rule_when_it_stands_alone(genre):
    example, rng, named = primer_of(genre).example, Random(1), 0
    chart, drawing = example.chart, genre.draw(example.chart)
    alone = [replace(chart, clues=(clue,)) for clue in chart.clues]
    glyphs_of = {single: genre.draw(single).glyphs for single in alone}
    for _ in range(10):
        marks = spoilt(drawing, example.marks, rng)
        for fault in genre.check(chart, marks):
            # Trapezoids' letters are wrong only together.
            if fault.rule.startswith(OF_CLUES) and fault.rule != "wrong-letter":
                broken = [c for c in alone if fault.rule in {f.rule for f in genre.check(c, marks)}]
                expected = [glyph for single in broken for glyph in glyphs_of[single]]
                assert [drawing.glyphs[glyph] for glyph in fault.glyphs] == expected
                named += len(expected)
    assert named
