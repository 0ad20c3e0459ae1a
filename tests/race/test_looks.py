"""Each member's colour and emblem."""

from stonefall.race import commands as cmd
from stonefall.race.state.snapshot import room_of, snapshot_of
from tests.support.table import Table


def looks(table):
    return {person.id: person.look for person in table.view().room.people}


def test_a_look_stays_with_its_member_and_is_free_again_when_they_leave():
    table = Table("ana", "ben", "cy")
    table.do(cmd.Leave("ben"))
    table.do(cmd.Join("cy", "Cyril"))
    table.do(cmd.Join("dee", "Dee"))
    table.do(cmd.Join("eve", "Eve"))
    assert looks(table) == {"ana": 0, "cy": 2, "dee": 1, "eve": 3}


def test_results_keep_the_looks_through_a_checkpoint():
    table = Table("ana", "ben").start()
    table.solve("ben")
    table.solve("ana")
    table.room = room_of(snapshot_of(table.room))
    assert {result.player: result.look for result in table.view().room.results} == {"ana": 0, "ben": 1}
