"""What finished races cost in Redis, and what a backup costs in memory."""
