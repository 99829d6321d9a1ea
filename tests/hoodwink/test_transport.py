import asyncio

import pytest
from aiohttp import web
from telegram import Bot
from telegram.error import NetworkError

from hoodwink.transport import AiohttpRequest
from tests.support.served import served


@pytest.mark.parametrize("status", [401, 403, 404])
def test_a_proxys_error_page_is_not_taken_for_a_wrong_token_or_a_lost_chat(status):
    async def page(request):
        return web.Response(status=status, text="<html>Not now</html>", content_type="text/html")

    async def send(url):
        async with AiohttpRequest(url, 5) as request:
            await Bot("1:token", f"{url}/bot", request=request).send_message(1, "hello")

    proxy = web.Application()
    proxy.router.add_post("/{path:.*}", page)
    with served(proxy) as url, pytest.raises(NetworkError, match=f"HTTP {status} from something other"):
        asyncio.run(send(url))
