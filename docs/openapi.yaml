openapi: 3.0.3
info:
  title: ohhell
  version: 1.0.0
  description: |-
    Play Oh Hell (Boerenbridge). Register to get a token, and send it as `Authorization: Bearer <token>`.

    This API grows: ignore fields and event types that you do not know, and expect new error codes, scorings and bot levels.
paths:
  /api/v1/auth/confirm-email/:
    post:
      operationId: confirm_email
      description: What the page behind the mailed link does.
      summary: Confirm email
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MailedToken'
        required: true
      security:
      - {}
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/auth/guest/:
    post:
      operationId: start_as_guest
      description: Get a token without choosing a password. A guest lasts as long
        as that token.
      summary: Start as guest
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGuest'
      security:
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Login'
          description: Created.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/auth/login/:
    post:
      operationId: log_in
      description: Get a token for this device. It expires after 90 days without use.
      summary: Log in
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Credentials'
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Login'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/auth/logout/:
    post:
      operationId: log_out
      description: Revoke the token that this request carries.
      summary: Log out
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Logout'
      security:
      - token: []
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/auth/password/:
    post:
      operationId: change_password
      description: Change the password. Every other device is logged out.
      summary: Change password
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChange'
        required: true
      security:
      - token: []
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/auth/password/forgot/:
    post:
      operationId: forgot_password
      description: Mail a reset link to a confirmed address. The answer is the same
        for any address.
      summary: Forgot password
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetRequest'
        required: true
      security:
      - {}
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/auth/password/reset/:
    post:
      operationId: reset_password
      description: Set a new password with the mailed token. Every device is logged
        out.
      summary: Reset password
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordReset'
        required: true
      security:
      - {}
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/auth/register/:
    post:
      operationId: register
      description: Create an account and log in to it.
      summary: Register
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Registration'
        required: true
      security:
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Login'
          description: Created.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/auth/upgrade/:
    post:
      operationId: upgrade_guest
      description: |-
        Turn a guest into an account that keeps their games. The answer has a new token.

        If that answer is lost, log in. 400 `not_a_guest`.
      summary: Upgrade guest
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Registration'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Login'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/clubs/:
    get:
      operationId: list_my_clubs
      description: The clubs that the caller is in.
      summary: List my clubs
      parameters:
      - name: cursor
        required: false
        in: query
        description: As in the `next` or `previous` of another page.
        schema:
          type: string
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
      tags:
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MyClubPage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/clubs/{id}/leave/:
    post:
      operationId: leave_club
      description: |-
        Become a former member. The results stay, and leaving again changes nothing.

        409 `last_organiser`.
      summary: Leave club
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      security:
      - token: []
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/clubs/{id}/members/:
    get:
      operationId: list_club_members
      description: By name, former members too. Only for the club's current members.
      summary: List club members
      parameters:
      - name: cursor
        required: false
        in: query
        description: As in the `next` or `previous` of another page.
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
      tags:
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberPage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/clubs/join/:
    post:
      operationId: join_club
      description: |-
        Accept an invitation, with the results that it names. Accepting again changes nothing.

        404: the link has expired or was used. 409 `already_claimed`, `played_together`,
        `season_closed`: the results cannot become the caller's.
      summary: Join club
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationToken'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MyClub'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/:
    get:
      operationId: list_my_games
      description: The games in which the caller has a seat or keeps the score, newest
        first.
      summary: List my games
      parameters:
      - in: query
        name: created_after
        schema:
          type: string
          format: date-time
        description: Inclusive.
      - in: query
        name: created_before
        schema:
          type: string
          format: date-time
        description: Exclusive.
      - name: cursor
        required: false
        in: query
        description: As in the `next` or `previous` of another page.
        schema:
          type: string
      - in: query
        name: kind
        schema:
          type: string
          enum:
          - online
          - paper
      - in: query
        name: my_turn
        schema:
          type: boolean
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
      - in: query
        name: played_from
        schema:
          type: string
          format: date
      - in: query
        name: played_to
        schema:
          type: string
          format: date
      - in: query
        name: public
        schema:
          type: boolean
      - in: query
        name: seats
        schema:
          type: integer
          minimum: 2
          maximum: 20
      - in: query
        name: status
        schema:
          type: array
          items:
            type: string
            enum:
            - cancelled
            - finished
            - playing
            - waiting
        description: Repeat it to allow several.
        explode: true
        style: form
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummaryPage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    post:
      operationId: create_game
      description: Create a game and take seat 0. Play starts when the table is full.
      summary: Create game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text, such as a UUID. For 7 days, the same request
          under the same key answers with what the first one created.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            examples:
              AgainstThreeBots:
                value:
                  seats: 4
                  bots:
                  - normal
                  - normal
                  - normal
                summary: Against three bots
              AShortPublicGame:
                value:
                  seats: 5
                  public: true
                  rules:
                    preset: classic
                    max_cards: 5
                summary: A short public game
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Created.
          headers:
            Location:
              description: The path of what was created.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/:
    get:
      operationId: get_game
      description: All that the caller may know, and all that a client needs to draw
        the table.
      summary: Get game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/bots/{seat}/:
    put:
      operationId: add_bot
      description: |-
        Put a bot in an empty seat before the start, or change its level.

        403 `not_host`; 409 `seat_taken`, `game_not_waiting`.
      summary: Add bot
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: seat
        schema:
          type: integer
          minimum: 0
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBot'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    delete:
      operationId: remove_bot
      description: |-
        Take a bot out of its seat before the start.

        403 `not_host`; 409 `seat_taken`, `game_not_waiting`.
      summary: Remove bot
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: seat
        schema:
          type: integer
          minimum: 0
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/cancel/:
    post:
      operationId: cancel_game
      description: |-
        Call the game off before the start.

        403 `not_host`; 409 `game_not_waiting`.
      summary: Cancel game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/events/:
    get:
      operationId: list_events
      description: What happened, in order. `seq` runs from 1 without gaps, for every
        viewer.
      summary: List events
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
          default: 0
        description: The last `seq` you have, or a view's `last_event`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 500
      tags:
      - play
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/export/{file_type}/:
    get:
      operationId: export_game
      description: The record, or the scorecard as a spreadsheet, in a file that can
        be imported again.
      summary: Export game
      parameters:
      - in: path
        name: file_type
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - records
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameRecord'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/join/:
    post:
      operationId: join_game
      description: |-
        Take the first empty seat. Joining again changes nothing.

        409 `game_not_waiting`: the game has started or was cancelled.
      summary: Join game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OptionalJoinCode'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/leave/:
    post:
      operationId: leave_game
      description: |-
        Free your seat, or after the start leave it to a bot.

        The last person to leave cancels the game.
      summary: Leave game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/moves/:
    post:
      operationId: make_move
      description: |-
        Bid or play a card. Sending a move again is safe: it answers with the current view.

        Refusals, in the order in which they are checked: 404 `not_found`; 403 `not_seated`;
        409 `game_not_playing`, `stale_move`, `seat_held_by_bot`, `not_your_turn`, `wrong_phase`;
        400 `bid_out_of_range`, `hook`, `card_not_in_hand`, `must_follow_suit`.
      summary: Make move
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Move'
            examples:
              ABid:
                value:
                  move_number: 17
                  bid: 2
                summary: A bid
              ACard:
                value:
                  move_number: 22
                  card: TH
                summary: A card
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/positions/{move_number}/:
    get:
      operationId: get_position
      description: |-
        A finished online game after this many moves, with all hands open.

        409 `game_not_finished`, `not_an_online_game`.
      summary: Get position
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: move_number
        schema:
          type: integer
          minimum: 0
        required: true
      tags:
      - records
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Position'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/reclaim/:
    post:
      operationId: reclaim_seat
      description: |-
        Take your seat back from the bot that keeps it.

        409 `game_not_playing`.
      summary: Reclaim seat
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/record/:
    get:
      operationId: get_record
      description: Every finished round, card by card if it was played online.
      summary: Get record
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - records
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameRecord'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/rematch/:
    post:
      operationId: start_rematch
      description: |-
        Start a game with the same table and rules. Later calls answer with that same game.

        A bot replaces whoever was absent at the end. 409 `game_not_finished`, `rematch_started`.
      summary: Start rematch
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Created.
          headers:
            Location:
              description: The path of what was created.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/review/:
    get:
      operationId: get_review
      description: The caller's review of this game. 404 `no_review` until it has
        been asked for.
      summary: Get review
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - records
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReview'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    post:
      operationId: request_review
      description: |-
        Have the caller's bids and cards rated. After a 202, fetch the review until it is done.

        403 `not_seated`; 409 `game_not_finished`, `not_an_online_game`.
      summary: Request review
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - records
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReview'
          description: Done.
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReview'
          description: Under way.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/scorecard/:
    get:
      operationId: get_scorecard
      description: A row for each round begun, with a cell for each seat.
      summary: Get scorecard
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - records
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/stream/:
    get:
      operationId: stream_game
      description: |-
        The game's events as Server-Sent Events: `id` is `seq`, `data` the JSON.

        Without a resume point it starts at the first event. It ends after the game does.
      summary: Stream game
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
          minimum: 0
          maximum: 100000000000000
        description: The last `id` received. It wins over `after`.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 100000000000000
          minimum: 0
          format: int64
        description: The last `id` received.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: From `POST stream-tickets/`.
      tags:
      - play
      security:
      - token: []
      - ticket: []
      - {}
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/Event'
          description: Done.
        '204':
          description: The game is over and there are no later events.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/join/:
    post:
      operationId: join_by_code
      description: |-
        Join the game that has this code. Joining again changes nothing.

        409 `game_not_waiting`: it has started or was cancelled.
      summary: Join by code
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinCode'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/imports/:
    post:
      operationId: import_games
      description: |-
        Import a file, all or nothing. Games that are stored already are skipped.

        A small file answers 201 with its report. A larger one answers 202: fetch the import until
        its `status` is `done` or `refused`. A message's `--date-order` is the field `date_order`.
      summary: Import games
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text, such as a UUID. For 7 days, the same request
          under the same key answers with what the first one created.
      tags:
      - imports
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/Upload'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
          description: Created.
          headers:
            Location:
              description: The path of what was created.
              schema:
                type: string
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
          description: Under way.
          headers:
            Location:
              description: The path of what was created.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/imports/{id}/:
    get:
      operationId: get_import
      description: An import's progress, and then its report, which is kept for 30
        days.
      summary: Get import
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - imports
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/leagues/:
    get:
      operationId: list_my_leagues
      description: The leagues of the caller's clubs.
      summary: List my leagues
      parameters:
      - name: cursor
        required: false
        in: query
        description: As in the `next` or `previous` of another page.
        schema:
          type: string
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
      tags:
      - leagues
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaguePage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/leagues/{id}/:
    get:
      operationId: get_league
      description: Its rules, and its seasons with their formulas.
      summary: Get league
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/leagues/{id}/members/{member_id}/:
    get:
      operationId: get_member_record
      description: A member's rating history and statistics. Outsiders see only those
        who have played.
      summary: Get member record
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: member_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberRecord'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/leagues/{id}/ratings/:
    get:
      operationId: get_ratings
      description: From the counted games of all of the league's seasons.
      summary: Get ratings
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ratings'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/leagues/{id}/ratings/export/{file_type}/:
    get:
      operationId: export_ratings
      description: The ratings as a spreadsheet.
      summary: Export ratings
      parameters:
      - in: path
        name: file_type
        schema:
          type: string
          enum:
          - csv
          - xlsx
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/lobby/:
    get:
      operationId: list_public_games
      description: 'Public games, newest first: those waiting for players, unless
        `status` says otherwise.'
      summary: List public games
      parameters:
      - in: query
        name: created_after
        schema:
          type: string
          format: date-time
        description: Inclusive.
      - in: query
        name: created_before
        schema:
          type: string
          format: date-time
        description: Exclusive.
      - name: cursor
        required: false
        in: query
        description: As in the `next` or `previous` of another page.
        schema:
          type: string
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
      - in: query
        name: seats
        schema:
          type: integer
          minimum: 2
          maximum: 20
      - in: query
        name: status
        schema:
          type: array
          items:
            type: string
            enum:
            - cancelled
            - finished
            - playing
            - waiting
        description: Repeat it to allow several.
        explode: true
        style: form
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummaryPage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/:
    get:
      operationId: get_me
      description: The caller's player.
      summary: Get me
      tags:
      - accounts
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    patch:
      operationId: update_me
      description: Change the fields that are given.
      summary: Update me
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProfileChange'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/delete/:
    post:
      operationId: delete_me
      description: Delete the account for good. Its games stay, with the name removed.
      summary: Delete me
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Deletion'
      security:
      - token: []
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/email/:
    put:
      operationId: set_email
      description: |-
        Set the address and send it a link to confirm. Call it again for another link.

        It takes the password, since whoever sets the address can reset that.
      summary: Set email
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmailChange'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/export/:
    get:
      operationId: export_my_games
      description: The records of all of the caller's finished games, in one file.
      summary: Export my games
      tags:
      - records
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameCollection'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/stream/:
    get:
      operationId: stream_my_games
      description: |-
        News from all of the caller's games, as Server-Sent Events.

        It opens with `your_turn` for every game that waits for the caller. After a resume, the
        news of the last few seconds may come again.
      summary: Stream my games
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
          minimum: 0
          maximum: 100000000000000
        description: The last `id` received. It wins over `after`.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 100000000000000
          minimum: 0
          format: int64
        description: The last `id` received.
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: From `POST stream-tickets/`.
      tags:
      - play
      security:
      - token: []
      - ticket: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/Notice'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/tables/:
    get:
      operationId: list_my_tables
      description: The caller's tables at club nights from yesterday on, soonest first.
      summary: List my tables
      parameters:
      - name: cursor
        required: false
        in: query
        description: As in the `next` or `previous` of another page.
        schema:
          type: string
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
      tags:
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NightTablePage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/:
    post:
      operationId: create_paper_game
      description: Start keeping the score of a game with real cards. It is read like
        any other game.
      summary: Create paper game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text, such as a UUID. For 7 days, the same request
          under the same key answers with what the first one created.
      tags:
      - paper
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPaperGame'
            examples:
              AtTheTable:
                value:
                  names:
                  - Ana
                  - Bart
                  - Els
                summary: At the table
              TotalsOnly:
                value:
                  names:
                  - Ana
                  - Bart
                  - Els
                  totals:
                  - 41
                  - 62
                  - 27
                  played_on: '2026-03-14'
                summary: Totals only
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Created.
          headers:
            Location:
              description: The path of what was created.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/{id}/:
    patch:
      operationId: change_paper_game
      description: Change the date, rules, decks, coming hand sizes, or a totals-only
        game's totals.
      summary: Change paper game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - paper
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DetailsChange'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/{id}/adjustments/:
    post:
      operationId: add_adjustment
      description: Give a penalty or a bonus.
      summary: Add adjustment
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - paper
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAdjustment'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/{id}/adjustments/{index}/remove/:
    post:
      operationId: remove_adjustment
      description: Remove the adjustment at this index, from 0, of the scorecard's
        list.
      summary: Remove adjustment
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: index
        schema:
          type: integer
          minimum: 0
        required: true
      tags:
      - paper
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetChange'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/{id}/cancel/:
    post:
      operationId: cancel_paper_game
      description: Strike the game, finished or not. It then counts for nothing.
      summary: Cancel paper game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - paper
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetChange'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/{id}/finish/:
    post:
      operationId: finish_paper_game
      description: Stop early. After its last round a game finishes by itself.
      summary: Finish paper game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - paper
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetChange'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/{id}/history/:
    get:
      operationId: list_revisions
      description: Who changed what and when, latest first. 409 `not_a_paper_game`.
      summary: List revisions
      parameters:
      - name: cursor
        required: false
        in: query
        description: As in the `next` or `previous` of another page.
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
      tags:
      - paper
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RevisionPage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/{id}/rounds/{number}/:
    patch:
      operationId: write_round
      description: |-
        Write in the open round, or correct an earlier one. What is left out stays as it is.

        403 `not_scorer`; 409 `not_a_paper_game`, `stale_revision`, `round_not_reached`;
        400 `hook`, `bid_out_of_range`, `tricks_out_of_range`, `tricks_do_not_add_up`,
        `bids_first`, `scores_needed`, `seat_away`.
      summary: Write round
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
          minimum: 0
        required: true
      tags:
      - paper
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundChange'
            examples:
              TwoBids:
                value:
                  revision: 0
                  bids:
                  - 1
                  - 0
                  - null
                summary: Two bids
              TheTricks:
                value:
                  revision: 2
                  tricks:
                  - 1
                  - 0
                  - 0
                summary: The tricks
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/{id}/seats/:
    post:
      operationId: add_paper_player
      description: Seat a late joiner, from the open round on. Bids already made in
        it lapse.
      summary: Add paper player
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - paper
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeat'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/{id}/seats/{seat}/:
    patch:
      operationId: change_paper_seat
      description: Correct a name, or let a player leave or return, which voids the
        open round's bids.
      summary: Change paper seat
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: seat
        schema:
          type: integer
          minimum: 0
        required: true
      tags:
      - paper
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatChange'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/{id}/sharing/:
    put:
      operationId: share_paper_game
      description: Let anyone who has the game's id watch it, or stop that. It is
        never listed.
      summary: Share paper game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - paper
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Sharing'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/{id}/undo/:
    post:
      operationId: undo_paper_change
      description: Take back the latest change that is still in force. 409 `nothing_to_undo`.
      summary: Undo paper change
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - paper
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetChange'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/join/:
    post:
      operationId: join_as_scorer
      description: Keep the score of a paper game too, with its `join_code`.
      summary: Join as scorer
      tags:
      - paper
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinCode'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/players/:
    get:
      operationId: list_my_players
      description: The caller, and the players without a login whom they have written
        on score sheets.
      summary: List my players
      parameters:
      - name: cursor
        required: false
        in: query
        description: As in the `next` or `previous` of another page.
        schema:
          type: string
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
      tags:
      - records
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerNamePage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/players/{id}/statistics/:
    get:
      operationId: get_statistics
      description: From the player's finished games, as far as the caller may see
        them.
      summary: Get statistics
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: kind
        schema:
          enum:
          - online
          - paper
          type: string
          minLength: 1
      - in: query
        name: played_from
        schema:
          type: string
          format: date
        description: Inclusive.
      - in: query
        name: played_to
        schema:
          type: string
          format: date
        description: Inclusive.
      tags:
      - records
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Statistics'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/rules/:
    get:
      operationId: get_rules
      description: Presets, options, scorings, table sizes and bot levels.
      summary: Get rules
      tags:
      - rules
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleBook'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/rules/preview/:
    post:
      operationId: preview_rules
      description: What these options come to at this table, or why they cannot work.
        Nothing is stored.
      summary: Preview rules
      tags:
      - rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableRules'
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesPreview'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/seasons/{id}/results/:
    get:
      operationId: list_results
      description: The season's games, latest played first, voided and unfinished
        ones too.
      summary: List results
      parameters:
      - name: cursor
        required: false
        in: query
        description: As in the `next` or `previous` of another page.
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResultPage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/seasons/{id}/results/export/{file_type}/:
    get:
      operationId: export_results
      description: The totals of the counted games, a row for each player. It can
        be imported again.
      summary: Export results
      parameters:
      - in: path
        name: file_type
        schema:
          type: string
          enum:
          - csv
          - xlsx
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/seasons/{id}/standings/:
    get:
      operationId: get_standings
      description: Everyone with a counted game in the season.
      summary: Get standings
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/seasons/{id}/standings/export/{file_type}/:
    get:
      operationId: export_standings
      description: The standings as a spreadsheet.
      summary: Export standings
      parameters:
      - in: path
        name: file_type
        schema:
          type: string
          enum:
          - csv
          - xlsx
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/stream-tickets/:
    post:
      operationId: create_stream_ticket
      description: A ticket that opens streams only, for `EventSource`, which sends
        no header.
      summary: Create stream ticket
      tags:
      - play
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StreamTicket'
          description: Created.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
