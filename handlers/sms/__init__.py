"""Texts from Twilio."""
