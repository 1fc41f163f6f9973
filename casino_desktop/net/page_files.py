"""The files of the phone's page. Nothing else is served."""


def page_file(path: str) -> tuple[str, bytes] | None:
    """The media type and the content, or None if the page has no such file."""
    return None
