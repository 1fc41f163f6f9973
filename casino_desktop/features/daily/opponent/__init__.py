"""The daily deal's opponent: `casual` as release 1.0 had it, for two under Classic rules.

A date's deal must meet the same replies for ever, so this shares nothing with the levels. Never tune it.
"""
