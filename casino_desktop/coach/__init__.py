"""What the coach knows: reasons, chances and verdicts on moves."""
