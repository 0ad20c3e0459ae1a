% Facts: region(R, C), wall(C, D), and motion(R, M, C, D): the turn, mirroring and shift M takes C to D within R.

:- wall(C, D), dark(C), dark(D).

% A region's Dark cells are two shapes that do not meet.
connected((R, 0..1)) :- region(R, _).
1 { member((R, 0..1), C) } 1 :- region(R, C), dark(C).
:- member((R, 0), C), member((R, 1), D), next_to(C, D).
% Which of the two is the first is no second answer.
:- member((R, 1), C), not has_earlier((R, 0), C).

% Some motion takes the one shape onto the other.
motion(R, M) :- motion(R, M, _, _).
moved(R, M, C) :- motion(R, M, C, _).
covered(R, M, D) :- motion(R, M, _, D).
misses(R, M) :- motion(R, M), member((R, 0), C), not moved(R, M, C).
misses(R, M) :- motion(R, M), member((R, 1), D), not covered(R, M, D).
misses(R, M) :- motion(R, M, C, D), member((R, 0), C), not member((R, 1), D).
misses(R, M) :- motion(R, M, C, D), member((R, 1), D), not member((R, 0), C).
:- region(R, _), not large(R), misses(R, M) : motion(R, M).

% A large region has too many motions to list. It chooses a turn, and then a shift along each axis.
% Facts: large(R), shift(R, Axis, N), and image(R, Turn, C, A, B), where turn 0 leaves C in its place.
1 { turn(R, 0..11) } 1 :- large(R).
1 { shifted(R, X, N) : shift(R, X, N) } 1 :- shift(R, X, _).
turned(R, A, B) :- turn(R, T), member((R, 0), C), image(R, T, C, A, B).
slid(R, A + N, B) :- turned(R, A, B), shifted(R, 0, N).
landed(R, A, B + N) :- slid(R, A, B), shifted(R, 1, N).
second(R, A, B) :- member((R, 1), C), image(R, 0, C, A, B).
:- landed(R, A, B), not second(R, A, B).
:- second(R, A, B), not landed(R, A, B).
