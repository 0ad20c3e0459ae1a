"""Everything that is kept in Redis, and the managed Redis itself."""
