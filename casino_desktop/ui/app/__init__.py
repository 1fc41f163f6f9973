"""The window, its menus, and the way from page to page."""
