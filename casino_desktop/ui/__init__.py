"""Windows, widgets and drawing. No rule of the game lives here."""

from casino_desktop.kit.overrides import guard_overrides

guard_overrides()  # here, so that it comes before any widget's class
