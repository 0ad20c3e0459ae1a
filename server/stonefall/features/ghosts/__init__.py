"""Racing against somebody's recorded run."""
