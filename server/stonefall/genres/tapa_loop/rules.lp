% Facts: corner(A, B, C) where three cells meet, window(K, C), and for each way P
% in which clue K's window can be filled, pattern(K, P) and shaded(K, P, C).

connected(loop).
member(loop, C) :- dark(C).
:- dark(C), #count { D : next_to(C, D), dark(D) } != 2.
:- corner(A, B, C), dark(A), dark(B), dark(C).

1 { chosen(K, P) : pattern(K, P) } 1 :- window(K, K).
wanted(K, C) :- chosen(K, P), shaded(K, P, C).
:- wanted(K, C), not dark(C).
:- window(K, C), dark(C), not wanted(K, C).
