"""Updates from Telegram, by long polling or by webhook."""
