% Facts: house/2 for the dodecagons, black(C), sum(S, N), star(S, C) for each cell of a clued star,
% and way(S, W) with part(S, W, D) for each set of digits that makes the sum.

:- black(C), dark(C).
:- dark(C), next_to(C, D), dark(D).

% Choosing a set, where a #sum would do, spares the search what a person sees at once.
1 { chosen(S, W) : way(S, W) } 1 :- sum(S, _).
needs(S, D) :- chosen(S, W), part(S, W, D).
:- needs(S, D), #count { C : star(S, C), digit(C, D) } != 1.
:- star(S, C), digit(C, D), not needs(S, D).
