"""The error codes that the schema lists. Add to them; never remove one."""

_MALFORMED = """
    bad_request parse_error method_not_allowed not_acceptable unsupported_media_type unknown_field
    required null blank empty invalid invalid_choice not_a_list not_a_dict no_name min_value
    max_value min_length max_length max_string_length null_characters_not_allowed
"""
_ACCESS = """
    not_authenticated authentication_failed invalid_ticket permission_denied not_found guest
    not_seated not_host not_scorer
"""
_ACCOUNTS = """
    invalid_credentials wrong_password invalid_token unique not_a_guest account_deleted
    password_too_short password_too_common password_too_similar password_entirely_numeric
"""
_GAMES = """
    incompatible_options too_many_bots idempotency_key_reused seat_taken game_not_waiting
    game_not_playing game_not_finished rematch_started not_an_online_game not_a_paper_game
    no_review unknown_event
"""
_MOVES = """
    bid_or_card invalid_card stale_move seat_held_by_bot not_your_turn wrong_phase
    bid_out_of_range hook card_not_in_hand must_follow_suit
"""
_PAPER = """
    stale_revision round_not_reached round_in_progress tricks_out_of_range tricks_do_not_add_up
    bids_first scores_needed seat_away duplicate_name table_full too_few_players
    too_many_adjustments nothing_scored nothing_to_undo
"""
_CLUBS = """
    already_claimed played_together two_logins member_gone left_club not_a_member last_organiser
    season_closed outside_season
"""
_LIMITS = "throttled locked_out body_too_large too_many_games too_many_imports too_many_streams"
_FAILURES = "error unavailable streams_unavailable"

ERROR_CODES = sorted(
    code
    for group in (
        _MALFORMED,
        _ACCESS,
        _ACCOUNTS,
        _GAMES,
        _MOVES,
        _PAPER,
        _CLUBS,
        _LIMITS,
        _FAILURES,
    )
    for code in group.split()
)
