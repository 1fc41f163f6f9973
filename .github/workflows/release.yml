name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu that the game supports, so that it asks for no newer glibc.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install Linux tools
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          cat packaging/linux/*-packages.txt | xargs sudo apt-get install --yes --no-install-recommends
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"

      - run: python -m pip install --editable ".[dev]"
      - run: python packaging/build.py --packages

      - name: Validate and play the Linux packages
        if: runner.os == 'Linux'
        run: packaging/linux/validate.sh
      - name: Install and play on Windows
        if: runner.os == 'Windows'
        run: |
          "$(echo dist/*-setup.exe)" //S
          python packaging/smoke.py "$LOCALAPPDATA/Programs/Casino Desktop/casino-desktop.exe"
          "$LOCALAPPDATA/Programs/Casino Desktop/casino-desktop-console.exe" --version
      - name: Open the disk image and play on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          python packaging/smoke.py "$RUNNER_TEMP/image/Casino Desktop.app/Contents/MacOS/casino-desktop"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.xz
            dist/*-setup.exe
            dist/*.dmg

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: downloads
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" downloads/* --draft --generate-notes
