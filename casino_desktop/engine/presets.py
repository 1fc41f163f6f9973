"""The games that have a name. Each is one record: its options, and where it is played."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Preset:
    options: str
    countries: tuple[str, ...] = ()  # as ISO 3166 codes, its home first
    # The `option:value` words that make the game what it is. If it has any, house rules are named after it
    # only when they include one, however near to it they are otherwise.
    marks: str = ""


_FINNISH = (
    "values:nordic builds:off sweeps:cancel late-sweeps:off sweep-limit:10 ties:carry target:16 "
    "most-cards:1 most-spades:2"
)
_DILOTI = "hand:6 table-pictures:redeal equal-cards:pictures sweep-points:10 first-sweep:off point-cards:2C=1"
_KHASINO = (
    "family:african hand:10 raise-own:off build-limit:one owner-trail:late shiya:on proven-builds:on "
    "most-cards:2 most-spades:2 ties:split majorities:two-sides blank:on"
)
PRESETS = {
    "classic": Preset(""),
    "royal": Preset("values:royal"),
    "draw": Preset("draw:on"),
    "spade": Preset("target:61 most-spades:0 each-spade:1 spade-jack:1"),
    "norwegian": Preset(
        "values:nordic sweeps:cancel table-points:replace target:16 "
        "most-cards:1 most-spades:2 last-capture:1",
        ("NO",),
    ),
    "swedish": Preset(
        "values:royal builds:off sweeps:on target:16 finish:spades most-cards:1 most-spades:2 last-capture:1",
        ("SE",),
    ),
    "danish": Preset(
        "values:either spade-five:clears sweeps:on most-cards:1 last-capture:1",
        ("DK",),
        marks="values:either spade-five:clears",
    ),
    "finnish": Preset(_FINNISH, ("FI",)),
    "laisto": Preset(_FINNISH + " goal:fewest trail:must-capture", ("FI",)),
    "dominican": Preset(
        "values:royal raise-own:off equal-cards:must sweeps:cancel finish:exact",
        ("DO",),
        marks="finish:exact",
    ),
    "diloti": Preset(
        _DILOTI
        + " raise-own:off build-limit:one sweeps:on target:61 most-cards:4 most-spades:0 little-casino:0",
        ("GR", "CY"),
        marks=_DILOTI,
    ),
    "khasino": Preset(_KHASINO, ("ZA", "LS", "SZ")),
    "south-african": Preset(
        _KHASINO + " steal-sums:any pile-order:lowest owner-trail:second-deal spades:five blank:off "
        "majorities:always",
        ("ZA",),
    ),
}


def suggested_preset(country_code: str) -> str | None:
    """The first preset that is played in a country, or None."""
    return next((name for name, preset in PRESETS.items() if country_code in preset.countries), None)
