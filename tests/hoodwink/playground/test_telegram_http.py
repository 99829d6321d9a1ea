"""The Bot API over a socket, with real clients."""

import asyncio
from io import BytesIO

import httpx
import pytest
from aiohttp import web
from PIL import Image
from telegram import Bot
from telegram.error import Conflict, InvalidToken, NetworkError

from hoodwink.playground.telegram import Fault, create_app
from tests.support.served import served


@pytest.fixture
def address(telegram):
    with served(create_app(telegram)) as address:
        yield address


def connect(address, token):
    return Bot(token, base_url=f"{address}/bot", base_file_url=f"{address}/file/bot")


def png():
    picture = BytesIO()
    Image.new("RGB", (4, 3)).save(picture, "PNG")
    return picture.getvalue()


async def start_polling(telegram, bot):
    calls = len(telegram.calls)
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await telegram.changes.until(lambda: len(telegram.calls) > calls)
    return poll


def test_a_long_poll_wakes_for_news_and_files_go_both_ways(telegram, address, ana):
    async def converse():
        async with connect(address, telegram.token) as bot:
            poll = await start_polling(telegram, bot)
            ana.send_document("deck.csv", b"word,definition")
            (update,) = await poll
            await update.message.reply_photo(png(), caption="Olá")
            return await (await update.message.document.get_file()).download_as_bytearray()

    assert asyncio.run(converse()) == b"word,definition"
    assert (ana.received[0].text, ana.received[0].photo.content) == ("Olá", png())


def test_a_second_poller_ends_the_first(telegram, address):
    async def compete():
        async with connect(address, telegram.token) as one, connect(address, telegram.token) as other:
            poll = await start_polling(telegram, one)
            await other.get_updates()
            await poll

    with pytest.raises(Conflict, match="terminated by other"):
        asyncio.run(compete())


def test_a_wrong_token_and_a_dropped_connection_look_as_they_do_in_life(telegram, address):
    async def fail():
        async with connect(address, telegram.token) as bot:
            with pytest.raises(NetworkError):
                telegram.faults.fail_next(Fault.TIMEOUT_BEFORE)
                await bot.get_me()
        stranger = connect(address, "123:wrong")
        with pytest.raises(InvalidToken):
            await stranger.get_me()
        await stranger.request.shutdown()

    telegram.faults.silence = 0
    asyncio.run(fail())


def test_json_bodies_are_read_too(telegram, address, group):
    url = f"{address}/bot{telegram.token}/sendmessage"
    keyboard = {"inline_keyboard": [[{"text": "Join", "callback_data": "j"}]]}

    assert httpx.post(url, json={"chat_id": group.id, "text": "Hi", "reply_markup": keyboard}).is_success
    assert httpx.post(url, json=[]).status_code == 400
    assert group.posts[-1].buttons[0].label == "Join"


def test_a_webhook_is_retried_in_order_with_its_secret(telegram, address, bot, ana):
    seen = []

    async def receive(request):
        seen.append(
            (request.headers["X-Telegram-Bot-Api-Secret-Token"], (await request.json())["message"]["text"])
        )
        return web.Response(status=500 if len(seen) == 1 else 200)

    service = web.Application()
    service.router.add_post("/telegram", receive)
    with served(service) as service_address:
        ana.say("one")
        ana.say("two")
        bot.set_webhook(f"{service_address}/telegram", secret_token="s3cret")
        telegram.changes.wait_for(lambda: not telegram.updates)

    assert seen == [("s3cret", "one"), ("s3cret", "one"), ("s3cret", "two")]
    assert "500" in bot.get_webhook_info().last_error_message
    with pytest.raises(Conflict, match="webhook is active"):
        bot.get_updates()
    bot.delete_webhook()
    assert bot.get_updates() == ()


def test_aiogram_accepts_every_shape(telegram, address, group, ana, bruno):
    aiogram = pytest.importorskip("aiogram", reason="only the benchmarks install it")
    from aiogram.client.session.aiohttp import AiohttpSession
    from aiogram.client.telegram import TelegramAPIServer

    async def converse():
        session = AiohttpSession(api=TelegramAPIServer.from_base(address))
        async with aiogram.Bot(telegram.token, session) as bot:
            await bot.send_photo(group.id, aiogram.types.BufferedInputFile(png(), "board.png"))
            ana.forge_tap(group.posts[-1], "tap")
            ana.send_sticker()
            group.mute_bot()
            group.promote(bruno)
            return await bot.get_updates(), await bot.get_chat_administrators(group.id)

    updates, admins = asyncio.run(converse())
    assert [update.event_type for update in updates] == ["callback_query", "message", "my_chat_member"]
    assert len(admins) == 2
