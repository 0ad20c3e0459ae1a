% Facts: edge(E, C, D) with D = beyond on the outline, ends(E, Vertex), number(C, N),
% and ray(C, Before, Cell) for each cell on a ray from C. Dark is inside.

wall(E) :- edge(E, C, D), dark(C), not dark(D).
wall(E) :- edge(E, C, D), dark(D), not dark(C).
:- ends(_, V), #count { E : wall(E), ends(E, V) } > 2.

% A wall that never meets itself is one loop if the inside is one piece and has no hole.
connected(inside).
member(inside, C) :- dark(C).
outside(C) :- edge(_, C, beyond), not dark(C).
outside(D) :- outside(C), next_to(C, D), not dark(D).
:- cell(C), not dark(C), not outside(C).

sees(C, C) :- number(C, _).
sees(C, D) :- ray(C, B, D), sees(C, B), dark(C), dark(D).
sees(C, D) :- ray(C, B, D), sees(C, B), not dark(C), not dark(D).
:- number(C, N), #count { D : sees(C, D) } != N.
