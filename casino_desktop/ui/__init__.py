"""Windows, widgets and drawing. No rule of the game lives here."""
