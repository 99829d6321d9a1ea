"""Keeps other web pages out. The playground has no login, so a request's origin is its only credential."""

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

_CONTENT_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_HEADERS = {
    "Content-Security-Policy": _CONTENT_POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def same_origin_only(port: int) -> Middleware:
    # Checking the host as well defeats a foreign name that resolves to loopback.
    hosts = {name if port == 80 else f"{name}:{port}" for name in ("127.0.0.1", "localhost")}

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        own_origin = f"http://{request.host}"
        # Browsers name the origin of every POST, but not of a GET from the same site.
        origin = request.headers.get("Origin", own_origin if request.method in ("GET", "HEAD") else "")
        if request.host not in hosts or origin != own_origin:
            raise web.HTTPForbidden(
                text=f"The playground answers only its own page, http://127.0.0.1:{port}/"
            )
        return await handler(request)

    return guard


async def add_security_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
