from stonefall.puzzle.search import answers

EITHER = "1 { mark(0, 1); mark(1, 1) } 1. mark(2, 5). { mark(3, 1) }. :- mark(3, 1)."


def test_answers_are_white_where_a_program_shows_nothing():
    assert sorted(answers(EITHER, 4)) == [(1, 2, 5, 2), (2, 1, 5, 2)]
