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
        include:
          # The container, and not the runner, decides which glibc the bundle asks for.
          - { name: linux, os: ubuntu-latest, container: "debian:12" }
          - { name: windows, os: windows-latest }
          # An app is for the processor that built it.
          - { name: macos-arm64, os: macos-latest }
          - { name: macos-x86_64, os: macos-15-intel }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          # An older Python gets no more installers, and so keeps an old OpenSSL. This has them until October 2027.
          python-version: "3.14"
          check-latest: true

      - name: Install Linux tools
        if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          cat packaging/linux/*-packages.txt | xargs apt-get install --yes --no-install-recommends
          apt-get install --yes --no-install-recommends ca-certificates npm
          python3 -m venv /venv
          echo /venv/bin >> "$GITHUB_PATH"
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
      - name: Install, play, upgrade and uninstall on Windows
        if: runner.os == 'Windows'
        run: python packaging/smoke_installer.py dist/*-setup.exe
      - name: Open the disk image and play on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          python packaging/smoke.py "$RUNNER_TEMP/image/Casino Desktop.app/Contents/MacOS/casino-desktop"

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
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
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" downloads/* --draft --generate-notes
