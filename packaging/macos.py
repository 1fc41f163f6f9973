"""How the app presents itself on macOS, and what a person downloads there."""

import platform
import shutil
from pathlib import Path

from project import APP_ID, COPYRIGHT, DIST, MIME_TYPE, NAME, TITLE, VERSION, WORK, run

OLDEST_MACOS = "14.4"  # what the Qt in PySide6's wheel is built for
SAVED_GAME = f"{TITLE} saved game"
LOCAL_NETWORK = {
    "en": "Casino uses your home network to play with phones and other computers in the house.",
    "nb": "Kasino bruker hjemmenettet til å spille med telefoner og andre datamaskiner i huset.",
}


def info_plist() -> dict[str, object]:
    saved_game = f"{APP_ID}.game".replace("_", "-")
    return {
        "CFBundleDisplayName": TITLE,
        "CFBundleVersion": VERSION,
        "CFBundleLocalizations": ["en", "nb"],
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": COPYRIGHT,
        # Without this, macOS denies the local network in silence.
        "NSLocalNetworkUsageDescription": LOCAL_NETWORK["en"],
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": SAVED_GAME,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [saved_game],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": saved_game,
                "UTTypeDescription": SAVED_GAME,
                "UTTypeConformsTo": ["public.plain-text"],
                "UTTypeIconFile": f"{NAME}.icns",
                "UTTypeTagSpecification": {
                    "public.filename-extension": ["casino"],
                    "public.mime-type": MIME_TYPE,
                },
            }
        ],
    }


def plist_translations(folder: Path) -> list[tuple[str, str, str]]:
    """Writes the words of macOS's own question in each language, and gives them as a bundle's entries."""
    entries = []
    for language, words in LOCAL_NETWORK.items():
        path = folder / f"{language}.strings"
        path.write_text(f'"NSLocalNetworkUsageDescription" = "{words}";\n', "utf-16")
        entries.append((f"{language}.lproj/InfoPlist.strings", str(path), "DATA"))
    return entries


def disk_image(app: Path) -> Path:
    image = DIST / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    volume = WORK / "volume"
    shutil.copytree(app, volume / app.name, symlinks=True)
    (volume / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-ov", "-format", "ULMO", "-volname", TITLE, "-srcfolder", volume, image)
    return image
