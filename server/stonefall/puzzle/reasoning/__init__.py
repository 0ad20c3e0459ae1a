"""Solves a chart of any genre as a person does: by named steps, each of which can be explained.

What is known is two sets of atoms, as bit masks: those that are `on`, and those that are `off`. An atom is a
statement such as "cell 7 is Dark". A genre gives small rules, each of which reads a few atoms and concludes
more.
"""
