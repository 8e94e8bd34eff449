"""A group, and what its admins can do to it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from telegram.constants import ChatID, ForumIconColor
from typing_extensions import override

from bot.demo.standin.chat import ADMIN_STATUSES, RESTRICTED_AND_GONE, Account, Chat, Message
from bot.demo.standin.errors import ApiError, BadRequest, Json

ABSENT_STATUSES = ("left", "kicked")
# Telegram names this user as the sender when an admin speaks as the group.
ANONYMOUS_ADMIN: Json = {"id": ChatID.ANONYMOUS_ADMIN.value, "is_bot": True, "first_name": "Group"}


@dataclass(eq=False, repr=False)
class Group(Chat):
    """A group, whose methods send the bot what Telegram would, in the first admin's name."""

    title: str
    forum: bool
    _add_supergroup: Callable[[str], "Group"]
    statuses: dict[Account, str] = field(default_factory=dict)
    upgraded_to: "Group | None" = None
    bot_posted_last: bool = False  # in privacy mode, only that bot gets a bare /command
    hides_members: bool = False  # Telegram promises look-ups of members only to an admin bot
    tells_departures: bool = True  # a large group gets no service message when someone leaves
    hidden_admins: set[Account] = field(default_factory=set)  # anonymous: reported as no members
    general_is_open: bool = True
    _topic_is_open: dict[int, bool] = field(default_factory=dict)

    @property
    def members(self) -> list[Account]:
        """Everyone who is in the group now, admins included and the bot left out."""
        return list(self.statuses)

    @property
    def admins(self) -> list[Account]:
        """The group's creator and administrators, without the bot."""
        return [person for person, status in self.statuses.items() if status in ADMIN_STATUSES]

    def promote(self, person: Account) -> None:
        """Make the person an administrator; only an admin bot is told."""
        self.change_status(person, "administrator", self._first_admin())

    def demote(self, person: Account) -> None:
        """Make the person an ordinary member; only an admin bot is told."""
        self.change_status(person, "member", self._first_admin())

    def promote_bot(self) -> None:
        """Make the bot an administrator, so that it hears every message and change of members."""
        self.change_bot_status("administrator", self._first_admin())

    def mute_bot(self) -> None:
        """Restrict the bot, so that its sends and edits are refused."""
        self.change_bot_status("restricted", self._first_admin())

    def unmute_bot(self) -> None:
        """Make the bot an ordinary member again, which may post."""
        self.change_bot_status("member", self._first_admin())

    def remove_bot(self) -> None:
        """Ban the bot, so that every call about this group is refused."""
        self.change_bot_status("kicked", self._first_admin())
        self.send_service_message(self._first_admin(), left_chat_member=self.platform.me)

    def add_bot(self, by: Account | None = None) -> None:
        """Add the bot as an ordinary member, unless it is already here."""
        if self.bot_status in ABSENT_STATUSES:
            actor = by.introduce() if by else self._first_admin()
            self.change_bot_status("member", actor)
            self._tell_bot(actor, new_chat_members=[self.platform.me])

    def rename(self, title: str) -> None:
        """Change the title, which the bot learns from a service message."""
        self.title = title
        self._tell_bot(self._first_admin(), new_chat_title=title)

    def upgrade(self) -> "Group":
        """Become a supergroup: a new chat, with the same people and listeners but no messages."""
        if self.kind != "group" or self.upgraded_to:
            raise ValueError(f"{self!r} is no basic group")
        new = self.upgraded_to = self._add_supergroup(self.title)
        new.statuses = dict(self.statuses)
        new._listeners = self._listeners
        if self.bot_status not in ABSENT_STATUSES:
            new.change_bot_status(self.bot_status, self._first_admin())
        self._tell_bot(self._first_admin(), migrate_to_chat_id=new.id)
        new._tell_bot(ANONYMOUS_ADMIN, sender_chat=new.to_json(), migrate_from_chat_id=self.id)
        return new

    def add_topic(self, name: str) -> int:
        """Open a topic in this forum, and return its thread id."""
        if not self.forum:
            raise ValueError(f"{self!r} is no forum")
        topic = next(self.message_ids)
        created = {"name": name, "icon_color": ForumIconColor.BLUE.value}
        self._set_topic(topic, is_open=True, message_id=topic, forum_topic_created=created)
        return topic

    def close_topic(self, topic: int) -> None:
        """Close the topic, so that the bot's messages to it are refused."""
        self._set_topic(topic, is_open=False, forum_topic_closed={})

    def delete_topic(self, topic: int) -> None:
        """Delete the topic and its messages, without telling the bot."""
        del self._topic_is_open[topic]
        for message in self.messages:
            if message.topic == topic:
                self.remove(message)

    def change_status(self, person: Account, status: str, by: Json) -> None:
        """Set the person's `ChatMember.status` in the name of the user `by`."""
        old, user = self.status_of(person), person.introduce()
        if old == status:
            return
        if status == "left":
            del self.statuses[person]
            if old == "restricted":
                status = RESTRICTED_AND_GONE
            if self.tells_departures:
                self._tell_bot(by, left_chat_member=user)
        else:
            self.statuses[person] = status
            if old == "left":
                self._tell_bot(by, new_chat_members=[user])
        if self.bot_status == "administrator":
            self._report_status("chat_member", user, old, status, by)

    @override
    def append(self, message: Message) -> None:
        self.bot_posted_last |= message.from_bot
        super().append(message)

    @override
    def to_json(self) -> Json:
        chat = {"id": self.id, "type": self.kind, "title": self.title}
        return {**chat, "is_forum": True} if self.forum else chat

    @override
    def status_of(self, person: Account) -> str:
        return self.statuses.get(person, "left")

    @override
    def bot_hears(self, message: Message) -> bool:
        if self.bot_status in ABSENT_STATUSES:
            return False
        if not self.platform.privacy_mode or self.bot_status == "administrator":
            return True
        if message.reply_to and message.reply_to.from_bot:
            return True
        if not message.text.startswith("/"):
            return False
        addressee = message.text.split()[0].partition("@")[2]
        if addressee:
            return addressee.lower() == self.platform.username.lower()
        return self.bot_posted_last

    @override
    def check_access(self) -> None:
        if self.bot_status == "kicked":
            raise ApiError(403, f"Forbidden: bot was kicked from the {self.kind} chat")
        if self.bot_status == "left":
            raise ApiError(403, f"Forbidden: bot is not a member of the {self.kind} chat")

    @override
    def check_edit(self) -> None:
        self.check_access()
        if self.upgraded_to:
            raise BadRequest("message can't be edited")
        if self.bot_status == "restricted":
            raise BadRequest("have no write access to the chat")

    @override
    def check_send(self, topic: int | None) -> None:
        if self.upgraded_to:
            raise BadRequest(
                "group chat was upgraded to a supergroup chat",
                migrate_to_chat_id=self.upgraded_to.id,
            )
        self.check_access()
        if self.bot_status == "restricted":
            raise BadRequest("not enough rights to send text messages to the chat")
        if topic is not None and topic not in self._topic_is_open:
            raise BadRequest("message thread not found")
        if not (self.general_is_open if topic is None else self._topic_is_open[topic]):
            raise BadRequest("TOPIC_CLOSED")

    def _first_admin(self) -> Json:
        people = self.admins or self.members
        return people[0].introduce() if people else ANONYMOUS_ADMIN

    def _set_topic(self, topic: int, *, is_open: bool, **fields: object) -> None:
        self._topic_is_open[topic] = is_open
        fields |= {"message_thread_id": topic, "is_topic_message": True}
        self._tell_bot(self._first_admin(), **fields)

    def _tell_bot(self, by: Json, **fields: object) -> None:
        if self.bot_status not in ABSENT_STATUSES:
            self.send_service_message(by, **fields)
