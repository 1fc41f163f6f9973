"""How the app presents itself on Windows and macOS, and what a person downloads there."""

import platform
import shutil
from pathlib import Path

from project import APP_ID, AUTHORS, DIST, HERE, ICONS, MIME_TYPE, NAME, TITLE, VERSION, WORK, run, size_of

COPYRIGHT = f"© {AUTHORS}"
SAVED_GAME = f"{TITLE} saved game"
LOCAL_NETWORK = {
    "en": "Casino uses your home network to play with phones and other computers in the house.",
    "nb": "Kasino bruker hjemmenettet til å spille med telefoner og andre datamaskiner i huset.",
}


def windows_version_data() -> str:
    """The text of a PyInstaller version file."""
    numbers = (*map(int, VERSION.split(".")), 0, 0)[:4]
    strings = {
        "CompanyName": AUTHORS,
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "InternalName": NAME,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    table = ", ".join(f"StringStruct{pair!a}" for pair in strings.items())
    # 0x0409 is English, and 0x04B0 Unicode.
    return (
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{table}])]), "
        "VarFileInfo([VarStruct('Translation', [0x0409, 0x04B0])])])"
    )


def info_plist() -> dict[str, object]:
    saved_game = f"{APP_ID}.game".replace("_", "-")
    return {
        "CFBundleDisplayName": TITLE,
        "CFBundleVersion": VERSION,
        "CFBundleLocalizations": ["en", "nb"],
        "LSApplicationCategoryType": "public.app-category.card-games",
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


def windows_installer(bundle: Path) -> Path:
    installer = DIST / f"{NAME}-{VERSION}-setup.exe"
    values = {
        "AUTHORS": AUTHORS,
        "BUNDLE": bundle,
        "ICON": ICONS / f"{NAME}.ico",
        "KILOBYTES": size_of(bundle) // 1024,
        "OUTPUT": installer,
        "VERSION": VERSION,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-WX", *defines, HERE / "windows" / "installer.nsi")
    return installer


def disk_image(app: Path) -> Path:
    image = DIST / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    volume = WORK / "volume"
    shutil.copytree(app, volume / app.name, symlinks=True)
    (volume / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-ov", "-format", "ULMO", "-volname", TITLE, "-srcfolder", volume, image)
    return image
