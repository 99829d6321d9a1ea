"""Whom a bot may write to, what it hears, and how fast it may talk."""

import pytest
from telegram.error import BadRequest, ChatMigrated, Forbidden, NetworkError, TimedOut

from hoodwink.playground.telegram import ApiError, Fault, NotPossible
from service.limits import RateLimits


def heard(telegram):
    return [update["message"]["text"] for update in telegram.take_updates()]


def test_a_private_chat_needs_a_start_and_no_block(bot, ana):
    with pytest.raises(Forbidden, match="can't initiate"):
        bot.send_message(ana.id, "Hello")
    ana.start()
    ana.block()
    with pytest.raises(Forbidden, match="blocked"):
        bot.send_message(ana.id, "Hello")
    ana.unblock()
    bot.send_message(ana.id, "Hello")

    changes = [update.my_chat_member for update in bot.get_updates()[1:]]
    assert [change.new_chat_member.status for change in changes] == ["kicked", "member"]
    assert [message.text for message in ana.received] == ["Hello"]


def test_a_muted_or_kicked_bot_is_told_so_and_cannot_post(bot, group):
    group.mute_bot()
    with pytest.raises(BadRequest, match="Not enough rights"):
        bot.send_message(group.id, "Hello")
    group.kick_bot()
    with pytest.raises(Forbidden, match="kicked from the group chat"):
        bot.send_message(group.id, "Hello")
    group.add_bot()
    bot.send_message(group.id, "Hello")

    changes = [update.my_chat_member for update in bot.get_updates() if update.my_chat_member]
    assert [change.new_chat_member.status for change in changes] == ["restricted", "kicked", "member"]


@pytest.mark.parametrize("announced", [True, False])
def test_an_upgraded_group_has_a_new_id(bot, group, announced):
    old_id = group.id
    group.upgrade(announced=announced)

    with pytest.raises(ChatMigrated) as migrated:
        bot.send_message(old_id, "Hello")
    assert migrated.value.new_chat_id == group.id
    notices = [update.message for update in bot.get_updates()]
    told = [(notice.chat.id, notice.migrate_to_chat_id or notice.migrate_from_chat_id) for notice in notices]
    assert told == ([(old_id, group.id), (group.id, old_id)] if announced else [])


def test_a_topic_can_be_closed_and_deleted_and_general_has_no_id(bot, telegram, ana):
    forum = telegram.add_group("Club", [ana], forum=True)
    forum.add_bot()
    games = forum.add_topic("Games")
    ana.say("/play@HoodwinkBot", forum, topic=games)
    asked = bot.get_updates()[-1].message
    assert (asked.message_thread_id, asked.is_topic_message) == (games, True)
    assert asked.reply_to_message.forum_topic_created.name == "Games"
    bot.send_message(forum.id, "Lobby", message_thread_id=games)
    assert forum.posts[-1].topic == games

    forum.close_topic(games)
    with pytest.raises(BadRequest, match="Topic_closed"):
        bot.send_message(forum.id, "Prompt", message_thread_id=games)
    forum.delete_topic(games)
    for topic in (games, 1):
        with pytest.raises(BadRequest, match="thread not found"):
            bot.send_message(forum.id, "Prompt", message_thread_id=topic)


def test_a_reply_thread_is_not_a_topic(bot, group, ana):
    group.upgrade()
    sent = bot.send_message(group.id, "Prompt")
    ana.say("Really?", group, reply_to=group.posts[-1])

    reply = bot.get_updates()[-1].message
    assert (reply.message_thread_id, reply.is_topic_message) == (sent.id, None)


def test_privacy_mode_hides_what_is_not_meant_for_the_bot(bot, telegram, group, ana):
    for text in ("chatter", "/play", "/play@OtherBot", "/play@hoodwinkbot"):
        ana.say(text, group)
    assert heard(telegram) == ["/play@hoodwinkbot"]

    bot.send_message(group.id, "Lobby")
    ana.say("/join", group)
    group.another_bot_posts()
    ana.say("/begin", group)
    ana.say("a reply", group, reply_to=group.posts[-1])
    assert heard(telegram) == ["/join", "a reply"]


