"""Starts the app. A thinking process runs this file too, so it imports nothing at the top."""

if __name__ == "__main__":
    import sys

    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()

    from casino_desktop.app import main

    sys.exit(main())
