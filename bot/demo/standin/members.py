"""`ChatMember` objects, with the fields that each status requires."""

from bot.demo.standin.errors import Json

_ADMIN_RIGHTS = (
    "manage_chat delete_messages manage_video_chats restrict_members promote_members "
    "change_info invite_users post_stories edit_stories delete_stories"
)
_MEMBER_RIGHTS = (
    "send_messages send_audios send_documents send_photos send_videos send_video_notes "
    "send_voice_notes send_polls send_other_messages add_web_page_previews react_to_messages "
    "edit_tag change_info invite_users pin_messages manage_topics"
)
_FIELDS_OF_STATUS: dict[str, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": {"is_anonymous": False, "can_be_edited": False}
    | {f"can_{right}": True for right in _ADMIN_RIGHTS.split()},
    "member": {},
    "restricted": {"is_member": True, "until_date": 0}
    | {f"can_{right}": False for right in _MEMBER_RIGHTS.split()},
    "left": {},
    "kicked": {"until_date": 0},
}

RESTRICTED_AND_GONE = "restricted, and no member"
ADMIN_STATUSES = ("creator", "administrator")
ABSENT_STATUSES = ("left", "kicked")

# The users that Telegram names as the sender when a chat is speaking.
ANONYMOUS_ADMIN: Json = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
CHANNEL_POSTER: Json = {"id": 136817688, "is_bot": True, "first_name": "Channel"}


def member_json(user: Json, status: str) -> Json:
    if status == RESTRICTED_AND_GONE:
        return member_json(user, "restricted") | {"is_member": False}
    return {"status": status, "user": user, **_FIELDS_OF_STATUS[status]}
