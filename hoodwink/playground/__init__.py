"""Local stand-ins for Telegram and Twilio, and a page to play on them."""
