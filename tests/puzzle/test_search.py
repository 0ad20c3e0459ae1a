from stonefall.puzzle.search import answers, effort, possible_marks

EITHER = "1 { mark(0, 1); mark(1, 1) } 1. mark(2, 5). { mark(3, 1) }. :- mark(3, 1)."


def test_answers_are_white_where_a_program_shows_nothing():
    assert sorted(answers(EITHER, 4)) == [(1, 2, 5, 2), (2, 1, 5, 2)]


def test_possible_marks_are_those_of_any_answer():
    assert sorted(possible_marks(EITHER)) == [(0, 1), (1, 1), (2, 5)]
    assert possible_marks(EITHER + ":- mark(2, 5).") == ()


def test_only_a_unique_answer_has_an_effort():
    assert [effort(EITHER + more, 10) for more in ("", ":- mark(0, 1).", ":- mark(2, 5).")] == [None, 0, None]
