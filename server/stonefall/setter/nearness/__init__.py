"""Whether one chart is nearly another: altered, partly typed in, turned, mirrored, or in another outline.

A chart is a set of *signs*, its clues and walls, each at a point. Two charts are laid on each other in every
way that makes their *anchors* meet: the first or the last cell, or the first or the last clue. A copy shares
a fair part of the original's signs, and far more than chance would. An empty or a sparse board shares too
few, and so resembles nothing. Pure.
"""
