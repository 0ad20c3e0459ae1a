"""What is kept of a room's past, and what is read from that."""