components:
  schemas:
    Adjustment:
      type: object
      properties:
        seat:
          type: integer
        points:
          type: integer
        reason:
          type: string
        round:
          type: integer
          nullable: true
      required:
      - points
      - reason
      - round
      - seat
    BidMade:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        move_number:
          type: integer
          description: The number that this move quoted.
        made_by:
          type: string
          description: One of `player`, `bot`, `timeout`, `server`, or a newer value.
          x-extensible-enum:
          - player
          - bot
          - timeout
          - server
        type:
          enum:
          - bid_made
          type: string
        bid:
          type: integer
      required:
      - at
      - bid
      - made_by
      - move_number
      - seat
      - seq
      - type
    BotAdded:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        type:
          enum:
          - bot_added
          type: string
        bot:
          type: string
          description: One of `easy`, `normal`, `strong`, or a newer value.
          x-extensible-enum:
          - easy
          - normal
          - strong
        name:
          type: string
      required:
      - at
      - bot
      - name
      - seat
      - seq
      - type
    BotLevel:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
      required:
      - description
      - name
    BotRemoved:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        type:
          enum:
          - bot_removed
          type: string
      required:
      - at
      - seat
      - seq
      - type
    CardPlayed:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        move_number:
          type: integer
          description: The number that this move quoted.
        made_by:
          type: string
          description: One of `player`, `bot`, `timeout`, `server`, or a newer value.
          x-extensible-enum:
          - player
          - bot
          - timeout
          - server
        type:
          enum:
          - card_played
          type: string
        card:
          type: string
          pattern: ^[2-9TJQKA][CDHS]$
      required:
      - at
      - card
      - made_by
      - move_number
      - seat
      - seq
      - type
      example:
        seq: 13
        type: card_played
        at: '2026-03-14T19:30:00Z'
        seat: 2
        card: 9H
        move_number: 3
        made_by: bot
    Choice:
      type: object
      properties:
        value:
          type: string
        label:
          type: string
      required:
      - label
      - value
    ChosenRules:
      type: object
      properties:
        preset:
          type: string
          description: The rule book that supplies every option you leave out.
          x-extensible-enum:
          - belgian
          - classic
        sequence:
          type: string
          description: How the number of cards changes from round to round.
          x-extensible-enum:
          - up
          - down
          - up_down
          - down_up
        min_cards:
          type: integer
          description: No more than the largest hand.
        max_cards:
          type: integer
          description: At most 52 divided by the seats. A round that deals the whole
            deck has no trump.
        repeat_turn:
          type: boolean
          description: Play the hand size at which the sequence turns twice. Up and
            down alone never turn.
        hook:
          type: boolean
          description: The dealer may not make the bids add up to the hand size, so
            someone must miss.
        hook_from_cards:
          type: integer
          description: The smallest hand to which the hook applies.
        blind:
          type: boolean
          description: In a one-card round you see everyone's card but your own.
        scoring:
          type: string
          description: What a made and a missed bid are worth.
          x-extensible-enum:
          - belgian
          - positive
          - blackout
          - negative
          - balanced
          - hybrid
          - doubles
          - triples
          - squares
          - anderson
          - house
          - written
        house_scoring:
          type: object
          description: Your own numbers, for the House scoring only.
          properties:
            made_base:
              type: integer
              description: What every made bid earns.
            made_factor:
              type: integer
              description: Added for a made bid, times the curve of the bid.
            made_curve:
              type: string
              description: How the bid counts.
              x-extensible-enum:
              - linear
              - square
              - triangular
            made_zero:
              type: integer
              description: What a made bid of 0 earns instead. Without it, 0 scores
                like any bid.
              nullable: true
            missed_base:
              type: integer
              description: What every missed bid earns, or costs.
            missed_factor:
              type: integer
              description: Added for a missed bid, times the curve of the tricks off.
                Negative for a penalty.
            missed_curve:
              type: string
              description: How the tricks off count.
              x-extensible-enum:
              - linear
              - square
              - triangular
            missed_per_trick:
              type: integer
              description: Added for each trick won on a missed bid.
          nullable: true
        vienna:
          type: boolean
          description: A made bid of 0 earns the hand size plus 5. Not with Anderson
            scoring.
    ClubName:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - id
      - name
    Credentials:
      type: object
      properties:
        username:
          type: string
          description: In any case.
          minLength: 1
          maxLength: 150
        password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - password
      - username
      additionalProperties: false
      example:
        username: ana
        password: hearts-are-trumps
    DeadlineExtended:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          enum:
          - deadline_extended
          type: string
        deadline:
          type: string
          format: date-time
      required:
      - at
      - deadline
      - seq
      - type
    Deletion:
      type: object
      properties:
        password:
          type: string
          description: A guest has none.
          minLength: 1
          maxLength: 256
      additionalProperties: false
    DetailsChange:
      type: object
      properties:
        revision:
          type: integer
          description: The `paper.revision` of the view that this change answers.
        reason:
          type: string
          description: For the history.
          maxLength: 200
        rules:
          $ref: '#/components/schemas/PaperRuleOptions'
        decks:
          type: integer
          maximum: 8
          minimum: 1
        hand_sizes:
          type: array
          items:
            type: integer
            maximum: 52
            minimum: 1
          description: Any list, instead of the one that the rules give.
          maxItems: 200
          minItems: 1
        totals:
          type: array
          items:
            type: integer
            maximum: 1000000
            minimum: -1000000
          description: By seat. For a game of which only the final totals are known.
          maxItems: 20
        first_dealer:
          type: integer
          maximum: 19
          minimum: 0
          description: Drawn at random if left out at the start.
        played_on:
          type: string
          format: date
          nullable: true
          description: At first, today.
        start_time:
          type: string
          nullable: true
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$
          example: '19:30:00'
      required:
      - revision
      additionalProperties: false
    EmailChange:
      type: object
      properties:
        email:
          description: Empty removes it.
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
        password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - email
      - password
      additionalProperties: false
    Error:
      type: object
      properties:
        code:
          $ref: '#/components/schemas/ErrorCode'
        params:
          type: object
          additionalProperties: {}
        detail:
          type: string
          description: A sentence for the player.
        attr:
          type: string
          nullable: true
          description: The field at fault, if any, such as `rules.max_cards` or `bots.0`.
      required:
      - attr
      - code
      - detail
      - params
    ErrorAnswer:
      type: object
      properties:
        type:
          enum:
          - validation_error
          - client_error
          - server_error
          type: string
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Error'
      required:
      - errors
      - type
    ErrorCode:
      type: string
      description: Stable, for programs. Later versions add codes.
      x-extensible-enum:
      - bad_request
      - parse_error
      - method_not_allowed
      - not_acceptable
      - unsupported_media_type
      - unknown_field
      - required
      - 'null'
      - blank
      - empty
      - invalid
      - invalid_choice
      - not_a_list
      - not_a_dict
      - no_name
      - min_value
      - max_value
      - min_length
      - max_length
      - max_string_length
      - null_characters_not_allowed
      - not_authenticated
      - authentication_failed
      - invalid_ticket
      - permission_denied
      - not_found
      - guest
      - not_seated
      - not_host
      - not_scorer
      - no_organiser
      - invalid_credentials
      - wrong_password
      - invalid_token
      - unique
      - not_a_guest
      - account_deleted
      - password_too_short
      - password_too_common
      - password_too_similar
      - password_entirely_numeric
      - incompatible_options
      - too_many_bots
      - idempotency_key_reused
      - seat_taken
      - game_not_waiting
      - game_not_playing
      - game_not_finished
      - rematch_started
      - not_an_online_game
      - not_a_paper_game
      - no_review
      - unknown_event
      - bid_or_card
      - invalid_card
      - stale_move
      - seat_held_by_bot
      - not_your_turn
      - wrong_phase
      - bid_out_of_range
      - hook
      - card_not_in_hand
      - must_follow_suit
      - stale_revision
      - round_not_reached
      - round_in_progress
      - tricks_out_of_range
      - tricks_do_not_add_up
      - bids_first
      - scores_needed
      - seat_away
      - duplicate_name
      - table_full
      - too_few_players
      - too_many_adjustments
      - nothing_scored
      - nothing_to_undo
      - already_claimed
      - played_together
      - two_logins
      - member_gone
      - left_club
      - not_a_member
      - last_organiser
      - no_login
      - has_games
      - season_closed
      - outside_season
      - seasons_overlap
      - games_running
      - already_counted
      - form_used
      - table_has_result
      - table_size
      - throttled
      - locked_out
      - body_too_large
      - too_many_games
      - too_many_imports
      - too_many_streams
      - error
      - unavailable
      - streams_unavailable
      - unreadable
      - format
      - damaged
      - encoding
      - encoding_guessed
      - ambiguous_encoding
      - open_quote
      - malformed_record
      - too_large
      - too_many_rows
      - too_many_columns
      - too_many_cells
      - no_games
      - rules
      - more_problems
      - internal
      - import_failed
      - hidden_sheet
      - skipped_sheet
      - skipped_row
      - skipped_column
      - no_rows
      - two_columns
      - new_game
      - one_game
      - new_names
      - repeated_row
      - not_a_number
      - ambiguous_number
      - out_of_range
      - uncalculated
      - not_a_date
      - ambiguous_date
      - short_year
      - no_date
      - date_above
      - past_midnight
      - unknown_word
      - unknown_dealer
      - unknown_trump
      - name
      - no_player
      - doubtful_player
      - marked_name
      - repeated_player
      - players
      - sits_out
      - similar_name
      - unused_name
      - rounds
      - decks
      - no_round
      - missing_round
      - unplayed_rounds
      - unscored_round
      - no_score
      - no_total
      - two_totals
      - total_differs
      - running_total
      - ambiguous_scores
      - scores_per_round
      - ambiguous_adjustment
      - made_disagrees
      - many_zeros
      - similar_game
      - stored_differently
    Event:
      anyOf:
      - oneOf:
        - $ref: '#/components/schemas/PlayerJoined'
        - $ref: '#/components/schemas/PlayerLeft'
        - $ref: '#/components/schemas/BotAdded'
        - $ref: '#/components/schemas/BotRemoved'
        - $ref: '#/components/schemas/HostChanged'
        - $ref: '#/components/schemas/GameStarted'
        - $ref: '#/components/schemas/RoundStarted'
        - $ref: '#/components/schemas/TurnStarted'
        - $ref: '#/components/schemas/DeadlineExtended'
        - $ref: '#/components/schemas/PlayerAbsent'
        - $ref: '#/components/schemas/PlayerReturned'
        - $ref: '#/components/schemas/BidMade'
        - $ref: '#/components/schemas/CardPlayed'
        - $ref: '#/components/schemas/TrickWon'
        - $ref: '#/components/schemas/RoundFinished'
        - $ref: '#/components/schemas/SheetChanged'
        - $ref: '#/components/schemas/SharingChanged'
        - $ref: '#/components/schemas/GameFinished'
        - $ref: '#/components/schemas/GameCancelled'
        - $ref: '#/components/schemas/NewerEvent'
        discriminator:
          propertyName: type
          mapping:
            player_joined: '#/components/schemas/PlayerJoined'
            player_left: '#/components/schemas/PlayerLeft'
            bot_added: '#/components/schemas/BotAdded'
            bot_removed: '#/components/schemas/BotRemoved'
            host_changed: '#/components/schemas/HostChanged'
            game_started: '#/components/schemas/GameStarted'
            round_started: '#/components/schemas/RoundStarted'
            turn_started: '#/components/schemas/TurnStarted'
            deadline_extended: '#/components/schemas/DeadlineExtended'
            player_absent: '#/components/schemas/PlayerAbsent'
            player_returned: '#/components/schemas/PlayerReturned'
            bid_made: '#/components/schemas/BidMade'
            card_played: '#/components/schemas/CardPlayed'
            trick_won: '#/components/schemas/TrickWon'
            round_finished: '#/components/schemas/RoundFinished'
            sheet_changed: '#/components/schemas/SheetChanged'
            sharing_changed: '#/components/schemas/SharingChanged'
            game_finished: '#/components/schemas/GameFinished'
            game_cancelled: '#/components/schemas/GameCancelled'
      - $ref: '#/components/schemas/NewerEvent'
    EventPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required:
      - next
      - previous
      - results
      example:
        next: null
        previous: null
        results:
        - seq: 13
          type: card_played
          at: '2026-03-14T19:30:00Z'
          seat: 2
          card: 9H
          move_number: 3
          made_by: bot
        - seq: 14
          type: turn_started
          at: '2026-03-14T19:30:00Z'
          seat: 0
          phase: playing
          move_number: 4
          hooked_bid: null
          deadline: null
          legal_bids: []
          legal_cards:
          - 4H
          - QH
    GameCancelled:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          enum:
          - game_cancelled
          type: string
        reason:
          type: string
          description: One of `host`, `abandoned`, `expired`, `scorer`, or a newer
            value.
          x-extensible-enum:
          - host
          - abandoned
          - expired
          - scorer
      required:
      - at
      - reason
      - seq
      - type
    GameCancelledNotice:
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        type:
          enum:
          - game_cancelled
          type: string
      required:
      - game_id
      - type
    GameCollection:
      type: object
      properties:
        format:
          enum:
          - ohhell-games
          type: string
        version:
          type: integer
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameRecord'
      required:
      - format
      - games
      - version
    GameFinished:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          enum:
          - game_finished
          type: string
        totals:
          type: array
          items:
            type: integer
          description: By seat.
        places:
          type: array
          items:
            type: integer
          description: By seat.
      required:
      - at
      - places
      - seq
      - totals
      - type
    GameFinishedNotice:
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        type:
          enum:
          - game_finished
          type: string
        total:
          type: integer
        place:
          type: integer
      required:
      - game_id
      - place
      - total
      - type
    GameRecord:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
          description: One of `online`, `paper`, or a newer value.
          x-extensible-enum:
          - online
          - paper
        played_on:
          type: string
          format: date
          nullable: true
          description: In UTC for an online game.
        start_time:
          type: string
          nullable: true
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$
          example: '19:30:00'
        status:
          $ref: '#/components/schemas/GameStatus'
        rules:
          $ref: '#/components/schemas/Rules'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        started_at:
          type: string
          format: date-time
          nullable: true
        ended_at:
          type: string
          format: date-time
          nullable: true
        format:
          enum:
          - ohhell-game
          type: string
        version:
          type: integer
        decks:
          type: integer
        seating:
          type: array
          items:
            type: integer
          description: The seats in clockwise order.
        hand_sizes:
          type: array
          items:
            type: integer
            nullable: true
          description: By round.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RecordedRound'
          description: Finished rounds only.
        adjustments:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
      required:
      - adjustments
      - decks
      - ended_at
      - format
      - hand_sizes
      - id
      - kind
      - played_on
      - rounds
      - rules
      - seating
      - seats
      - start_time
      - started_at
      - status
      - version
    GameReview:
      type: object
      properties:
        status:
          type: string
          description: One of `working`, `done`, `failed`, or a newer value.
          x-extensible-enum:
          - working
          - done
          - failed
        progress:
          type: integer
          description: In percent.
        seat:
          type: integer
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RatedMove'
          description: Those that the player chose. Empty until done.
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/RatedMove'
          description: At most 5, costliest first.
      required:
      - mistakes
      - moves
      - progress
      - seat
      - status
    GameStarted:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          enum:
          - game_started
          type: string
      required:
      - at
      - seq
      - type
    GameStartedNotice:
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        type:
          enum:
          - game_started
          type: string
      required:
      - game_id
      - type
    GameStatus:
      type: string
      enum:
      - waiting
      - playing
      - finished
      - cancelled
    GameSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
          description: One of `online`, `paper`, or a newer value.
          x-extensible-enum:
          - online
          - paper
        played_on:
          type: string
          format: date
          nullable: true
          description: In UTC for an online game.
        start_time:
          type: string
          nullable: true
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$
          example: '19:30:00'
        status:
          $ref: '#/components/schemas/GameStatus'
        rules:
          $ref: '#/components/schemas/Rules'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        started_at:
          type: string
          format: date-time
          nullable: true
        ended_at:
          type: string
          format: date-time
          nullable: true
        public:
          type: boolean
        imported:
          type: boolean
        host:
          type: integer
          description: The seat that may add bots and cancel before the start.
        turn_seconds:
          type: integer
          nullable: true
        rematch_of:
          type: string
          format: uuid
          nullable: true
        created_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
          nullable: true
          description: When a waiting game is cancelled.
        round_number:
          type: integer
          description: 0 before the start.
        round_count:
          type: integer
        turn:
          type: integer
          nullable: true
        deadline:
          type: string
          format: date-time
          nullable: true
        my_seat:
          type: integer
          nullable: true
        my_turn:
          type: boolean
      required:
      - created_at
      - deadline
      - ended_at
      - expires_at
      - host
      - id
      - imported
      - kind
      - my_seat
      - my_turn
      - played_on
      - public
      - rematch_of
      - round_count
      - round_number
      - rules
      - seats
      - start_time
      - started_at
      - status
      - turn
      - turn_seconds
    GameSummaryPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
      required:
      - next
      - previous
      - results
    GameView:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
          description: One of `online`, `paper`, or a newer value.
          x-extensible-enum:
          - online
          - paper
        played_on:
          type: string
          format: date
          nullable: true
          description: In UTC for an online game.
        start_time:
          type: string
          nullable: true
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$
          example: '19:30:00'
        status:
          $ref: '#/components/schemas/GameStatus'
        rules:
          $ref: '#/components/schemas/Rules'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        started_at:
          type: string
          format: date-time
          nullable: true
        ended_at:
          type: string
          format: date-time
          nullable: true
        public:
          type: boolean
        imported:
          type: boolean
        host:
          type: integer
          description: The seat that may add bots and cancel before the start.
        turn_seconds:
          type: integer
          nullable: true
        rematch_of:
          type: string
          format: uuid
          nullable: true
        created_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
          nullable: true
          description: When a waiting game is cancelled.
        join_code:
          type: string
          nullable: true
          description: Null for a spectator.
        hand_sizes:
          type: array
          items:
            type: integer
            nullable: true
          description: By round; on paper, null where unknown.
        move_number:
          type: integer
          description: The bids and cards so far. A move quotes it.
        last_event:
          type: integer
          description: The `seq` of the last event that this view includes.
        round:
          allOf:
          - $ref: '#/components/schemas/Round'
          nullable: true
          description: Null unless the game is being played.
        last_trick:
          allOf:
          - $ref: '#/components/schemas/LastTrick'
          nullable: true
          description: Outlives its round.
        paper:
          allOf:
          - $ref: '#/components/schemas/Paper'
          nullable: true
          description: Null for an online game.
        me:
          allOf:
          - $ref: '#/components/schemas/Me'
          nullable: true
          description: Null for a spectator.
      required:
      - created_at
      - ended_at
      - expires_at
      - hand_sizes
      - host
      - id
      - imported
      - join_code
      - kind
      - last_event
      - last_trick
      - me
      - move_number
      - paper
      - played_on
      - public
      - rematch_of
      - round
      - rules
      - seats
      - start_time
      - started_at
      - status
      - turn_seconds
      example:
        id: 1b4e28ba-2fa1-41d2-883f-0016d3cca427
        kind: online
        status: playing
        played_on: '2026-03-14'
        start_time: '19:30:00'
        rules:
          preset: belgian
          sequence: down
          min_cards: 1
          max_cards: 3
          repeat_turn: false
          hook: true
          hook_from_cards: 1
          blind: true
          scoring: belgian
          house_scoring: null
          vienna: false
        seats:
        - seat: 0
          name: Ana
          player_id: 7c9e6679-7425-40de-944b-e07fc1f90ae7
          bot: null
          absent: false
          total: 0
          place: null
        - seat: 1
          name: Bot 1
          player_id: null
          bot: normal
          absent: false
          total: 0
          place: null
        - seat: 2
          name: Bot 2
          player_id: null
          bot: normal
          absent: false
          total: 0
          place: null
        created_at: '2026-03-14T19:30:00Z'
        started_at: '2026-03-14T19:30:00Z'
        ended_at: null
        expires_at: null
        public: false
        imported: false
        host: 0
        turn_seconds: null
        rematch_of: null
        join_code: K7M2QX9WHD
        hand_sizes:
        - 3
        - 2
        - 1
        move_number: 4
        last_event: 14
        round:
          number: 1
          cards: 3
          dealer: 1
          trump: D
          trump_card: 7D
          blind: false
          phase: playing
          turn: 0
          deadline: null
          hooked_bid: null
          bids:
          - 1
          - 0
          - 1
          tricks_won:
          - 0
          - 0
          - 0
          trick:
          - seat: 2
            card: 9H
          open_cards: []
        last_trick: null
        paper: null
        me:
          seat: 0
          hand:
          - 4H
          - QH
          - AS
          legal_bids: []
          legal_cards:
          - 4H
          - QH
    HandSizeExactness:
      type: object
      properties:
        rounds:
          type: integer
          description: In which it is known whether the player made their own bid.
        exact_bids:
          type: integer
        exact_rate:
          type: number
          format: double
          nullable: true
          description: From 0 to 1; null without rounds.
        cards:
          type: integer
      required:
      - cards
      - exact_bids
      - exact_rate
      - rounds
    HeadToHead:
      type: object
      properties:
        player_id:
          type: string
          format: uuid
        name:
          type: string
        games:
          type: integer
        ahead:
          type: integer
          description: How often the player finished ahead of this opponent.
        behind:
          type: integer
        tied:
          type: integer
      required:
      - ahead
      - behind
      - games
      - name
      - player_id
      - tied
    HostChanged:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        type:
          enum:
          - host_changed
          type: string
      required:
      - at
      - seat
      - seq
      - type
    Import:
      type: object
      properties:
        id:
          type: string
          format: uuid
        status:
          type: string
          description: One of `queued`, `reading`, `storing`, `done`, `refused`, or
            a newer value.
          x-extensible-enum:
          - queued
          - reading
          - storing
          - done
          - refused
        dry_run:
          type: boolean
        progress:
          type: integer
          description: In percent.
        report:
          allOf:
          - $ref: '#/components/schemas/ImportReport'
          nullable: true
          description: Null until it is done or refused.
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - dry_run
      - id
      - progress
      - report
      - status
    ImportProblem:
      type: object
      properties:
        level:
          enum:
          - error
          - warning
          type: string
        code:
          type: string
        message:
          type: string
        where:
          type: string
          description: The next three, in words.
        sheet:
          type: string
          nullable: true
        line:
          type: integer
          nullable: true
        column:
          type: string
          nullable: true
      required:
      - code
      - column
      - level
      - line
      - message
      - sheet
      - where
    ImportReport:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/ImportedGame'
          description: The first 1,000.
        details:
          type: array
          items:
            $ref: '#/components/schemas/ImportedGameDetails'
          description: One for each of `games`.
        problems:
          type: array
          items:
            $ref: '#/components/schemas/ImportProblem'
          description: The first 1,000, errors first.
        games_read:
          type: integer
        duplicates:
          type: integer
        created:
          type: integer
      required:
      - created
      - details
      - duplicates
      - games
      - games_read
      - problems
    ImportedGame:
      type: object
      properties:
        played_on:
          type: string
          format: date
          nullable: true
        seats:
          type: array
          items:
            $ref: '#/components/schemas/ImportedSeat'
      required:
      - played_on
      - seats
    ImportedGameDetails:
      type: object
      properties:
        game_id:
          type: string
          format: uuid
          nullable: true
          description: Null for a game that is not stored.
        duplicate:
          type: boolean
          description: It was stored before this import.
        sheet:
          type: string
          nullable: true
        line:
          type: integer
          nullable: true
        rounds:
          type: integer
        scoring:
          type: string
          nullable: true
          description: Null where no method fits the scores.
      required:
      - duplicate
      - game_id
      - line
      - rounds
      - scoring
      - sheet
    ImportedSeat:
      type: object
      properties:
        name:
          type: string
        total:
          type: integer
        place:
          type: integer
      required:
      - name
      - place
      - total
    InvitationToken:
      type: object
      properties:
        token:
          type: string
          description: The `token` in an invitation's link.
          minLength: 1
          maxLength: 200
      required:
      - token
      additionalProperties: false
    JoinCode:
      type: object
      properties:
        code:
          type: string
          description: The game's `join_code`, in any case.
          minLength: 1
          maxLength: 40
      required:
      - code
      additionalProperties: false
      example:
        code: K7M2QX9WHD
    LastTrick:
      type: object
      properties:
        round:
          type: integer
        cards:
          type: array
          items:
            $ref: '#/components/schemas/SeatCard'
        winner:
          type: integer
      required:
      - cards
      - round
      - winner
    League:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        club:
          $ref: '#/components/schemas/ClubName'
        public:
          type: boolean
        rules:
          allOf:
          - $ref: '#/components/schemas/ChosenRules'
          description: The options that the club set. Each table resolves them.
        decks:
          type: integer
          description: At a real table.
        seasons:
          type: array
          items:
            $ref: '#/components/schemas/Season'
          description: Latest first.
      required:
      - club
      - decks
      - id
      - name
      - public
      - rules
      - seasons
    LeagueName:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - id
      - name
    LeaguePage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/League'
      required:
      - next
      - previous
      - results
    Login:
      type: object
      properties:
        token:
          type: string
        player:
          $ref: '#/components/schemas/Profile'
      required:
      - player
      - token
    Logout:
      type: object
      properties:
        everywhere:
          type: boolean
          description: Log out every device, not only this one. By default `false`.
      additionalProperties: false
    MailedToken:
      type: object
      properties:
        token:
          type: string
          description: The `token` of the link in the mail.
          minLength: 1
          maxLength: 500
      required:
      - token
      additionalProperties: false
    Me:
      type: object
      properties:
        legal_bids:
          type: array
          items:
            type: integer
          description: Empty unless it is the caller's turn to bid.
        legal_cards:
          type: array
          items:
            type: string
            pattern: ^[2-9TJQKA][CDHS]$
          description: Empty unless it is the caller's turn to play.
        seat:
          type: integer
        hand:
          type: array
          items:
            type: string
            pattern: ^[2-9TJQKA][CDHS]$
          description: Sorted. Empty in a blind round.
      required:
      - hand
      - legal_bids
      - legal_cards
      - seat
    Member:
      type: object
      properties:
        member_id:
          type: string
          format: uuid
        player_id:
          type: string
          format: uuid
          description: Changes when a login claims the member's results.
        name:
          type: string
          description: As the club writes it.
        role:
          type: string
          description: One of `member`, `organiser`, `former`, or a newer value.
          x-extensible-enum:
          - member
          - organiser
          - former
        has_login:
          type: boolean
      required:
      - has_login
      - member_id
      - name
      - player_id
      - role
    MemberHeadToHead:
      type: object
      properties:
        player_id:
          type: string
          format: uuid
        name:
          type: string
        games:
          type: integer
        ahead:
          type: integer
          description: How often the player finished ahead of this opponent.
        behind:
          type: integer
        tied:
          type: integer
        member_id:
          type: string
          format: uuid
      required:
      - ahead
      - behind
      - games
      - member_id
      - name
      - player_id
      - tied
    MemberName:
      type: object
      properties:
        member_id:
          type: string
          format: uuid
        player_id:
          type: string
          format: uuid
          description: Changes when a login claims the member's results.
        name:
          type: string
          description: As the club writes it.
      required:
      - member_id
      - name
      - player_id
    MemberPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Member'
      required:
      - next
      - previous
      - results
    MemberRecord:
      type: object
      properties:
        member_id:
          type: string
          format: uuid
        player_id:
          type: string
          format: uuid
          description: Changes when a login claims the member's results.
        name:
          type: string
          description: As the club writes it.
        rating_history:
          type: array
          items:
            $ref: '#/components/schemas/RatedGame'
          description: The rating after each game, oldest first.
        statistics:
          allOf:
          - $ref: '#/components/schemas/MemberStatistics'
          description: Over the league's counted games.
      required:
      - member_id
      - name
      - player_id
      - rating_history
      - statistics
    MemberStatistics:
      type: object
      properties:
        rounds:
          type: integer
          description: In which it is known whether the player made their own bid.
        exact_bids:
          type: integer
        exact_rate:
          type: number
          format: double
          nullable: true
          description: From 0 to 1; null without rounds.
        player:
          $ref: '#/components/schemas/PlayerName'
        games:
          type: integer
        wins:
          type: integer
          description: First places, shared ones too.
        average_place:
          type: number
          format: double
          nullable: true
        by_hand_size:
          type: array
          items:
            $ref: '#/components/schemas/HandSizeExactness'
        rounds_with_tricks:
          type: integer
          description: What the next four are counted over.
        overbids:
          type: integer
          description: Rounds with fewer tricks than bid.
        overbid_rate:
          type: number
          format: double
          nullable: true
        underbids:
          type: integer
          description: Rounds with more tricks than bid.
        underbid_rate:
          type: number
          format: double
          nullable: true
        zero_bids:
          type: integer
        zero_bids_made:
          type: integer
        head_to_head:
          type: array
          items:
            $ref: '#/components/schemas/MemberHeadToHead'
      required:
      - average_place
      - by_hand_size
      - exact_bids
      - exact_rate
      - games
      - head_to_head
      - overbid_rate
      - overbids
      - player
      - rounds
      - rounds_with_tricks
      - underbid_rate
      - underbids
      - wins
      - zero_bids
      - zero_bids_made
    Move:
      type: object
      properties:
        move_number:
          type: integer
          description: The `move_number` of the view that this move answers.
        bid:
          type: integer
          nullable: true
        card:
          type: string
          nullable: true
          description: Such as `TH`; `10h` is read too.
          minLength: 1
      required:
      - move_number
      additionalProperties: false
    MyClub:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        role:
          type: string
          description: One of `member`, `organiser`, or a newer value.
          x-extensible-enum:
          - member
          - organiser
        member_id:
          type: string
          format: uuid
        member_name:
          type: string
          description: The caller's name in this club.
      required:
      - id
      - member_id
      - member_name
      - name
      - role
    MyClubPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/MyClub'
      required:
      - next
      - previous
      - results
    NewAdjustment:
      type: object
      properties:
        revision:
          type: integer
          description: The `paper.revision` of the view that this change answers.
        reason:
          type: string
          minLength: 1
          maxLength: 200
        seat:
          type: integer
          maximum: 19
          minimum: 0
        points:
          type: integer
          maximum: 1000000
          minimum: -1000000
          description: Negative for a penalty.
        round:
          type: integer
          minimum: 1
          nullable: true
          description: From which round's running total on it counts. Without it,
            only at the end.
      required:
      - points
      - reason
      - revision
      - seat
      additionalProperties: false
      example:
        revision: 4
        seat: 1
        points: -5
        reason: Did not follow suit
    NewBot:
      type: object
      properties:
        level:
          enum:
          - easy
          - normal
          - strong
          type: string
          description: By default `"normal"`.
      additionalProperties: false
    NewGame:
      type: object
      properties:
        seats:
          type: integer
          maximum: 12
          minimum: 3
        rules:
          $ref: '#/components/schemas/RuleOptions'
        bots:
          type: array
          items:
            enum:
            - easy
            - normal
            - strong
            type: string
          description: A level for each bot. They take the last seats.
        public:
          type: boolean
          description: Listed in the lobby; anyone may join or watch. By default `false`.
        turn_seconds:
          type: integer
          maximum: 1209600
          minimum: 10
          nullable: true
          description: The time for each move, or null for no clock.
      required:
      - seats
      additionalProperties: false
    NewGuest:
      type: object
      properties:
        name:
          type: string
          description: What other players see. At first it is the username.
          minLength: 1
          maxLength: 64
      additionalProperties: false
    NewPaperGame:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/PaperRuleOptions'
        decks:
          type: integer
          maximum: 8
          minimum: 1
        hand_sizes:
          type: array
          items:
            type: integer
            maximum: 52
            minimum: 1
          description: Any list, instead of the one that the rules give.
          maxItems: 200
          minItems: 1
        totals:
          type: array
          items:
            type: integer
            maximum: 1000000
            minimum: -1000000
          description: By seat. For a game of which only the final totals are known.
          maxItems: 20
        first_dealer:
          type: integer
          maximum: 19
          minimum: 0
          description: Drawn at random if left out at the start.
        played_on:
          type: string
          format: date
          nullable: true
          description: At first, today.
        start_time:
          type: string
          nullable: true
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$
          example: '19:30:00'
        names:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
          description: Clockwise.
          maxItems: 12
          minItems: 3
        public:
          type: boolean
          description: Anyone who has the game's id may watch. By default `false`.
      required:
      - names
      additionalProperties: false
    NewSeat:
      type: object
      properties:
        revision:
          type: integer
          description: The `paper.revision` of the view that this change answers.
        reason:
          type: string
          description: For the history.
          maxLength: 200
        name:
          type: string
          minLength: 1
          maxLength: 64
        after_seat:
          type: integer
          maximum: 19
          minimum: 0
          description: They sit to the left of this seat.
        total:
          type: integer
          maximum: 1000000
          minimum: -1000000
          description: In a game of totals only.
      required:
      - name
      - revision
      additionalProperties: false
    NewerEvent:
      type: object
      description: An event of a type that a later version added. Skip it.
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          not:
            enum:
            - player_joined
            - player_left
            - bot_added
            - bot_removed
            - host_changed
            - game_started
            - round_started
            - turn_started
            - deadline_extended
            - player_absent
            - player_returned
            - bid_made
            - card_played
            - trick_won
            - round_finished
            - sheet_changed
            - sharing_changed
            - game_finished
            - game_cancelled
      required:
      - at
      - seq
      - type
    NewerNotice:
      type: object
      description: A notice of a type that a later version added. Skip it.
      properties:
        type:
          type: string
          not:
            enum:
            - your_turn
            - game_started
            - game_finished
            - game_cancelled
      required:
      - type
    NextMove:
      type: object
      properties:
        seat:
          type: integer
        bid:
          type: integer
        card:
          type: string
          pattern: ^[2-9TJQKA][CDHS]$
      required:
      - seat
    NightTable:
      type: object
      properties:
        league:
          $ref: '#/components/schemas/LeagueName'
        season_id:
          type: string
          format: uuid
        held_on:
          type: string
          format: date
        table:
          type: integer
          description: From 1.
        players:
          type: array
          items:
            $ref: '#/components/schemas/MemberName'
          description: Clockwise.
        game:
          allOf:
          - $ref: '#/components/schemas/TableGame'
          nullable: true
          description: Once it is started online or its sheet is in.
      required:
      - game
      - held_on
      - league
      - players
      - season_id
      - table
    NightTablePage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/NightTable'
      required:
      - next
      - previous
      - results
    Notice:
      anyOf:
      - oneOf:
        - $ref: '#/components/schemas/YourTurnNotice'
        - $ref: '#/components/schemas/GameStartedNotice'
        - $ref: '#/components/schemas/GameFinishedNotice'
        - $ref: '#/components/schemas/GameCancelledNotice'
        - $ref: '#/components/schemas/NewerNotice'
        discriminator:
          propertyName: type
          mapping:
            your_turn: '#/components/schemas/YourTurnNotice'
            game_started: '#/components/schemas/GameStartedNotice'
            game_finished: '#/components/schemas/GameFinishedNotice'
            game_cancelled: '#/components/schemas/GameCancelledNotice'
      - $ref: '#/components/schemas/NewerNotice'
    OptionalJoinCode:
      type: object
      properties:
        code:
          type: string
          nullable: true
          description: The game's `join_code`. A public game needs none.
          maxLength: 40
      additionalProperties: false
    Paper:
      type: object
      properties:
        revision:
          type: integer
          description: The changes so far. A change quotes it.
        can_edit:
          type: boolean
        decks:
          type: integer
        seating:
          type: array
          items:
            type: integer
          description: The seats in clockwise order.
        bidding_order:
          type: array
          items:
            type: integer
          description: By seat.
        stopped:
          type: boolean
          description: The game ended before its last round.
      required:
      - bidding_order
      - can_edit
      - decks
      - revision
      - seating
      - stopped
    PaperRuleOptions:
      type: object
      properties:
        preset:
          type: string
          description: The rule book that supplies every option you leave out.
          enum:
          - belgian
          - classic
        sequence:
          type: string
          description: How the number of cards changes from round to round.
          enum:
          - up
          - down
          - up_down
          - down_up
        min_cards:
          type: integer
          description: No more than the largest hand.
          minimum: 1
        max_cards:
          type: integer
          description: At most 52 divided by the seats. A round that deals the whole
            deck has no trump.
          minimum: 1
        repeat_turn:
          type: boolean
          description: Play the hand size at which the sequence turns twice. Up and
            down alone never turn.
        hook:
          type: boolean
          description: The dealer may not make the bids add up to the hand size, so
            someone must miss.
        hook_from_cards:
          type: integer
          description: The smallest hand to which the hook applies.
          minimum: 1
          maximum: 52
        blind:
          type: boolean
          description: In a one-card round you see everyone's card but your own.
        scoring:
          type: string
          description: What a made and a missed bid are worth.
          enum:
          - belgian
          - positive
          - blackout
          - negative
          - balanced
          - hybrid
          - doubles
          - triples
          - squares
          - anderson
          - house
          - written
        house_scoring:
          type: object
          description: Your own numbers, for the House scoring only.
          properties:
            made_base:
              type: integer
              description: What every made bid earns.
              minimum: -1000
              maximum: 1000
            made_factor:
              type: integer
              description: Added for a made bid, times the curve of the bid.
              minimum: -1000
              maximum: 1000
            made_curve:
              type: string
              description: How the bid counts.
              enum:
              - linear
              - square
              - triangular
            made_zero:
              type: integer
              description: What a made bid of 0 earns instead. Without it, 0 scores
                like any bid.
              nullable: true
              minimum: -1000
              maximum: 1000
            missed_base:
              type: integer
              description: What every missed bid earns, or costs.
              minimum: -1000
              maximum: 1000
            missed_factor:
              type: integer
              description: Added for a missed bid, times the curve of the tricks off.
                Negative for a penalty.
              minimum: -1000
              maximum: 1000
            missed_curve:
              type: string
              description: How the tricks off count.
              enum:
              - linear
              - square
              - triangular
            missed_per_trick:
              type: integer
              description: Added for each trick won on a missed bid.
              minimum: -1000
              maximum: 1000
          additionalProperties: false
          nullable: true
        vienna:
          type: boolean
          description: A made bid of 0 earns the hand size plus 5. Not with Anderson
            scoring.
      additionalProperties: false
    Paragraph:
      type: object
      properties:
        title:
          type: string
        text:
          type: string
      required:
      - text
      - title
    PartChange:
      type: object
      properties:
        part:
          type: string
          description: One of `rules`, `seat`, `round`, `adjustments`, `hand_sizes`,
            `decks`, `played_on`, `start_time`, `ending`, `seating`, `first_dealer`,
            or a newer value.
          x-extensible-enum:
          - rules
          - seat
          - round
          - adjustments
          - hand_sizes
          - decks
          - played_on
          - start_time
          - ending
          - seating
          - first_dealer
        number:
          type: integer
          nullable: true
          description: Of a round or a seat.
        before:
          nullable: true
        after:
          nullable: true
      required:
      - after
      - before
      - number
      - part
    PasswordChange:
      type: object
      properties:
        current_password:
          type: string
          minLength: 1
          maxLength: 256
        new_password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - current_password
      - new_password
      additionalProperties: false
    PasswordReset:
      type: object
      properties:
        token:
          type: string
          description: The `token` of the link in the mail.
          minLength: 1
          maxLength: 500
        new_password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - new_password
      - token
      additionalProperties: false
    Phase:
      type: string
      enum:
      - bidding
      - playing
    PlayerAbsent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        type:
          enum:
          - player_absent
          type: string
        bot:
          type: string
          description: One of `easy`, `normal`, `strong`, or a newer value.
          x-extensible-enum:
          - easy
          - normal
          - strong
        reason:
          type: string
          description: One of `left`, `timeouts`, or a newer value.
          x-extensible-enum:
          - left
          - timeouts
      required:
      - at
      - bot
      - reason
      - seat
      - seq
      - type
    PlayerJoined:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        type:
          enum:
          - player_joined
          type: string
        player_id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - at
      - name
      - player_id
      - seat
      - seq
      - type
    PlayerLeft:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        type:
          enum:
          - player_left
          type: string
      required:
      - at
      - seat
      - seq
      - type
    PlayerName:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - id
      - name
    PlayerNamePage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/PlayerName'
      required:
      - next
      - previous
      - results
    PlayerReturned:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        type:
          enum:
          - player_returned
          type: string
      required:
      - at
      - seat
      - seq
      - type
    Position:
      type: object
      properties:
        move_number:
          type: integer
        round_starts:
          type: array
          items:
            type: integer
          description: The move number at which each round begins.
        round:
          allOf:
          - $ref: '#/components/schemas/Round'
          nullable: true
          description: Null after the last move.
        hands:
          type: array
          items:
            type: array
            items:
              type: string
              pattern: ^[2-9TJQKA][CDHS]$
          description: By seat.
        totals:
          type: array
          items:
            type: integer
          description: By seat.
        last_trick:
          allOf:
          - $ref: '#/components/schemas/LastTrick'
          nullable: true
        next_move:
          allOf:
          - $ref: '#/components/schemas/NextMove'
          nullable: true
          description: What was done in this position.
      required:
      - hands
      - last_trick
      - move_number
      - next_move
      - round
      - round_starts
      - totals
    Preset:
      type: object
      properties:
        name:
          type: string
        label:
          type: string
        description:
          type: string
        tables:
          type: array
          items:
            $ref: '#/components/schemas/PresetTable'
          description: What the preset comes to at each table size.
      required:
      - description
      - label
      - name
      - tables
    PresetTable:
      type: object
      properties:
        seats:
          type: integer
        rounds:
          type: integer
        rules:
          $ref: '#/components/schemas/Rules'
      required:
      - rounds
      - rules
      - seats
    Profile:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        username:
          type: string
        guest:
          type: boolean
          description: Has no password, only this token.
        email:
          type: string
        email_confirmed:
          type: boolean
        turn_mails:
          type: boolean
      required:
      - email
      - email_confirmed
      - guest
      - id
      - name
      - turn_mails
      - username
    ProfileChange:
      type: object
      properties:
        name:
          type: string
          description: What other players see. At first it is the username.
          minLength: 1
          maxLength: 64
        turn_mails:
          type: boolean
          description: Mail when it is your turn in a slow game.
      additionalProperties: false
    RatedChoice:
      type: object
      properties:
        bid:
          type: integer
        card:
          type: string
          pattern: ^[2-9TJQKA][CDHS]$
        points:
          type: number
          format: double
          description: Expected in that round, from what the player could see.
        error:
          type: number
          format: double
          description: The standard error of the gap to the best choice.
      required:
      - error
      - points
    RatedGame:
      type: object
      properties:
        rating:
          type: number
          format: double
        deviation:
          type: number
          format: double
          description: The rating's uncertainty, as one standard deviation.
        games:
          type: integer
        provisional:
          type: boolean
          description: With fewer than 10 games.
        game_id:
          type: string
          format: uuid
        played_on:
          type: string
          format: date
        change:
          type: number
          format: double
      required:
      - change
      - deviation
      - game_id
      - games
      - played_on
      - provisional
      - rating
    RatedMove:
      type: object
      properties:
        move_number:
          type: integer
          description: The position in which the move was made.
        round:
          type: integer
        chosen:
          $ref: '#/components/schemas/RatedChoice'
        best:
          $ref: '#/components/schemas/RatedChoice'
        choices:
          type: array
          items:
            $ref: '#/components/schemas/RatedChoice'
          description: Every legal move, best first.
        loss:
          type: number
          format: double
          description: The best choice's points less the chosen one's.
        mistake:
          type: boolean
          description: The loss is beyond sampling noise, and not trifling.
      required:
      - best
      - choices
      - chosen
      - loss
      - mistake
      - move_number
      - round
    Rating:
      type: object
      properties:
        member_id:
          type: string
          format: uuid
        player_id:
          type: string
          format: uuid
          description: Changes when a login claims the member's results.
        name:
          type: string
          description: As the club writes it.
        rating:
          type: number
          format: double
        deviation:
          type: number
          format: double
          description: The rating's uncertainty, as one standard deviation.
        games:
          type: integer
        provisional:
          type: boolean
          description: With fewer than 10 games.
        rank:
          type: integer
          nullable: true
          description: Null while provisional.
      required:
      - deviation
      - games
      - member_id
      - name
      - player_id
      - provisional
      - rank
      - rating
    Ratings:
      type: object
      properties:
        updating:
          type: boolean
          description: A change of results is not in these ratings yet.
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/Rating'
          description: Highest first, then the provisional ones.
      required:
      - ratings
      - updating
    RecordedRound:
      type: object
      properties:
        number:
          type: integer
        cards:
          type: integer
          nullable: true
        dealer:
          type: integer
          nullable: true
        trump:
          enum:
          - C
          - D
          - H
          - S
          - null
          type: string
          nullable: true
        made:
          type: array
          items:
            type: boolean
            nullable: true
          description: By seat.
        flags:
          type: array
          items:
            type: string
            description: One of `hook_broken`, `impossible`, or a newer value.
            x-extensible-enum:
            - hook_broken
            - impossible
        trump_card:
          type: string
          nullable: true
          pattern: ^[2-9TJQKA][CDHS]$
        hands:
          type: array
          items:
            type: array
            items:
              type: string
              pattern: ^[2-9TJQKA][CDHS]$
          nullable: true
          description: By seat, as dealt.
        bids:
          type: array
          items:
            type: integer
            nullable: true
          description: By seat.
        tricks:
          type: array
          items:
            $ref: '#/components/schemas/RecordedTrick'
          nullable: true
        tricks_won:
          type: array
          items:
            type: integer
            nullable: true
          description: By seat.
        scores:
          type: array
          items:
            type: integer
            nullable: true
          description: By seat; null for who sat out.
      required:
      - bids
      - cards
      - dealer
      - flags
      - hands
      - made
      - number
      - scores
      - tricks
      - tricks_won
      - trump
      - trump_card
    RecordedTrick:
      type: object
      properties:
        leader:
          type: integer
        cards:
          type: array
          items:
            type: string
            pattern: ^[2-9TJQKA][CDHS]$
          description: In order of play.
        winner:
          type: integer
      required:
      - cards
      - leader
      - winner
      example:
        leader: 2
        cards:
        - 9H
        - QH
        - 2C
        winner: 0
    Registration:
      type: object
      properties:
        username:
          type: string
          description: Letters, digits and @.+-_
          minLength: 1
          maxLength: 64
        password:
          type: string
          minLength: 1
          maxLength: 256
        name:
          type: string
          description: What other players see. At first it is the username.
          minLength: 1
          maxLength: 64
        email:
          description: It is sent a link to confirm.
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
      required:
      - password
      - username
      additionalProperties: false
      example:
        username: ana
        password: hearts-are-trumps
        name: Ana
    ResetRequest:
      type: object
      properties:
        email:
          type: string
          format: email
          minLength: 1
          maxLength: 254
      required:
      - email
      additionalProperties: false
    Result:
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        kind:
          type: string
          description: One of `online`, `paper`, or a newer value.
          x-extensible-enum:
          - online
          - paper
        status:
          $ref: '#/components/schemas/GameStatus'
        played_on:
          type: string
          format: date
        start_time:
          type: string
          nullable: true
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$
          example: '19:30:00'
        table:
          type: integer
          nullable: true
          description: Its number at a club night.
        counts:
          type: boolean
          description: Finished, and not voided.
        voided:
          type: boolean
        void_reason:
          type: string
          description: Empty for those outside the club.
        players:
          type: array
          items:
            $ref: '#/components/schemas/ResultPlayer'
          description: By place, without bots.
      required:
      - counts
      - game_id
      - kind
      - played_on
      - players
      - start_time
      - status
      - table
      - void_reason
      - voided
    ResultPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Result'
      required:
      - next
      - previous
      - results
    ResultPlayer:
      type: object
      properties:
        member_id:
          type: string
          format: uuid
        player_id:
          type: string
          format: uuid
          description: Changes when a login claims the member's results.
        name:
          type: string
          description: As the club writes it.
        total:
          type: integer
        absent:
          type: boolean
          description: Was not there at the end, and so ranks last.
        place:
          type: integer
          nullable: true
          description: Null until the game is finished.
        points:
          type: number
          format: double
          nullable: true
          description: By the season's formula, if the game counts.
        rating_change:
          type: number
          format: double
          nullable: true
          description: Null until the game is rated.
      required:
      - absent
      - member_id
      - name
      - place
      - player_id
      - points
      - rating_change
      - total
    Revision:
      type: object
      properties:
        revision:
          type: integer
        at:
          type: string
          format: date-time
        author:
          $ref: '#/components/schemas/PlayerName'
        action:
          type: string
        reason:
          type: string
        undone:
          type: boolean
        changes:
          type: array
          items:
            $ref: '#/components/schemas/PartChange'
      required:
      - action
      - at
      - author
      - changes
      - reason
      - revision
      - undone
    RevisionPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Revision'
      required:
      - next
      - previous
      - results
    Round:
      type: object
      properties:
        cards:
          type: integer
          nullable: true
          description: The hand size. Null only on paper.
        dealer:
          type: integer
          nullable: true
          description: Null only on paper.
        trump:
          enum:
          - C
          - D
          - H
          - S
          - null
          type: string
          nullable: true
        trump_card:
          type: string
          nullable: true
          description: Null when the whole deck is dealt.
          pattern: ^[2-9TJQKA][CDHS]$
        blind:
          type: boolean
        open_cards:
          type: array
          items:
            $ref: '#/components/schemas/SeatCard'
          description: The other seats' cards in a blind round.
        number:
          type: integer
        phase:
          $ref: '#/components/schemas/Phase'
        turn:
          type: integer
          nullable: true
          description: Null only on paper, once the bids are in.
        deadline:
          type: string
          format: date-time
          nullable: true
        hooked_bid:
          type: integer
          nullable: true
          description: What the dealer may not bid now.
        bids:
          type: array
          items:
            type: integer
            nullable: true
          description: By seat; null until made.
        tricks_won:
          type: array
          items:
            type: integer
            nullable: true
          description: By seat; on paper, null until written.
        trick:
          type: array
          items:
            $ref: '#/components/schemas/SeatCard'
          description: The cards on the table, in order of play.
      required:
      - bids
      - blind
      - cards
      - deadline
      - dealer
      - hooked_bid
      - number
      - open_cards
      - phase
      - trick
      - tricks_won
      - trump
      - trump_card
      - turn
    RoundChange:
      type: object
      properties:
        revision:
          type: integer
          description: The `paper.revision` of the view that this change answers.
        reason:
          type: string
          description: For the history.
          maxLength: 200
        bids:
          type: array
          items:
            type: integer
            maximum: 52
            minimum: 0
            nullable: true
          description: By seat. Null for a bid not yet made.
          maxItems: 20
        tricks:
          type: array
          items:
            type: integer
            maximum: 52
            minimum: 0
            nullable: true
          description: By seat. The tricks won.
          maxItems: 20
        made:
          type: array
          items:
            type: boolean
            nullable: true
          description: By seat. Where the tricks are unknown.
          maxItems: 20
        scores:
          type: array
          items:
            type: integer
            maximum: 1000000
            minimum: -1000000
            nullable: true
          description: By seat. A written score wins over the rules.
          maxItems: 20
        cards:
          type: integer
          maximum: 52
          minimum: 1
        dealer:
          type: integer
          maximum: 19
          minimum: 0
          nullable: true
        trump:
          enum:
          - C
          - D
          - H
          - S
          - null
          type: string
          nullable: true
        hook_broken:
          type: boolean
          description: Confirms that the bids really added up.
      required:
      - revision
      additionalProperties: false
    RoundFinished:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          enum:
          - round_finished
          type: string
        round:
          type: integer
        bids:
          type: array
          items:
            type: integer
          description: By seat.
        tricks_won:
          type: array
          items:
            type: integer
          description: By seat.
        scores:
          type: array
          items:
            type: integer
          description: By seat.
        totals:
          type: array
          items:
            type: integer
          description: By seat.
      required:
      - at
      - bids
      - round
      - scores
      - seq
      - totals
      - tricks_won
      - type
    RoundStarted:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        cards:
          type: integer
          nullable: true
          description: The hand size. Null only on paper.
        dealer:
          type: integer
          nullable: true
          description: Null only on paper.
        trump:
          enum:
          - C
          - D
          - H
          - S
          - null
          type: string
          nullable: true
        trump_card:
          type: string
          nullable: true
          description: Null when the whole deck is dealt.
          pattern: ^[2-9TJQKA][CDHS]$
        blind:
          type: boolean
        open_cards:
          type: array
          items:
            $ref: '#/components/schemas/SeatCard'
          description: The other seats' cards in a blind round.
        type:
          enum:
          - round_started
          type: string
        round:
          type: integer
        hand:
          type: array
          items:
            type: string
            pattern: ^[2-9TJQKA][CDHS]$
          description: The viewer's. Empty in a blind round and for a spectator.
      required:
      - at
      - blind
      - cards
      - dealer
      - hand
      - open_cards
      - round
      - seq
      - trump
      - trump_card
      - type
    RuleBook:
      type: object
      properties:
        default_preset:
          type: string
        presets:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
        options:
          type: array
          items:
            $ref: '#/components/schemas/RuleOption'
        scorings:
          type: array
          items:
            $ref: '#/components/schemas/Scoring'
        table_sizes:
          type: array
          items:
            $ref: '#/components/schemas/TableSize'
        min_turn_seconds:
          type: integer
        max_turn_seconds:
          type: integer
        bot_levels:
          type: array
          items:
            $ref: '#/components/schemas/BotLevel'
      required:
      - bot_levels
      - default_preset
      - max_turn_seconds
      - min_turn_seconds
      - options
      - presets
      - scorings
      - table_sizes
    RuleOption:
      type: object
      properties:
        name:
          type: string
        type:
          type: string
          description: One of `choice`, `integer`, `boolean`, `object`, or a newer
            value.
          x-extensible-enum:
          - choice
          - integer
          - boolean
          - object
        label:
          type: string
        description:
          type: string
        choices:
          type: array
          items:
            $ref: '#/components/schemas/Choice'
        minimum:
          type: integer
          nullable: true
        maximum:
          type: integer
          nullable: true
        nullable:
          type: boolean
        fields:
          type: array
          items:
            $ref: '#/components/schemas/RuleOption'
          description: The parts of an object.
      required:
      - choices
      - description
      - fields
      - label
      - maximum
      - minimum
      - name
      - nullable
      - type
    RuleOptions:
      type: object
      properties:
        preset:
          type: string
          description: The rule book that supplies every option you leave out.
          enum:
          - belgian
          - classic
        sequence:
          type: string
          description: How the number of cards changes from round to round.
          enum:
          - up
          - down
          - up_down
          - down_up
        min_cards:
          type: integer
          description: No more than the largest hand.
          minimum: 1
        max_cards:
          type: integer
          description: At most 52 divided by the seats. A round that deals the whole
            deck has no trump.
          minimum: 1
        repeat_turn:
          type: boolean
          description: Play the hand size at which the sequence turns twice. Up and
            down alone never turn.
        hook:
          type: boolean
          description: The dealer may not make the bids add up to the hand size, so
            someone must miss.
        hook_from_cards:
          type: integer
          description: The smallest hand to which the hook applies.
          minimum: 1
          maximum: 52
        blind:
          type: boolean
          description: In a one-card round you see everyone's card but your own.
        scoring:
          type: string
          description: What a made and a missed bid are worth.
          enum:
          - belgian
          - positive
          - blackout
          - negative
          - balanced
          - hybrid
          - doubles
          - triples
          - squares
          - anderson
          - house
        house_scoring:
          type: object
          description: Your own numbers, for the House scoring only.
          properties:
            made_base:
              type: integer
              description: What every made bid earns.
              minimum: -1000
              maximum: 1000
            made_factor:
              type: integer
              description: Added for a made bid, times the curve of the bid.
              minimum: -1000
              maximum: 1000
            made_curve:
              type: string
              description: How the bid counts.
              enum:
              - linear
              - square
              - triangular
            made_zero:
              type: integer
              description: What a made bid of 0 earns instead. Without it, 0 scores
                like any bid.
              nullable: true
              minimum: -1000
              maximum: 1000
            missed_base:
              type: integer
              description: What every missed bid earns, or costs.
              minimum: -1000
              maximum: 1000
            missed_factor:
              type: integer
              description: Added for a missed bid, times the curve of the tricks off.
                Negative for a penalty.
              minimum: -1000
              maximum: 1000
            missed_curve:
              type: string
              description: How the tricks off count.
              enum:
              - linear
              - square
              - triangular
            missed_per_trick:
              type: integer
              description: Added for each trick won on a missed bid.
              minimum: -1000
              maximum: 1000
          additionalProperties: false
          nullable: true
        vienna:
          type: boolean
          description: A made bid of 0 earns the hand size plus 5. Not with Anderson
            scoring.
      additionalProperties: false
    Rules:
      type: object
      properties:
        preset:
          type: string
          description: The rule book that supplies every option you leave out.
          x-extensible-enum:
          - belgian
          - classic
        sequence:
          type: string
          description: How the number of cards changes from round to round.
          x-extensible-enum:
          - up
          - down
          - up_down
          - down_up
        min_cards:
          type: integer
          description: No more than the largest hand.
        max_cards:
          type: integer
          description: At most 52 divided by the seats. A round that deals the whole
            deck has no trump.
        repeat_turn:
          type: boolean
          description: Play the hand size at which the sequence turns twice. Up and
            down alone never turn.
        hook:
          type: boolean
          description: The dealer may not make the bids add up to the hand size, so
            someone must miss.
        hook_from_cards:
          type: integer
          description: The smallest hand to which the hook applies.
        blind:
          type: boolean
          description: In a one-card round you see everyone's card but your own.
        scoring:
          type: string
          description: What a made and a missed bid are worth.
          x-extensible-enum:
          - belgian
          - positive
          - blackout
          - negative
          - balanced
          - hybrid
          - doubles
          - triples
          - squares
          - anderson
          - house
          - written
        house_scoring:
          type: object
          description: Your own numbers, for the House scoring only.
          properties:
            made_base:
              type: integer
              description: What every made bid earns.
            made_factor:
              type: integer
              description: Added for a made bid, times the curve of the bid.
            made_curve:
              type: string
              description: How the bid counts.
              x-extensible-enum:
              - linear
              - square
              - triangular
            made_zero:
              type: integer
              description: What a made bid of 0 earns instead. Without it, 0 scores
                like any bid.
              nullable: true
            missed_base:
              type: integer
              description: What every missed bid earns, or costs.
            missed_factor:
              type: integer
              description: Added for a missed bid, times the curve of the tricks off.
                Negative for a penalty.
            missed_curve:
              type: string
              description: How the tricks off count.
              x-extensible-enum:
              - linear
              - square
              - triangular
            missed_per_trick:
              type: integer
              description: Added for each trick won on a missed bid.
          required:
          - made_base
          - made_factor
          - made_curve
          - made_zero
          - missed_base
          - missed_factor
          - missed_curve
          - missed_per_trick
          nullable: true
        vienna:
          type: boolean
          description: A made bid of 0 earns the hand size plus 5. Not with Anderson
            scoring.
      required:
      - preset
      - sequence
      - min_cards
      - max_cards
      - repeat_turn
      - hook
      - hook_from_cards
      - blind
      - scoring
      - house_scoring
      - vienna
    RulesPreview:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/Rules'
        hand_sizes:
          type: array
          items:
            type: integer
          description: By round.
        how_to_play:
          type: array
          items:
            $ref: '#/components/schemas/Paragraph'
      required:
      - hand_sizes
      - how_to_play
      - rules
    Scorecard:
      type: object
      properties:
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/ScorecardRow'
        adjustments:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
        totals:
          type: array
          items:
            type: integer
          description: By seat.
        places:
          type: array
          items:
            type: integer
          description: By seat, as things stand.
      required:
      - adjustments
      - places
      - rounds
      - totals
    ScorecardCell:
      type: object
      properties:
        bid:
          type: integer
          nullable: true
          description: Null until made.
        tricks:
          type: integer
          nullable: true
          description: Null until the round ends, or unknown.
        score:
          type: integer
          nullable: true
          description: In a scored round, null for who sat out.
        total:
          type: integer
          nullable: true
          description: The running total after this round.
      required:
      - bid
      - score
      - total
      - tricks
      example:
        bid: 1
        tricks: 1
        score: 11
        total: 21
    ScorecardRow:
      type: object
      properties:
        number:
          type: integer
        cards:
          type: integer
          nullable: true
        dealer:
          type: integer
          nullable: true
        trump:
          enum:
          - C
          - D
          - H
          - S
          - null
          type: string
          nullable: true
        made:
          type: array
          items:
            type: boolean
            nullable: true
          description: By seat.
        flags:
          type: array
          items:
            type: string
            description: One of `hook_broken`, `impossible`, or a newer value.
            x-extensible-enum:
            - hook_broken
            - impossible
        cells:
          type: array
          items:
            $ref: '#/components/schemas/ScorecardCell'
          description: By seat.
      required:
      - cards
      - cells
      - dealer
      - flags
      - made
      - number
      - trump
    Scoring:
      type: object
      properties:
        name:
          type: string
        made:
          type: string
          description: What a made bid earns, in words.
        missed:
          type: string
          description: What a missed bid earns, in words.
        allows_vienna:
          type: boolean
      required:
      - allows_vienna
      - made
      - missed
      - name
    Season:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        starts_on:
          type: string
          format: date
        ends_on:
          type: string
          format: date
          description: Inclusive.
        closed:
          type: boolean
        formula:
          type: string
          description: One of `place_points`, `total_score`, or a newer value.
          x-extensible-enum:
          - place_points
          - total_score
        best_results:
          type: integer
          nullable: true
          description: How many count; null for all.
        minimum_games:
          type: integer
          description: Whoever has played fewer has no rank.
        tie_breaks:
          type: array
          items:
            type: string
            description: One of `wins`, `head_to_head`, `total_score`, `average_place`,
              `games`, or a newer value.
            x-extensible-enum:
            - wins
            - head_to_head
            - total_score
            - average_place
            - games
          description: In the order they apply.
      required:
      - best_results
      - closed
      - ends_on
      - formula
      - id
      - minimum_games
      - name
      - starts_on
      - tie_breaks
    Seat:
      type: object
      properties:
        seat:
          type: integer
        name:
          type: string
          nullable: true
          description: Null while the seat is empty.
        player_id:
          type: string
          format: uuid
          nullable: true
        bot:
          type: string
          nullable: true
          description: One of `easy`, `normal`, `strong`, or a newer value.
          x-extensible-enum:
          - easy
          - normal
          - strong
        absent:
          type: boolean
          description: The person has left, or had at the end. Online, a bot keeps
            the seat.
        total:
          type: integer
        place:
          type: integer
          nullable: true
          description: Null until the game is finished.
      required:
      - absent
      - bot
      - name
      - place
      - player_id
      - seat
      - total
    SeatCard:
      type: object
      properties:
        seat:
          type: integer
        card:
          type: string
          pattern: ^[2-9TJQKA][CDHS]$
      required:
      - card
      - seat
    SeatChange:
      type: object
      properties:
        revision:
          type: integer
          description: The `paper.revision` of the view that this change answers.
        reason:
          type: string
          description: For the history.
          maxLength: 200
        name:
          type: string
          minLength: 1
          maxLength: 64
        absent:
          type: boolean
          description: True on leaving the table, false on returning.
      required:
      - revision
      additionalProperties: false
    Sharing:
      type: object
      properties:
        public:
          type: boolean
      required:
      - public
      additionalProperties: false
    SharingChanged:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          enum:
          - sharing_changed
          type: string
        public:
          type: boolean
      required:
      - at
      - public
      - seq
      - type
    SheetChange:
      type: object
      properties:
        revision:
          type: integer
          description: The `paper.revision` of the view that this change answers.
        reason:
          type: string
          description: For the history.
          maxLength: 200
      required:
      - revision
      additionalProperties: false
    SheetChanged:
      type: object
      description: 'A paper game was changed: fetch its view and scorecard again.'
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          enum:
          - sheet_changed
          type: string
        revision:
          type: integer
        action:
          type: string
        totals:
          type: array
          items:
            type: integer
          description: By seat.
      required:
      - action
      - at
      - revision
      - seq
      - totals
      - type
    Standing:
      type: object
      properties:
        member_id:
          type: string
          format: uuid
        player_id:
          type: string
          format: uuid
          description: Changes when a login claims the member's results.
        name:
          type: string
          description: As the club writes it.
        rank:
          type: integer
          nullable: true
          description: Null with too few games.
        points:
          type: number
          format: double
        games:
          type: integer
        counted:
          type: integer
          description: How many of the games are in `points`.
        wins:
          type: integer
        total_score:
          type: integer
        decided_by:
          type: string
          nullable: true
          description: One of `wins`, `head_to_head`, `total_score`, `average_place`,
            `games`, or a newer value.
          x-extensible-enum:
          - wins
          - head_to_head
          - total_score
          - average_place
          - games
      required:
      - counted
      - decided_by
      - games
      - member_id
      - name
      - player_id
      - points
      - rank
      - total_score
      - wins
    Standings:
      type: object
      properties:
        league:
          $ref: '#/components/schemas/LeagueName'
        season:
          $ref: '#/components/schemas/Season'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: Best first, then those without a rank.
      required:
      - league
      - season
      - standings
    Statistics:
      type: object
      properties:
        rounds:
          type: integer
          description: In which it is known whether the player made their own bid.
        exact_bids:
          type: integer
        exact_rate:
          type: number
          format: double
          nullable: true
          description: From 0 to 1; null without rounds.
        player:
          $ref: '#/components/schemas/PlayerName'
        games:
          type: integer
        wins:
          type: integer
          description: First places, shared ones too.
        average_place:
          type: number
          format: double
          nullable: true
        by_hand_size:
          type: array
          items:
            $ref: '#/components/schemas/HandSizeExactness'
        rounds_with_tricks:
          type: integer
          description: What the next four are counted over.
        overbids:
          type: integer
          description: Rounds with fewer tricks than bid.
        overbid_rate:
          type: number
          format: double
          nullable: true
        underbids:
          type: integer
          description: Rounds with more tricks than bid.
        underbid_rate:
          type: number
          format: double
          nullable: true
        zero_bids:
          type: integer
        zero_bids_made:
          type: integer
        head_to_head:
          type: array
          items:
            $ref: '#/components/schemas/HeadToHead'
      required:
      - average_place
      - by_hand_size
      - exact_bids
      - exact_rate
      - games
      - head_to_head
      - overbid_rate
      - overbids
      - player
      - rounds
      - rounds_with_tricks
      - underbid_rate
      - underbids
      - wins
      - zero_bids
      - zero_bids_made
    StreamTicket:
      type: object
      properties:
        ticket:
          type: string
        expires_in:
          type: integer
          description: Seconds in which to open a stream, which then stays open.
      required:
      - expires_in
      - ticket
    TableGame:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
          description: One of `online`, `paper`, or a newer value.
          x-extensible-enum:
          - online
          - paper
        status:
          $ref: '#/components/schemas/GameStatus'
      required:
      - id
      - kind
      - status
    TableRules:
      type: object
      properties:
        seats:
          type: integer
          maximum: 12
          minimum: 3
        rules:
          $ref: '#/components/schemas/RuleOptions'
      required:
      - seats
      additionalProperties: false
      example:
        seats: 4
        rules:
          preset: classic
          scoring: squares
    TableSize:
      type: object
      properties:
        seats:
          type: integer
        max_cards:
          type: integer
          description: The highest `max_cards` that the deck allows.
      required:
      - max_cards
      - seats
    TrickWon:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        round:
          type: integer
        cards:
          type: array
          items:
            $ref: '#/components/schemas/SeatCard'
        winner:
          type: integer
        type:
          enum:
          - trick_won
          type: string
      required:
      - at
      - cards
      - round
      - seq
      - type
      - winner
    TurnStarted:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        legal_bids:
          type: array
          items:
            type: integer
          description: Empty unless it is the caller's turn to bid.
        legal_cards:
          type: array
          items:
            type: string
            pattern: ^[2-9TJQKA][CDHS]$
          description: Empty unless it is the caller's turn to play.
        type:
          enum:
          - turn_started
          type: string
        phase:
          $ref: '#/components/schemas/Phase'
        move_number:
          type: integer
          description: The number that the next move quotes.
        hooked_bid:
          type: integer
          nullable: true
        deadline:
          type: string
          format: date-time
          nullable: true
      required:
      - at
      - deadline
      - hooked_bid
      - legal_bids
      - legal_cards
      - move_number
      - phase
      - seat
      - seq
      - type
      example:
        seq: 14
        type: turn_started
        at: '2026-03-14T19:30:00Z'
        seat: 0
        phase: playing
        move_number: 4
        hooked_bid: null
        deadline: null
        legal_bids: []
        legal_cards:
        - 4H
        - QH
    Upload:
      type: object
      properties:
        file:
          type: string
          format: binary
          description: CSV, TSV, XLSX or JSON records, up to 10 MB.
        dry_run:
          type: boolean
          description: Only report. By default `false`.
        rules:
          type: string
          description: Rule options as JSON, for unscored sheets.
          minLength: 1
        scoring:
          type: string
          description: Short for that option in `rules`.
          minLength: 1
        date_order:
          enum:
          - dmy
          - mdy
          - ymd
          type: string
        played_on:
          type: string
          format: date
          description: For games without a date.
        encoding:
          type: string
          minLength: 1
          maxLength: 40
        scores:
          enum:
          - round
          - running
          type: string
          description: What a score column holds.
        accept_impossible:
          type: boolean
          description: By default `false`.
        same:
          type: array
          items:
            type: string
            minLength: 1
          description: '`written=meant` merges two names. Repeat it for more.'
      required:
      - file
      additionalProperties: false
    YourTurnNotice:
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        type:
          enum:
          - your_turn
          type: string
        move_number:
          type: integer
        deadline:
          type: string
          format: date-time
          nullable: true
      required:
      - deadline
      - game_id
      - move_number
      - type
      example:
        type: your_turn
        game_id: 1b4e28ba-2fa1-41d2-883f-0016d3cca427
        move_number: 4
        deadline: null
  securitySchemes:
    ticket:
      type: apiKey
      in: query
      name: ticket
      description: From `POST stream-tickets/`.
    token:
      type: http
      scheme: bearer
      description: From registering or a login.
  responses:
    Refused:
      description: Refused; nothing changed.
      headers:
        Retry-After:
          description: Seconds to wait, with a 429.
          schema:
            type: integer
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ErrorAnswer'
          example:
            type: validation_error
            errors:
            - code: must_follow_suit
              detail: Hearts were led and you hold 4H, QH.
              attr: card
              params: {}
    Failed:
      description: Failed; try again.
      headers:
        Retry-After:
          description: Seconds to wait, with a 503.
          schema:
            type: integer
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ErrorAnswer'
          example:
            type: server_error
            errors:
            - code: unavailable
              detail: The database does not answer. Try again.
              attr: null
              params: {}
tags:
- name: accounts
  description: Tokens, the profile and passwords.
- name: rules
  description: The presets and options on offer.
- name: games
  description: Creating, finding and joining games.
- name: play
  description: Moves, and following a game.
- name: records
  description: Scorecards, replay and statistics.
- name: paper
  description: Keeping the score of a game with real cards.
- name: imports
  description: Files of games.
- name: clubs
  description: Membership and club nights.
- name: leagues
  description: Seasons, standings and ratings.
