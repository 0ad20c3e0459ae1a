% Facts: house/2 for the blocks, switch(S, C), pair(C, D, Dot) with Dot = white, black or none,
% link(L, C), side(L, T) for its two triplets, triplet(T, C), touches(C, T), and switch_digit(C, D).

:- house(_, C), dark(C).
:- switch(S, _), #count { C : switch(S, C), dark(C) } != 1.
:- dark(C), next_to(C, D), dark(D).

suits(white, X, Y) :- X = 1..9, Y = 1..9, |X - Y| = 1.
suits(black, X, 2 * X; black, 2 * X, X) :- X = 1..4.
suits(none, X, Y) :- X = 1..9, Y = 1..9, X != Y, not suits(white, X, Y), not suits(black, X, Y).
% A draft draws its answer first, and puts the dots in afterwards.
:- pair(C, D, Dot), digit(C, X), not digit(D, Y) : suits(Dot, X, Y); not drafting.
:- pair(C, D, Dot), digit(D, X), not digit(C, Y) : suits(Dot, X, Y); not drafting.

holds(T, D) :- triplet(T, C), digit(C, D).
closed(L) :- link(L, C), dark(C).
:- closed(L), side(L, T), side(L, U), holds(T, D), not holds(U, D).
:- not closed(L), side(L, T), side(L, U), T < U, holds(T, D), holds(U, D).

:- switch_digit(C, D), touches(C, T), dark(C), not holds(T, D).
:- switch_digit(C, D), touches(C, T), not dark(C), holds(T, D).
