"""Play through magic-wormhole's mailbox and relay. `docs/far-away.md` describes it."""
