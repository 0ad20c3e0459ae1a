"""Sets new Sto-stone charts."""
