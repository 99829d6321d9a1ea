"""Reads a language's folder, which holds a TOML file for each topic."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict

FOLDER = Path(__file__).parent

Words = Annotated[frozenset[str], BeforeValidator(str.split)]


class Facts(BaseModel):
    """One topic of one language. Every field has a default, so a language may leave any file out."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


Topic = TypeVar("Topic", bound=Facts)


@cache
def codes() -> tuple[str, ...]:
    return tuple(sorted({file.parent.name for file in FOLDER.glob("*/*.toml")}))


def read_facts(model: type[Topic], topic: str, lang: str) -> Topic:
    """`lang` is a code such as "pt" or "pt-BR"."""
    code = lang.lower().replace("_", "-").partition("-")[0]
    file = FOLDER / code / f"{topic}.toml"
    known = code in codes() and file.exists()
    return model.model_validate(tomllib.loads(file.read_text("utf-8")) if known else {})
