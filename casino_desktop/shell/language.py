"""Chooses between English and Norwegian."""

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from casino_desktop.assets import asset
from casino_desktop.text.catalogue import set_language

_NORWEGIAN = ("nb", "no", "nn")


def system_language(wanted: list[str]) -> str:
    """Returns the first of the system's languages that the app speaks."""
    codes = (name.replace("_", "-").split("-")[0].lower() for name in wanted)
    return "nb" if next((code for code in codes if code in ("en", *_NORWEGIAN)), "en") != "en" else "en"


def use_language(setting: str) -> None:
    """Switches the app to "en", "nb" or "system". English has a catalogue too, for its plurals."""
    app = QCoreApplication.instance()
    assert app is not None
    language = system_language(QLocale.system().uiLanguages()) if setting == "system" else setting
    set_language(language)
    translator = app.findChild(QTranslator, "language")
    if translator is None:
        translator = QTranslator(app)
        translator.setObjectName("language")
    app.removeTranslator(translator)
    if translator.load(str(asset("translations", f"casino_{language}.qm"))):
        app.installTranslator(translator)
    QLocale.setDefault(QLocale.system() if setting == "system" else QLocale(language))
