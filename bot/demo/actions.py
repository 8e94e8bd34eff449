"""What the browser may ask for."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, TypeAdapter

from bot.wording.translator import Language

MAX_TEXT = 4096
MAX_NAME = 64

_Stripped = Annotated[str, AfterValidator(str.strip), Field(min_length=1)]
_Text = Annotated[_Stripped, Field(max_length=MAX_TEXT)]
_Name = Annotated[_Stripped, Field(max_length=MAX_NAME)]


class AddPerson(BaseModel):
    type: Literal["add"]
    name: _Name


class Say(BaseModel):
    type: Literal["say"]
    person: int
    chat: int
    text: _Text


class PressButton(BaseModel):
    type: Literal["press"]
    person: int
    chat: int
    message: int
    data: str = Field(min_length=1, max_length=64)


class OpenLink(BaseModel):
    type: Literal["open"]
    person: int
    url: _Text


class Launch(BaseModel):
    type: Literal["launch"]
    person: int
    url: _Text


class AllowWriting(BaseModel):
    type: Literal["allow"]
    person: int


class OpenMenu(BaseModel):
    type: Literal["menu"]
    person: int
    chat: int


class Play(BaseModel):
    type: Literal["play"]
    person: int
    rules: str = Field(pattern=r"^[a-z]{1,20}$")


class SetLanguage(BaseModel):
    type: Literal["language"]
    person: int
    language: Language


Action = (
    AddPerson | Say | PressButton | OpenLink | Launch | AllowWriting | OpenMenu | Play | SetLanguage
)
ACTION: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="type")])