def test_anonymous_admins_and_channels_hide_behind_shared_users(bot, group, ana, bruno):
    ana.say("/skip@HoodwinkBot", group, anonymous=True)
    bruno.say("/skip@HoodwinkBot", group, channel="News")

    messages = [update.message for update in bot.get_updates()]
    senders = [(message.from_user.id, message.sender_chat.title) for message in messages]
    assert senders == [(1087968824, "Friends"), (136817688, "News")]
    with pytest.raises(NotPossible):
        bruno.say("/skip", group, anonymous=True)


def test_members_and_admins_can_be_looked_up(bot, telegram, group, ana, bruno):
    carla = telegram.add_user("Carla")
    carla.join(group)
    carla.leave(group)
    group.promote(bruno)

    assert [admin.user.id for admin in bot.get_chat_administrators(group.id)] == [ana.id, bruno.id]
    assert bot.get_chat_member(group.id, carla.id).status == "left"


def test_edits_stickers_and_documents_reach_the_bot(bot, ana):
    ana.edit(ana.say("a hat"), "a small hat")
    ana.send_sticker()
    ana.send_document("deck.csv", b"word,definition", caption="/deck")

    _, edited, sticker, document = bot.get_updates()
    assert (edited.edited_message.text, sticker.message.sticker.emoji) == ("a small hat", "🙂")
    assert bot.get_file(document.message.document.file_id).file_size == 15


def test_updates_wait_until_confirmed_or_expired(bot, group, ana, clock):
    bot.send_message(group.id, "Lobby")
    ana.say("first")
    ana.forge_tap(group.posts[-1], "tap")
    ana.say("second")
    first = bot.get_updates()[0]
    assert len(bot.get_updates(offset=first.update_id + 1)) == 2

    clock.now += 151
    assert [update.message.text for update in bot.get_updates()] == ["second"]


def test_a_redelivered_update_keeps_its_id(telegram, ana):
    message = ana.say("once")
    delivered = telegram.take_updates()
    telegram.redeliver(message)

    assert telegram.take_updates() == delivered
    assert telegram.take_updates() == []


def test_flood_limits_slide(telegram, group, clock):
    telegram.flood.limits = RateLimits()

    def send():
        return telegram.call("sendMessage", {"chat_id": group.id, "text": "Hello"})

    assert [send()[0] for _ in range(4)] == [200, 200, 200, 429]
    for _ in range(17):
        clock.now += 3
        assert send()[0] == 200
    assert send()[1]["parameters"] == {"retry_after": 9}
    clock.now += 9
    assert send()[0] == 200


def test_the_bot_as_a_whole_has_a_limit(telegram):
    telegram.flood.limits = RateLimits()
    for number in range(31):
        person = telegram.add_user(f"Player {number}")
        person.start()
        telegram.call("sendMessage", {"chat_id": person.id, "text": "Hello"})

    assert [call.error for call in telegram.refusals] == ["Too Many Requests: retry after 1"]


@pytest.mark.parametrize(
    ("failure", "error", "posts"),
    [
        (Fault.SERVER_ERROR, NetworkError, 1),
        (Fault.TIMEOUT_BEFORE, TimedOut, 1),
        (Fault.TIMEOUT_AFTER, TimedOut, 2),
        (ApiError(403, "Forbidden: the group chat was deleted"), Forbidden, 1),
    ],
)
def test_a_scripted_failure_strikes_once(bot, telegram, group, failure, error, posts):
    telegram.faults.fail_next(failure, "sendMessage", to=group.id)
    bot.get_me()
    with pytest.raises(error):
        bot.send_message(group.id, "Hello")
    bot.send_message(group.id, "Hello")

    assert len(group.posts) == posts


def test_updates_can_be_reordered_between_chats_and_duplicated(telegram, ana, bruno):
    telegram.faults.at_random({Fault.REORDER: 1, Fault.DUPLICATE: 1})
    ana.say("one")
    ana.say("two")
    bruno.say("three")

    assert heard(telegram) == heard(telegram) == ["one", "three", "two"]
    assert heard(telegram) == []
