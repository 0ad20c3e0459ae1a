% Facts: cell/1, next_to(C, D) both ways, and fixed(C, Mark) for cells that a clue decides.

{ dark(C) } :- cell(C).
:- fixed(C, 1), not dark(C).
:- fixed(C, 2), dark(C).

% The members of a `connected` set form one group, which is not empty: all are reached from the first.
:- connected(S), not member(S, C) : cell(C).
has_earlier(S, C + 1) :- connected(S), member(S, C).
has_earlier(S, C + 1) :- has_earlier(S, C), cell(C).
joined(S, C) :- connected(S), member(S, C), not has_earlier(S, C).
joined(S, D) :- joined(S, C), next_to(C, D), member(S, D).
:- connected(S), member(S, C), not joined(S, C).

% The Dark groups that hold the `seed` cells of K have `total` cells between them. `near` bounds the flood.
flooded(K, C) :- seed(K, C), dark(C).
flooded(K, D) :- flooded(K, C), next_to(C, D), dark(D), near(K, D).
:- flooded(K, C), next_to(C, D), dark(D), not near(K, D).
% Implied, but it lets a count shade a cell without search.
:- flooded(K, C), not dark(C).
:- total(K, N), #count { C : flooded(K, C) } != N.

% Each `house` holds every digit once. A cell of one holds a digit unless it is Dark.
1 { digit(C, 1..9) } 1 :- house(_, C), not dark(C).
:- house(H, _), D = 1..9, #count { C : house(H, C), digit(C, D) } != 1.
:- fixed(C, V), V > 2, not digit(C, V - 2).

#show.
#show mark(C, D + 2) : digit(C, D).
#show mark(C, 1) : dark(C).
