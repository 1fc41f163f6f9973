#!/bin/bash
# Runs the validators over the packages in dist/, and plays the game that each holds.
# The python3 on the PATH needs the dev extra.
set -euo pipefail
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

lintian --allow-root --fail-on error,warning dist/*.deb
dpkg-deb --extract dist/*.deb "$scratch"
desktop-file-validate "$scratch"/usr/share/applications/*.desktop
appstreamcli validate --no-net "$scratch"/usr/share/metainfo/*.xml
XDG_DATA_DIRS="$scratch/usr/share" update-mime-database "$scratch/usr/share/mime"
grep -F 'application/x-casino-game:*.casino' "$scratch/usr/share/mime/globs2"
python3 packaging/smoke.py "$scratch/usr/bin/casino-desktop"

tar --extract --file dist/*.tar.xz --directory "$scratch"
python3 packaging/smoke.py "$scratch/casino-desktop/casino-desktop"
python3 packaging/smoke.py --screen weston "$scratch/casino-desktop/casino-desktop"
