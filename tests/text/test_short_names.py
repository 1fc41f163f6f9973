import pytest

from casino_desktop.text.short_names import name_parts, short_name


@pytest.mark.parametrize(
    "table",
    [
        ["Bestemor |Ingrid", "Bestefar |Olav", "|Christopher"],
        ["Beste|mor", "Beste|far"],
        ["|Bestemor", "Bestemor |Ingrid"],
        ["Christophe|r", "Christophe|", "|Ola"],
        ["Anne Mari|e", "Anne Mari|t", "Anne |Lise"],
        ["Beste|mor Ola", "Beste|far Ola"],
        ["Andr|e\N{COMBINING ACUTE ACCENT}", "Andr|e\N{COMBINING GRAVE ACCENT}"],
    ],
)
def test_a_name_is_split_before_what_tells_it_from_the_others(table):
    names = [name.replace("|", "") for name in table]
    wanted = [f"|{name[:-1]}" if name.endswith("|") else name for name in table]
    assert ["|".join(name_parts(name, names)) for name in names] == wanted


@pytest.mark.parametrize(
    ("names", "wanted"),
    [
        (["Bestemor Ingrid", "Bestefar Olav"], ["Bestemor Ingrid", "Bestefar Olav"]),
        (["Bestemor Ingrid Berg", "Bestemor Ingeborg Berg"], ["Bestemor Ingrid", "Ingeborg Berg"]),
        (["Anne Marie Kristoffersen", "Anne Marie Kristiansen"], ["An…offersen", "An…iansen"]),
        (["Ola Kristoffersen Berg", "Mia"], ["Ola", "Mia"]),
        (["Ola Kristoffersen Berg", "Ola"], ["Ola Kristoffers…", "Ola"]),
        (["Berg-familien👨‍👩‍👧"], ["Berg-familien…"]),
    ],
)
def test_long_names_are_shortened_and_still_differ(names, wanted):
    assert [short_name(name, names) for name in names] == wanted
