"""Playing alone: a room with one seat, which starts as it is made."""
