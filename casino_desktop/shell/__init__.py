"""The command line, the window, its menus and the home."""
