"""Runs in the bundle before PyInstaller's own hooks, which load Qt."""

import gc

gc.disable()  # Loading makes many objects and no garbage. The app turns it on again.
