% Facts: width/1, half/1 (of the height), cell(C, Region), next(C, D) for the cell after C in its region,
% passage(C, D) both ways, wall(C, D), number(Region, N), and `drop` unless only column totals are wanted.

{ dark(C) } :- cell(C, _).
:- wall(C, D), dark(C), dark(D).
:- number(R, N), #count { C : dark(C), cell(C, R) } != N.

% Each region has one stone: every Dark cell is reached from the region's first.
:- cell(_, R), not dark(C) : cell(C, R).
after_dark(D) :- next(C, D), dark(C).
after_dark(D) :- next(C, D), after_dark(C).
reached(C) :- dark(C), not after_dark(C).
reached(D) :- reached(C), passage(C, D), dark(D).
:- dark(C), not reached(C).

% above(C, N): at least N Dark cells lie above C. It is a chain down each column, and ends one row past the floor.
above(C, 0) :- cell(C, _).
above(C + W, N) :- above(C, N), cell(C, _), width(W).
above(C + W, N + 1) :- above(C, N), dark(C), width(W), half(H), N < H.
:- dark(C), above(C, H), half(H).
:- width(W), half(H), X = 0..W - 1, not above(2 * H * W + X, H).
% Implied, but it lets the solver count without search.
:- width(W), half(H), X = 0..W - 1, #count { C : dark(C), C \ W = X } != H.

% The stones fit exactly if Dark cells side by side have equally many above them.
beside(C, C + 1; C + 1, C) :- drop, cell(C, _), width(W), (C + 1) \ W != 0.
:- beside(C, D), dark(C), dark(D), above(C, N), not above(D, N).
% Implied, but a large room needs it: a stone falls as one, so all its cells have equally many White cells above.
gaps(R, C / W - N) :- drop, cell(C, R), dark(C), above(C, N), not above(C, N + 1), width(W).
:- cell(_, R), #count { N : gaps(R, N) } > 1.

#show.
#show mark(C, 1) : dark(C).
