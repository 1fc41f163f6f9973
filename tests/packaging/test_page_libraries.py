"""The page's libraries are fetched by the build, and are never among the project's own files."""

import json
import os
import shutil

import pytest

import page_libraries
from project import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in for npm is a shell script")


@pytest.fixture
def root(tmp_path):
    (tmp_path / page_libraries.BUNDLED).parent.mkdir(parents=True)
    (tmp_path / "packaging").mkdir()
    for name in page_libraries.INPUTS:
        shutil.copy(ROOT / name, tmp_path / name)
    return tmp_path


@pytest.fixture
def bundle(root, monkeypatch):
    """Bundles with a shell script for npm, which lies where only an environment's scripts would."""
    monkeypatch.setenv("PATH", str(root / "nowhere"))

    def bundle(script):
        (root / "npm").write_text(f"#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n")
        (root / "npm").chmod(0o755)
        page_libraries.bundle(root, root)
        return (root / page_libraries.BUNDLED).read_text().splitlines()[1:]

    return bundle


def making(text):
    return f"mkdir -p resources/phone; echo {text} >resources/phone/libraries.js"


def test_it_is_made_once_for_each_state_of_the_lock(root, bundle):
    assert bundle(making("first")) == bundle(making("second")) == ["first"]
    (root / "package-lock.json").write_text("{}")
    assert bundle(making("third")) == ["third"]


def test_a_failure_names_its_cause_and_leaves_no_older_libraries(root, bundle):
    bundle(making("first"))
    (root / "package-lock.json").write_text("{}")
    with pytest.raises(page_libraries.NotFetched, match="no route"):
        bundle("echo no route >&2; exit 1")
    assert list((root / page_libraries.BUNDLED).parent.iterdir()) == []


def test_with_no_npm_it_says_so(root, bundle):
    with pytest.raises(page_libraries.NotFetched, match="npm is not installed"):
        page_libraries.bundle(root, root)


def test_every_library_that_goes_into_the_page_is_locked_and_has_its_notice():
    packages = json.loads((ROOT / "package-lock.json").read_text("utf-8"))["packages"]
    shipped = {
        name.removeprefix("node_modules/"): package
        for name, package in packages.items()
        if name and not package.get("dev") and "esbuild" not in name
    }
    assert shipped and all(package["integrity"] for package in shipped.values())
    notices = {path.stem for path in (ROOT / "resources" / "licences").iterdir()}
    assert {name[1:].replace("/", "-") for name in shipped} <= notices
