"""The look of the app, and the widgets that every page is built from."""
