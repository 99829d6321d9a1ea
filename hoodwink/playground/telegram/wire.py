"""The model in the Bot API's JSON shapes."""

import mimetypes

from hoodwink.playground.telegram.model import Button, Chat, File, Json, Message, Status, User

_ADMIN_RIGHTS = (
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
    # Newer than Bot API 10.1, and required by aiogram.
    "can_send_welcome_messages",
)
_MEMBER_RIGHTS = (
    "can_send_messages",
    "can_send_audios",
    "can_send_documents",
    "can_send_photos",
    "can_send_videos",
    "can_send_video_notes",
    "can_send_voice_notes",
    "can_send_polls",
    "can_send_other_messages",
    "can_add_web_page_previews",
    "can_react_to_messages",
    "can_edit_tag",
    "can_change_info",
    "can_invite_users",
    "can_pin_messages",
    "can_manage_topics",
)
_FIELDS_OF_STATUS: dict[Status, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": {"can_be_edited": False, "is_anonymous": False, **dict.fromkeys(_ADMIN_RIGHTS, True)},
    "member": {},
    "restricted": {"is_member": True, "until_date": 0, **dict.fromkeys(_MEMBER_RIGHTS, False)},
    "left": {},
    "kicked": {"until_date": 0},
}


def user(person: User) -> Json:
    optional = _present(last_name=person.last_name, username=person.username, language_code=person.language)
    return {"id": person.id, "is_bot": person.is_bot, "first_name": person.name} | optional


def chat(room: Chat) -> Json:
    name = "first_name" if room.type == "private" else "title"
    return {"id": room.id, "type": room.type, name: room.title} | _present(is_forum=room.forum)


def member(person: User, status: Status) -> Json:
    return {"status": status, "user": user(person)} | _FIELDS_OF_STATUS[status]


def file(stored: File) -> Json:
    return {"file_id": stored.id, "file_unique_id": f"u{stored.id}", "file_size": len(stored.content)}


def message(posted: Message, *, with_reply: bool = True) -> Json:
    body = {
        "message_id": posted.id,
        "from": user(posted.sender),
        "chat": chat_of(posted),
        "date": int(posted.time),
        **_content(posted),
        **posted.service,
        **_present(
            sender_chat=posted.sender_chat,
            edit_date=posted.edits and int(posted.edits[-1][0]),
            message_thread_id=posted.topic or _reply_thread(posted),
            is_topic_message=posted.topic is not None,
        ),
    }
    # Whatever is said in a topic replies to the topic's opening, unless it replies to something else.
    replied = posted.reply_to or posted.chat.topics.get(posted.topic or 0)
    if with_reply and replied and replied is not posted:
        body["reply_to_message"] = message(replied, with_reply=False)
    if posted.keyboard:
        body["reply_markup"] = {"inline_keyboard": [list(map(_button, row)) for row in posted.keyboard]}
    return body


def chat_of(posted: Message) -> Json:
    if posted.chat_id == posted.chat.id:
        return chat(posted.chat)
    return {"id": posted.chat_id, "type": "group", "title": posted.chat.title}


def _reply_thread(posted: Message) -> int | None:
    """In a supergroup a chain of replies has a thread id too, though it is no topic."""
    if posted.chat.type != "supergroup" or posted.chat.forum or not posted.reply_to:
        return None
    while posted.reply_to:
        posted = posted.reply_to
    return posted.id


def _content(posted: Message) -> Json:
    caption = _present(caption=posted.text, caption_entities=posted.entities)
    if photo := posted.photo:
        return {"photo": [file(photo) | {"width": photo.width, "height": photo.height}]} | caption
    if document := posted.document:
        details = _present(file_name=document.name, mime_type=mimetypes.guess_type(document.name)[0])
        return {"document": file(document) | details} | caption
    if posted.sticker:
        shape = {"type": "regular", "width": 512, "height": 512, "is_animated": False, "is_video": False}
        return {"sticker": {"file_id": "sticker", "file_unique_id": "s", "emoji": posted.sticker} | shape}
    return _present(text=posted.text, entities=posted.entities)


def _button(button: Button) -> Json:
    return _present(text=button.label, callback_data=button.data, url=button.url, style=button.style)


def _present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}
