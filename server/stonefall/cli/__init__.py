"""The `stonefall` command."""
