"""python-telegram-bot's usual broadcast: a loop that awaits each message."""

import asyncio
import os

from telegram import Bot


async def broadcast(chats: list[str]) -> None:
    async with Bot(os.environ["TELEGRAM_BOT_TOKEN"], f"{os.environ['TELEGRAM_API_URL']}/bot") as bot:
        for chat in chats:
            await bot.send_message(chat, "The round is over.")


if __name__ == "__main__":
    asyncio.run(broadcast(os.environ["CHATS"].split()))
