% With `rules.lp` for a chart's walls alone: an answer in which rooms may yet be divided.
% Facts: divisible(C), clue(K) for a clue's cell, size(K, N), and near(K, C) for the cells that its room may have.

% The stones have to fit. `drop` would also say that all of a room's Dark cells fall as one.
beside(C, C + 1; C + 1, C) :- cell(C, _), width(W), (C + 1) \ W != 0.

% A room's first stone is free, and each further one needs walls.
{ further(C) } :- divisible(C), dark(C).
reached(C) :- further(C).

% A clue claims one whole stone, and White cells that lead there. No two claim the same cell.
{ claims(K, C) } :- near(K, C).
claims(K, K) :- clue(K).
linked(K, K) :- clue(K).
linked(K, D) :- linked(K, C), passage(C, D), claims(K, D).
:- claims(K, C), not linked(K, C).
:- cell(C, _), #count { K : claims(K, C) } > 1.
1 { root(K, C) : near(K, C) } 1 :- clue(K).
:- root(K, C), not claims(K, C).
:- root(K, C), not dark(C).
stone(K, C) :- root(K, C).
stone(K, D) :- stone(K, C), passage(C, D), dark(D), claims(K, D).
:- stone(K, C), passage(C, D), dark(D), not claims(K, D).
:- claims(K, C), dark(C), not stone(K, C).
:- size(K, N), #count { C : claims(K, C), dark(C) } != N.

% After the cells' own slots come their claims. 2 stands for none.
#show mark(2 * H * W + C, K + 3) : claims(K, C), width(W), half(H).
