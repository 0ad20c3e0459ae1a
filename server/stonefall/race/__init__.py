"""A room as a value: commands, events, state, and what each viewer sees. Pure."""
