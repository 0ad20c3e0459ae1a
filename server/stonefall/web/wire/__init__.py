"""The messages of the WebSocket and the bodies of the HTTP API. docs/protocol.md describes them."""
