def game_to_continue(services):
    """Loads the game that Continue offers the person playing."""
    entry = services.library.to_continue(services.preferences.now.person.id)
    return services.game(entry.key) if entry else None
