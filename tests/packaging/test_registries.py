import json

from project import ROOT


def test_the_lock_file_names_no_registry():
    """Each machine uses its own, and an address that only one can reach would break the others."""
    packages = json.loads((ROOT / "package-lock.json").read_text("utf-8"))["packages"]
    assert len(packages) > 1
    assert [name for name, package in packages.items() if "resolved" in package] == []
