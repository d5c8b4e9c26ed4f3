openapi: 3.0.3
info:
  title: ohhell
  version: 1.0.0
  description: |-
    Play Oh Hell (Boerenbridge). Register to get a token, and send it as `Authorization: Bearer <token>`. This server's own pages log in with `cookie` instead, and repeat the cookie `csrftoken` in the header `X-CSRFToken`.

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
      description: |-
        Get a token without choosing a password. A guest lasts as long as that token.

        With `cookie`, a browser that is logged in already stays who it is.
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
      description: |-
        Get a token for this device. It expires after 90 days without use.

        Send a guest's token along, and their games and seats move to the account. The guest is
        then deleted.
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
      description: Revoke the token or the cookie that this request carries.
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
  /api/v1/auth/session/:
    get:
      operationId: get_session
      description: Whose session cookie this is. It also sets the `csrftoken` cookie.
      summary: Get session
      tags:
      - accounts
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/auth/session/from-token/:
    post:
      operationId: move_token_to_session
      description: |-
        Log the browser in with this request's token, which a page can then forget.

        If the browser is logged in already, an account wins over a guest and gets their games.
        Otherwise the cookie wins, and the token is revoked.
      summary: Move token to session
      tags:
      - accounts
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: Done.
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
    post:
      operationId: create_club
      description: |-
        Start a club with a league and a running season. The caller is its organiser.

        403 `guest`, `clubs_closed`. 409 `too_many_clubs`, `too_many_members`.
      summary: Create club
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text, such as a UUID. For 7 days, the same request
          under the same key answers with what the first one created.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClub'
            examples:
              AFamily:
                value:
                  name: Peeters
                  members:
                  - Ana
                  - Bart
                  time_zone: Europe/Brussels
                summary: A family
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: Created.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/clubs/{id}/:
    get:
      operationId: get_club
      description: For its current members.
      summary: Get club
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
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    patch:
      operationId: update_club
      description: Change the fields that are given. A new time zone leaves earlier
        games' dates alone.
      summary: Update club
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubChange'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    delete:
      operationId: delete_club
      description: |-
        Delete a self-started club. Its games stay, as their scorers' or the caller's own.

        409 `has_members`: other people with a login are still in it.
      summary: Delete club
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
  /api/v1/clubs/{id}/disputes/:
    get:
      operationId: list_open_disputes
      description: For organisers, oldest first. Voiding or correcting a result settles
        its disputes.
      summary: List open disputes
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
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpenDisputePage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/clubs/{id}/invitations/:
    get:
      operationId: list_club_invitations
      description: The links that still work, newest first.
      summary: List club invitations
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
                $ref: '#/components/schemas/InvitationPage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    post:
      operationId: create_club_invitation
      description: |-
        Make a link that works for 30 days. One for a member withdraws their earlier ones.

        409 `already_claimed`.
      summary: Create club invitation
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text, such as a UUID. For 7 days, the same request
          under the same key answers with what the first one created.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewInvitation'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
          description: Created.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/clubs/{id}/invitations/{invitation_id}/:
    delete:
      operationId: withdraw_club_invitation
      description: The link stops working. Those who joined by it stay.
      summary: Withdraw club invitation
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: invitation_id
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
    post:
      operationId: add_members
      description: Add people without a login. 409 `too_many_members`.
      summary: Add members
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMembers'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddedMembers'
          description: Created.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/clubs/{id}/members/{member_id}/:
    patch:
      operationId: update_member
      description: |-
        Rename a member, or change their role.

        409 `duplicate_name`, `no_login`, `left_club`, `last_organiser`.
      summary: Update member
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
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberChange'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    delete:
      operationId: remove_member
      description: Remove a member who has never played. 409 `has_games`, `last_organiser`.
      summary: Remove member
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
  /api/v1/clubs/{id}/members/{member_id}/merge/:
    post:
      operationId: merge_members
      description: |-
        Give this member the games and login of another entry for the same person.

        409 `played_together`, `two_logins`, `left_club`, `season_closed`.
      summary: Merge members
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
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MergeRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Merge'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/clubs/{id}/merges/:
    get:
      operationId: list_merges
      description: |-
        The merges and claims that the caller may undo, latest first.

        An organiser may undo any, and a member their own claim.
      summary: List merges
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
                $ref: '#/components/schemas/MergePage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/clubs/{id}/merges/{merge_id}/:
    delete:
      operationId: undo_merge
      description: |-
        Undo a merge or a claim. A login that had no entry of its own leaves the club.

        409 `later_merge`, `season_closed`, `last_organiser`, `too_many_members`.
      summary: Undo merge
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: merge_id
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
  /api/v1/clubs/join/:
    post:
      operationId: join_club
      description: |-
        Accept an invitation, with the results that it names. Accepting again changes nothing.

        404: the link has expired or was used. 409 `already_claimed`, `played_together`,
        `season_closed`: the results cannot become the caller's. 409 `too_many_members`.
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
  /api/v1/clubs/join/preview/:
    post:
      operationId: preview_club_invitation
      description: 'What accepting would do. It changes nothing. 404: the link has
        expired or was used.'
      summary: Preview club invitation
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationLookup'
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationPreview'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/disputes/{id}/answer/:
    post:
      operationId: answer_dispute
      description: An organiser answers that the result stands. 409 `already_settled`.
      summary: Answer dispute
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DisputeAnswer'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dispute'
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
        name: in_club
        schema:
          type: boolean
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
      description: |-
        Create a game and take seat 0. Play starts when the table is full.

        With `season`: 403 `no_organiser`; 409 `season_closed`, `outside_season`, `scores_needed`,
        `too_few_players`.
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

        403 `not_host`; 409 `seat_taken`, `game_not_waiting`, and for a club's game
        `too_few_players`, `outside_season`.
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
      description: The scorecard, as a spreadsheet that can be imported again.
      summary: Export game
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
      - records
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
  /api/v1/games/{id}/export/json/:
    get:
      operationId: export_record
      description: The record, as a file that can be imported again.
      summary: Export record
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
  /api/v1/games/{id}/join/:
    post:
      operationId: join_game
      description: |-
        Take the first empty seat. Joining again changes nothing.

        409 `game_not_waiting`: the game has started or was cancelled. For a club's game, 403
        `not_a_member` and 409 `outside_season`.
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
        400 `bid_out_of_range`, `hook`, `card_not_in_hand`, `must_follow_suit`,
        `trump_not_broken`.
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

        The rematch of a game started for a club counts in the season now running, and waits until
        the others call this too, or members join. 403 `not_a_member`, `no_organiser`; 409
        `outside_season`.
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
  /api/v1/games/{id}/vote/:
    put:
      operationId: cast_vote
      description: |-
        Ask to stop after this round, or to play the sequence once more. Safe to repeat.

        It happens once every person at the table has voted alike. 403 `not_seated`;
        409 `game_not_playing`, `seat_held_by_bot`, `stale_vote`, `game_too_long`.
      summary: Cast vote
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
              $ref: '#/components/schemas/NewVote'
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
  /api/v1/games/join/:
    post:
      operationId: join_by_code
      description: |-
        Join the game that has this code. Joining again changes nothing.

        409 `game_not_waiting`: it has started or was cancelled. For a club's game, 403
        `not_a_member` and 409 `outside_season`.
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
    get:
      operationId: list_imports
      description: The imports of the last 30 days into the caller's own list or a
        league, newest first.
      summary: List imports
      parameters:
      - name: cursor
        required: false
        in: query
        description: As in the `next` or `previous` of another page.
        schema:
          type: string
      - in: query
        name: league
        schema:
          type: string
          format: uuid
        description: For its organisers. Without it, the caller's own list is meant.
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
      - imports
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportSummaryPage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    post:
      operationId: import_games
      description: |-
        Import a file, all or nothing. Games that are stored already are skipped.

        A small file answers 201 with its report. A larger one answers 202: fetch the import until
        its `status` is `done` or `refused`. With `league`: 403 `no_organiser`, or 404.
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
  /api/v1/imports/{id}/confirm/:
    post:
      operationId: confirm_import
      description: |-
        Store what a dry run showed. `same` and `choices` add to the preview's.

        A retry stores nothing more. If the import is refused, it is a preview again, with a new
        report. 409 `stale_preview`, `not_a_preview`.
      summary: Confirm import
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - imports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ImportConfirmation'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
          description: Done.
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
          description: Under way.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/imports/{id}/preview/:
    post:
      operationId: preview_import
      description: |-
        Read a dry run's file again, with these options instead of the earlier ones.

        409 `not_a_preview`.
      summary: Preview import
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - imports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ImportOptions'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
          description: Done.
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
          description: Under way.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/imports/{id}/undo/:
    post:
      operationId: undo_import
      description: |-
        Delete the games that an import added, and take back its corrections and its names.

        409 `changed_since`, `season_closed`, `nothing_to_undo`.
      summary: Undo import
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
  /api/v1/imports/memory/:
    get:
      operationId: get_import_memory
      description: What is remembered from earlier imports.
      summary: Get import memory
      parameters:
      - in: query
        name: league
        schema:
          type: string
          format: uuid
        description: For its organisers. Without it, the caller's own list is meant.
      tags:
      - imports
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportMemory'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    delete:
      operationId: forget_import_memory
      description: Forget who one name is, or else all names, layouts and answers.
      summary: Forget import memory
      parameters:
      - in: query
        name: league
        schema:
          type: string
          format: uuid
        description: For its organisers. Without it, the caller's own list is meant.
      - in: query
        name: name
        schema:
          type: string
          minLength: 1
        description: Forget only who this name is.
      tags:
      - imports
      security:
      - token: []
      responses:
        '204':
          description: Done; no body.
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
    patch:
      operationId: update_league
      description: Change the fields that are given. The rules must work at a table
        of every size.
      summary: Update league
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueChange'
      security:
      - token: []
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
  /api/v1/leagues/{id}/games/:
    get:
      operationId: list_league_games
      description: The league's games that wait for players or are being played. Only
        for members.
      summary: List league games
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
  /api/v1/leagues/{id}/seasons/:
    post:
      operationId: create_season
      description: |-
        An earlier season without a last day ends the day before.

        409 `seasons_overlap`, `outside_season`.
      summary: Create season
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text, such as a UUID. For 7 days, the same request
          under the same key answers with what the first one created.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeason'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: Created.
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
      description: |-
        Delete the account for good. Games that others can see stay, without the name.

        409 `last_organiser`, whose `params` have `clubs` (the names), `club_ids` and `league_ids`
        (null for a club without a league), in the same order.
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

        It needs the password, because whoever controls the address can reset the password.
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
      description: 'The records of the caller''s finished games: all in one file,
        or a part of them.'
      summary: Export my games
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000000000
          minimum: 1
        description: At most this many games.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
        description: Skip this many, oldest first.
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
  /api/v1/me/export/everything/:
    get:
      operationId: export_my_data
      description: Everything that is held about the caller, in one file. It has no
        hidden card.
      summary: Export my data
      tags:
      - accounts
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonalData'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/results/:
    get:
      operationId: list_my_results
      description: |-
        Results that others entered or changed in the caller's name, and those they disputed.

        The latest news comes first. A club that the caller has left is not included.
      summary: List my results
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
      - in: query
        name: pending
        schema:
          type: boolean
          default: false
        description: Only those that are not seen, or have an open dispute.
      tags:
      - leagues
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResultNoticePage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/results/seen/:
    post:
      operationId: mark_results_seen
      description: Mark notices as seen. The id of one that has been replaced is ignored.
      summary: Mark results seen
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeenNotices'
      security:
      - token: []
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/rules/:
    get:
      operationId: get_recent_rules
      description: The rules of the caller's latest games, to offer for the next one.
      summary: Get recent rules
      tags:
      - rules
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecentRules'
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
      description: |-
        The caller's tables from the club's yesterday on, and any still running, soonest first.

        Closed seasons are left out, and so is a table whose game was voided and not replaced.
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
  /api/v1/nights/{id}/:
    get:
      operationId: get_night
      description: Its tables, with their games.
      summary: Get night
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
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Night'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    patch:
      operationId: change_night_date
      description: Games that are in keep their own dates. 409 `stale_night`, `outside_season`.
      summary: Change night date
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NightDate'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Night'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/nights/{id}/attendance/:
    put:
      operationId: set_attendance
      description: |-
        Say who came. Latecomers are seated, and the others stay where they can.

        409 `stale_night`, `not_a_member`, `table_has_result`, `table_size`.
      summary: Set attendance
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NightAttendance'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Night'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/nights/{id}/delete/:
    post:
      operationId: delete_night
      description: 409 `stale_night`, `has_results`. Once the night is gone, 404.
      summary: Delete night
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NightChange'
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
  /api/v1/nights/{id}/draw/:
    post:
      operationId: draw_again
      description: Draw the tables that have no game again. 409 `stale_night`.
      summary: Draw again
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NightChange'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Night'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/nights/{id}/moves/:
    post:
      operationId: move_players
      description: Move them all, or none. 409 `stale_night`, `table_has_result`,
        `table_size`.
      summary: Move players
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerMoves'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Night'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/nights/{id}/tables/{number}/start/:
    post:
      operationId: start_table
      description: Start the table's game online. 409 `stale_night`, `no_login`, `table_has_result`.
      summary: Start table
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
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableStart'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Night'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/:
    post:
      operationId: create_paper_game
      description: |-
        Start keeping the score of a game with real cards. It is read like any other game.

        409 `id_taken`. With `season`: 403 `no_organiser`; 409 `not_a_member`, `left_club`,
        `season_closed`, `outside_season`, `table_has_result`, `stale_night`.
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
  /api/v1/paper-games/{id}/changes/:
    post:
      operationId: save_sheet_changes
      description: |-
        Save changes in order, up to the first that is refused. Each id counts only once.

        403 `not_scorer`; 409 `not_a_paper_game`. A change's own refusal is in `refused`.
      summary: Save sheet changes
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
              $ref: '#/components/schemas/Batch'
            examples:
              OneBid:
                value:
                  changes:
                  - id: 0b9c1f52-7f0e-4f43-9d0c-6f2a4d1e8a37
                    cells:
                    - field: bid
                      round: 1
                      seat: 0
                      was: null
                      value: 1
                summary: One bid
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedBatch'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/{id}/context/:
    get:
      operationId: get_sheet_context
      description: The league that the game counts for, and what its players are called
        there.
      summary: Get sheet context
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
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
                $ref: '#/components/schemas/SheetContext'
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
  /api/v1/paper-games/{id}/go-on/:
    post:
      operationId: go_on_paper_game
      description: |-
        Play the sequence once more, after the end too. A game that was stopped resumes.

        409 `game_too_long`.
      summary: Go on paper game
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
  /api/v1/paper-games/{id}/new-code/:
    post:
      operationId: renew_join_code
      description: Withdraw the `join_code` for a new one. Those who keep the score
        already go on.
      summary: Renew join code
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - paper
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
  /api/v1/paper-games/{id}/plan/:
    get:
      operationId: get_sheet_plan
      description: The game's rules as tables. Fetch it again when the game's `rules`
        differ from these.
      summary: Get sheet plan
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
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
                $ref: '#/components/schemas/SheetPlan'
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
  /api/v1/paper-games/{id}/scorers/:
    get:
      operationId: list_scorers
      description: Who keeps the score. 403 `not_scorer`.
      summary: List scorers
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - paper
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorers'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/{id}/scorers/{player_id}/:
    delete:
      operationId: remove_scorer
      description: Stop keeping score, or remove someone else, which also gives the
        game a new code.
      summary: Remove scorer
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: player_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - paper
      security:
      - token: []
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/paper-games/{id}/seats/:
    post:
      operationId: add_paper_player
      description: Seat a late joiner, from the open round on. Its bids lapse, and
        hands shrink to fit.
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
  /api/v1/paper-games/{id}/sheet/:
    get:
      operationId: get_sheet
      description: What is written on a paper game's sheet. 409 `not_a_paper_game`.
      summary: Get sheet
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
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
                $ref: '#/components/schemas/SheetState'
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
      description: Keep the score of a paper game too, with its `join_code`. A club's
        is for its members.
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
  /api/v1/paper-games/plans/:
    post:
      operationId: plan_paper_games
      description: These rules as tables for each number of players, to start a game
        offline later.
      summary: Plan paper games
      tags:
      - paper
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlansRequest'
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TablePlans'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/players/:
    get:
      operationId: list_my_players
      description: |-
        The caller, and the players whom they have written on score sheets.

        A name that someone has claimed, and the caller confirmed, has that person's id.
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
  /api/v1/results/{game_id}/:
    get:
      operationId: get_result
      description: Where a game counts, and for how much. 404 if it is in no league.
      summary: Get result
      parameters:
      - in: path
        name: game_id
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
                $ref: '#/components/schemas/LeagueResult'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/results/{game_id}/dispute/:
    get:
      operationId: get_my_dispute
      description: The caller's latest dispute of this result. 403 `not_in_result`.
      summary: Get my dispute
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MyDispute'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    post:
      operationId: dispute_result
      description: |-
        Object to a result in the caller's name. It counts until an organiser changes it.

        While the caller's dispute is open, this replaces its reason. 403 `not_in_result`.
        409 `game_not_finished`, `already_settled`: the result does not count.
      summary: Dispute result
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text, such as a UUID. For 7 days, the same request
          under the same key answers with what the first one created.
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDispute'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dispute'
          description: Created.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    delete:
      operationId: withdraw_dispute
      description: Withdraw the caller's open dispute. Without one, nothing changes.
      summary: Withdraw dispute
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      security:
      - token: []
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/results/{game_id}/restore/:
    post:
      operationId: restore_result
      description: |-
        A voided game counts again.

        409 `game_not_finished` if it was cancelled, `season_closed`, `table_has_result`.
      summary: Restore result
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      security:
      - token: []
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/results/{game_id}/void/:
    post:
      operationId: void_result
      description: The game stops counting. One that is being played online ends.
        409 `season_closed`.
      summary: Void result
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Voiding'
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
  /api/v1/results/{id}/correction/:
    post:
      operationId: correct_result
      description: |-
        Add, remove or rescore a paper game's players, as one revision. `id` is the game's.

        What is not given of a player who stays is kept. 409 `stale_revision`, `not_a_member`,
        `not_a_paper_game`, `season_closed`, `too_few_players`; 400 as for writing a round.
      summary: Correct result
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Correction'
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
  /api/v1/seasons/{id}/:
    get:
      operationId: get_season
      description: Its dates, and how its standings are made.
      summary: Get season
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
                $ref: '#/components/schemas/Season'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    patch:
      operationId: update_season
      description: |-
        Change the fields that are given.

        409 `season_closed`, `seasons_overlap`, `outside_season`.
      summary: Update season
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonChange'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    delete:
      operationId: delete_season
      description: Delete a season without games. 409 `has_results`, `season_closed`.
      summary: Delete season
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
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/seasons/{id}/close/:
    post:
      operationId: close_season
      description: Freeze its results and standings. 409 `games_running`.
      summary: Close season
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
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/seasons/{id}/nights/:
    get:
      operationId: list_nights
      description: The season's nights, latest first. Only for the club's members,
        in any league.
      summary: List nights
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
                $ref: '#/components/schemas/NightPage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    post:
      operationId: create_night
      description: Draw tables for those who came. 409 `season_closed`, `outside_season`,
        `not_a_member`.
      summary: Create night
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text, such as a UUID. For 7 days, the same request
          under the same key answers with what the first one created.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewNight'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Night'
          description: Created.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/seasons/{id}/reopen/:
    post:
      operationId: reopen_season
      description: Let its results change again.
      summary: Reopen season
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
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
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
    post:
      operationId: count_game
      description: |-
        Bring in a finished game. The club's members then see it, and organisers correct it.

        409 `names_unconfirmed`, `not_a_member`, `left_club`, `already_counted`, `outside_season`.
      summary: Count game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text, such as a UUID. For 7 days, the same request
          under the same key answers with what the first one created.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewResult'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueResult'
          description: Created.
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
  /api/v1/seasons/{id}/results/preview/:
    post:
      operationId: preview_result
      description: Which member each player of a game seems to be. It changes nothing.
      summary: Preview result
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameToCount'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResultPreview'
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
  /api/v1/written-names/:
    get:
      operationId: list_written_names
      description: The players without a login on the caller's list, or on sheets
        that they score.
      summary: List written names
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
      - in: query
        name: unsettled
        schema:
          type: boolean
        description: Only those with `ask`, or with a claim for the caller to judge.
      tags:
      - records
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WrittenNamePage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    post:
      operationId: add_written_name
      description: Add a person to the caller's list, even a namesake. Seat them by
        their id.
      summary: Add written name
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text, such as a UUID. For 7 days, the same request
          under the same key answers with what the first one created.
      tags:
      - records
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWrittenName'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WrittenName'
          description: Created.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/written-names/{id}/:
    patch:
      operationId: change_written_name
      description: Change a name on all of its sheets, or its note. Only for its keeper.
      summary: Change written name
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - records
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WrittenNameChange'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WrittenName'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    delete:
      operationId: remove_written_name
      description: Remove a name that is on no sheet. 409 `has_games`.
      summary: Remove written name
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
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/written-names/{id}/answer/:
    put:
      operationId: answer_name
      description: |-
        Say "This is me", and take the name's seat in all games that the caller scores.

        Or say that it is someone else, and be asked no more.
        409 `played_together`, `already_claimed`.
      summary: Answer name
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - records
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NameAnswer'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WrittenName'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    delete:
      operationId: withdraw_name_answer
      description: Undo the answer. The seats go back to the name.
      summary: Withdraw name answer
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
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/written-names/{id}/claims/{player_id}/:
    put:
      operationId: judge_name_claim
      description: |-
        As keeper, agree that this person is that name on all sheets, later ones too.

        Or disagree, which gives the seats back. 409 `played_together`, `already_claimed`.
      summary: Judge name claim
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: player_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - records
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimVerdict'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WrittenName'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
components:
  schemas:
    AddedMembers:
      type: object
      properties:
        added:
          type: array
          items:
            $ref: '#/components/schemas/Member'
          description: Without the names that the club had already.
      required:
      - added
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
      - seat
      - points
      - reason
      - round
    Batch:
      type: object
      properties:
        changes:
          type: array
          items:
            $ref: '#/components/schemas/QueuedSheetChange'
          maxItems: 50
          minItems: 1
      required:
      - changes
      additionalProperties: false
    BidMade:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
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
          type: string
          enum:
          - bid_made
        seat:
          type: integer
        bid:
          type: integer
      required:
      - seq
      - at
      - move_number
      - made_by
      - type
      - seat
      - bid
    BotAdded:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - bot_added
        seat:
          type: integer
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
      - seq
      - at
      - type
      - seat
      - bot
      - name
    BotLevel:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
      required:
      - name
      - description
    BotLevelChoice:
      type: string
      enum:
      - easy
      - normal
      - strong
    BotRemoved:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - bot_removed
        seat:
          type: integer
      required:
      - seq
      - at
      - type
      - seat
    CardPlayed:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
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
          type: string
          enum:
          - card_played
        seat:
          type: integer
        card:
          type: string
          pattern: ^[2-9TJQKA][CDHS]$
      required:
      - seq
      - at
      - move_number
      - made_by
      - type
      - seat
      - card
      example:
        seq: 13
        type: card_played
        at: '2026-03-14T19:30:00Z'
        seat: 2
        card: 9H
        move_number: 3
        made_by: bot
    CellChange:
      type: object
      properties:
        field:
          type: string
          description: One of `bid`, `tricks`, `made`, `score`, `plays`, `cards`,
            `dealer`, `trump`, `name`, `absent`, `total`, `hand_sizes`, `seating`,
            `decks`, `played_on`, `ending`, `adjustment`, or a newer value.
          x-extensible-enum:
          - bid
          - tricks
          - made
          - score
          - plays
          - cards
          - dealer
          - trump
          - name
          - absent
          - total
          - hand_sizes
          - seating
          - decks
          - played_on
          - ending
          - adjustment
        round:
          type: integer
          maximum: 200
          minimum: 1
        seat:
          type: integer
          maximum: 19
          minimum: 0
        was:
          description: What the scorer saw there. Left out, null.
        value:
          description: What it is to hold. Left out, null.
        player_id:
          type: string
          format: uuid
          description: Which player a `name` means.
      required:
      - field
      additionalProperties: false
    Choice:
      type: object
      properties:
        value:
          type: string
        label:
          type: string
      required:
      - value
      - label
    ChosenHouseScoring:
      type: object
      properties:
        made_base:
          type: integer
          description: What every made bid earns.
        made_factor:
          type: integer
          description: Added for a made bid, times the curve of the bid.
        made_curve:
          type: string
          x-extensible-enum:
          - linear
          - square
          - triangular
          description: What bids of 1, 2, 3 and 4 count as.
        made_zero:
          type: integer
          nullable: true
          description: What a made bid of 0 earns instead. Without it, 0 scores like
            any bid.
        missed_base:
          type: integer
          description: Added for every missed bid. Negative for a penalty.
        missed_factor:
          type: integer
          description: Added for a missed bid, times the curve of the tricks off.
            Negative for a penalty.
        missed_curve:
          type: string
          x-extensible-enum:
          - linear
          - square
          - triangular
          description: What being 1, 2, 3 and 4 tricks off counts as.
        missed_per_trick:
          type: integer
          description: Added for each trick won on a missed bid.
        missed_per_bid:
          type: integer
          description: Added to a miss for each trick that was bid. Negative for a
            penalty.
    ChosenRules:
      type: object
      properties:
        preset:
          type: string
          x-extensible-enum:
          - belgian
          - classic
          - dutch_boerenbridge
          - contract_whist
          - kachuful
          - plump
          description: The rule book that supplies every option you leave out.
        sequence:
          type: string
          x-extensible-enum:
          - up
          - down
          - up_down
          - down_up
          description: How the number of cards changes from round to round.
        min_cards:
          type: integer
          description: No more than the largest hand.
        max_cards:
          type: integer
          description: At most the deck divided by the seats. If the whole deck is
            dealt, no card can be turned up for trump.
        repeat_turn:
          type: boolean
          description: Play the hand size at which the sequence turns twice. Up and
            down alone never turn.
        turn_rounds:
          type: integer
          nullable: true
          description: With 3, the hands go 1, 2, 3, 3, 3, 2, 1.
        turn_per_player:
          type: boolean
          description: Everyone deals the turning round once, however many play.
        hand_sizes:
          type: array
          items:
            type: integer
          nullable: true
          description: The number of cards in each round, instead of going up and
            down.
        open_ended:
          type: boolean
          description: The hands start over, again and again, until everyone agrees
            to stop.
        trumps:
          type: array
          items:
            type: string
            x-extensible-enum:
            - turned
            - C
            - D
            - H
            - S
            - none
          description: Round 1 takes the first, round 2 the second, and then the list
            repeats.
        middle_no_trump:
          type: boolean
          description: With an even number of rounds, this goes for both middle ones.
        double_trumps:
          type: array
          items:
            type: string
            x-extensible-enum:
            - C
            - D
            - H
            - S
            - none
          description: A round with one of these as trump scores double, gains and
            losses alike.
        scoring:
          type: string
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
          description: What a made and a missed bid are worth.
        house_scoring:
          allOf:
          - $ref: '#/components/schemas/ChosenHouseScoring'
          nullable: true
          type: object
          description: Your own numbers, for the House scoring only.
        vienna:
          type: boolean
          description: A made bid of 0 earns the hand size plus 5. Not with Anderson
            scoring.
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
        first_lead:
          type: string
          x-extensible-enum:
          - dealer_left
          - dealer
          - highest_bidder
          description: Of equal highest bids, the earliest leads. The order of bidding
            stays.
        break_trump:
          type: boolean
          description: Trump may not be led until one has been played, unless the
            leader holds nothing else.
        lowest_rank:
          type: string
          x-extensible-enum:
          - '2'
          - '3'
          - '4'
          - '5'
          - '6'
          - '7'
          - '8'
          - '9'
          description: Lower cards are taken out of the deck.
        strip_deck:
          type: boolean
          description: 'Take out the low cards that the largest hand does not need:
            with 8 cards each, four players use 32 and five use 40.'
    ClaimVerdict:
      type: object
      properties:
        agreed:
          type: boolean
      required:
      - agreed
      additionalProperties: false
    Clash:
      type: object
      properties:
        index:
          type: integer
          description: Of the cell in its change, from 0.
        field:
          type: string
          description: One of `bid`, `tricks`, `made`, `score`, `plays`, `cards`,
            `dealer`, `trump`, `name`, `absent`, `total`, `hand_sizes`, `seating`,
            `decks`, `played_on`, `ending`, `adjustment`, or a newer value.
          x-extensible-enum:
          - bid
          - tricks
          - made
          - score
          - plays
          - cards
          - dealer
          - trump
          - name
          - absent
          - total
          - hand_sizes
          - seating
          - decks
          - played_on
          - ending
          - adjustment
        current:
          description: 'Any JSON value: what the sheet has instead of the cell''s
            `was`.'
      required:
      - index
      - field
      - current
    Club:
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
        time_zone:
          type: string
          description: An IANA name. A game gets the date that it is there.
        league:
          type: string
          format: uuid
          nullable: true
          description: Its first league.
        season:
          type: string
          format: uuid
          nullable: true
          description: That league's running season.
        member_limit:
          type: integer
          nullable: true
        self_started:
          type: boolean
          description: Not made by the server's admin, so it can be deleted.
      required:
      - id
      - name
      - role
      - member_id
      - member_name
      - time_zone
      - league
      - season
      - member_limit
      - self_started
    ClubChange:
      type: object
      properties:
        time_zone:
          type: string
          description: An IANA name, as `Europe/Brussels`. At first, UTC.
          minLength: 1
          maxLength: 64
        name:
          type: string
          minLength: 1
          maxLength: 64
      additionalProperties: false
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
    CorrectedPlayer:
      type: object
      properties:
        member_id:
          type: string
          format: uuid
        total:
          type: integer
          maximum: 1000000
          minimum: -1000000
          description: In a game of totals only.
        absent:
          type: boolean
          description: They left early, and rank last.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/CorrectedRound'
          description: Each replaces all that this player had in that round.
          maxItems: 200
      required:
      - member_id
      additionalProperties: false
    CorrectedRound:
      type: object
      properties:
        number:
          type: integer
          maximum: 200
          minimum: 1
          description: Alone, it says they sat it out.
        bid:
          type: integer
          maximum: 52
          minimum: 0
        tricks:
          type: integer
          maximum: 52
          minimum: 0
        made:
          type: boolean
          description: Where the tricks are unknown.
        score:
          type: integer
          maximum: 1000000
          minimum: -1000000
          description: A written score wins over the rules.
      required:
      - number
      additionalProperties: false
    Correction:
      type: object
      properties:
        revision:
          type: integer
          description: The `paper.revision` of the view that this change answers.
        reason:
          type: string
          description: For the history.
          minLength: 1
          maxLength: 200
        players:
          type: array
          items:
            $ref: '#/components/schemas/CorrectedPlayer'
          description: Everyone who played. Whoever is left out is removed, and newcomers
            sit last.
          maxItems: 20
          minItems: 2
        hook_broken:
          type: boolean
          description: Confirms that changed bids really added up. By default `false`.
      required:
      - players
      - reason
      - revision
      additionalProperties: false
    Credentials:
      type: object
      properties:
        username:
          type: string
          description: In any case. A confirmed email address works too.
          minLength: 1
          maxLength: 254
        password:
          type: string
          minLength: 1
          maxLength: 256
        cookie:
          type: boolean
          description: 'For this server''s own pages: set the session cookie instead
            of giving a token. By default `false`.'
      required:
      - password
      - username
      additionalProperties: false
      example:
        username: ana
        password: hearts-are-trumps
    CurveChoice:
      type: string
      enum:
      - linear
      - square
      - triangular
    DeadlineExtended:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - deadline_extended
        deadline:
          type: string
          format: date-time
      required:
      - seq
      - at
      - type
      - deadline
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
    Dispute:
      type: object
      properties:
        id:
          type: string
          format: uuid
        game_id:
          type: string
          format: uuid
        member:
          $ref: '#/components/schemas/MemberName'
        reason:
          type: string
        outcome:
          type: string
          nullable: true
          description: Null while it is open.
          x-extensible-enum:
          - stands
          - corrected
          - voided
          - withdrawn
        answer:
          type: string
          description: What the organiser wrote, if the result stands.
        created_at:
          type: string
          format: date-time
        settled_at:
          type: string
          format: date-time
          nullable: true
      required:
      - id
      - game_id
      - member
      - reason
      - outcome
      - answer
      - created_at
      - settled_at
    DisputeAnswer:
      type: object
      properties:
        answer:
          type: string
          description: Why the result stands. The member reads it.
          maxLength: 200
      additionalProperties: false
    DoubleTrumpsChoice:
      type: string
      enum:
      - C
      - D
      - H
      - S
      - none
    DrawnTable:
      type: object
      properties:
        number:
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
          type: object
          description: Null before it has one, and after that is voided.
      required:
      - number
      - players
      - game
    EmailChange:
      type: object
      properties:
        email:
          description: An address. Empty removes it.
          type: string
          maxLength: 254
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
        detail:
          type: string
          description: 'A sentence for the player. It calls fields by their names,
            or by their labels if the request has the header `Prefer: labels`.'
        attr:
          type: string
          nullable: true
          description: The field at fault, if any, such as `rules.max_cards` or `bots.0`.
        params:
          type: object
          additionalProperties: {}
          description: The values in the sentence, from which a client can write its
            own.
      required:
      - code
      - detail
      - attr
      - params
    ErrorAnswer:
      type: object
      properties:
        type:
          type: string
          enum:
          - validation_error
          - client_error
          - server_error
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Error'
      required:
      - type
      - errors
    ErrorCode:
      type: string
      description: |-
        Stable, for programs. Later versions add codes.

        | code | meaning | an error's `params` include |
        |---|---|---|
        | `bad_request` | The request is malformed, or for a host that is not this server's. |  |
        | `parse_error` | The body is not a JSON object. |  |
        | `method_not_allowed` | The route does not take this method. |  |
        | `not_acceptable` | The route cannot answer in an accepted type. |  |
        | `unsupported_media_type` | The body's Content-Type is wrong. |  |
        | `unknown_field` | There is no such field or option. | name |
        | `required` | A field is missing. |  |
        | `null` | A field may not be null. |  |
        | `blank` | A field may not be blank. |  |
        | `empty` | A list or a file is empty. |  |
        | `invalid` | A value has the wrong form, or does not fit the others. |  |
        | `invalid_choice` | A value is not one of the choices. | choices |
        | `not_a_list` | A field must be a list. |  |
        | `not_a_dict` | A field must be an object. |  |
        | `no_name` | An uploaded file has no name. |  |
        | `min_value` | A number is too small. | min_value |
        | `max_value` | A number is too large. | max_value |
        | `min_length` | A text or a list is too short. | min_length |
        | `max_length` | A text or a list is too long. | max_length |
        | `max_string_length` | A number has too many digits. |  |
        | `null_characters_not_allowed` | A text holds a NUL. |  |
        | `not_authenticated` | The route needs a token. |  |
        | `authentication_failed` | The token is wrong or has expired. |  |
        | `invalid_ticket` | The stream's ticket is wrong or has expired. |  |
        | `permission_denied` | The caller may not do this. |  |
        | `not_found` | There is no such thing, or it is private. |  |
        | `guest` | A guest needs an account for this. |  |
        | `not_seated` | The caller is a spectator. |  |
        | `not_host` | Only the host arranges the table. |  |
        | `not_scorer` | The caller does not keep this game's score. |  |
        | `no_organiser` | This is for a club's organisers. |  |
        | `csrf_failed` | A request by cookie lacks its CSRF token, or is from another site. |  |
        | `clubs_closed` | On this server only its admin starts clubs. |  |
        | `invalid_credentials` | The username or password is wrong. |  |
        | `wrong_password` | The password that confirms a change is wrong. |  |
        | `invalid_token` | A mailed link has expired or was used. |  |
        | `unique` | The username is taken. |  |
        | `not_a_guest` | The caller has an account already. |  |
        | `account_deleted` | A player's account has just been deleted. |  |
        | `password_too_short` | The password is too short. | min_length |
        | `password_too_common` | The password is too common. |  |
        | `password_too_similar` | The password is like the username. |  |
        | `password_entirely_numeric` | The password is all digits. |  |
        | `incompatible_options` | Two options, or an option and the table, conflict. |  |
        | `too_many_bots` | The bots leave the caller no seat. | seats, most |
        | `idempotency_key_reused` | The key was used for another request. |  |
        | `seat_taken` | A person sits in that seat. | seat |
        | `game_not_waiting` | The game has started or ended. | status |
        | `game_not_playing` | The game has not started, or is over. | status |
        | `game_not_finished` | This needs a finished game. |  |
        | `rematch_started` | The rematch began without the caller. |  |
        | `not_an_online_game` | The route is for games played on this server. |  |
        | `not_a_paper_game` | The route is for paper games. |  |
        | `no_review` | The review has not been asked for. |  |
        | `unknown_event` | A stream resumed past the last event. | last_event |
        | `bid_or_card` | A move is either a bid or a card. |  |
        | `invalid_card` | The text names no card. |  |
        | `stale_move` | The move quotes another move number. | current, given |
        | `seat_held_by_bot` | The seat must be reclaimed first. |  |
        | `not_your_turn` | Someone else is to move. |  |
        | `wrong_phase` | A card while bidding, or the reverse. | phase |
        | `bid_out_of_range` | The bid is not from 0 to the hand size. | bid, cards |
        | `hook` | The bids would add up to the hand size. | cards |
        | `card_not_in_hand` | The player does not hold that card. | card |
        | `must_follow_suit` | The player holds the suit that was led. | suit, cards |
        | `trump_not_broken` | No trump has been played yet, so none may be led. | trump |
        | `stale_vote` | The number of rounds has changed meanwhile. | current, given |
        | `game_too_long` | The game cannot go on any further. | most |
        | `stale_revision` | Someone else has changed the sheet. | current, given |
        | `clash` | Someone else has written something else in that cell. |  |
        | `id_taken` | Someone else's game has that id. |  |
        | `round_not_reached` | An earlier round is not scored. | round |
        | `round_in_progress` | The round must be scored first. | round |
        | `tricks_out_of_range` | More tricks than cards. | round, name, tricks, cards |
        | `tricks_do_not_add_up` | The tricks are not the hand size. | round, tricks, cards |
        | `bids_first` | A result was given for someone who has not bid. | name |
        | `scores_needed` | The rules cannot work out a score. |  |
        | `seat_away` | The player is not at the table. | name |
        | `duplicate_name` | Two players would have one name. |  |
        | `table_full` | The sheet holds no more players. | most |
        | `too_few_players` | Too few people would be left. | least |
        | `too_many_adjustments` | The game holds no more adjustments. | most |
        | `nothing_scored` | No round has been scored. |  |
        | `ambiguous_name` | Two players on the list have that name. | name |
        | `nothing_to_undo` | No change is left to take back. |  |
        | `already_claimed` | The member's results belong to another login. | name |
        | `played_together` | The two members played at one table. | name, other, played_on |
        | `two_logins` | Two logins cannot be merged. |  |
        | `member_gone` | The member has just been merged or removed. |  |
        | `left_club` | The person has left the club. |  |
        | `not_a_member` | A player is not a member of the club. |  |
        | `last_organiser` | A club's only organiser cannot leave it. |  |
        | `no_login` | The member needs a login for this. |  |
        | `has_games` | A member with games cannot be removed. |  |
        | `season_closed` | The season is closed. | season |
        | `outside_season` | The date is not in the season. |  |
        | `seasons_overlap` | Two seasons would share a day. |  |
        | `games_running` | The season still has games being played. |  |
        | `already_counted` | The game is in a league already. |  |
        | `form_used` | The form was used for another sheet. |  |
        | `table_has_result` | The table has a game already. |  |
        | `stale_night` | Someone else has changed the night's tables or date. |  |
        | `names_unconfirmed` | It must be said which member a name is. | names |
        | `later_merge` | A later merge of that member must be undone first. |  |
        | `not_in_result` | The result is not in the caller's name. |  |
        | `already_settled` | The result is voided, or the dispute is settled. |  |
        | `has_members` | A club with other logins in it cannot be deleted. |  |
        | `has_results` | What has results cannot be deleted. |  |
        | `table_size` | The table would have too few or too many players. |  |
        | `throttled` | A rate limit was reached. | wait |
        | `locked_out` | Too many wrong passwords. | wait |
        | `body_too_large` | The body or the file is too large. | most_bytes |
        | `too_many_games` | The caller is in too many open games. | most |
        | `too_many_clubs` | The caller has started too many clubs. | most |
        | `too_many_members` | The club holds no more members. | most |
        | `too_many_imports` | The caller has too many imports under way. |  |
        | `too_many_streams` | The caller has too many streams open. | most, wait |
        | `error` | The server has a fault. |  |
        | `unavailable` | The database is away, or the server is too busy. | wait |
        | `streams_unavailable` | The server was not started with `ohhell serve`. |  |
        | `unreadable` | The file cannot be opened. |  |
        | `format` | The file is of a kind that is not read. |  |
        | `damaged` | The workbook is damaged. |  |
        | `encoding` | The given encoding is unknown, or is not the file's. |  |
        | `encoding_guessed` | The file is not Unicode, so its encoding was guessed. |  |
        | `ambiguous_encoding` | The file's encoding cannot be told. |  |
        | `open_quote` | A quotation mark is, or seems to be, left open. |  |
        | `malformed_record` | The JSON is not valid, or is not a possible game record. |  |
        | `too_large` | The file, or a part of a workbook, is too large. |  |
        | `too_many_rows` | The file has too many rows. |  |
        | `too_many_columns` | A row has too many columns. |  |
        | `too_many_cells` | The file has too many cells. |  |
        | `no_games` | The file holds no games. |  |
        | `rules` | The given rule options are not valid for a game in the file. |  |
        | `more_problems` | There are more problems than are listed. |  |
        | `internal` | The reader has a fault. |  |
        | `import_failed` | The server could not finish the import. |  |
        | `not_a_preview` | The import was confirmed, or its file is no longer kept. |  |
        | `stale_preview` | The preview, or what is stored, has changed since. |  |
        | `changed_since` | A later change to a game stands in the way. | game_id |
        | `hidden_sheet` | A hidden worksheet was skipped. |  |
        | `skipped_sheet` | A worksheet without known headings was skipped. |  |
        | `skipped_row` | A note, a summary or a row above the headings was skipped. |  |
        | `skipped_column` | A column that is not known, or not a player, was skipped. |  |
        | `layout` | The given layout does not fit the file. |  |
        | `ambiguous_layout` | Two layouts fit the file, and give different games. |  |
        | `other_layout` | The likelier of two layouts was taken. |  |
        | `repeated_game` | A table that shows a game again was skipped. |  |
        | `no_rows` | There are no rows below the headings. |  |
        | `two_columns` | Two columns hold the same thing. |  |
        | `new_game` | A new game was taken to begin here. |  |
        | `one_game` | Rows that may be of two games were put in one. |  |
        | `new_names` | A row names, or may name, other players for the rows below. |  |
        | `repeated_row` | A round, or a player's row in it, is there twice. |  |
        | `not_a_number` | A cell does not hold a whole number. |  |
        | `ambiguous_number` | A number can be read in two ways. |  |
        | `out_of_range` | A number is too small or too large. |  |
        | `uncalculated` | A formula has no saved value. |  |
        | `not_a_date` | A cell does not hold a date. |  |
        | `ambiguous_date` | A date has two readings, or a title has two dates. |  |
        | `short_year` | A date with a two-digit year may also be read year first. |  |
        | `no_date` | A game has no date. |  |
        | `date_above` | A date was taken from a row above. |  |
        | `past_midnight` | A game was taken to go on past midnight. |  |
        | `unknown_word` | A cell says neither made nor missed. |  |
        | `unknown_dealer` | The dealer is not one of the players. |  |
        | `unknown_trump` | A cell names no trump. |  |
        | `name` | A cell cannot be a name. |  |
        | `no_player` | A row or a column has no player. |  |
        | `doubtful_player` | A column was read as a player, but may not be one. |  |
        | `marked_name` | A mark beside a name was dropped. |  |
        | `repeated_player` | A player is in a game twice. |  |
        | `players` | A game has too few or too many players. |  |
        | `sits_out` | A player was taken to sit a round out. |  |
        | `similar_name` | A name looks like another. |  |
        | `recognised_name` | A new name was taken for the person whose games it has. |  |
        | `unused_name` | A name to merge is not in the file. |  |
        | `rounds` | A game has too many rounds. |  |
        | `decks` | A round needs too many decks. |  |
        | `cards_differ` | The rows of one round give different hand sizes. |  |
        | `no_round` | It cannot be told which round a row belongs to. |  |
        | `missing_round` | A round number is skipped, so the later rounds moved up. |  |
        | `unplayed_rounds` | The last rounds are empty, so the game was stopped. |  |
        | `unscored_round` | The last round is not fully scored, and does not count. |  |
        | `reason` | The reason for a penalty or a bonus cannot be stored. |  |
        | `no_score` | A round before the last is empty, or lacks a score. |  |
        | `no_total` | A player has no total. |  |
        | `two_totals` | A player has two different totals in one game. |  |
        | `total_differs` | A written total was kept, but is not the rounds' sum. |  |
        | `running_total` | A running total does not follow from the scores. |  |
        | `ambiguous_scores` | Scores may be by round or running totals. |  |
        | `scores_per_round` | Scores were taken to be by round. |  |
        | `ambiguous_adjustment` | A penalty or a bonus can be read in two ways. |  |
        | `made_disagrees` | Made or missed contradicts the bid and the tricks. |  |
        | `many_zeros` | Zeros may stand for players who were not there. |  |
        | `similar_game` | A stored game is, or may be, another version of this one. |  |
        | `in_own_list` | A league's new game is in the sender's own list too. |  |
        | `stored_differently` | The game is stored already, in another form. |  |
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
      - csrf_failed
      - clubs_closed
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
      - trump_not_broken
      - stale_vote
      - game_too_long
      - stale_revision
      - clash
      - id_taken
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
      - ambiguous_name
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
      - stale_night
      - names_unconfirmed
      - later_merge
      - not_in_result
      - already_settled
      - has_members
      - has_results
      - table_size
      - throttled
      - locked_out
      - body_too_large
      - too_many_games
      - too_many_clubs
      - too_many_members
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
      - not_a_preview
      - stale_preview
      - changed_since
      - hidden_sheet
      - skipped_sheet
      - skipped_row
      - skipped_column
      - layout
      - ambiguous_layout
      - other_layout
      - repeated_game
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
      - recognised_name
      - unused_name
      - rounds
      - decks
      - cards_differ
      - no_round
      - missing_round
      - unplayed_rounds
      - unscored_round
      - reason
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
      - in_own_list
      - stored_differently
    Event:
      oneOf:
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
      - $ref: '#/components/schemas/VoteCast'
      - $ref: '#/components/schemas/RoundsChanged'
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
          vote_cast: '#/components/schemas/VoteCast'
          rounds_changed: '#/components/schemas/RoundsChanged'
          sheet_changed: '#/components/schemas/SheetChanged'
          sharing_changed: '#/components/schemas/SharingChanged'
          game_finished: '#/components/schemas/GameFinished'
          game_cancelled: '#/components/schemas/GameCancelled'
    EventPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        previous:
          type: string
          nullable: true
          format: uri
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
    FirstLeadChoice:
      type: string
      enum:
      - dealer_left
      - dealer
      - highest_bidder
    FormulaChoice:
      type: string
      enum:
      - place_points
      - total_score
    GameCancelled:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        voided:
          type: boolean
          description: The game counts for nothing. Left out if false.
        type:
          type: string
          enum:
          - game_cancelled
        reason:
          type: string
          description: One of `host`, `abandoned`, `expired`, `scorer`, `voided`,
            or a newer value.
          x-extensible-enum:
          - host
          - abandoned
          - expired
          - scorer
          - voided
      required:
      - seq
      - at
      - type
      - reason
    GameCancelledNotice:
      type: object
      properties:
        type:
          type: string
          enum:
          - game_cancelled
        game_id:
          type: string
          format: uuid
      required:
      - type
      - game_id
    GameCollection:
      type: object
      properties:
        format:
          type: string
          enum:
          - ohhell-games
        version:
          type: integer
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameRecord'
      required:
      - format
      - version
      - games
    GameFinished:
      type: object
      description: It comes again when the game is voided or restored. `ended_at`
        then stays as it was.
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        voided:
          type: boolean
          description: The game counts for nothing. Left out if false.
        type:
          type: string
          enum:
          - game_finished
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
        forfeited:
          type: array
          items:
            type: integer
          description: The seats that were forfeited, if any were.
        earned_places:
          type: array
          items:
            type: integer
          description: By seat, if any seat was forfeited.
      required:
      - seq
      - at
      - type
      - totals
      - places
    GameFinishedNotice:
      type: object
      properties:
        type:
          type: string
          enum:
          - game_finished
        game_id:
          type: string
          format: uuid
        total:
          type: integer
        place:
          type: integer
          description: With forfeited seats last.
        forfeited:
          type: boolean
          description: A bot made most of the player's moves.
        voided:
          type: boolean
          description: The game counts for nothing.
      required:
      - type
      - game_id
      - total
      - place
      - forfeited
      - voided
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
        status:
          $ref: '#/components/schemas/GameStatus'
        voided:
          type: boolean
          description: 'It counts for nothing: its club says so, or nobody played
            it.'
        played_on:
          type: string
          format: date
          nullable: true
          description: 'For an online game: in UTC, or on its club''s clock.'
        start_time:
          type: string
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$
          example: '19:30:00'
          nullable: true
        started_at:
          type: string
          format: date-time
          nullable: true
        ended_at:
          type: string
          format: date-time
          nullable: true
        rules:
          $ref: '#/components/schemas/Rules'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        format:
          type: string
          enum:
          - ohhell-game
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
      - id
      - kind
      - status
      - voided
      - played_on
      - start_time
      - started_at
      - ended_at
      - rules
      - seats
      - format
      - version
      - decks
      - seating
      - hand_sizes
      - rounds
      - adjustments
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
      - status
      - progress
      - seat
      - moves
      - mistakes
    GameStarted:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - game_started
        played_on:
          type: string
          description: 'For a club: the date on its clock, as `2026-03-14`.'
        start_time:
          type: string
          description: Likewise, as `19:30:00`. Otherwise both follow `at`.
      required:
      - seq
      - at
      - type
    GameStartedNotice:
      type: object
      properties:
        type:
          type: string
          enum:
          - game_started
        game_id:
          type: string
          format: uuid
      required:
      - type
      - game_id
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
        status:
          $ref: '#/components/schemas/GameStatus'
        voided:
          type: boolean
          description: 'It counts for nothing: its club says so, or nobody played
            it.'
        played_on:
          type: string
          format: date
          nullable: true
          description: 'For an online game: in UTC, or on its club''s clock.'
        start_time:
          type: string
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$
          example: '19:30:00'
          nullable: true
        started_at:
          type: string
          format: date-time
          nullable: true
        ended_at:
          type: string
          format: date-time
          nullable: true
        rules:
          $ref: '#/components/schemas/Rules'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        public:
          type: boolean
        imported:
          type: boolean
        started_for_club:
          type: boolean
          description: A member started it for a club's season.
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
      - id
      - kind
      - status
      - voided
      - played_on
      - start_time
      - started_at
      - ended_at
      - rules
      - seats
      - public
      - imported
      - started_for_club
      - host
      - turn_seconds
      - rematch_of
      - created_at
      - expires_at
      - round_number
      - round_count
      - turn
      - deadline
      - my_seat
      - my_turn
    GameSummaryPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        previous:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
      required:
      - next
      - previous
      - results
    GameToCount:
      type: object
      properties:
        game_id:
          type: string
          format: uuid
          description: One that the caller played or scored.
        code:
          type: string
          description: Or the `join_code` of anyone's game.
          minLength: 1
          maxLength: 50
      additionalProperties: false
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
        status:
          $ref: '#/components/schemas/GameStatus'
        voided:
          type: boolean
          description: 'It counts for nothing: its club says so, or nobody played
            it.'
        played_on:
          type: string
          format: date
          nullable: true
          description: 'For an online game: in UTC, or on its club''s clock.'
        start_time:
          type: string
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$
          example: '19:30:00'
          nullable: true
        started_at:
          type: string
          format: date-time
          nullable: true
        ended_at:
          type: string
          format: date-time
          nullable: true
        rules:
          $ref: '#/components/schemas/Rules'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        public:
          type: boolean
        imported:
          type: boolean
        started_for_club:
          type: boolean
          description: A member started it for a club's season.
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
        votes:
          type: array
          items:
            type: string
            description: One of `stop`, `go_on`, or a newer value.
            x-extensible-enum:
            - stop
            - go_on
            nullable: true
          description: 'By seat: who would like to stop, or to go on.'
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
          type: object
          description: Null unless the game is being played.
        last_trick:
          allOf:
          - $ref: '#/components/schemas/LastTrick'
          nullable: true
          type: object
          description: Outlives its round.
        me:
          allOf:
          - $ref: '#/components/schemas/Me'
          nullable: true
          type: object
          description: Null for a spectator.
        paper:
          allOf:
          - $ref: '#/components/schemas/Paper'
          nullable: true
          type: object
          description: Null for an online game.
      required:
      - id
      - kind
      - status
      - voided
      - played_on
      - start_time
      - started_at
      - ended_at
      - rules
      - seats
      - public
      - imported
      - started_for_club
      - host
      - turn_seconds
      - rematch_of
      - created_at
      - expires_at
      - join_code
      - hand_sizes
      - votes
      - move_number
      - last_event
      - round
      - last_trick
      - me
      - paper
      example:
        id: 1b4e28ba-2fa1-41d2-883f-0016d3cca427
        kind: online
        status: playing
        voided: false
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
          turn_rounds: null
          turn_per_player: false
          open_ended: false
          trumps:
          - turned
          middle_no_trump: false
          double_trumps: []
          first_lead: dealer_left
          break_trump: false
          lowest_rank: '2'
          strip_deck: false
          hand_sizes: null
        seats:
        - seat: 0
          name: Ana
          player_id: 7c9e6679-7425-40de-944b-e07fc1f90ae7
          bot: null
          bot_name: Avocet
          absent: false
          total: 0
          place: null
          forfeited: false
          earned_place: null
        - seat: 1
          name: Magpie (bot)
          player_id: null
          bot: normal
          bot_name: Magpie
          absent: false
          total: 0
          place: null
          forfeited: false
          earned_place: null
        - seat: 2
          name: Heron (bot)
          player_id: null
          bot: normal
          bot_name: Heron
          absent: false
          total: 0
          place: null
          forfeited: false
          earned_place: null
        created_at: '2026-03-14T19:30:00Z'
        started_at: '2026-03-14T19:30:00Z'
        ended_at: null
        expires_at: null
        public: false
        imported: false
        started_for_club: false
        host: 0
        turn_seconds: null
        rematch_of: null
        join_code: K7M2QX9WHD
        hand_sizes:
        - 3
        - 2
        - 1
        votes:
        - null
        - null
        - null
        move_number: 4
        last_event: 14
        round:
          number: 1
          cards: 3
          dealer: 1
          trump: D
          trump_card: 7D
          doubled: false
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
      - rounds
      - exact_bids
      - exact_rate
      - cards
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
      - player_id
      - name
      - games
      - ahead
      - behind
      - tied
    HeldGame:
      type: object
      properties:
        record:
          $ref: '#/components/schemas/GameRecord'
        scorecard:
          allOf:
          - $ref: '#/components/schemas/Scorecard'
          nullable: true
          type: object
          description: Of an unfinished game, whose record lacks the open round.
      required:
      - record
      - scorecard
    HostChanged:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - host_changed
        seat:
          type: integer
      required:
      - seq
      - at
      - type
      - seat
    HouseScoring:
      type: object
      properties:
        made_base:
          type: integer
          description: What every made bid earns.
        made_factor:
          type: integer
          description: Added for a made bid, times the curve of the bid.
        made_curve:
          type: string
          x-extensible-enum:
          - linear
          - square
          - triangular
          description: What bids of 1, 2, 3 and 4 count as.
        made_zero:
          type: integer
          nullable: true
          description: What a made bid of 0 earns instead. Without it, 0 scores like
            any bid.
        missed_base:
          type: integer
          description: Added for every missed bid. Negative for a penalty.
        missed_factor:
          type: integer
          description: Added for a missed bid, times the curve of the tricks off.
            Negative for a penalty.
        missed_curve:
          type: string
          x-extensible-enum:
          - linear
          - square
          - triangular
          description: What being 1, 2, 3 and 4 tricks off counts as.
        missed_per_trick:
          type: integer
          description: Added for each trick won on a missed bid.
        missed_per_bid:
          type: integer
          description: Added to a miss for each trick that was bid. Negative for a
            penalty.
      required:
      - made_base
      - made_factor
      - made_curve
      - made_zero
      - missed_base
      - missed_factor
      - missed_curve
      - missed_per_trick
      - missed_per_bid
    HouseScoringOptions:
      type: object
      properties:
        made_base:
          type: integer
          minimum: -1000
          maximum: 1000
          description: What every made bid earns.
        made_factor:
          type: integer
          minimum: -1000
          maximum: 1000
          description: Added for a made bid, times the curve of the bid.
        made_curve:
          allOf:
          - $ref: '#/components/schemas/CurveChoice'
          description: What bids of 1, 2, 3 and 4 count as.
        made_zero:
          type: integer
          minimum: -1000
          maximum: 1000
          nullable: true
          description: What a made bid of 0 earns instead. Without it, 0 scores like
            any bid.
        missed_base:
          type: integer
          minimum: -1000
          maximum: 1000
          description: Added for every missed bid. Negative for a penalty.
        missed_factor:
          type: integer
          minimum: -1000
          maximum: 1000
          description: Added for a missed bid, times the curve of the tricks off.
            Negative for a penalty.
        missed_curve:
          allOf:
          - $ref: '#/components/schemas/CurveChoice'
          description: What being 1, 2, 3 and 4 tricks off counts as.
        missed_per_trick:
          type: integer
          minimum: -1000
          maximum: 1000
          description: Added for each trick won on a missed bid.
        missed_per_bid:
          type: integer
          minimum: -1000
          maximum: 1000
          description: Added to a miss for each trick that was bid. Negative for a
            penalty.
      additionalProperties: false
    Import:
      type: object
      properties:
        id:
          type: string
          format: uuid
        status:
          type: string
          description: One of `queued`, `reading`, `storing`, `done`, `refused`, `undone`,
            or a newer value.
          x-extensible-enum:
          - queued
          - reading
          - storing
          - done
          - refused
          - undone
        dry_run:
          type: boolean
          description: True until it is confirmed, and again if that is refused.
        league:
          type: string
          format: uuid
          nullable: true
          description: The league that the games go into, if any.
        progress:
          type: integer
          description: In percent.
        created_at:
          type: string
          format: date-time
        file_name:
          type: string
          description: Empty for pasted text.
        revision:
          type: integer
          description: Of the preview. A confirmation quotes it.
        can_confirm:
          type: boolean
          description: It is a finished preview, and its file is still kept.
        can_undo:
          type: boolean
        options:
          type: object
          additionalProperties: {}
          description: As a new preview takes them.
        report:
          allOf:
          - $ref: '#/components/schemas/ImportReport'
          nullable: true
          type: object
          description: Null until it is done or refused.
      required:
      - id
      - status
      - dry_run
      - league
      - progress
      - created_at
      - file_name
      - revision
      - can_confirm
      - can_undo
      - options
      - report
    ImportConfirmation:
      type: object
      properties:
        revision:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Of the preview that was seen.
        same:
          type: array
          items:
            type: string
            minLength: 1
          description: '`written=meant` merges two names. Repeat it for more.'
        changed:
          type: string
          description: 'What to do with a game that has changed since an earlier import:
            leave the stored one, which is the default, correct it, or add a second.
            One of `leave`, `correct`, `add`.'
          x-extensible-enum:
          - leave
          - correct
          - add
        choices:
          type: array
          items:
            type: string
          description: '`3=correct`, `leave` or `add` decides for the changed game
            of that index. Repeat it for more.'
      required:
      - revision
      additionalProperties: false
    ImportMemory:
      type: object
      properties:
        names:
          type: array
          items:
            $ref: '#/components/schemas/RememberedName'
          description: Those that are not the person's own name.
        layouts:
          type: integer
          description: How many are remembered.
        options:
          type: object
          additionalProperties: {}
          description: Answers for a file that leaves them open.
      required:
      - names
      - layouts
      - options
    ImportOptions:
      type: object
      properties:
        rules:
          type: string
          description: Rule options as JSON, for unscored sheets.
          minLength: 1
        scoring:
          type: string
          description: The scoring method. Short for the rule option of that name.
          minLength: 1
        date_order:
          type: string
          description: How to read dates such as 03/04/2026. One of `dmy`, `mdy`,
            `ymd`.
          x-extensible-enum:
          - dmy
          - mdy
          - ymd
        played_on:
          type: string
          format: date
          description: For games without a date.
        scores:
          type: string
          description: What a score column holds. One of `round`, `running`.
          x-extensible-enum:
          - round
          - running
        encoding:
          type: string
          description: The encoding of a text file, such as cp1250, if it is guessed
            wrongly.
          minLength: 1
          maxLength: 40
        accept_impossible:
          type: boolean
          description: Keep rounds that cannot have happened, and flag them. By default
            `false`.
        same:
          type: array
          items:
            type: string
            minLength: 1
          description: '`written=meant` merges two names. Repeat it for more.'
        layout:
          type: string
          description: Where the games are, as JSON in the form of a report's `layout`.
          minLength: 1
        changed:
          type: string
          description: 'What to do with a game that has changed since an earlier import:
            leave the stored one, which is the default, correct it, or add a second.
            One of `leave`, `correct`, `add`.'
          x-extensible-enum:
          - leave
          - correct
          - add
        choices:
          type: array
          items:
            type: string
          description: '`3=correct`, `leave` or `add` decides for the changed game
            of that index. Repeat it for more.'
        ignore_memory:
          type: boolean
          description: Use no layout, answer or name from earlier imports. By default
            `false`.
      additionalProperties: false
    ImportProblem:
      type: object
      properties:
        level:
          type: string
          enum:
          - error
          - warning
        code:
          $ref: '#/components/schemas/ErrorCode'
        message:
          type: string
        params:
          type: object
          additionalProperties: {}
          description: The values in the sentence, from which a client can write its
            own.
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
      - level
      - code
      - message
      - params
      - where
      - sheet
      - line
      - column
    ImportReport:
      type: object
      description: The counts cover the whole file. Each list holds at most 1,000
        entries.
      properties:
        layout:
          allOf:
          - $ref: '#/components/schemas/Layout'
          nullable: true
          type: object
          description: Null for JSON records, and a file that cannot be opened.
        layout_source:
          type: string
          nullable: true
          description: One of `proposed`, `given`, `remembered`, or a newer value.
          x-extensible-enum:
          - proposed
          - given
          - remembered
        other_layouts:
          type: array
          items:
            $ref: '#/components/schemas/OtherLayout'
          description: Readings that may fit as well.
        preview:
          type: array
          items:
            $ref: '#/components/schemas/PreviewSheet'
          description: The file's cells with their roles, in a dry run.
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
        more_games:
          type: array
          items:
            $ref: '#/components/schemas/ImportedGame'
          description: The changed, then the new ones after those.
        more_details:
          type: array
          items:
            $ref: '#/components/schemas/ImportedGameDetails'
          description: One for each of `more_games`.
        missing_games:
          type: array
          items:
            $ref: '#/components/schemas/MissingGame'
          description: From earlier uploads of this file, and no longer in it. They
            stay.
        problems:
          type: array
          items:
            $ref: '#/components/schemas/ImportProblem'
          description: The first 1,000, errors first.
        new_names:
          type: array
          items:
            $ref: '#/components/schemas/NewName'
          description: Those who get added. Doubtful ones come first.
        matched_names:
          type: array
          items:
            $ref: '#/components/schemas/MatchedName'
        known_names:
          type: array
          items:
            type: string
          description: Whom a name can be matched to, in a dry run.
        remembered_options:
          type: array
          items:
            type: string
          description: The options that earlier imports supplied.
        games_read:
          type: integer
        duplicates:
          type: integer
        new:
          type: integer
        unchanged:
          type: integer
        changed:
          type: integer
        missing:
          type: integer
        created:
          type: integer
        corrected:
          type: integer
      required:
      - layout
      - layout_source
      - other_layouts
      - preview
      - games
      - details
      - more_games
      - more_details
      - missing_games
      - problems
      - new_names
      - matched_names
      - known_names
      - remembered_options
      - games_read
      - duplicates
      - new
      - unchanged
      - changed
      - missing
      - created
      - corrected
    ImportSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
        status:
          type: string
          description: One of `queued`, `reading`, `storing`, `done`, `refused`, `undone`,
            or a newer value.
          x-extensible-enum:
          - queued
          - reading
          - storing
          - done
          - refused
          - undone
        dry_run:
          type: boolean
          description: True until it is confirmed, and again if that is refused.
        league:
          type: string
          format: uuid
          nullable: true
          description: The league that the games go into, if any.
        progress:
          type: integer
          description: In percent.
        created_at:
          type: string
          format: date-time
        file_name:
          type: string
          description: Empty for pasted text.
        revision:
          type: integer
          description: Of the preview. A confirmation quotes it.
        can_confirm:
          type: boolean
          description: It is a finished preview, and its file is still kept.
        can_undo:
          type: boolean
        games_read:
          type: integer
        created:
          type: integer
        corrected:
          type: integer
      required:
      - id
      - status
      - dry_run
      - league
      - progress
      - created_at
      - file_name
      - revision
      - can_confirm
      - can_undo
      - games_read
      - created
      - corrected
    ImportSummaryPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        previous:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/ImportSummary'
      required:
      - next
      - previous
      - results
    ImportedGame:
      type: object
      properties:
        played_on:
          type: string
          nullable: true
          format: date
        seats:
          type: array
          items:
            $ref: '#/components/schemas/ImportedSeat'
      required:
      - played_on
      - seats
    ImportedGameDetails:
      type: object
      description: '`action` is what importing does, or did. With a `caution`, only
        `choices` can correct.'
      properties:
        game_id:
          type: string
          nullable: true
          format: uuid
          description: Null for a game that is not stored.
        duplicate:
          type: boolean
          description: It was stored before this import, perhaps in another version.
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
        index:
          type: integer
          description: Its place among the file's games, from 0.
        state:
          type: string
          description: One of `new`, `unchanged`, `changed`, or a newer value.
          x-extensible-enum:
          - new
          - unchanged
          - changed
        action:
          type: string
          description: One of `add`, `leave`, `correct`, or a newer value.
          x-extensible-enum:
          - add
          - leave
          - correct
        caution:
          type: string
          nullable: true
          description: One of `edited`, `less_detail`, `left_before`, `locked`, or
            a newer value.
          x-extensible-enum:
          - edited
          - less_detail
          - left_before
          - locked
        stored:
          allOf:
          - $ref: '#/components/schemas/ImportedGame'
          nullable: true
          type: object
          description: The stored version of a game that has changed.
      required:
      - game_id
      - duplicate
      - sheet
      - line
      - rounds
      - scoring
      - index
      - state
      - action
      - caution
      - stored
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
      - total
      - place
    Invitation:
      type: object
      properties:
        id:
          type: string
          format: uuid
        link:
          type: string
        token:
          type: string
          description: As in the link, for `clubs/join/`.
        role:
          type: string
          description: One of `member`, `organiser`, or a newer value.
          x-extensible-enum:
          - member
          - organiser
        member:
          allOf:
          - $ref: '#/components/schemas/MemberName'
          nullable: true
          type: object
          description: Whose results it hands over.
        lets_pick:
          type: boolean
        works_once:
          type: boolean
        expires_at:
          type: string
          format: date-time
      required:
      - id
      - link
      - token
      - role
      - member
      - lets_pick
      - works_once
      - expires_at
    InvitationLookup:
      type: object
      properties:
        token:
          type: string
          minLength: 1
          maxLength: 200
      required:
      - token
      additionalProperties: false
    InvitationPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        previous:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
      required:
      - next
      - previous
      - results
    InvitationPreview:
      type: object
      properties:
        club:
          $ref: '#/components/schemas/ClubName'
        role:
          type: string
          description: One of `member`, `organiser`, or a newer value.
          x-extensible-enum:
          - member
          - organiser
        member:
          allOf:
          - $ref: '#/components/schemas/MemberName'
          nullable: true
          type: object
          description: Whose results the link hands over.
        names:
          type: array
          items:
            $ref: '#/components/schemas/MemberName'
          description: Those that the caller may pick from.
      required:
      - club
      - role
      - member
      - names
    InvitationToken:
      type: object
      properties:
        token:
          type: string
          description: The `token` in an invitation's link.
          minLength: 1
          maxLength: 200
        member_id:
          type: string
          format: uuid
          description: The name that the caller picks, where the link allows it.
      required:
      - token
      additionalProperties: false
    InvitedRoleChoice:
      type: string
      enum:
      - member
      - organiser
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
      - round
      - cards
      - winner
    Layout:
      type: object
      description: Where a file's games are. In a layout that is given, what is left
        out is proposed.
      properties:
        tables:
          type: array
          items:
            $ref: '#/components/schemas/LayoutTable'
          description: The first 100. Later ones are read like these.
      required:
      - tables
    LayoutField:
      type: object
      properties:
        at:
          type: integer
          description: The column's number, or the row's in a table that runs across.
            From 1.
        role:
          type: string
          description: One of `ignore`, `game`, `table`, `date`, `time`, `player`,
            `seat`, `round`, `cards`, `dealer`, `trump`, `reason`, `bid`, `tricks`,
            `made`, `score`, `total`, `round_score`, `running_total`, `final_total`,
            or a newer value.
          x-extensible-enum:
          - ignore
          - game
          - table
          - date
          - time
          - player
          - seat
          - round
          - cards
          - dealer
          - trump
          - reason
          - bid
          - tricks
          - made
          - score
          - total
          - round_score
          - running_total
          - final_total
        player:
          type: string
          nullable: true
          description: Whose bids, tricks or points these are, if no field says so.
        offset:
          type: integer
          description: Which of a round's `step` lines it is on, from 0.
        part:
          type: integer
          nullable: true
          description: Which number of a cell such as `2/2=15` it is, from 0.
        heading:
          type: string
          nullable: true
          description: Finds the field again in a file that has changed.
        above:
          type: string
          nullable: true
          description: 'Likewise: its cell in the line of names.'
        tentative:
          type: boolean
          description: Nobody chose `ignore`, so it is looked at again in a later
            file.
      required:
      - at
      - role
      - player
      - offset
      - part
      - heading
      - above
      - tentative
    LayoutLine:
      type: object
      properties:
        at:
          type: integer
        role:
          type: string
          description: One of `result`, `first_round`, `totals`, `adjustment`, `note`,
            `summary`, `skip`, or a newer value.
          x-extensible-enum:
          - result
          - first_round
          - totals
          - adjustment
          - note
          - summary
          - skip
        text:
          type: string
          nullable: true
          description: Finds the line again in a file that has changed.
      required:
      - at
      - role
      - text
    LayoutTable:
      type: object
      description: A line is a row and a field is a column. In a table that runs across,
        they are swapped.
      properties:
        sheet:
          type: string
          nullable: true
          description: The worksheet. Null in a text file.
        direction:
          type: string
          description: One of `down`, `across`, or a newer value.
          x-extensible-enum:
          - down
          - across
        holds:
          type: string
          description: One of `rounds`, `games`, `nothing`, or a newer value.
          x-extensible-enum:
          - rounds
          - games
          - nothing
        names_at:
          type: integer
          nullable: true
          description: The line of names above the headings, if there is one.
        headings_at:
          type: integer
          nullable: true
        title_at:
          type: array
          items:
            type: integer
          description: The lines that give the date and the scoring.
        first:
          type: integer
          description: The first line of results.
        last:
          type: integer
          nullable: true
          description: Null for the worksheet's last.
        step:
          type: integer
          description: The number of lines that a round takes.
        repeat_dates:
          type: boolean
          description: An empty date is the one above it.
        first_field:
          type: integer
        last_field:
          type: integer
          nullable: true
          description: Null unless another table stands beside it.
        fields:
          type: array
          items:
            $ref: '#/components/schemas/LayoutField'
        lines:
          type: array
          items:
            $ref: '#/components/schemas/LayoutLine'
          description: Roles that overrule what a line's cells suggest.
        tentative:
          type: boolean
          description: Nobody chose `nothing`, so it is looked at again in a later
            file.
      required:
      - sheet
      - direction
      - holds
      - names_at
      - headings_at
      - title_at
      - first
      - last
      - step
      - repeat_dates
      - first_field
      - last_field
      - fields
      - lines
      - tentative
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
        time_zone:
          type: string
          description: The club's, in which its games are dated.
        current_season:
          type: string
          format: uuid
          nullable: true
          description: The open season that covers today.
        members_score:
          type: boolean
          description: Any member may add a game, not only an organiser.
        can_add_games:
          type: boolean
        member_id:
          type: string
          format: uuid
          nullable: true
          description: The caller's, in the club.
        is_organiser:
          type: boolean
      required:
      - id
      - name
      - club
      - public
      - rules
      - decks
      - seasons
      - time_zone
      - current_season
      - members_score
      - can_add_games
      - member_id
      - is_organiser
    LeagueChange:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
        public:
          type: boolean
          description: Anyone may see standings, results and names.
        members_score:
          type: boolean
          description: Any member may add a game.
        rules:
          allOf:
          - $ref: '#/components/schemas/PaperRuleOptions'
          description: All of them, for games from now on.
        decks:
          type: integer
          maximum: 8
          minimum: 1
      additionalProperties: false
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
          nullable: true
          format: uri
        previous:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/League'
      required:
      - next
      - previous
      - results
    LeagueResult:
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
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$
          example: '19:30:00'
          nullable: true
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
        can_open:
          type: boolean
          description: Whether the caller may read the game itself.
        players:
          type: array
          items:
            $ref: '#/components/schemas/ResultPlayer'
          description: By place, without bots.
        league:
          $ref: '#/components/schemas/LeagueName'
        season_id:
          type: string
          format: uuid
      required:
      - game_id
      - kind
      - status
      - played_on
      - start_time
      - table
      - counts
      - voided
      - void_reason
      - can_open
      - players
      - league
      - season_id
    Login:
      type: object
      properties:
        token:
          type: string
          description: Empty after a login by cookie.
        player:
          $ref: '#/components/schemas/Profile'
      required:
      - token
      - player
    Logout:
      type: object
      properties:
        everywhere:
          type: boolean
          description: Log out every device, not only this one. By default `false`.
      additionalProperties: false
    LowestRankChoice:
      type: string
      enum:
      - '2'
      - '3'
      - '4'
      - '5'
      - '6'
      - '7'
      - '8'
      - '9'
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
    MatchedName:
      type: object
      properties:
        name:
          type: string
          description: As the file writes it.
        player:
          type: string
          description: Who it is taken to be.
        source:
          type: string
          description: One of `given`, `remembered`, `games`, or a newer value.
          x-extensible-enum:
          - given
          - remembered
          - games
      required:
      - name
      - player
      - source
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
      - legal_bids
      - legal_cards
      - seat
      - hand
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
        games:
          type: integer
          description: Those that count, in all of the club's leagues.
      required:
      - member_id
      - player_id
      - name
      - role
      - has_login
      - games
    MemberChange:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
        role:
          $ref: '#/components/schemas/RoleChoice'
      additionalProperties: false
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
      - player_id
      - name
      - games
      - ahead
      - behind
      - tied
      - member_id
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
      - player_id
      - name
    MemberPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        previous:
          type: string
          nullable: true
          format: uri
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
      - player_id
      - name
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
        player:
          $ref: '#/components/schemas/PlayerName'
        games:
          type: integer
        wins:
          type: integer
          description: First places, shared ones too. A forfeited seat ranks last.
        average_place:
          type: number
          format: double
          nullable: true
        head_to_head:
          type: array
          items:
            $ref: '#/components/schemas/MemberHeadToHead'
      required:
      - rounds
      - exact_bids
      - exact_rate
      - by_hand_size
      - rounds_with_tricks
      - overbids
      - overbid_rate
      - underbids
      - underbid_rate
      - zero_bids
      - zero_bids_made
      - player
      - games
      - wins
      - average_place
      - head_to_head
    Merge:
      type: object
      properties:
        id:
          type: string
          format: uuid
        member_id:
          type: string
          format: uuid
          description: The entry that stayed.
        name:
          type: string
          description: Its name.
        merged_name:
          type: string
          nullable: true
          description: The entry that went, if there was one.
        claimed_by:
          type: string
          nullable: true
          description: The username that the entry got, if it had none before.
        at:
          type: string
          format: date-time
      required:
      - id
      - member_id
      - name
      - merged_name
      - claimed_by
      - at
    MergePage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        previous:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Merge'
      required:
      - next
      - previous
      - results
    MergeRequest:
      type: object
      properties:
        other:
          type: string
          format: uuid
          description: The `member_id` of the entry that goes.
      required:
      - other
      additionalProperties: false
    MissingGame:
      type: object
      properties:
        played_on:
          type: string
          nullable: true
          format: date
        seats:
          type: array
          items:
            $ref: '#/components/schemas/ImportedSeat'
        game_id:
          type: string
          format: uuid
      required:
      - played_on
      - seats
      - game_id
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
      - name
      - role
      - member_id
      - member_name
    MyClubPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        previous:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/MyClub'
      required:
      - next
      - previous
      - results
    MyDispute:
      type: object
      properties:
        dispute:
          allOf:
          - $ref: '#/components/schemas/Dispute'
          nullable: true
          type: object
          description: Null if the caller never disputed the result.
      required:
      - dispute
    NameAnswer:
      type: object
      properties:
        is_me:
          type: boolean
      required:
      - is_me
      additionalProperties: false
    NameClaim:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/PlayerName'
        status:
          type: string
          description: One of `not_me`, `pending`, `confirmed`, `rejected`, or a newer
            value.
          x-extensible-enum:
          - not_me
          - pending
          - confirmed
          - rejected
        games:
          type: integer
          description: In how many games the claim gave them the seat.
      required:
      - player
      - status
      - games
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
          allOf:
          - $ref: '#/components/schemas/BotLevelChoice'
          description: By default `"normal"`.
      additionalProperties: false
    NewClub:
      type: object
      properties:
        time_zone:
          type: string
          description: An IANA name, as `Europe/Brussels`. At first, UTC.
          minLength: 1
          maxLength: 64
        name:
          type: string
          minLength: 1
          maxLength: 64
        members:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
          description: They need no login. The caller's own name may be among them.
          maxItems: 1000
        my_name:
          type: string
          description: The caller's name in the club, if not that of their profile.
          minLength: 1
          maxLength: 64
        rules:
          allOf:
          - $ref: '#/components/schemas/PaperRuleOptions'
          description: The league's. Each table resolves them.
      required:
      - name
      additionalProperties: false
    NewDispute:
      type: object
      properties:
        reason:
          type: string
          description: What is wrong. The organisers read it.
          minLength: 1
          maxLength: 200
      required:
      - reason
      additionalProperties: false
    NewGame:
      type: object
      properties:
        seats:
          type: integer
          maximum: 12
          minimum: 2
        rules:
          $ref: '#/components/schemas/RuleOptions'
        bots:
          type: array
          items:
            $ref: '#/components/schemas/BotLevelChoice'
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
        season:
          type: string
          format: uuid
          nullable: true
          description: A season in which the game counts. Only its club's members
            take a seat, and without `rules` they play by the league's.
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
        cookie:
          type: boolean
          description: 'For this server''s own pages: set the session cookie instead
            of giving a token. By default `false`.'
      additionalProperties: false
    NewInvitation:
      type: object
      properties:
        member_id:
          type: string
          format: uuid
          description: A member without a login, whose results the link hands over.
        lets_pick:
          type: boolean
          description: Whoever opens it may pick any member without a login. By default
            `false`.
        role:
          allOf:
          - $ref: '#/components/schemas/InvitedRoleChoice'
          description: At first, `member`.
      additionalProperties: false
    NewMembers:
      type: object
      properties:
        names:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
          maxItems: 1000
          minItems: 1
      required:
      - names
      additionalProperties: false
    NewName:
      type: object
      properties:
        name:
          type: string
        suggestion:
          type: string
          nullable: true
          description: Who it may be.
      required:
      - name
      - suggestion
    NewNight:
      type: object
      properties:
        held_on:
          type: string
          format: date
          description: By default, the club's today.
        members:
          type: array
          items:
            type: string
            format: uuid
          description: The `member_id` of everyone who came.
          maxItems: 900
          minItems: 2
      required:
      - members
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
        id:
          type: string
          format: uuid
          description: A random id of the client's own. Sent again, it answers with
            that game.
        names:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
          description: Clockwise.
          maxItems: 12
          minItems: 2
        player_ids:
          type: array
          items:
            type: string
            format: uuid
            nullable: true
          description: By seat. Which player each name means, where the list has namesakes.
            With null, the name decides.
          maxItems: 20
        public:
          type: boolean
          description: Anyone who has the game's id may watch. By default `false`.
        season:
          type: string
          format: uuid
          description: The game is the club's, and counts in this season. The names
            are those of its members. The league's rules and decks, and the club's
            clock, are the defaults.
        night:
          type: string
          format: uuid
          description: A club night of that season.
        table:
          type: integer
          maximum: 1000
          minimum: 1
          description: Of that night.
      required:
      - names
      additionalProperties: false
    NewResult:
      type: object
      properties:
        game_id:
          type: string
          format: uuid
          description: One that the caller played or scored.
        code:
          type: string
          description: Or the `join_code` of anyone's game.
          minLength: 1
          maxLength: 50
        members:
          type: array
          items:
            type: string
            format: uuid
            nullable: true
          description: By seat, the `member_id` that a written name stands for. Null
            matches by name.
          maxItems: 20
      additionalProperties: false
    NewSeason:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
        starts_on:
          type: string
          format: date
        ends_on:
          type: string
          format: date
          nullable: true
          description: 'Inclusive. Null: until the next season starts.'
        formula:
          $ref: '#/components/schemas/FormulaChoice'
        best_results:
          type: integer
          maximum: 32767
          minimum: 1
          nullable: true
        minimum_games:
          type: integer
          maximum: 32767
          minimum: 0
        tie_breaks:
          type: array
          items:
            $ref: '#/components/schemas/TieBreakChoice'
          maxItems: 3
      required:
      - name
      - starts_on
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
        player_id:
          type: string
          format: uuid
          description: Which player the `name` means.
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
    NewVote:
      type: object
      properties:
        vote:
          enum:
          - stop
          - go_on
          - null
          type: string
          nullable: true
          description: Without one, it is withdrawn.
        rounds:
          type: integer
          minimum: 1
          description: The length of the view's `hand_sizes`.
      required:
      - rounds
      additionalProperties: false
    NewWrittenName:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
        note:
          type: string
          description: What tells this player from a namesake.
          maxLength: 64
      required:
      - name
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
            - vote_cast
            - rounds_changed
            - sheet_changed
            - sharing_changed
            - game_finished
            - game_cancelled
      required:
      - seq
      - at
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
        bid:
          type: integer
        card:
          type: string
          pattern: ^[2-9TJQKA][CDHS]$
        seat:
          type: integer
      required:
      - seat
    Night:
      type: object
      properties:
        id:
          type: string
          format: uuid
        season_id:
          type: string
          format: uuid
        held_on:
          type: string
          format: date
        version:
          type: string
          description: Quote it in a change. It follows the date, the seats and the
            games.
        tables:
          type: array
          items:
            $ref: '#/components/schemas/DrawnTable'
      required:
      - id
      - season_id
      - held_on
      - version
      - tables
    NightAttendance:
      type: object
      properties:
        version:
          type: string
          description: That of the night that this change answers.
          minLength: 1
          maxLength: 64
        members:
          type: array
          items:
            type: string
            format: uuid
          description: The `member_id` of everyone who came.
          maxItems: 900
          minItems: 2
      required:
      - members
      - version
      additionalProperties: false
    NightChange:
      type: object
      properties:
        version:
          type: string
          description: That of the night that this change answers.
          minLength: 1
          maxLength: 64
      required:
      - version
      additionalProperties: false
    NightDate:
      type: object
      properties:
        version:
          type: string
          description: That of the night that this change answers.
          minLength: 1
          maxLength: 64
        held_on:
          type: string
          format: date
      required:
      - held_on
      - version
      additionalProperties: false
    NightPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        previous:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Night'
      required:
      - next
      - previous
      - results
    NightTable:
      type: object
      properties:
        league:
          $ref: '#/components/schemas/LeagueName'
        season_id:
          type: string
          format: uuid
        night_id:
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
          type: object
          description: Once it is started online or its sheet is in.
      required:
      - league
      - season_id
      - night_id
      - held_on
      - table
      - players
      - game
    NightTablePage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        previous:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/NightTable'
      required:
      - next
      - previous
      - results
    Notice:
      oneOf:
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
    OpenDispute:
      type: object
      properties:
        id:
          type: string
          format: uuid
        game_id:
          type: string
          format: uuid
        member:
          $ref: '#/components/schemas/MemberName'
        reason:
          type: string
        outcome:
          type: string
          nullable: true
          description: Null while it is open.
          x-extensible-enum:
          - stands
          - corrected
          - voided
          - withdrawn
        answer:
          type: string
          description: What the organiser wrote, if the result stands.
        created_at:
          type: string
          format: date-time
        settled_at:
          type: string
          format: date-time
          nullable: true
        league:
          $ref: '#/components/schemas/LeagueName'
        result:
          $ref: '#/components/schemas/Result'
      required:
      - id
      - game_id
      - member
      - reason
      - outcome
      - answer
      - created_at
      - settled_at
      - league
      - result
    OpenDisputePage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        previous:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/OpenDispute'
      required:
      - next
      - previous
      - results
    OptionalJoinCode:
      type: object
      properties:
        code:
          type: string
          nullable: true
          description: The game's `join_code`. A public game needs none, nor does
            your club's.
          maxLength: 40
      additionalProperties: false
    OtherLayout:
      type: object
      properties:
        description:
          type: string
          description: How it reads the file, and the games that result.
        layout:
          $ref: '#/components/schemas/Layout'
      required:
      - description
      - layout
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
          description: The seats that play the open round, first bidder first.
        planned_trump:
          type: string
          description: What the rules say of the open round. With `turned`, the scorer
            writes the suit.
          x-extensible-enum:
          - turned
          - none
          - C
          - D
          - H
          - S
          nullable: true
        stopped:
          type: boolean
          description: The game ended before its last round.
      required:
      - revision
      - can_edit
      - decks
      - seating
      - bidding_order
      - planned_trump
      - stopped
    PaperRuleOptions:
      type: object
      properties:
        preset:
          allOf:
          - $ref: '#/components/schemas/PresetChoice'
          description: The rule book that supplies every option you leave out.
        sequence:
          allOf:
          - $ref: '#/components/schemas/SequenceChoice'
          description: How the number of cards changes from round to round.
        min_cards:
          type: integer
          minimum: 1
          description: No more than the largest hand.
        max_cards:
          type: integer
          minimum: 1
          description: At most the deck divided by the seats. If the whole deck is
            dealt, no card can be turned up for trump.
        repeat_turn:
          type: boolean
          description: Play the hand size at which the sequence turns twice. Up and
            down alone never turn.
        turn_rounds:
          type: integer
          minimum: 1
          maximum: 20
          nullable: true
          description: With 3, the hands go 1, 2, 3, 3, 3, 2, 1.
        turn_per_player:
          type: boolean
          description: Everyone deals the turning round once, however many play.
        hand_sizes:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 52
          minItems: 1
          maxItems: 200
          nullable: true
          description: The number of cards in each round, instead of going up and
            down.
        open_ended:
          type: boolean
          description: The hands start over, again and again, until everyone agrees
            to stop.
        trumps:
          type: array
          items:
            $ref: '#/components/schemas/TrumpsChoice'
          minItems: 1
          maxItems: 200
          description: Round 1 takes the first, round 2 the second, and then the list
            repeats.
        middle_no_trump:
          type: boolean
          description: With an even number of rounds, this goes for both middle ones.
        double_trumps:
          type: array
          items:
            $ref: '#/components/schemas/DoubleTrumpsChoice'
          minItems: 0
          maxItems: 200
          description: A round with one of these as trump scores double, gains and
            losses alike.
        scoring:
          allOf:
          - $ref: '#/components/schemas/PaperScoringChoice'
          description: What a made and a missed bid are worth.
        house_scoring:
          allOf:
          - $ref: '#/components/schemas/HouseScoringOptions'
          nullable: true
          type: object
          description: Your own numbers, for the House scoring only.
        vienna:
          type: boolean
          description: A made bid of 0 earns the hand size plus 5. Not with Anderson
            scoring.
        hook:
          type: boolean
          description: The dealer may not make the bids add up to the hand size, so
            someone must miss.
        hook_from_cards:
          type: integer
          minimum: 1
          maximum: 52
          description: The smallest hand to which the hook applies.
        blind:
          type: boolean
          description: In a one-card round you see everyone's card but your own.
        first_lead:
          allOf:
          - $ref: '#/components/schemas/FirstLeadChoice'
          description: Of equal highest bids, the earliest leads. The order of bidding
            stays.
        break_trump:
          type: boolean
          description: Trump may not be led until one has been played, unless the
            leader holds nothing else.
        lowest_rank:
          allOf:
          - $ref: '#/components/schemas/LowestRankChoice'
          description: Lower cards are taken out of the deck.
        strip_deck:
          type: boolean
          description: 'Take out the low cards that the largest hand does not need:
            with 8 cards each, four players use 32 and five use 40.'
      additionalProperties: false
    PaperScoringChoice:
      type: string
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
    Paragraph:
      type: object
      properties:
        title:
          type: string
        text:
          type: string
      required:
      - title
      - text
    PartChange:
      type: object
      properties:
        part:
          type: string
          description: One of `rules`, `seat`, `round`, `adjustments`, `hand_sizes`,
            `decks`, `played_on`, `start_time`, `ending`, `seating`, `first_dealer`,
            `capitals`, or a newer value.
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
          - capitals
        number:
          type: integer
          nullable: true
          description: Of a round or a seat.
        before:
          description: Any JSON value. Null if the part was not there.
        after:
          description: Any JSON value. Null if the part was removed.
      required:
      - part
      - number
      - before
      - after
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
    PersonalData:
      type: object
      properties:
        format:
          type: string
          enum:
          - ohhell-personal-data
        version:
          type: integer
        exported_at:
          type: string
          format: date-time
        sections:
          type: object
          additionalProperties: {}
          description: Lists of rows by subject, such as `account` and `memberships`.
            They are for people to read, and follow what is stored, so later versions
            may change them.
        games:
          type: array
          items:
            $ref: '#/components/schemas/HeldGame'
          description: Every game that the caller plays or scores.
      required:
      - format
      - version
      - exported_at
      - sections
      - games
    Phase:
      type: string
      enum:
      - bidding
      - playing
    PlannedRound:
      type: object
      properties:
        cards:
          type: integer
        trump:
          type: string
          description: One of `turned`, `none`, `C`, `D`, `H`, `S`, or a newer value.
          x-extensible-enum:
          - turned
          - none
          - C
          - D
          - H
          - S
        doubled:
          type: boolean
          description: False where that depends on the card that is turned up.
      required:
      - cards
      - trump
      - doubled
    PlansRequest:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/PaperRuleOptions'
        decks:
          type: integer
          maximum: 8
          minimum: 1
          description: By default `1`.
      additionalProperties: false
    PlayedRules:
      type: object
      properties:
        rules:
          allOf:
          - $ref: '#/components/schemas/ChosenRules'
          description: The preset and what was changed in it, to send as a new game's
            `rules`.
        seats:
          type: integer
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
      required:
      - rules
      - seats
      - kind
      - played_on
    PlayerAbsent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - player_absent
        seat:
          type: integer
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
      - seq
      - at
      - type
      - seat
      - bot
      - reason
    PlayerJoined:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - player_joined
        seat:
          type: integer
        player_id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - seq
      - at
      - type
      - seat
      - player_id
      - name
    PlayerLeft:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - player_left
        seat:
          type: integer
      required:
      - seq
      - at
      - type
      - seat
    PlayerMove:
      type: object
      properties:
        member_id:
          type: string
          format: uuid
        table:
          type: integer
          maximum: 1000
          minimum: 1
          description: An unused number makes a new table.
      required:
      - member_id
      - table
      additionalProperties: false
    PlayerMoves:
      type: object
      properties:
        version:
          type: string
          description: That of the night that this change answers.
          minLength: 1
          maxLength: 64
        moves:
          type: array
          items:
            $ref: '#/components/schemas/PlayerMove'
          maxItems: 900
          minItems: 1
      required:
      - moves
      - version
      additionalProperties: false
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
          nullable: true
          format: uri
        previous:
          type: string
          nullable: true
          format: uri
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
        type:
          type: string
          enum:
          - player_returned
        seat:
          type: integer
      required:
      - seq
      - at
      - type
      - seat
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
          type: object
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
          type: object
        next_move:
          allOf:
          - $ref: '#/components/schemas/NextMove'
          nullable: true
          type: object
          description: What was done in this position.
      required:
      - move_number
      - round_starts
      - round
      - hands
      - totals
      - last_trick
      - next_move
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
      - name
      - label
      - description
      - tables
    PresetChoice:
      type: string
      enum:
      - belgian
      - classic
      - dutch_boerenbridge
      - contract_whist
      - kachuful
      - plump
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
      - seats
      - rounds
      - rules
    PreviewCell:
      type: object
      properties:
        text:
          type: string
        role:
          type: string
          description: One of `ignore`, `game`, `table`, `date`, `time`, `player`,
            `seat`, `round`, `cards`, `dealer`, `trump`, `reason`, `bid`, `tricks`,
            `made`, `score`, `total`, `round_score`, `running_total`, `final_total`,
            `name`, `heading`, `title`, `result`, `first_round`, `totals`, `adjustment`,
            `note`, `summary`, `skip`, or a newer value.
          x-extensible-enum:
          - ignore
          - game
          - table
          - date
          - time
          - player
          - seat
          - round
          - cards
          - dealer
          - trump
          - reason
          - bid
          - tricks
          - made
          - score
          - total
          - round_score
          - running_total
          - final_total
          - name
          - heading
          - title
          - result
          - first_round
          - totals
          - adjustment
          - note
          - summary
          - skip
      required:
      - text
      - role
    PreviewLine:
      type: object
      properties:
        table:
          type: integer
          description: Its index in the layout's `tables`.
        at:
          type: integer
        role:
          type: string
          description: One of `result`, `first_round`, `totals`, `adjustment`, `note`,
            `summary`, `skip`, or a newer value.
          x-extensible-enum:
          - result
          - first_round
          - totals
          - adjustment
          - note
          - summary
          - skip
        text:
          type: string
          description: For an entry in that table's `lines`.
      required:
      - table
      - at
      - role
      - text
    PreviewRow:
      type: object
      properties:
        line:
          type: integer
        cells:
          type: array
          items:
            $ref: '#/components/schemas/PreviewCell'
          description: From column A.
      required:
      - line
      - cells
    PreviewSheet:
      type: object
      properties:
        sheet:
          type: string
          nullable: true
        rows:
          type: array
          items:
            $ref: '#/components/schemas/PreviewRow'
          description: The first and last, and some that stand out.
        more_rows:
          type: integer
          description: The number of rows that are not shown.
        lines:
          type: array
          items:
            $ref: '#/components/schemas/PreviewLine'
          description: The role of each line of a table that is shown.
      required:
      - sheet
      - rows
      - more_rows
      - lines
    Profile:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        generated_name:
          type: boolean
          description: The server made the name up, so a form should not offer it.
        username:
          type: string
        guest:
          type: boolean
          description: Has no password, only this token or cookie.
        email:
          type: string
        email_confirmed:
          type: boolean
        turn_mails:
          type: boolean
        result_mails:
          type: boolean
      required:
      - id
      - name
      - generated_name
      - username
      - guest
      - email
      - email_confirmed
      - turn_mails
      - result_mails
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
        result_mails:
          type: boolean
          description: Mail when a club's result is entered in your name, or disputed.
      additionalProperties: false
    QueuedSheetChange:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: The client's own. Sent again, the change is not redone.
        cells:
          type: array
          items:
            $ref: '#/components/schemas/CellChange'
          description: All, or none.
          maxItems: 2000
          minItems: 1
        hook_broken:
          type: boolean
          description: Confirms that the bids really added up.
        undo:
          type: boolean
          description: 'For the history: it takes back an earlier change.'
        reverses:
          type: string
          format: uuid
          description: The change that this undoes or redoes. If that had no effect,
            this has none.
        reason:
          type: string
          description: For the history.
          maxLength: 200
      required:
      - cells
      - id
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
      - points
      - error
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
      - rating
      - deviation
      - games
      - provisional
      - game_id
      - played_on
      - change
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
      - move_number
      - round
      - chosen
      - best
      - choices
      - loss
      - mistake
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
      - member_id
      - player_id
      - name
      - rating
      - deviation
      - games
      - provisional
      - rank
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
      - updating
      - ratings
    RecentRules:
      type: object
      properties:
        recent:
          type: array
          items:
            $ref: '#/components/schemas/PlayedRules'
          description: Up to 3 that differ, latest first.
      required:
      - recent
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
          $ref: '#/components/schemas/Trump'
        doubled:
          type: boolean
          description: The scores that the rules give are doubled in this round.
        flags:
          type: array
          items:
            type: string
            description: One of `hook_broken`, `impossible`, or a newer value.
            x-extensible-enum:
            - hook_broken
            - impossible
        made:
          type: array
          items:
            type: boolean
            nullable: true
          description: By seat.
        trump_card:
          type: string
          pattern: ^[2-9TJQKA][CDHS]$
          nullable: true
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
      - number
      - cards
      - dealer
      - trump
      - doubled
      - flags
      - made
      - trump_card
      - hands
      - bids
      - tricks
      - tricks_won
      - scores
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
      - leader
      - cards
      - winner
      example:
        leader: 2
        cards:
        - 9H
        - QH
        - 2C
        winner: 0
    RefusedChange:
      type: object
      properties:
        id:
          type: string
          format: uuid
        error:
          $ref: '#/components/schemas/Error'
        clashes:
          type: array
          items:
            $ref: '#/components/schemas/Clash'
          description: If the error is `clash`.
      required:
      - id
      - error
      - clashes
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
        cookie:
          type: boolean
          description: 'For this server''s own pages: set the session cookie instead
            of giving a token. By default `false`.'
        name:
          type: string
          description: What other players see. At first it is the username.
          minLength: 1
          maxLength: 64
        email:
          description: An address, which is sent a link to confirm.
          type: string
          maxLength: 254
      required:
      - password
      - username
      additionalProperties: false
      example:
        username: ana
        password: hearts-are-trumps
        name: Ana
    RememberedName:
      type: object
      properties:
        name:
          type: string
          description: As a file wrote it.
        player:
          type: string
          description: Who that is.
      required:
      - name
      - player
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
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$
          example: '19:30:00'
          nullable: true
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
        can_open:
          type: boolean
          description: Whether the caller may read the game itself.
        players:
          type: array
          items:
            $ref: '#/components/schemas/ResultPlayer'
          description: By place, without bots.
      required:
      - game_id
      - kind
      - status
      - played_on
      - start_time
      - table
      - counts
      - voided
      - void_reason
      - can_open
      - players
    ResultNotice:
      type: object
      properties:
        id:
          type: integer
          description: A notice is replaced by one with a higher id when there is
            more news.
        club:
          $ref: '#/components/schemas/ClubName'
        league:
          $ref: '#/components/schemas/LeagueName'
        result:
          $ref: '#/components/schemas/Result'
        named:
          type: boolean
          description: False if a correction took the caller out, or with `as_organiser`.
        as_organiser:
          type: boolean
          description: The caller was never in the game, which was reopened or cancelled.
        corrected:
          type: boolean
          description: It tells of a change to the result.
        seen:
          type: boolean
        told_at:
          type: string
          format: date-time
        dispute:
          allOf:
          - $ref: '#/components/schemas/Dispute'
          nullable: true
          type: object
          description: The caller's, unless it ended before this notice.
      required:
      - id
      - club
      - league
      - result
      - named
      - as_organiser
      - corrected
      - seen
      - told_at
      - dispute
    ResultNoticePage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        previous:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/ResultNotice'
      required:
      - next
      - previous
      - results
    ResultPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        previous:
          type: string
          nullable: true
          format: uri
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
      - member_id
      - player_id
      - name
      - total
      - absent
      - place
      - points
      - rating_change
    ResultPreview:
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        played_on:
          type: string
          format: date
          nullable: true
        seats:
          type: integer
        players:
          type: array
          items:
            $ref: '#/components/schemas/SeatMatch'
          description: Without bots.
      required:
      - game_id
      - played_on
      - seats
      - players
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
          description: One of `round`, `details`, `add_player`, `seat`, `add_adjustment`,
            `remove_adjustment`, `finish`, `go_on`, `cancel`, `undo`, `take_back`,
            `correction`, or a newer value.
          x-extensible-enum:
          - round
          - details
          - add_player
          - seat
          - add_adjustment
          - remove_adjustment
          - finish
          - go_on
          - cancel
          - undo
          - take_back
          - correction
        reason:
          type: string
        undone:
          type: boolean
        changes:
          type: array
          items:
            $ref: '#/components/schemas/PartChange'
      required:
      - revision
      - at
      - author
      - action
      - reason
      - undone
      - changes
    RevisionPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        previous:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Revision'
      required:
      - next
      - previous
      - results
    RoleChoice:
      type: string
      enum:
      - member
      - organiser
      - former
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
          $ref: '#/components/schemas/Trump'
        trump_card:
          type: string
          pattern: ^[2-9TJQKA][CDHS]$
          nullable: true
          description: Null when no card is turned up.
        doubled:
          type: boolean
          description: The round's scores count double.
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
      - cards
      - dealer
      - trump
      - trump_card
      - doubled
      - blind
      - open_cards
      - number
      - phase
      - turn
      - deadline
      - hooked_bid
      - bids
      - tricks_won
      - trick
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
          $ref: '#/components/schemas/Trump'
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
          type: string
          enum:
          - round_finished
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
      - seq
      - at
      - type
      - round
      - bids
      - tricks_won
      - scores
      - totals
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
          $ref: '#/components/schemas/Trump'
        trump_card:
          type: string
          pattern: ^[2-9TJQKA][CDHS]$
          nullable: true
          description: Null when no card is turned up.
        doubled:
          type: boolean
          description: The round's scores count double.
        blind:
          type: boolean
        open_cards:
          type: array
          items:
            $ref: '#/components/schemas/SeatCard'
          description: The other seats' cards in a blind round.
        type:
          type: string
          enum:
          - round_started
        round:
          type: integer
        hand:
          type: array
          items:
            type: string
            pattern: ^[2-9TJQKA][CDHS]$
          description: The viewer's. Empty in a blind round and for a spectator.
      required:
      - seq
      - at
      - cards
      - dealer
      - trump
      - trump_card
      - doubled
      - blind
      - open_cards
      - type
      - round
      - hand
    RoundsChanged:
      type: object
      description: The game got longer or shorter.
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - rounds_changed
        hand_sizes:
          type: array
          items:
            type: integer
          description: By round.
        agreed:
          type: string
          description: The vote that everyone shared, which clears all votes. Null
            when an open-ended game goes on by itself.
          x-extensible-enum:
          - stop
          - go_on
          nullable: true
      required:
      - seq
      - at
      - type
      - hand_sizes
      - agreed
    RoundsPlan:
      type: object
      description: The lists by round go on for as long as a game may last.
      properties:
        rules:
          $ref: '#/components/schemas/Rules'
        hand_sizes:
          type: array
          items:
            type: integer
          description: By round.
        ends:
          type: array
          items:
            type: integer
          description: The last round, and the last after each time of going on.
        trumps:
          type: array
          items:
            type: string
            description: One of `turned`, `none`, `C`, `D`, `H`, `S`, or a newer value.
            x-extensible-enum:
            - turned
            - none
            - C
            - D
            - H
            - S
          description: By round. `turned` means `none` if the whole deck is dealt.
        deck:
          type: integer
          description: The most cards that one deck can give.
        stripped_decks:
          type: array
          items:
            type: array
            items:
              type: integer
          description: 'With `strip_deck`, the cards in one deck: by decks from 1,
            then by players from 0.'
      required:
      - rules
      - hand_sizes
      - ends
      - trumps
      - deck
      - stripped_decks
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
        topics:
          type: array
          items:
            $ref: '#/components/schemas/Topic'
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
      - default_preset
      - presets
      - options
      - topics
      - scorings
      - table_sizes
      - min_turn_seconds
      - max_turn_seconds
      - bot_levels
    RuleOption:
      type: object
      properties:
        name:
          type: string
        type:
          type: string
          description: One of `choice`, `integer`, `boolean`, `object`, `choice_list`,
            `integer_list`, or a newer value.
          x-extensible-enum:
          - choice
          - integer
          - boolean
          - object
          - choice_list
          - integer_list
        label:
          type: string
        description:
          type: string
        choices:
          type: array
          items:
            $ref: '#/components/schemas/Choice'
          description: For a list, these and the limits apply to each entry.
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
      - name
      - type
      - label
      - description
      - choices
      - minimum
      - maximum
      - nullable
      - fields
    RuleOptions:
      type: object
      properties:
        preset:
          allOf:
          - $ref: '#/components/schemas/PresetChoice'
          description: The rule book that supplies every option you leave out.
        sequence:
          allOf:
          - $ref: '#/components/schemas/SequenceChoice'
          description: How the number of cards changes from round to round.
        min_cards:
          type: integer
          minimum: 1
          description: No more than the largest hand.
        max_cards:
          type: integer
          minimum: 1
          description: At most the deck divided by the seats. If the whole deck is
            dealt, no card can be turned up for trump.
        repeat_turn:
          type: boolean
          description: Play the hand size at which the sequence turns twice. Up and
            down alone never turn.
        turn_rounds:
          type: integer
          minimum: 1
          maximum: 20
          nullable: true
          description: With 3, the hands go 1, 2, 3, 3, 3, 2, 1.
        turn_per_player:
          type: boolean
          description: Everyone deals the turning round once, however many play.
        hand_sizes:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 52
          minItems: 1
          maxItems: 200
          nullable: true
          description: The number of cards in each round, instead of going up and
            down.
        open_ended:
          type: boolean
          description: The hands start over, again and again, until everyone agrees
            to stop.
        trumps:
          type: array
          items:
            $ref: '#/components/schemas/TrumpsChoice'
          minItems: 1
          maxItems: 200
          description: Round 1 takes the first, round 2 the second, and then the list
            repeats.
        middle_no_trump:
          type: boolean
          description: With an even number of rounds, this goes for both middle ones.
        double_trumps:
          type: array
          items:
            $ref: '#/components/schemas/DoubleTrumpsChoice'
          minItems: 0
          maxItems: 200
          description: A round with one of these as trump scores double, gains and
            losses alike.
        scoring:
          allOf:
          - $ref: '#/components/schemas/ScoringChoice'
          description: What a made and a missed bid are worth.
        house_scoring:
          allOf:
          - $ref: '#/components/schemas/HouseScoringOptions'
          nullable: true
          type: object
          description: Your own numbers, for the House scoring only.
        vienna:
          type: boolean
          description: A made bid of 0 earns the hand size plus 5. Not with Anderson
            scoring.
        hook:
          type: boolean
          description: The dealer may not make the bids add up to the hand size, so
            someone must miss.
        hook_from_cards:
          type: integer
          minimum: 1
          maximum: 52
          description: The smallest hand to which the hook applies.
        blind:
          type: boolean
          description: In a one-card round you see everyone's card but your own.
        first_lead:
          allOf:
          - $ref: '#/components/schemas/FirstLeadChoice'
          description: Of equal highest bids, the earliest leads. The order of bidding
            stays.
        break_trump:
          type: boolean
          description: Trump may not be led until one has been played, unless the
            leader holds nothing else.
        lowest_rank:
          allOf:
          - $ref: '#/components/schemas/LowestRankChoice'
          description: Lower cards are taken out of the deck.
        strip_deck:
          type: boolean
          description: 'Take out the low cards that the largest hand does not need:
            with 8 cards each, four players use 32 and five use 40.'
      additionalProperties: false
    Rules:
      type: object
      properties:
        preset:
          type: string
          x-extensible-enum:
          - belgian
          - classic
          - dutch_boerenbridge
          - contract_whist
          - kachuful
          - plump
          description: The rule book that supplies every option you leave out.
        sequence:
          type: string
          x-extensible-enum:
          - up
          - down
          - up_down
          - down_up
          description: How the number of cards changes from round to round.
        min_cards:
          type: integer
          description: No more than the largest hand.
        max_cards:
          type: integer
          description: At most the deck divided by the seats. If the whole deck is
            dealt, no card can be turned up for trump.
        repeat_turn:
          type: boolean
          description: Play the hand size at which the sequence turns twice. Up and
            down alone never turn.
        turn_rounds:
          type: integer
          nullable: true
          description: With 3, the hands go 1, 2, 3, 3, 3, 2, 1.
        turn_per_player:
          type: boolean
          description: Everyone deals the turning round once, however many play.
        hand_sizes:
          type: array
          items:
            type: integer
          nullable: true
          description: The number of cards in each round, instead of going up and
            down.
        open_ended:
          type: boolean
          description: The hands start over, again and again, until everyone agrees
            to stop.
        trumps:
          type: array
          items:
            type: string
            x-extensible-enum:
            - turned
            - C
            - D
            - H
            - S
            - none
          description: Round 1 takes the first, round 2 the second, and then the list
            repeats.
        middle_no_trump:
          type: boolean
          description: With an even number of rounds, this goes for both middle ones.
        double_trumps:
          type: array
          items:
            type: string
            x-extensible-enum:
            - C
            - D
            - H
            - S
            - none
          description: A round with one of these as trump scores double, gains and
            losses alike.
        scoring:
          type: string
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
          description: What a made and a missed bid are worth.
        house_scoring:
          allOf:
          - $ref: '#/components/schemas/HouseScoring'
          nullable: true
          type: object
          description: Your own numbers, for the House scoring only.
        vienna:
          type: boolean
          description: A made bid of 0 earns the hand size plus 5. Not with Anderson
            scoring.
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
        first_lead:
          type: string
          x-extensible-enum:
          - dealer_left
          - dealer
          - highest_bidder
          description: Of equal highest bids, the earliest leads. The order of bidding
            stays.
        break_trump:
          type: boolean
          description: Trump may not be led until one has been played, unless the
            leader holds nothing else.
        lowest_rank:
          type: string
          x-extensible-enum:
          - '2'
          - '3'
          - '4'
          - '5'
          - '6'
          - '7'
          - '8'
          - '9'
          description: Lower cards are taken out of the deck.
        strip_deck:
          type: boolean
          description: 'Take out the low cards that the largest hand does not need:
            with 8 cards each, four players use 32 and five use 40.'
      required:
      - preset
      - sequence
      - min_cards
      - max_cards
      - repeat_turn
      - turn_rounds
      - turn_per_player
      - hand_sizes
      - open_ended
      - trumps
      - middle_no_trump
      - double_trumps
      - scoring
      - house_scoring
      - vienna
      - hook
      - hook_from_cards
      - blind
      - first_lead
      - break_trump
      - lowest_rank
      - strip_deck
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
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/PlannedRound'
        deck:
          type: integer
          description: The number of cards in it.
        score_examples:
          $ref: '#/components/schemas/ScoreExamples'
        how_to_play:
          type: array
          items:
            $ref: '#/components/schemas/Paragraph'
      required:
      - rules
      - hand_sizes
      - rounds
      - deck
      - score_examples
      - how_to_play
    SavedBatch:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/GameView'
        context:
          $ref: '#/components/schemas/SheetContext'
        sheet:
          $ref: '#/components/schemas/Sheet'
        saved:
          type: array
          items:
            type: string
            format: uuid
          description: Now or earlier. The sheet includes them.
        refused:
          allOf:
          - $ref: '#/components/schemas/RefusedChange'
          nullable: true
          type: object
          description: The changes after this one were not tried.
      required:
      - game
      - context
      - sheet
      - saved
      - refused
    ScoreExamples:
      type: object
      description: What some bids score in one round that is not doubled.
      properties:
        round:
          type: integer
        cards:
          type: integer
        points:
          type: array
          items:
            type: array
            items:
              type: integer
          description: By bid, then by tricks won, both from 0.
      required:
      - round
      - cards
      - points
    ScoreTables:
      type: object
      description: A score is its `points`, or `made_zero`, times the round's factor,
        times 2 if doubled.
      properties:
        points:
          type: array
          items:
            type: array
            items:
              type: integer
          description: By bid, then by tricks won, both from 0.
        made_zero:
          type: array
          items:
            type: integer
          description: For a made bid of 0, by the cards in a hand, from 0.
        round_factors:
          type: array
          items:
            type: integer
          description: By round.
      required:
      - points
      - made_zero
      - round_factors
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
      - rounds
      - adjustments
      - totals
      - places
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
      - tricks
      - score
      - total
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
          $ref: '#/components/schemas/Trump'
        doubled:
          type: boolean
          description: The scores that the rules give are doubled in this round.
        flags:
          type: array
          items:
            type: string
            description: One of `hook_broken`, `impossible`, or a newer value.
            x-extensible-enum:
            - hook_broken
            - impossible
        made:
          type: array
          items:
            type: boolean
            nullable: true
          description: By seat.
        cells:
          type: array
          items:
            $ref: '#/components/schemas/ScorecardCell'
          description: By seat.
      required:
      - number
      - cards
      - dealer
      - trump
      - doubled
      - flags
      - made
      - cells
    Scorer:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        started_it:
          type: boolean
        removable:
          type: boolean
          description: Whether the caller may remove them.
      required:
      - id
      - name
      - started_it
      - removable
    Scorers:
      type: object
      properties:
        scorers:
          type: array
          items:
            $ref: '#/components/schemas/Scorer'
      required:
      - scorers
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
        as_house_scoring:
          allOf:
          - $ref: '#/components/schemas/HouseScoring'
          nullable: true
          type: object
          description: House numbers that score the same, for a form to start from.
            Null where there are none.
      required:
      - name
      - made
      - missed
      - allows_vienna
      - as_house_scoring
    ScoringChoice:
      type: string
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
        has_start:
          type: boolean
          description: If not, `starts_on` is far in the past.
        has_end:
          type: boolean
          description: If not, `ends_on` is far ahead.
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
      - id
      - name
      - starts_on
      - ends_on
      - has_start
      - has_end
      - closed
      - formula
      - best_results
      - minimum_games
      - tie_breaks
    SeasonChange:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
        starts_on:
          type: string
          format: date
        ends_on:
          type: string
          format: date
          nullable: true
          description: 'Inclusive. Null: until the next season starts.'
        formula:
          $ref: '#/components/schemas/FormulaChoice'
        best_results:
          type: integer
          maximum: 32767
          minimum: 1
          nullable: true
        minimum_games:
          type: integer
          maximum: 32767
          minimum: 0
        tie_breaks:
          type: array
          items:
            $ref: '#/components/schemas/TieBreakChoice'
          maxItems: 3
      additionalProperties: false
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
          description: One of `easy`, `normal`, `strong`, or a newer value.
          x-extensible-enum:
          - easy
          - normal
          - strong
          nullable: true
        bot_name:
          type: string
          nullable: true
          description: What a bot in this seat is called, for a screen that marks
            bots in its own way. It never changes, whoever sits here. Null on paper.
        absent:
          type: boolean
          description: The person has left, or had at the end. Online, a bot keeps
            the seat.
        total:
          type: integer
        place:
          type: integer
          nullable: true
          description: By total. Null until the game is finished.
        forfeited:
          type: boolean
          description: A bot made most of this person's moves, so they earn no win.
            Set at the end.
        earned_place:
          type: integer
          nullable: true
          description: Counts instead of `place`, with forfeited seats last. Null
            if there are none.
      required:
      - seat
      - name
      - player_id
      - bot
      - bot_name
      - absent
      - total
      - place
      - forfeited
      - earned_place
    SeatCard:
      type: object
      properties:
        seat:
          type: integer
        card:
          type: string
          pattern: ^[2-9TJQKA][CDHS]$
      required:
      - seat
      - card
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
        player_id:
          type: string
          format: uuid
          description: Which player the `name` means.
      required:
      - revision
      additionalProperties: false
    SeatMatch:
      type: object
      properties:
        seat:
          type: integer
        name:
          type: string
          description: As in the game.
        total:
          type: integer
        member_id:
          type: string
          format: uuid
          nullable: true
          description: The member whom they seem to be.
        written:
          type: boolean
          description: A name on a sheet, which may stand for any member.
        needs_confirming:
          type: boolean
          description: Only the name matches, and that member has a login.
      required:
      - seat
      - name
      - total
      - member_id
      - written
      - needs_confirming
    SeenNotices:
      type: object
      properties:
        ids:
          type: array
          items:
            type: integer
            maximum: 9007199254740991
            minimum: 1
            format: int64
          description: These notices.
          maxItems: 200
        up_to:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: The notice with this id, and all older ones.
      additionalProperties: false
    SequenceChoice:
      type: string
      enum:
      - up
      - down
      - up_down
      - down_up
    Session:
      type: object
      properties:
        player:
          allOf:
          - $ref: '#/components/schemas/Profile'
          nullable: true
          type: object
          description: Null if the browser is not logged in.
        admin:
          type: boolean
          description: Whether `/admin/` is open to them.
        open_clubs:
          type: boolean
          description: Whether any account may start a club on this server.
      required:
      - player
      - admin
      - open_clubs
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
          type: string
          enum:
          - sharing_changed
        public:
          type: boolean
        removed_scorer:
          type: string
          description: The id of a player who no longer keeps score.
      required:
      - seq
      - at
      - type
      - public
    Sheet:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SheetSeat'
        seating:
          type: array
          items:
            type: integer
          description: The seats in clockwise order.
        first_dealer:
          type: integer
        hand_sizes:
          type: array
          items:
            type: integer
            nullable: true
          description: By round, played or to come.
        decks:
          type: integer
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/SheetRound'
          description: Those that have begun.
        adjustments:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
        played_on:
          type: string
          format: date
          nullable: true
        ending:
          type: string
          description: One of ``, `stopped`, `cancelled`, or a newer value.
          x-extensible-enum:
          - ''
          - stopped
          - cancelled
      required:
      - seats
      - seating
      - first_dealer
      - hand_sizes
      - decks
      - rounds
      - adjustments
      - played_on
      - ending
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
      description: 'A paper game was changed, voided or restored: fetch its view and
        scorecard again.'
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - sheet_changed
        revision:
          type: integer
        action:
          type: string
          description: One of `round`, `details`, `add_player`, `seat`, `add_adjustment`,
            `remove_adjustment`, `finish`, `go_on`, `cancel`, `undo`, `take_back`,
            `correction`, `void`, `restore`, or a newer value.
          x-extensible-enum:
          - round
          - details
          - add_player
          - seat
          - add_adjustment
          - remove_adjustment
          - finish
          - go_on
          - cancel
          - undo
          - take_back
          - correction
          - void
          - restore
        totals:
          type: array
          items:
            type: integer
          description: By seat.
      required:
      - seq
      - at
      - type
      - revision
      - action
      - totals
    SheetContext:
      type: object
      properties:
        club_id:
          type: string
          format: uuid
          nullable: true
        is_keeper:
          type: boolean
          description: The sheet's names come from the caller's own list.
        league:
          allOf:
          - $ref: '#/components/schemas/LeagueName'
          nullable: true
          type: object
          description: The one that it is in, if the caller may read that.
        season_id:
          type: string
          format: uuid
          nullable: true
          description: Of that league.
        names:
          type: object
          additionalProperties:
            type: string
          description: 'By player id: what to call a player on this sheet.'
      required:
      - club_id
      - is_keeper
      - league
      - season_id
      - names
    SheetEntry:
      type: object
      properties:
        plays:
          type: boolean
        bid:
          type: integer
          nullable: true
        tricks:
          type: integer
          nullable: true
        made:
          type: boolean
          nullable: true
          description: Only where the tricks are unknown.
        score:
          type: integer
          nullable: true
          description: Only if it was written.
      required:
      - plays
      - bid
      - tricks
      - made
      - score
    SheetPlan:
      type: object
      properties:
        options:
          allOf:
          - $ref: '#/components/schemas/ChosenRules'
          nullable: true
          type: object
          description: The rules to send to play again, at a table of any size. Written
            scoring is left out.
        rounds:
          $ref: '#/components/schemas/RoundsPlan'
        scores:
          allOf:
          - $ref: '#/components/schemas/ScoreTables'
          nullable: true
          type: object
          description: Null if the scores are written.
      required:
      - options
      - rounds
      - scores
    SheetRound:
      type: object
      properties:
        dealer:
          type: integer
          nullable: true
        trump:
          allOf:
          - $ref: '#/components/schemas/Trump'
          description: Only if it was written.
        flags:
          type: array
          items:
            type: string
            description: One of `hook_broken`, `impossible`, or a newer value.
            x-extensible-enum:
            - hook_broken
            - impossible
        entries:
          type: array
          items:
            $ref: '#/components/schemas/SheetEntry'
          description: By seat.
      required:
      - dealer
      - trump
      - flags
      - entries
    SheetSeat:
      type: object
      properties:
        name:
          type: string
        player_id:
          type: string
          format: uuid
          nullable: true
        absent:
          type: boolean
        total:
          type: integer
          nullable: true
          description: In a game of totals only.
      required:
      - name
      - player_id
      - absent
      - total
    SheetState:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/GameView'
        context:
          $ref: '#/components/schemas/SheetContext'
        sheet:
          $ref: '#/components/schemas/Sheet'
      required:
      - game
      - context
      - sheet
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
      - member_id
      - player_id
      - name
      - rank
      - points
      - games
      - counted
      - wins
      - total_score
      - decided_by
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
        player:
          $ref: '#/components/schemas/PlayerName'
        games:
          type: integer
        wins:
          type: integer
          description: First places, shared ones too. A forfeited seat ranks last.
        average_place:
          type: number
          format: double
          nullable: true
        head_to_head:
          type: array
          items:
            $ref: '#/components/schemas/HeadToHead'
      required:
      - rounds
      - exact_bids
      - exact_rate
      - by_hand_size
      - rounds_with_tricks
      - overbids
      - overbid_rate
      - underbids
      - underbid_rate
      - zero_bids
      - zero_bids_made
      - player
      - games
      - wins
      - average_place
      - head_to_head
    StreamTicket:
      type: object
      properties:
        ticket:
          type: string
        expires_in:
          type: integer
          description: Seconds in which to open a stream, which then stays open.
      required:
      - ticket
      - expires_in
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
    TablePlan:
      type: object
      properties:
        seats:
          type: integer
        options:
          allOf:
          - $ref: '#/components/schemas/ChosenRules'
          description: The rules to send, with hands that fit.
        rounds:
          $ref: '#/components/schemas/RoundsPlan'
      required:
      - seats
      - options
      - rounds
    TablePlans:
      type: object
      properties:
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TablePlan'
          description: Each size of table at which the rules work.
        scores:
          allOf:
          - $ref: '#/components/schemas/ScoreTables'
          nullable: true
          type: object
          description: Null if the scores are written.
      required:
      - tables
      - scores
    TableRules:
      type: object
      properties:
        seats:
          type: integer
          maximum: 12
          minimum: 2
        rules:
          $ref: '#/components/schemas/RuleOptions'
        decks:
          type: integer
          maximum: 8
          minimum: 1
          description: Give it to preview a paper game, whose hands may be larger.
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
      - seats
      - max_cards
    TableStart:
      type: object
      properties:
        version:
          type: string
          description: That of the night that this change answers.
          minLength: 1
          maxLength: 64
        turn_seconds:
          type: integer
          maximum: 1209600
          minimum: 10
          description: By default `60`.
      required:
      - version
      additionalProperties: false
    TieBreakChoice:
      type: string
      enum:
      - wins
      - head_to_head
      - total_score
      - average_place
      - games
    Topic:
      type: object
      description: Options that a form shows, or folds away, together.
      properties:
        name:
          type: string
        label:
          type: string
        options:
          type: array
          items:
            type: string
          description: Their names.
      required:
      - name
      - label
      - options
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
          type: string
          enum:
          - trick_won
      required:
      - seq
      - at
      - round
      - cards
      - winner
      - type
    Trump:
      type: string
      nullable: true
      enum:
      - C
      - D
      - H
      - S
      - null
      description: A suit, or null for no trump.
    TrumpsChoice:
      type: string
      enum:
      - turned
      - C
      - D
      - H
      - S
      - none
    TurnStarted:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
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
          type: string
          enum:
          - turn_started
        seat:
          type: integer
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
      - seq
      - at
      - legal_bids
      - legal_cards
      - type
      - seat
      - phase
      - move_number
      - hooked_bid
      - deadline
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
          description: A score sheet of up to 10 MB, or JSON records of up to 1 GB.
        text:
          type: string
          description: 'Instead of `file`: cells pasted from a spreadsheet, up to
            256 KiB.'
          minLength: 1
        dry_run:
          type: boolean
          description: Only report, and keep the file for a day to confirm it. By
            default `false`.
        league:
          type: string
          format: uuid
          description: 'For an organiser: count each game in this league''s season
            of its date.'
        rules:
          type: string
          description: Rule options as JSON, for unscored sheets.
          minLength: 1
        scoring:
          type: string
          description: The scoring method. Short for the rule option of that name.
          minLength: 1
        date_order:
          enum:
          - dmy
          - mdy
          - ymd
          type: string
          description: How to read dates such as 03/04/2026.
        played_on:
          type: string
          format: date
          description: For games without a date.
        scores:
          enum:
          - round
          - running
          type: string
          description: What a score column holds.
        encoding:
          type: string
          description: The encoding of a text file, such as cp1250, if it is guessed
            wrongly.
          minLength: 1
          maxLength: 40
        accept_impossible:
          type: boolean
          description: Keep rounds that cannot have happened, and flag them. By default
            `false`.
        same:
          type: array
          items:
            type: string
            minLength: 1
          description: '`written=meant` merges two names. Repeat it for more.'
        layout:
          type: string
          description: Where the games are, as JSON in the form of a report's `layout`.
          minLength: 1
        changed:
          enum:
          - leave
          - correct
          - add
          type: string
          description: 'What to do with a game that has changed since an earlier import:
            leave the stored one, which is the default, correct it, or add a second.'
        choices:
          type: array
          items:
            type: string
          description: '`3=correct`, `leave` or `add` decides for the changed game
            of that index. Repeat it for more.'
        ignore_memory:
          type: boolean
          description: Use no layout, answer or name from earlier imports. By default
            `false`.
      additionalProperties: false
    Voiding:
      type: object
      properties:
        reason:
          type: string
          description: The club's members can read it.
          minLength: 1
          maxLength: 200
        discard:
          type: boolean
          description: 'Also cancel a sheet: it can be imported again, but not restored.
            By default `false`.'
      required:
      - reason
      additionalProperties: false
    VoteCast:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - vote_cast
        seat:
          type: integer
        vote:
          type: string
          description: Null when it is withdrawn.
          x-extensible-enum:
          - stop
          - go_on
          nullable: true
      required:
      - seq
      - at
      - type
      - seat
      - vote
    WrittenName:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        note:
          type: string
          description: What tells this player from a namesake. It may be empty.
        keeper:
          allOf:
          - $ref: '#/components/schemas/PlayerName'
          description: Who wrote the name down.
        games:
          type: integer
          description: How many of the caller's sheets have this name, and no login
            for it.
        last_played_on:
          type: string
          format: date
          nullable: true
          description: Of the latest of those.
        played_with:
          type: array
          items:
            type: string
          description: The others in the latest of those.
        ask:
          type: boolean
          description: It looks like the caller's own name, and they have not answered.
        claims:
          type: array
          items:
            $ref: '#/components/schemas/NameClaim'
          description: The caller's own answer; for the keeper, all claims.
      required:
      - id
      - name
      - note
      - keeper
      - games
      - last_played_on
      - played_with
      - ask
      - claims
    WrittenNameChange:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
        note:
          type: string
          description: What tells this player from a namesake.
          maxLength: 64
      additionalProperties: false
    WrittenNamePage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        previous:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/WrittenName'
      required:
      - next
      - previous
      - results
    YourTurnNotice:
      type: object
      properties:
        type:
          type: string
          enum:
          - your_turn
        game_id:
          type: string
          format: uuid
        move_number:
          type: integer
        deadline:
          type: string
          format: date-time
          nullable: true
      required:
      - type
      - game_id
      - move_number
      - deadline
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
              params:
                suit: H
                cards:
                - 4H
                - QH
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
              params:
                wait: 2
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
  description: Members, invitations and club nights.
- name: leagues
  description: Seasons, results, standings and ratings.
