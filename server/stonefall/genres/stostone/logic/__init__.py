"""Solves Sto-stone as a person does: by named steps, each of which can be explained."""
