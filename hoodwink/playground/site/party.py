"""The people on the page: one group of friends, and a relative with a plain phone."""

from typing import Literal

from hoodwink.playground.telegram import Chat, Message, NotPossible, Person, TelegramStandIn
from hoodwink.playground.twilio import TwilioStandIn

Language = Literal["en", "pt", "it"]

GROUP_TITLE = "Game night"
FRIENDS = ("Ana", "Bruno", "Chiara", "Dev")
PHONE_OWNER = "Nonna"
MAX_PLAYERS = 20


class Party:
    def __init__(self, telegram: TelegramStandIn, twilio: TwilioStandIn) -> None:
        self.telegram = telegram
        self.twilio = twilio
        self.language: Language = "en"
        self.players = [telegram.add_user(name) for name in FRIENDS]
        self.self_playing = set(self.players[1:])
        # Next to the service's own number, so that it is in a country that the service texts.
        self.phone = twilio.phone(f"{twilio.number[:-2]}{(int(twilio.number[-2:]) + 42) % 100:02}")
        # All are admins, so that whoever you play as can steer the game.
        self.group = telegram.add_group(GROUP_TITLE, self.players, admins=self.players)
        self.group.add_bot()

    def add_player(self, name: str) -> Person:
        if len(self.players) >= MAX_PLAYERS:
            raise NotPossible(f"The playground holds {MAX_PLAYERS} players")
        with self.telegram.changes.making():
            player = self.telegram.add_user(name, self.language)
            self.players.append(player)
            self.self_playing.add(player)
            player.join(self.group)
            self.group.promote(player)
        return player

    def set_self_playing(self, player: Person, self_playing: bool) -> None:
        with self.telegram.changes.making():
            if self_playing:
                self.self_playing.add(player)
            else:
                self.self_playing.discard(player)

    def set_language(self, language: Language) -> None:
        with self.telegram.changes.making():
            self.language = language
            for player in self.players:
                player.language = language

    def player(self, player_id: int) -> Person:
        for player in self.players:
            if player.id == player_id:
                return player
        raise NotPossible("There is no such player")

    def chat(self, player: Person, chat_id: int) -> Chat:
        for chat in (self.group, player.chat):
            if chat.id == chat_id:
                return chat
        raise NotPossible(f"{player.name} is not in that chat")

    def message(self, player: Person, chat_id: int, message_id: int) -> Message:
        message = self.chat(player, chat_id).by_id.get(message_id)
        if not message:
            raise NotPossible("There is no such message")
        return message
