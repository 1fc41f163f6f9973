"""How many of their own mistakes wait for the person playing. It loads no search, so the home may ask."""

from casino_desktop.household.services import Services


def due_mistakes(services: Services) -> int:
    person = services.preferences.now.person.id
    services.notebooks.catch_up(person)
    return services.notebooks.of(person).waiting(services.clock.now().date())
