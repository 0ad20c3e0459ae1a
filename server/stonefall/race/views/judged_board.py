"""Which boards a viewer may have the next step of. A step is made from the answer, as wrong marks are."""

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import Marks
from stonefall.race.refusal import Refusal
from stonefall.race.state.room import Room
from stonefall.race.views.view import View


def judged_board(view: View | None, room: Room | None, round_number: int, racer: str) -> tuple[Chart, Marks]:
    """`view` is what the viewer has been sent, and `room` is on the same timeline."""
    if not (view and room and room.race and racer in view.boards):
        raise Refusal("wrong-phase", "That board is not on show.")
    if not round_number == view.room.round == room.round:
        raise Refusal("wrong-phase", "That round is over.")
    if not view.is_judged:
        raise Refusal(
            "wrong-phase",
            "Racers can see these boards, so steps wait until the race is over."
            if room.options.visibility == "open"
            else "Steps wait until everyone who is still solving shows their board.",
        )
    if room.race.chart.answer is None:
        raise Refusal("bad-chart", "Steps need a chart that is known to have one solution.")
    if view.racers[racer].status == "solved":
        raise Refusal("wrong-phase", "That board is solved.")
    return room.race.chart, view.boards[racer].marks
