"""The socket on which a page subscribes to topics. docs/protocol.md describes its messages."""
