"""The judging of commands. Each rule gives events or raises a Refusal."""
