"""The look of the app, and the widgets that every page is built from."""

from casino_desktop.kit.overrides import guard_overrides

guard_overrides()  # every widget's module imports the kit, so this comes before any widget's class
