"""Deals the day's card from the group's pile, with the house decoys that a thin ballot will need."""

from service.rules.club.ballots import FEWEST_OTHERS
from service.rules.club.state import Card
from service.rules.dealer import Dealer
from service.rules.games import GAMES
from service.rules.judge import Judge, comes_near

# One to spare, since a voter may have written the same.
DECOYS = FEWEST_OTHERS + 1


def deal(number: int, game: str, lang: str, dealer: Dealer, judge: Judge) -> Card:
    entry = dealer.deal(hosted=False)[0]
    dealer.mark_played(entry)
    truth = GAMES[game].polish(entry.truth, entry, lang) or entry.truth
    salt = dealer.rng.randbytes(8).hex()
    card = Card(number=number, game=game, lang=lang, entry=entry, truth=truth, decoys=[], salt=salt)
    card.seen_by = dealer.seen_by(entry)
    add_decoys(card, dealer, judge)
    return card


def lacks_decoys(card: Card) -> bool:
    return len(card.decoys) < FEWEST_OTHERS


def add_decoys(card: Card, dealer: Dealer, judge: Judge, *, however_unfit: bool = False) -> None:
    entry, rules = card.entry, card.rules
    sources = (
        dealer.others(entry, 2 * DECOYS) if however_unfit else rules.decoy_sources(entry, dealer, card.lang)
    )
    for other in sources:
        text = rules.polish(other.truth, other, card.lang)
        known = card.option_id(text) in map(card.option_id, [card.truth, *card.decoys])
        if text and not known and not comes_near(text, entry, card.lang, judge):
            card.decoys.append(text)
            dealer.mark_seen([other])
        # A card's own false endings are better than any borrowed one.
        if len(card.decoys) >= (FEWEST_OTHERS if len(entry.decoys) == FEWEST_OTHERS else DECOYS):
            return
