"""Every command: what it runs, where it may be given, and how long its button stays good."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from service.actions import controls, enquiries, joining, lobbies, preferences, privacy, uploads
from service.actions.controls import Run, move, steer
from service.model.documents import Group
from service.model.stamp import Stamp
from service.rules import appeals, seating, steering
from service.rules.phases import pick, review, vote, write
from service.rules.phases.base import playing_seat
from service.rules.state import Game

Fits = Callable[[Game, str], bool]


def _seated(game: Game, person: str) -> bool:
    return person in game.players and game.players[person].seated


def _hosting(phase: str) -> Fits:
    def fits(game: Game, person: str) -> bool:
        return (
            game.phase == phase
            and game.round.host is not None
            and playing_seat(game, person) == game.round.host
        )

    return fits


@dataclass(frozen=True)
class Verb:
    run: Run
    # What it is about: nothing in particular, a group, or a group's running game.
    about: Literal["nothing", "group", "game"] = "game"
    # How long a button for it stays good.
    lasts: Literal["always", "game", "reveal", "round", "phase"] = "game"
    # Given in private: whether it could be meant for this game.
    fits: Fits = _seated
    # Given in private, it could be meant for a group with no game running.
    any_group: bool = False
    # Given in private, it is answered for every game instead of asking which.
    for_each: bool = False
    # Gives something away, so is never typed in the room.
    secret: bool = False
    # A move in a round. It always counts, and its refusal is kept out of the room.
    is_move: bool = False


def _host_move(rule: Run, phase: str) -> Verb:
    return Verb(rule, lasts="phase", fits=_hosting(phase), secret=True, is_move=True)


VERBS: dict[str, Verb] = {
    "start": Verb(enquiries.start, about="nothing", lasts="always"),
    "help": Verb(enquiries.help, about="nothing", lasts="always"),
    "rules": Verb(enquiries.rules, about="nothing", lasts="always"),
    "forgetme": Verb(privacy.forget_me, about="nothing", lasts="always"),
    "play": Verb(lobbies.play, about="nothing", lasts="always"),
    "code": Verb(joining.join_by_code, about="nothing", lasts="always"),
    "rematch": Verb(lobbies.rematch, about="group", any_group=True, lasts="always"),
    "settings": Verb(preferences.settings, about="group", any_group=True, lasts="always"),
    "remove": Verb(uploads.remove, about="group", any_group=True, lasts="always"),
    "stats": Verb(enquiries.stats, about="group", any_group=True, lasts="always", for_each=True),
    "score": Verb(enquiries.score, about="group", lasts="always", for_each=True),
    "status": Verb(enquiries.status, lasts="always", for_each=True),
    "join": Verb(
        joining.join, fits=lambda game, p: p in game.players and game.players[p].standing != "active"
    ),
    "leave": Verb(move(seating.leave)),
    "pawn": Verb(controls.pawn),
    "begin": Verb(controls.begin, fits=lambda game, p: not game.begun and _seated(game, p)),
    "skip": Verb(steer(steering.skip), lasts="phase"),
    "pause": Verb(steer(steering.pause)),
    "resume": Verb(controls.resume, fits=lambda game, p: game.paused is not None and _seated(game, p)),
    "abort": Verb(controls.abort),
    "kick": Verb(controls.kick),
    "pick": _host_move(move(pick.pick), "pick"),
    "peek": _host_move(move(pick.peek, cards=True), "pick"),
    "pass": _host_move(move(pick.pass_on), "pick"),
    "mark": _host_move(move(review.mark), "review"),
    "same": _host_move(move(review.same), "review"),
    "done": _host_move(move(review.done), "review"),
    "answer": Verb(move(write.answer), lasts="round", fits=write.may_answer, secret=True, is_move=True),
    "vote": Verb(move(vote.vote), lasts="phase", fits=vote.may_vote, secret=True, is_move=True),
    "claim": Verb(move(appeals.claim), lasts="reveal", fits=lambda g, p: bool(g.last and g.last.claimable)),
    "uphold": Verb(move(appeals.uphold), lasts="reveal", fits=lambda g, p: bool(g.last and g.last.claims)),
    "flag": Verb(controls.flag, about="group"),
}


def is_stale(verb: Verb, stamp: Stamp, group: Group) -> bool:
    now, last = group.stamp, group.game.last if group.game else None
    fresh = {
        "always": True,
        "game": stamp.game == now.game,
        "reveal": stamp.game == now.game and last is not None and stamp.deal >= last.deal,
        "round": stamp[:3] == now[:3],
        "phase": stamp == now,
    }
    return not fresh[verb.lasts]
