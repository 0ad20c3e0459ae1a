% Facts: link(Slot, C, D), clue(C), number(C, N), and ray(C, Cell) for each cell on a ray from C.

{ line(S) } :- link(S, _, _).
ends(S, C; S, D) :- link(S, C, D).
looped(C) :- cell(C), not clue(C), not dark(C).
:- looped(C), #count { S : line(S), ends(S, C) } != 2.
:- line(S), ends(S, C), not looped(C).
:- dark(C), next_to(C, D), dark(D).
:- number(C, N), #count { D : ray(C, D), dark(D) } != N.

% One loop: there is a first cell on it, and the lines lead from there to all the others.
:- not looped(C) : cell(C).
after_first(C + 1) :- looped(C).
after_first(C + 1) :- after_first(C), cell(C).
reached(C) :- looped(C), not after_first(C).
reached(D) :- reached(C), line(S), ends(S, C), ends(S, D), C != D.
:- looped(C), not reached(C).

#show mark(S, 1) : line(S).
