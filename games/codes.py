"""The catalogue of error codes, for refusals and for the problems in an import's report.

The schema's `ErrorCode` is made from it. Add codes; never rename or remove one.
"""

from enum import StrEnum
from typing import Self


class Code(StrEnum):
    """Each code has its meaning, and the `params` that an API error with that code always has."""

    meaning: str
    params: list[str]

    def __new__(cls, code: str, meaning: str = "", params: str = "") -> Self:
        member = str.__new__(cls, code)
        member._value_, member.meaning, member.params = code, meaning, params.split()
        return member

    # Malformed requests
    BAD_REQUEST = (
        "bad_request",
        "The request is malformed, or for a host that is not this server's.",
    )
    PARSE_ERROR = "parse_error", "The body is not a JSON object."
    METHOD_NOT_ALLOWED = "method_not_allowed", "The route does not take this method."
    NOT_ACCEPTABLE = "not_acceptable", "The route cannot answer in an accepted type."
    UNSUPPORTED_MEDIA_TYPE = "unsupported_media_type", "The body's Content-Type is wrong."
    UNKNOWN_FIELD = "unknown_field", "There is no such field or option.", "name"
    REQUIRED = "required", "A field is missing."
    NULL = "null", "A field may not be null."
    BLANK = "blank", "A field may not be blank."
    EMPTY = "empty", "A list or a file is empty."
    INVALID = "invalid", "A value has the wrong form, or does not fit the others."
    INVALID_CHOICE = "invalid_choice", "A value is not one of the choices.", "choices"
    NOT_A_LIST = "not_a_list", "A field must be a list."
    NOT_A_DICT = "not_a_dict", "A field must be an object."
    NO_NAME = "no_name", "An uploaded file has no name."
    MIN_VALUE = "min_value", "A number is too small.", "min_value"
    MAX_VALUE = "max_value", "A number is too large.", "max_value"
    MIN_LENGTH = "min_length", "A text or a list is too short.", "min_length"
    MAX_LENGTH = "max_length", "A text or a list is too long.", "max_length"
    MAX_STRING_LENGTH = "max_string_length", "A number has too many digits."
    NULL_CHARACTERS_NOT_ALLOWED = "null_characters_not_allowed", "A text holds a NUL."

    # Access
    NOT_AUTHENTICATED = "not_authenticated", "The route needs a token."
    AUTHENTICATION_FAILED = "authentication_failed", "The token is wrong or has expired."
    INVALID_TICKET = "invalid_ticket", "The stream's ticket is wrong or has expired."
    PERMISSION_DENIED = "permission_denied", "The caller may not do this."
    NOT_FOUND = "not_found", "There is no such thing, or it is private."
    GUEST = "guest", "A guest needs an account for this."
    NOT_SEATED = "not_seated", "The caller is a spectator."
    NOT_HOST = "not_host", "Only the host arranges the table."
    NOT_SCORER = "not_scorer", "The caller does not keep this game's score."
    NO_ORGANISER = "no_organiser", "This is for a club's organisers."
    CSRF_FAILED = (
        "csrf_failed",
        "A request by cookie lacks its CSRF token, or is from another site.",
    )
    CLUBS_CLOSED = "clubs_closed", "On this server only its admin starts clubs."

    # Accounts
    INVALID_CREDENTIALS = "invalid_credentials", "The username or password is wrong."
    WRONG_PASSWORD = "wrong_password", "The password that confirms a change is wrong."
    INVALID_TOKEN = "invalid_token", "A mailed link has expired or was used."
    UNIQUE = "unique", "The username is taken."
    NOT_A_GUEST = "not_a_guest", "The caller has an account already."
    ACCOUNT_IN_USE = "account_in_use", "Only an unused account can be marked as a bot's."
    BOT_ACCOUNT = "bot_account", "A bot account cannot take over a person's results."
    ACCOUNT_DELETED = "account_deleted", "A player's account has just been deleted."
    UNKNOWN_PUSH_SERVICE = "unknown_push_service", "The server may not send to that endpoint."
    PASSWORD_TOO_SHORT = "password_too_short", "The password is too short.", "min_length"
    PASSWORD_TOO_COMMON = "password_too_common", "The password is too common."
    PASSWORD_TOO_SIMILAR = "password_too_similar", "The password is like the username."
    PASSWORD_ENTIRELY_NUMERIC = "password_entirely_numeric", "The password is all digits."

    # Games
    INCOMPATIBLE_OPTIONS = (
        "incompatible_options",
        "Two options, or an option and the table, conflict.",
    )
    TOO_MANY_BOTS = "too_many_bots", "The bots leave the caller no seat.", "seats most"
    IDEMPOTENCY_KEY_REUSED = "idempotency_key_reused", "The key was used for another request."
    SEAT_TAKEN = "seat_taken", "A person sits in that seat.", "seat"
    GAME_NOT_WAITING = "game_not_waiting", "The game has started or ended.", "status"
    GAME_NOT_PLAYING = "game_not_playing", "The game has not started, or is over.", "status"
    GAME_NOT_FINISHED = "game_not_finished", "This needs a finished game."
    REMATCH_STARTED = "rematch_started", "The rematch began without the caller."
    NOT_AN_ONLINE_GAME = "not_an_online_game", "The route is for games played on this server."
    NOT_A_PAPER_GAME = "not_a_paper_game", "The route is for paper games."
    NO_REVIEW = "no_review", "The review has not been asked for."
    UNKNOWN_EVENT = "unknown_event", "A stream resumed past the last event.", "last_event"

    # People
    CANNOT_INVITE = "cannot_invite", "The person is not one of the caller's contacts.", "player_id"
    TOO_MANY_INVITATIONS = "too_many_invitations", "The table holds no more invitations.", "most"
    SEATS_RESERVED = "seats_reserved", "The free seats are kept for people who are invited."
    BLOCKED = "blocked", "A block keeps the caller and someone at this public table apart."
    TOO_MANY_BLOCKS = "too_many_blocks", "The caller has blocked too many people.", "most"
    AWAY_TOO_LONG = "away_too_long", "The allowance for being away is too small.", "seconds_left"
    NO_CLOCK_TO_START = "no_clock_to_start", "The game has a clock, or no other person is to move."

    # Tournaments
    TOURNAMENT_CLOSED = "tournament_closed", "The tournament takes no more entries or changes."
    DEALS_HIDDEN = "deals_hidden", "The caller has not finished, and the tournament has not closed."
    NOT_CREATOR = "not_creator", "This is for whoever runs the tournament."
    HAS_ENTRIES = "has_entries", "Someone has entered the tournament."
    ROUNDS_ARE_FIXED = "rounds_are_fixed", "A tournament's table cannot stop early or go on."

    # Messages
    PHRASES_ONLY = "phrases_only", "A public table has only set phrases."
    CHAT_CLOSED = "chat_closed", "The game ended too long ago, or nobody else is at the table."
    TOO_MANY_MESSAGES = "too_many_messages", "The caller can send no more at this table.", "most"

    # Moves
    BID_OR_CARD = "bid_or_card", "A move is either a bid or a card."
    INVALID_CARD = "invalid_card", "The text names no card."
    STALE_MOVE = "stale_move", "The move quotes another move number.", "current given"
    SEAT_HELD_BY_BOT = "seat_held_by_bot", "The seat must be reclaimed first."
    NOT_YOUR_TURN = "not_your_turn", "Someone else is to move."
    WRONG_PHASE = "wrong_phase", "A card while bidding, or the reverse.", "phase"
    BID_OUT_OF_RANGE = "bid_out_of_range", "The bid is not from 0 to the hand size.", "bid cards"
    HOOK = "hook", "The bids would add up to the hand size.", "cards"
    CARD_NOT_IN_HAND = "card_not_in_hand", "The player does not hold that card.", "card"
    MUST_FOLLOW_SUIT = "must_follow_suit", "The player holds the suit that was led.", "suit cards"

    TRUMP_NOT_BROKEN = (
        "trump_not_broken",
        "No trump has been played yet, so none may be led.",
        "trump",
    )
    STALE_VOTE = "stale_vote", "The number of rounds has changed meanwhile.", "current given"
    GAME_TOO_LONG = "game_too_long", "The game cannot go on any further.", "most"

    # Paper games
    STALE_REVISION = "stale_revision", "Someone else has changed the sheet.", "current given"
    CLASH = "clash", "Someone else has written something else in that cell."
    ID_TAKEN = "id_taken", "Someone else's game has that id."
    ROUND_NOT_REACHED = "round_not_reached", "An earlier round is not scored.", "round"
    ROUND_IN_PROGRESS = "round_in_progress", "The round must be scored first.", "round"
    TRICKS_OUT_OF_RANGE = (
        "tricks_out_of_range",
        "More tricks than cards.",
        "round name tricks cards",
    )
    TRICKS_DO_NOT_ADD_UP = (
        "tricks_do_not_add_up",
        "The tricks are not the hand size.",
        "round tricks cards",
    )
    BIDS_FIRST = "bids_first", "A result was given for someone who has not bid.", "name"
    SCORES_NEEDED = "scores_needed", "The rules cannot work out a score."
    SEAT_AWAY = "seat_away", "The player is not at the table.", "name"
    DUPLICATE_NAME = "duplicate_name", "Two players would have one name."
    TABLE_FULL = "table_full", "The sheet holds no more players.", "most"
    TOO_FEW_PLAYERS = "too_few_players", "Too few people would be left.", "least"
    TOO_MANY_ADJUSTMENTS = "too_many_adjustments", "The game holds no more adjustments.", "most"
    HISTORY_FULL = "history_full", "The game's history holds no more changes."
    NOTHING_SCORED = "nothing_scored", "No round has been scored."
    AMBIGUOUS_NAME = "ambiguous_name", "Two players on the list have that name.", "name"
    NOTHING_TO_UNDO = "nothing_to_undo", "No change is left to take back."

    # Clubs and leagues
    ALREADY_CLAIMED = "already_claimed", "The member's results belong to another login.", "name"
    PLAYED_TOGETHER = (
        "played_together",
        "The two members played at one table.",
        "name other played_on",
    )
    TWO_LOGINS = "two_logins", "Two logins cannot be merged."
    MEMBER_GONE = "member_gone", "The member has just been merged or removed."
    LEFT_CLUB = "left_club", "The person has left the club."
    NOT_A_MEMBER = "not_a_member", "A player is not a member of the club."
    LAST_ORGANISER = "last_organiser", "A club's only organiser cannot leave it."
    NO_LOGIN = "no_login", "The member needs a login for this."
    HAS_GAMES = "has_games", "A member with games cannot be removed."
    SEASON_CLOSED = "season_closed", "The season is closed.", "season"
    OUTSIDE_SEASON = "outside_season", "The date is not in the season."
    SEASONS_OVERLAP = "seasons_overlap", "Two seasons would share a day."
    GAMES_RUNNING = "games_running", "The season still has games being played."
    ALREADY_COUNTED = "already_counted", "The game is in a league already."
    FORM_USED = "form_used", "The form was used for another sheet."
    TABLE_HAS_RESULT = "table_has_result", "The table has a game already."
    STALE_NIGHT = "stale_night", "Someone else has changed the night's tables or date."
    NAMES_UNCONFIRMED = "names_unconfirmed", "It must be said which member a name is.", "names"
    LATER_MERGE = "later_merge", "A later merge of that member must be undone first."
    NOT_IN_RESULT = "not_in_result", "The result is not in the caller's name."
    ALREADY_SETTLED = "already_settled", "The result is voided, or the dispute is settled."
    HAS_MEMBERS = "has_members", "A club with other logins in it cannot be deleted."
    HAS_RESULTS = "has_results", "What has results cannot be deleted."
    TABLE_SIZE = "table_size", "The table would have too few or too many players."

    # Limits and failures
    THROTTLED = "throttled", "A rate limit was reached.", "wait"
    LOCKED_OUT = "locked_out", "Too many wrong passwords.", "wait"
    BODY_TOO_LARGE = "body_too_large", "The body or the file is too large.", "most_bytes"
    TOO_MANY_GAMES = "too_many_games", "The caller is in too many open games.", "most"
    TOO_MANY_CLUBS = "too_many_clubs", "The caller has started too many clubs.", "most"
    TOO_MANY_MEMBERS = "too_many_members", "The club holds no more members.", "most"
    TOO_MANY_IMPORTS = "too_many_imports", "The caller has too many imports under way."
    TOO_MANY_STREAMS = "too_many_streams", "The caller has too many streams open.", "most wait"
    ERROR = "error", "The server has a fault."
    UNAVAILABLE = "unavailable", "The database is away, or the server is too busy.", "wait"
    BACKUP_FAILED = "backup_failed", "The server could not make a backup."
    STREAMS_UNAVAILABLE = "streams_unavailable", "The server was not started with `ohhell serve`."

    # Imports: the file
    UNREADABLE = "unreadable", "The file cannot be opened."
    FORMAT = "format", "The file is of a kind that is not read."
    DAMAGED = "damaged", "The workbook is damaged."
    ENCODING = "encoding", "The given encoding is unknown, or is not the file's."
    ENCODING_GUESSED = "encoding_guessed", "The file is not Unicode, so its encoding was guessed."
    AMBIGUOUS_ENCODING = "ambiguous_encoding", "The file's encoding cannot be told."
    OPEN_QUOTE = "open_quote", "A quotation mark is, or seems to be, left open."
    MALFORMED_RECORD = (
        "malformed_record",
        "The JSON is not valid, or is not a possible game record.",
    )
    TOO_LARGE = "too_large", "The file, or a part of a workbook, is too large."
    TOO_MANY_ROWS = "too_many_rows", "The file has too many rows."
    TOO_MANY_COLUMNS = "too_many_columns", "A row has too many columns."
    TOO_MANY_CELLS = "too_many_cells", "The file has too many cells."
    NO_GAMES = "no_games", "The file holds no games."
    RULES = "rules", "The given rule options are not valid for a game in the file."
    MORE_PROBLEMS = "more_problems", "There are more problems than are listed."
    INTERNAL = "internal", "The reader has a fault."
    IMPORT_FAILED = "import_failed", "The server could not finish the import."

    # Imports: previews and undoing
    NOT_A_PREVIEW = "not_a_preview", "The import was confirmed, or its file is no longer kept."
    STALE_PREVIEW = "stale_preview", "The preview, or what is stored, has changed since."
    CHANGED_SINCE = "changed_since", "A later change to a game stands in the way.", "game_id"

    # Imports: layout
    HIDDEN_SHEET = "hidden_sheet", "A hidden worksheet was skipped."
    SKIPPED_SHEET = "skipped_sheet", "A worksheet without known headings was skipped."
    SKIPPED_ROW = "skipped_row", "A note, a summary or a row above the headings was skipped."
    SKIPPED_COLUMN = "skipped_column", "A column that is not known, or not a player, was skipped."
    LAYOUT = "layout", "The given layout does not fit the file."
    AMBIGUOUS_LAYOUT = "ambiguous_layout", "Two layouts fit the file, and give different games."
    OTHER_LAYOUT = "other_layout", "The likelier of two layouts was taken."
    REPEATED_GAME = "repeated_game", "A table that shows a game again was skipped."
    NO_ROWS = "no_rows", "There are no rows below the headings."
    TWO_COLUMNS = "two_columns", "Two columns hold the same thing."
    NEW_GAME = "new_game", "A new game was taken to begin here."
    ONE_GAME = "one_game", "Rows that may be of two games were put in one."
    NEW_NAMES = "new_names", "A row names, or may name, other players for the rows below."
    REPEATED_ROW = "repeated_row", "A round, or a player's row in it, is there twice."

    # Imports: values
    NOT_A_NUMBER = "not_a_number", "A cell does not hold a whole number."
    AMBIGUOUS_NUMBER = "ambiguous_number", "A number can be read in two ways."
    OUT_OF_RANGE = "out_of_range", "A number is too small or too large."
    UNCALCULATED = "uncalculated", "A formula has no saved value."
    NOT_A_DATE = "not_a_date", "A cell does not hold a date."
    AMBIGUOUS_DATE = "ambiguous_date", "A date has two readings, or a title has two dates."
    SHORT_YEAR = "short_year", "A date with a two-digit year may also be read year first."
    NO_DATE = "no_date", "A game has no date."
    DATE_ABOVE = "date_above", "A date was taken from a row above."
    PAST_MIDNIGHT = "past_midnight", "A game was taken to go on past midnight."
    UNKNOWN_WORD = "unknown_word", "A cell says neither made nor missed."
    UNKNOWN_DEALER = "unknown_dealer", "The dealer is not one of the players."
    UNKNOWN_TRUMP = "unknown_trump", "A cell names no trump."

    # Imports: players
    NAME = "name", "A cell cannot be a name."
    NO_PLAYER = "no_player", "A row or a column has no player."
    DOUBTFUL_PLAYER = "doubtful_player", "A column was read as a player, but may not be one."
    MARKED_NAME = "marked_name", "A mark beside a name was dropped."
    REPEATED_PLAYER = "repeated_player", "A player is in a game twice."
    PLAYERS = "players", "A game has too few or too many players."
    SITS_OUT = "sits_out", "A player was taken to sit a round out."
    SIMILAR_NAME = "similar_name", "A name looks like another."
    RECOGNISED_NAME = "recognised_name", "A new name was taken for the person whose games it has."
    UNUSED_NAME = "unused_name", "A name to merge is not in the file."

    # Imports: rounds and scores
    ROUNDS = "rounds", "A game has too many rounds."
    DECKS = "decks", "A round needs too many decks."
    CARDS_DIFFER = "cards_differ", "The rows of one round give different hand sizes."
    NO_ROUND = "no_round", "It cannot be told which round a row belongs to."
    MISSING_ROUND = "missing_round", "A round number is skipped, so the later rounds moved up."
    UNPLAYED_ROUNDS = "unplayed_rounds", "The last rounds are empty, so the game was stopped."
    UNSCORED_ROUND = "unscored_round", "The last round is not fully scored, and does not count."
    REASON = "reason", "The reason for a penalty or a bonus cannot be stored."
    NO_SCORE = "no_score", "A round before the last is empty, or lacks a score."
    NO_TOTAL = "no_total", "A player has no total."
    TWO_TOTALS = "two_totals", "A player has two different totals in one game."
    TOTAL_DIFFERS = "total_differs", "A written total was kept, but is not the rounds' sum."
    RUNNING_TOTAL = "running_total", "A running total does not follow from the scores."
    AMBIGUOUS_SCORES = "ambiguous_scores", "Scores may be by round or running totals."
    SCORES_PER_ROUND = "scores_per_round", "Scores were taken to be by round."
    AMBIGUOUS_ADJUSTMENT = "ambiguous_adjustment", "A penalty or a bonus can be read in two ways."
    MADE_DISAGREES = "made_disagrees", "Made or missed contradicts the bid and the tricks."
    MANY_ZEROS = "many_zeros", "Zeros may stand for players who were not there."
    SIMILAR_GAME = "similar_game", "A stored game is, or may be, another version of this one."
    IN_OWN_LIST = "in_own_list", "A league's new game is in the sender's own list too."
    STORED_DIFFERENTLY = "stored_differently", "The game is stored already, in another form."
