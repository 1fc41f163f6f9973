"""The words that an option has."""

from dataclasses import dataclass

from casino_desktop.text.catalogue import translate


@dataclass(frozen=True)
class Option:
    """The words for a rule option: its title, and for each value a short name and a meaning."""

    title: str
    values: dict[str, tuple[str, str]]


def yes_or_no(title: str, on: str, off: str) -> Option:
    return Option(title, {"on": (translate("Options", "Yes"), on), "off": (translate("Options", "No"), off)})
