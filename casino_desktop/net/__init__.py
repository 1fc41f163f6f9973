"""Carries commands and snapshots between machines. `docs/protocol.md` describes the messages."""
