"""Starts the app. A thinking process runs this file too, so it imports nothing at the top."""

if __name__ == "__main__":
    import sys

    # PyInstaller's hook for helper processes is slow to load, so the bundle runs it only in those.
    if getattr(sys, "frozen", False) and {"--multiprocessing-fork", "-c"} & set(sys.argv):
        import gc
        import multiprocessing

        gc.enable()
        __import__("pyi_rth_multiprocessing")
        multiprocessing.freeze_support()

    from casino_desktop.shell.command_line import main

    sys.exit(main())
