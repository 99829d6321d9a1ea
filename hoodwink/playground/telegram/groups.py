"""What can happen to a group."""

from hoodwink.playground.telegram import wire
from hoodwink.playground.telegram.errors import NotPossible
from hoodwink.playground.telegram.model import Chat, Json, Message, Status, User
from hoodwink.playground.telegram.world import World

_GROUP_IDS = -4_000_000_000
_SUPERGROUP_IDS = -1_002_000_000_000


class Group(Chat):
    """Stays the same object through an upgrade. Wherever `by` is left out, the owner acts."""

    def __init__(self, world: World, title: str, owner: User, *, supergroup: bool, forum: bool) -> None:
        chat_id = (_SUPERGROUP_IDS if supergroup else _GROUP_IDS) - next(world.serials)
        super().__init__(chat_id, "supergroup" if supergroup else "group", title, forum=forum)
        self._world = world
        self.owner = owner

    @property
    def posts(self) -> list[Message]:
        """The bot's messages."""
        return [message for message in self.messages if message.sender is self._world.bot]

    def add_bot(self, by: User | None = None, *, admin: bool = False) -> None:
        with self._world.changes.making():
            self._set_bot_status("administrator" if admin else "member", by)
            self._announce({"new_chat_members": [wire.user(self._world.bot)]}, by)

    def kick_bot(self, by: User | None = None, *, ban: bool = True) -> None:
        with self._world.changes.making():
            self._announce({"left_chat_member": wire.user(self._world.bot)}, by)
            self._set_bot_status("kicked" if ban else "left", by)

    def mute_bot(self, by: User | None = None) -> None:
        self._set_bot_status("restricted", by)

    def unmute_bot(self, by: User | None = None) -> None:
        self._set_bot_status("member", by)

    def promote(self, person: User) -> None:
        with self._world.changes.making():
            self.members[person.id] = "administrator"

    def rename(self, title: str) -> None:
        with self._world.changes.making():
            self.title = title
            self._announce({"new_chat_title": title})

    def another_bot_posts(self) -> None:
        """In privacy mode, bare commands now go to that bot until ours posts again."""
        self.bot_posted_last = False

    def upgrade(self, *, announced: bool = True) -> None:
        """Become a supergroup. Unannounced, the bot learns of it only from a send error."""
        if self.type != "group":
            raise NotPossible(f"{self.title} is a supergroup already")
        with self._world.changes.making():
            old_id, new_id = self.id, _SUPERGROUP_IDS - next(self._world.serials)
            if announced:
                self._announce({"migrate_to_chat_id": new_id})
            self.id, self.type = new_id, "supergroup"
            self._world.chats[new_id] = self
            # Message ids start again, so an old one may now name another message.
            self.by_id, self.last_message_id = {}, 0
            if announced:
                self._announce({"migrate_from_chat_id": old_id})

    def add_topic(self, name: str) -> int:
        if not self.forum:
            raise NotPossible(f"{self.title} is not a forum")
        with self._world.changes.making():
            # A topic's id is that of its opening message, and 1 is taken by General.
            self.last_message_id = max(self.last_message_id, 1)
            topic = self.last_message_id + 1
            created = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
            self.topics[topic] = self._announce(created, topic=topic)
        return topic

    def close_topic(self, topic: int) -> None:
        with self._world.changes.making():
            self.closed_topics.add(topic)
            self._announce({"forum_topic_closed": {}}, topic=topic)

    def delete_topic(self, topic: int) -> None:
        """Its messages go with it, and bots are never told."""
        with self._world.changes.making():
            del self.topics[topic]
            self.messages[:] = [message for message in self.messages if message.topic != topic]
            self.by_id = {message.id: message for message in self.by_id.values() if message.topic != topic}

    def _set_bot_status(self, status: Status, by: User | None) -> None:
        with self._world.changes.making():
            self._world.set_bot_status(self, status, by or self.owner)

    def _announce(self, service: Json, by: User | None = None, topic: int | None = None) -> Message:
        return self._world.post(Message(chat=self, sender=by or self.owner, service=service, topic=topic))
