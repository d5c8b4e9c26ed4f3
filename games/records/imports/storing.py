"""The rows of a file's games."""

from datetime import datetime
from uuid import UUID, uuid4

from django.utils import timezone

from games.bots import NORMAL
from games.join_codes import new_join_code
from games.models import (
    Adjustment,
    Bid,
    Event,
    EventType,
    Game,
    Kind,
    MadeBy,
    PlayedCard,
    Round,
    Seat,
    Trick,
)
from games.records import storage
from games.records.imports.bulk import BulkInsert
from games.records.reading import ReadGame
from games.records.replay import moves_of
from games.round_view import describe_last_trick
from games.rules import RoundState
from games.tables import earned_places
from players.models import Player
from players.roster import Roster


class GameRows:
    """Collects games, and the players that they add to the roster, as rows of a batch."""

    def __init__(self, roster: Roster, batch_id: int | None) -> None:
        self.roster, self.batch_id = roster, batch_id
        self.new_players: list[Player] = []
        self.players = BulkInsert(Player, own_ids=True)
        self.games, self.seats, self.rounds = (
            BulkInsert(model, own_ids=True) for model in (Game, Seat, Round)
        )
        self.scorers = BulkInsert(Game.scorers.through)
        self.events, self.adjustments = BulkInsert(Event), BulkInsert(Adjustment)
        self.bids, self.tricks, self.cards = map(BulkInsert, (Bid, Trick, PlayedCard))
        self._tables = [table for table in vars(self).values() if isinstance(table, BulkInsert)]

    def __len__(self) -> int:
        return sum(len(table.rows) for table in self._tables)

    def flush(self) -> None:
        for table in self._tables:
            table.flush()

    def player_id(self, name: str) -> UUID:
        player = self.roster.player_named(name)
        for new in self.roster.take_new():
            self.new_players.append(new)
            self.players.add(
                id=new.id,
                name=new.name,
                keeper_id=new.keeper_id,
                created_at=timezone.now(),
                batch_id=self.batch_id,
            )
        return player.id

    def add_game(self, read: ReadGame, key: str, created_at: datetime) -> UUID:
        sheet, game_id, owner = read.sheet, uuid4(), self.roster.keeper
        game = storage.game_values(sheet) | {"kind": Kind.PAPER.value}
        seat_ids = self._add_seats(game_id, read)
        moves = 0
        for number in range(1, len(sheet.rounds) + 1):
            round, bids = storage.round_values(sheet, number, seat_ids)
            round["id"] = self.rounds.new_id()
            if read.played:
                moves = self._add_cards(round, bids, read.played[number - 1], read, moves)
            self.rounds.add(game_id=game_id, **round)
            for bid in bids:
                self.bids.add(round_id=round["id"], **bid)
        for adjustment in storage.adjustment_values(sheet, seat_ids):
            self.adjustments.add(game_id=game_id, **adjustment)
        if read.played:
            game |= {"kind": Kind.ONLINE.value, "last_trick": describe_last_trick(read.played[-1])}
        if owner is not None:
            self.scorers.add(game_id=game_id, player_id=owner.id)
        self.games.add(
            id=game_id,
            owner_id=owner and owner.id,
            club_id=self.roster.club and self.roster.club.id,
            # In a club, its organisers decide what counts.
            voided=read.voided and self.roster.club is None,
            import_key=key,
            batch_id=self.batch_id,
            join_code=new_join_code(),
            move_number=moves,
            last_event=1,
            created_at=created_at,
            **game,
        )
        return game_id

    def _add_seats(self, game_id: UUID, read: ReadGame) -> list[int]:
        for number, written in enumerate(read.sheet.seats):
            if number not in read.bots and written.player_id is None:
                written.player_id = self.player_id(written.name)
        seats = storage.seat_values(read.sheet)
        ids = [self.seats.new_id() for _ in seats]
        earned = earned_places([seat["total"] for seat in seats], read.forfeits)
        for seat_id, seat, place in zip(ids, seats, earned, strict=True):
            seat |= {"forfeited": seat["number"] in read.forfeits, "earned_place": place}
            bot = read.bots.get(seat["number"], NORMAL if read.played and seat["absence"] else "")
            self.seats.add(id=seat_id, game_id=game_id, bot=bot, **seat)
        result = {f"{name}s": [seat[name] for seat in seats] for name in ("total", "place")}
        self.events.add(game_id=game_id, seq=1, type=EventType.GAME_FINISHED.value, data=result)
        return ids

    def _add_cards(
        self,
        round: storage.Values,
        bids: list[storage.Values],
        state: RoundState,
        read: ReadGame,
        moves_before: int,
    ) -> int:
        """Complete an online round, and return the number of moves after it."""
        round |= {"hands": state.deal.hands, "trump_card": state.deal.trump_card or ""}
        moves = moves_of(state)
        for index, (seat, move) in enumerate(moves):
            made_by = MadeBy.BOT if seat in read.bots else MadeBy.PLAYER
            if isinstance(move, int):
                bids[seat] |= {"move_number": moves_before + index, "made_by": made_by.value}
                continue
            self.cards.add(
                round_id=round["id"],
                trick_number=index // state.seats,
                seat_number=seat,
                card=move,
                move_number=moves_before + index,
                made_by=(MadeBy.SERVER if state.blind else made_by).value,
            )
        for number, trick in enumerate(state.tricks, 1):
            self.tricks.add(
                round_id=round["id"], number=number, leader=trick.leader, winner=trick.winner
            )
        return moves_before + len(moves)
