"""aiogram with its defaults: it stores nothing, and answers each tap with a toast."""

import os

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import CallbackQuery


async def echo(query: CallbackQuery) -> None:
    await query.answer(query.data)


if __name__ == "__main__":
    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["TELEGRAM_API_URL"]))
    dispatcher = Dispatcher()
    dispatcher.callback_query.register(echo)
    dispatcher.run_polling(Bot(os.environ["TELEGRAM_BOT_TOKEN"], session))
