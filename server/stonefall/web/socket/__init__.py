"""A room's WebSocket. docs/protocol.md describes its messages."""
