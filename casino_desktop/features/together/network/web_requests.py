"""Answers the HTTP requests that come to a table, and tells which have come through a proxy."""

import re
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from casino_desktop.features.together.phone.page_files import PageFile, has_libraries, page_file

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'; "
    "connect-src {sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_NO_PAGE = b"Phones cannot join this table: the host's Casino was installed without the page's encryption."
_PROXY_HEADERS = "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP", "Forwarded", "Via"
_GZIP = re.compile(r"(^|,)\s*gzip\s*(,|$|;\s*q=(?![0.]*\s*(,|$)))", re.I)


def answer(request: Request, public_url: str) -> Response | None:
    """Answers an HTTP request, or returns None to let the WebSocket's handshake go on."""
    path, host = request.path.partition("?")[0], _host(request)
    own_origins = [origin for origin in (host and f"http://{host}", public_url) if origin]
    if path == "/table":
        # Browsers always send an origin, and only our own page's is welcome. Other programs send none.
        is_ours = all(origin.lower() in own_origins for origin in request.headers.get_all("Origin"))
        return None if is_ours else response(HTTPStatus.FORBIDDEN)
    if not has_libraries():
        return response(HTTPStatus.SERVICE_UNAVAILABLE, PageFile("text/plain", _NO_PAGE))
    found = page_file(path, any(map(_GZIP.search, request.headers.get_all("Accept-Encoding"))))
    return response(HTTPStatus.OK, found, *own_origins) if found else response(HTTPStatus.NOT_FOUND)


def response(status: HTTPStatus, file: PageFile | None = None, *origins: str) -> Response:
    kind, body, encoding = file or PageFile("text/plain", status.phrase.encode())
    # Older Safaris do not count a WebSocket to the same address as 'self'.
    sockets = ["'self'", *(origin.replace("http", "ws", 1) for origin in origins)]
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        **({"Content-Encoding": encoding} if encoding else {}),
        "Vary": "Accept-Encoding",
        "Connection": "close",
        "Cache-Control": "no-cache",
        "Content-Security-Policy": _POLICY.format(sockets=" ".join(sockets)),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }
    return Response(status.value, status.phrase, Headers(headers), body)


def is_proxied(request: Request, public_url: str) -> bool:
    """Whether a request shows any sign of having come through a proxy."""
    headers = request.headers
    named = f"https://{_host(request)}".removesuffix(":443"), *map(str.lower, headers.get_all("Origin"))
    return any(name in headers for name in _PROXY_HEADERS) or (bool(public_url) and public_url in named)


def forwarded_for(request: Request) -> str:
    """The guest's address as the nearest proxy gives it, if it does. Any before that are the guest's word."""
    return ",".join(request.headers.get_all("X-Forwarded-For")).rpartition(",")[2].strip()[:64]


def _host(request: Request) -> str:
    hosts = request.headers.get_all("Host")
    return hosts[0].lower() if len(hosts) == 1 and re.fullmatch(r"[][a-zA-Z0-9.:-]+", hosts[0]) else ""
