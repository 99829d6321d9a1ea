"""python-telegram-bot with its defaults: it stores nothing, and answers each tap with a toast."""

import os

from telegram import Update
from telegram.ext import Application, CallbackQueryHandler


async def echo(update: Update, context: object) -> None:
    if query := update.callback_query:
        await query.answer(query.data)


if __name__ == "__main__":
    builder = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"])
    application = builder.base_url(f"{os.environ['TELEGRAM_API_URL']}/bot").build()
    application.add_handler(CallbackQueryHandler(echo))
    application.run_polling()
