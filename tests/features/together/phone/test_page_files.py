import gzip
import json
import re

import pytest
from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage

from casino_desktop.assets import asset
from casino_desktop.features.together.phone import page_files
from casino_desktop.features.together.phone.page_files import PATHS, has_libraries, page_file
from scripts import make_phone_art

needs_libraries = pytest.mark.skipif(not has_libraries(), reason="the page's libraries were not fetched")
SOURCES = {
    path: page_files._load(path).body.decode()
    for path in PATHS
    if (path == "/" or path.endswith((".js", ".css"))) and path != "/libraries.js"
}


def test_the_list_is_the_pages_folder_and_nothing_else_is_served():
    own = {f"/{file.name}" for file in asset("phone").iterdir() if file.suffix not in (".html", ".ts")}
    sounds = {f"/sounds/{file.name}" for file in asset("sounds").iterdir()}
    assert set(PATHS) == own | sounds | {"/", "/icon.svg", "/words-en.json", "/words-nb.json"}
    for path in ("", "/types.d.ts", "/../translations/casino_nb.json", "//main.js", "/words-xx.json"):
        assert page_file(path) is None


@needs_libraries
def test_a_compressed_file_is_the_same_file():
    for path in PATHS:
        kind, body, encoding = page_file(path, gzipped=True)
        assert (kind, gzip.decompress(body) if encoding else body, None) == page_file(path)
    assert len(page_file("/libraries.js", gzipped=True).body) < len(page_file("/libraries.js").body) / 2


def test_with_no_libraries_there_is_no_page(monkeypatch):
    monkeypatch.delitem(page_files._FILES, "/libraries.js", raising=False)
    assert not has_libraries()
    assert [path for path in PATHS if page_file(path)] == []


def test_the_page_loads_nothing_from_elsewhere():
    assert not [path for path, text in SOURCES.items() if re.search(r"https?://|[\"'(]//", text)]


def test_every_script_that_is_needed_at_the_start_is_fetched_at_once():
    needed, unread = set(), ["main.js"]
    while unread:
        needed.add(name := unread.pop())
        unread += (
            set(re.findall(r'(?m)^(?:import|}).*"\./([\w-]+\.js)";', SOURCES.get(f"/{name}", ""))) - needed
        )
    assert set(re.findall(r'"([\w-]+\.js)"', SOURCES["/"])) == needed


def test_the_page_has_no_words_of_its_own_and_uses_all_that_it_is_given():
    given, source = json.loads(page_files._load("/words-en.json").body)["text"], "".join(SOURCES.values())
    asked = set(re.findall(r'(?:text\(|data-text=|data-label=)"(\w+)"', source))
    assert asked <= set(given)
    assert [key for key in given if f'"{key.removesuffix("Help")}"' not in source] == []
    assert not re.search(r"\w", re.sub(r"<[^>]*>", "", SOURCES["/"]))


def coarse(image):
    small = image.scaled(image.size() / 8, mode=Qt.TransformationMode.SmoothTransformation)
    small = small.convertToFormat(QImage.Format.Format_RGB32)
    return bytes(small.constBits())


@pytest.mark.parametrize("name", make_phone_art.SHEETS)
def test_the_sheets_show_the_apps_present_art(qapp, name):
    packed = QBuffer()
    make_phone_art.SHEETS[name]().save(packed, "webp", make_phone_art.QUALITY)
    fresh, kept = coarse(QImage.fromData(packed.data())), coarse(QImage(str(asset("phone", name))))
    difference = max(abs(a - b) for a, b in zip(fresh, kept, strict=True))
    assert difference < 24, "run python -m scripts.make_phone_art"
