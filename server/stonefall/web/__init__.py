"""HTTP routes, the WebSocket and its messages."""
