"""Plays one step of a group's game by the rules, and carries out what follows from it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random
from typing import Protocol

from service.core import post, records, spent_buttons
from service.core.library import default_deck
from service.core.records import month_of as month_of
from service.core.service import Service
from service.model.documents import KEEP_AFTER_LAST_GAME, Group, Link
from service.rules import flow, forgetting, hourglass, views
from service.rules.dealer import Stock
from service.rules.events import Event, note
from service.rules.games import GAMES
from service.rules.turn import Notice, Turn
from service.rules.units import MINUTE
from service.store.transaction import Transaction

CHECK_OPENERS_AFTER = MINUTE


class Mover(Protocol):
    """Whoever's request a step is played for."""

    def reply(self, event: Event) -> None: ...

    def may_cause(self, notice: Notice) -> bool: ...


@asynccontextmanager
async def playing(
    service: Service, tx: Transaction, group: Group, *, cards: bool = False, mover: Mover | None = None
) -> AsyncIterator[Turn]:
    """All that the rules have to say leaves from here. A refusal passes through, with nothing sent."""
    game = group.game
    assert game is not None
    turn = Turn(game, tx.now, Random(service.rng.getrandbits(128)), service.judge)
    if cards:
        turn.cards = await service.library.dealer(tx, group, await _stock(service, tx, group, turn), turn.rng)
    stamp, clock, shown = group.stamp, game.clock, _shown(turn)
    seated = len(game.players)
    yield turn
    if not game.over:
        flow.after_move(turn)
    if (
        group.stamp == stamp
        and _shown(turn) != shown
        and (group.address or (group.lobby_copies and not game.begun))
    ):
        flow.show_progress(turn, seats_changed=len(game.players) != seated)
    if mover:
        for event in turn.replies:
            mover.reply(event)
    await records.keep(tx, group, turn)
    notices = [notice for notice in turn.notices if mover is None or mover.may_cause(notice)]
    openers = post.deliver(service, tx, group, notices)
    if game.clock is not clock or game.over or openers:
        group.unsent = openers if game.clock.deadline is None and not game.paused else {}
    start_clock_when_delivered(group, tx.now)
    if game.over and game.finished_at is None:
        forgetting.erase_answers(game)
    if game.over:
        await retire_code(tx, group)
    elif game.begun:
        group.finished = None
    # Edits would wait behind the room's next post anyway, so they are left to its delivery.
    if group.address not in openers.values():
        spent_buttons.tidy(service, tx, group)
    if group.reachable and group.stamp != stamp:
        group.expires_at = tx.now + KEEP_AFTER_LAST_GAME


def start_clock_when_delivered(group: Group, now: float) -> None:
    game = group.running
    if game and group.unsent and not game.paused:
        group.check_at = group.check_at or now + CHECK_OPENERS_AFTER
        return
    group.unsent, group.check_at = {}, None
    if game:
        hourglass.start(game, now)


async def retire_code(tx: Transaction, group: Group) -> None:
    if group.code:
        await tx.delete(Link, f"code:{group.code}")
        group.code = None


def _shown(turn: Turn) -> object:
    """What the room's post depends on, to tell whether a step has outdated it."""
    game = turn.game
    if not game.begun:
        return views.lobby(game, turn.now)
    return (
        len(game.round.answers),
        len(game.round.votes),
        len(game.round.sitting_out),
        [(p.standing, p.contact) for p in game.players.values()],
    )


async def _stock(service: Service, tx: Transaction, group: Group, turn: Turn) -> Stock:
    settings, rules = turn.game.settings, GAMES[turn.game.kind]
    stock = await service.library.find(tx, group, settings.deck) if settings.deck else None
    if stock and stock.deck.kind == rules.deck_kind:
        return stock
    if settings.deck and not turn.game.over:
        turn.post(note("deck-gone", name=settings.deck))
        settings.deck = None
    stock = await service.library.find(tx, group, default_deck(rules.usual_deck, settings.language))
    if stock is None:
        raise LookupError(f"{turn.game.kind} plays decks/data/{rules.usual_deck}-en, which is missing")
    return stock
