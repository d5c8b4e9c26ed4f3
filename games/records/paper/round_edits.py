"""Writing in a round, or correcting one."""

from copy import deepcopy
from typing import TypedDict

from games.codes import Code
from games.models import Status
from games.records.checks import check_round
from games.records.paper.progress import keep_open_ended_game_going, open_round
from games.records.sheet import MIN_PLAYERS, Ending, Entry, Flag, Sheet, SheetRound
from games.refusals import Conflict, Missing, Refusal
from games.rules import Suit
from games.sentences import Plural, Sentence, Term, gettext_noop

DECKS = Term("decks", gettext_noop("Decks"))


class RoundFields(TypedDict, total=False):
    """What to replace in a round. The lists are by seat."""

    cards: int
    dealer: int | None
    trump: Suit | None
    bids: list[int | None]
    tricks: list[int | None]
    made: list[bool | None]
    scores: list[int | None]
    hook_broken: bool
    """Confirms that the bids really added up."""


def write_round(sheet: Sheet, number: int, given: RoundFields) -> None:
    correcting = 1 <= number <= sheet.rounds_scored()
    round = sheet.rounds[number - 1] if correcting else begin_round(sheet, number)
    before = deepcopy(round)
    round.cards = sheet.hand_sizes[number - 1] = given.get("cards", round.cards)
    round.dealer = given.get("dealer", round.dealer)
    round.trump = given.get("trump", round.trump)
    if round.dealer is not None:
        require_seat(sheet, round.dealer, "dealer")
    _write_entries(sheet, round, given, correcting=correcting)
    require_possible(sheet, number, before, hook_broken=given.get("hook_broken", False))
    if correcting:
        require_scored(sheet, number)
    else:
        keep_open_ended_game_going(sheet)


def require_scored(sheet: Sheet, number: int) -> None:
    if sheet.scores(number) is None:
        message = Sentence(
            "Round %(round)s would be left without a score. Give everyone's bid and tricks, or "
            "the scores where the rules cannot work them out.",
            round=number,
        )
        raise Refusal(Code.SCORES_NEEDED, message, "scores")


def require_bid_first(entry: Entry, name: str) -> None:
    if entry.bid is None and entry.score is None and (entry.tricks, entry.made) != (None, None):
        raise Refusal(Code.BIDS_FIRST, Sentence("%(name)s has not bid yet.", name=name), "bids")


def require_two_players(round: SheetRound) -> None:
    if sum(entry is not None for entry in round.entries) < MIN_PLAYERS:
        message = Sentence("A round has at least %(least)s players.", least=MIN_PLAYERS)
        raise Refusal(Code.INVALID, message, "bids")


def require_seat(sheet: Sheet, seat: int, field: str) -> None:
    if seat >= len(sheet.seats):
        message = Sentence("The seats are numbered 0 to %(last)s.", last=len(sheet.seats) - 1)
        raise Refusal(Code.INVALID, message, field)


def require_enough_cards(sheet: Sheet, cards: int | None, players: int, field: str) -> None:
    deck = sheet.cards_in_a_deck
    if cards is not None and cards * players > sheet.decks * deck:
        message = Sentence(
            "%(players)s players with %(cards)s cards each need %(needed)s decks, and %(field)s "
            "is %(decks)s. Raise that, or deal fewer cards.",
            players=players,
            cards=cards,
            needed=-(-cards * players // deck),
            field=DECKS,
            decks=sheet.decks,
        )
        raise Refusal(Code.INCOMPATIBLE_OPTIONS, message, field)


def begin_round(sheet: Sheet, number: int) -> SheetRound:
    rounds = len(sheet.hand_sizes)
    if not 1 <= number <= rounds:
        raise Missing(
            Plural("This game has %(count)s round.", "This game has %(count)s rounds.", rounds)
        )
    if number > len(sheet.rounds) and sheet.ending != Ending.NONE:
        message = Sentence("The game is over. Undo its end to play on.", status=Status.FINISHED)
        raise Conflict(Code.GAME_NOT_PLAYING, message)
    if number > (expected := sheet.rounds_scored() + 1):
        message = Sentence("Round %(round)s has to be scored first.", round=expected)
        raise Conflict(Code.ROUND_NOT_REACHED, message)
    if number > len(sheet.rounds):
        sheet.rounds.append(open_round(sheet))
    return sheet.rounds[-1]


def _write_entries(
    sheet: Sheet, round: SheetRound, given: RoundFields, *, correcting: bool
) -> None:
    lists = {name: len(value) for name, value in given.items() if isinstance(value, list)}
    for field, length in lists.items():
        if length != len(sheet.seats):
            message = Sentence(
                "Give %(seats)s values, one for each seat, with null for none.",
                seats=len(sheet.seats),
            )
            raise Refusal(Code.INVALID, message, field)
    for seat, old in enumerate(round.entries):
        entry, name = _changed_entry(old or Entry(), given, seat), sheet.seats[seat].name
        if correcting:
            # In a scored round, whoever has nothing written did not play.
            round.entries[seat] = None if entry == Entry() else entry
        elif old is not None:
            round.entries[seat] = entry
        elif entry != Entry():
            message = Sentence("%(name)s is not at the table.", name=name)
            raise Refusal(Code.SEAT_AWAY, message, next(iter(lists)))
        require_bid_first(entry, name)
        if "made" in given and given["made"][seat] not in (None, entry.outcome):
            message = Sentence(
                "%(name)s bid %(bid)s and won %(tricks)s, which contradicts %(field)s.",
                name=name,
                bid=entry.bid,
                tricks=entry.tricks,
                field=Term("made", gettext_noop("Made")),
            )
            raise Refusal(Code.INVALID, message, "made")
    require_two_players(round)


def _changed_entry(old: Entry, given: RoundFields, seat: int) -> Entry:
    entry = Entry(
        bid=given["bids"][seat] if "bids" in given else old.bid,
        tricks=given["tricks"][seat] if "tricks" in given else old.tricks,
        made=given["made"][seat] if "made" in given else old.made,
        score=given["scores"][seat] if "scores" in given else old.score,
    )
    if entry.bid is not None and entry.tricks is not None:
        entry.made = None
    # A written score belonged to the old bid and result. Filling in a gap changes neither.
    pairs = ((old.bid, entry.bid), (old.tricks, entry.tricks), (old.outcome, entry.outcome))
    if "scores" not in given and any(was not in (None, now) for was, now in pairs):
        entry.score = None
    return entry


def _bids(round: SheetRound) -> object:
    return round.cards, [entry and entry.bid for entry in round.entries]


def _numbers(round: SheetRound) -> object:
    return _bids(round), [entry and (entry.tricks, entry.made) for entry in round.entries]


def require_possible(sheet: Sheet, number: int, before: SheetRound, *, hook_broken: bool) -> None:
    """Only if its numbers have changed, because an import may have kept an impossible round."""
    round = sheet.rounds[number - 1]
    if _numbers(round) == _numbers(before):
        return
    require_enough_cards(sheet, round.cards, sum(map(bool, round.entries)), "cards")
    confirmed = hook_broken or (Flag.HOOK_BROKEN in before.flags and _bids(round) == _bids(before))
    round.flags = []
    accept = [Flag.HOOK_BROKEN] if confirmed else []
    for fault in check_round(sheet, number, accept, check_made=True).refused:
        message = fault.message
        if fault.flag == Flag.HOOK_BROKEN:
            # A screen asks for the confirmation in its own way.
            advice = Sentence("If it really happened, confirm it with hook_broken.")
            message = message.then(advice).on_screen(message)
        raise Refusal(fault.code, message, fault.field)
