import json
import shutil

from casino_desktop.household.revisions import fresh_revision
from tests.support.paths import SAMPLES


def test_the_first_format_is_read_and_counted_on(home, store, clock):
    home.mkdir()
    shutil.copy(SAMPLES / "resumes-1.json", home / "resumes.json")
    assert fresh_revision(store, clock) == 40_000_000
    assert json.loads((home / "resumes.json").read_bytes()) == {"format": 1, "resumed": 4}
