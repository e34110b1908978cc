"""Only this page, on this machine, may ask; and it may load nothing from elsewhere."""

import re

from flask import Response, request

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def refuse_strangers() -> Response | None:
    """Another site can send a browser here, or point a name of its own at this machine."""
    host, site = request.headers.get("Host", ""), request.headers.get("Sec-Fetch-Site", "none")
    is_link_home = (request.method, request.path, request.headers.get("Sec-Fetch-Dest")) == ("GET", "/", "document")
    if (
        re.fullmatch(r"(127\.0\.0\.1|localhost)(:\d+)?", host)
        and request.headers.get("Origin") in (None, f"http://{host}")
        and (site in ("none", "same-origin") or is_link_home)
    ):
        return None
    return Response(
        "rulepress answers only its own page, at the address that it printed.\n", 403, mimetype="text/plain"
    )


def confine(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
