"""The HTTP server: the channels' webhooks, health and metrics."""

import hmac
import ipaddress
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from hoodwink.health import ailments, render_metrics
from hoodwink.ports import listen
from hoodwink.settings import Settings
from service.core.service import Service
from service.store.errors import StoreUnavailable

# Telegram's largest update, a long message replying to another, is well under this.
MAX_BODY_BYTES = 256 * 1024
FORWARDED = ("Forwarded", "X-Forwarded-For", "X-Real-IP")


def create_app(settings: Settings, service: Service, routes: list[web.RouteDef]) -> web.Application:
    async def healthz(request: web.Request) -> web.Response:
        found = await ailments(service)
        return web.json_response({"ok": not found, "failing": list(found)}, status=503 if found else 200)

    async def metrics(request: web.Request) -> web.Response:
        if not _may_read_metrics(settings, request):
            raise web.HTTPForbidden(text="set HOODWINK_METRICS_TOKEN, and send it as a bearer token")
        try:
            return web.Response(
                body=await render_metrics(service), content_type="text/plain", charset="utf-8"
            )
        except StoreUnavailable:
            raise web.HTTPServiceUnavailable from None

    app = web.Application(client_max_size=MAX_BODY_BYTES)
    app.add_routes([*routes, web.get("/healthz", healthz), web.get("/metrics", metrics)])
    return app


@asynccontextmanager
async def serving(settings: Settings, service: Service, routes: list[web.RouteDef]) -> AsyncIterator[None]:
    # Shared, so that any number of bots can run on one machine with the same settings.
    socket = listen(settings.hoodwink_host, settings.hoodwink_port, shared=True)
    runner = web.AppRunner(create_app(settings, service, routes), access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        await web.SockSite(runner, socket).start()
        yield
    finally:
        await runner.cleanup()


def _may_read_metrics(settings: Settings, request: web.Request) -> bool:
    if token := settings.hoodwink_metrics_token:
        offered = request.headers.get("Authorization", "").encode(errors="replace")
        return hmac.compare_digest(offered, f"Bearer {token}".encode())
    # A public address means a proxy, which can make everyone look local.
    local = request.remote is not None and ipaddress.ip_address(request.remote).is_loopback
    proxied = any(header in request.headers for header in FORWARDED)
    behind_proxy = settings.hoodwink_public_url and not settings.hoodwink_public_url.startswith(
        "http://127.0.0.1"
    )
    return local and not proxied and not behind_proxy
