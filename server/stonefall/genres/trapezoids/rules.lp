% Facts: counts(K, N) of the cells in scope(K, C), letter(C, 0 or 1), wall(C, D), blocked(C),
% ray(C, Row, Before, Cell) for each later cell in a row of a blocked C,
% and needs_dark(G, C) for each group G of cells that must hold a Dark one.

% A trapezoid is a middle with two ends.
end(C) :- dark(C), #count { D : next_to(C, D), dark(D) } = 1.
middle(C) :- dark(C), #count { D : next_to(C, D), dark(D) } = 2.
:- dark(C), not end(C), not middle(C).
:- next_to(C, D), end(C), end(D).
:- next_to(C, D), middle(C), middle(D).

connected(open).
member(open, C) :- cell(C), not blocked(C), not dark(C).
:- blocked(C), not member(open, D) : next_to(C, D).
sees(C, R, C) :- ray(C, R, C, _).
sees(C, R, D) :- ray(C, R, B, D), sees(C, R, B), not dark(D).
:- sees(C, _, D), blocked(D), C != D.

:- counts(K, N), #count { C : scope(K, C), dark(C) } != N.
:- letter(C, L), letter(D, L), end(C), middle(D).
:- letter(C, 0), letter(D, 1), end(C), end(D).
:- letter(C, 0), letter(D, 1), middle(C), middle(D).
:- wall(C, D), dark(C), dark(D).
:- group(G), not dark(C) : needs_dark(G, C).
