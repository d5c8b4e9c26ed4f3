openapi: 3.0.3
info:
  title: ohhell
  version: 1.1.0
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
        then deleted. 409 `bot_account`: a guest with games cannot log in to a bot account.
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
  /api/v1/bot-accounts/:
    get:
      operationId: list_bot_accounts
      description: The bot accounts, by name. Anyone may invite one, unless either
        has blocked the other.
      summary: List bot accounts
      parameters:
      - name: cursor
        required: false
        in: query
        description: As in the `next` or `previous` of another page.
        schema:
          type: string
      - in: query
        name: game
        schema:
          type: string
          format: uuid
        description: Only those whom the caller could invite to this table of theirs.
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
        name: search
        schema:
          type: string
          maxLength: 64
        description: A part of the name.
      tags:
      - accounts
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitableBotPage'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    post:
      operationId: create_game
      description: |-
        Create a game and take seat 0. Play starts when the table is full.

        400 `cannot_invite`. With `season`: 403 `no_organiser`; 409 `season_closed`,
        `outside_season`, `scores_needed`, `too_few_players`.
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/accuracy/:
    get:
      operationId: get_accuracy
      description: |-
        Each person's points given away a round, as far as their reviews have come.

        409 `game_not_finished`, `not_an_online_game`.
      summary: Get accuracy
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
                $ref: '#/components/schemas/GameAccuracy'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    post:
      operationId: request_accuracy
      description: |-
        Have everyone at the caller's table reviewed. After a 202, fetch until none is `working`.

        403 `not_seated`; 409 `game_not_finished`, `not_an_online_game`.
      summary: Request accuracy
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
                $ref: '#/components/schemas/GameAccuracy'
          description: Done.
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameAccuracy'
          description: Under way.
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
  /api/v1/games/{id}/chat/:
    get:
      operationId: get_chat
      description: |-
        What the caller can send at this table, what is unread, and who is there.

        403 `not_seated`; 409 `not_an_online_game`.
      summary: Get chat
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - messages
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Chat'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    patch:
      operationId: change_chat
      description: Mark messages as read, or mute or unmute the table, on all of the
        caller's devices.
      summary: Change chat
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - messages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChatChange'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Chat'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/clock/:
    get:
      operationId: get_clock_offer
      description: |-
        In a game without a clock: how long the table has waited, and what a clock would give.

        403 `not_seated`; 409 `game_not_playing`, `seat_held_by_bot`, `no_clock_to_start`.
      summary: Get clock offer
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - play
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClockOffer'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    post:
      operationId: start_clock
      description: |-
        Start a clock on the person who is to move. If it runs out, a bot keeps their seat.

        Safe to repeat. 403 `not_seated`; 409 `game_not_playing`, `stale_move`, `seat_held_by_bot`,
        `no_clock_to_start`.
      summary: Start clock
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
              $ref: '#/components/schemas/AtMove'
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/invitations/:
    get:
      operationId: list_invitees
      description: Who is invited to this table. 403 `not_seated`.
      summary: List invitees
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
                $ref: '#/components/schemas/Invitees'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    post:
      operationId: invite_players
      description: |-
        Invite more people. Nobody is asked twice, so it is safe to repeat.

        400 `cannot_invite`; 403 `not_seated`; 409 `game_not_waiting`, `too_many_invitations`.
      summary: Invite players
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
              $ref: '#/components/schemas/NewInvitations'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitees'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/invitations/{player_id}/:
    delete:
      operationId: withdraw_invitation
      description: Withdraw an invitation that has no answer yet. 403 `not_seated`.
      summary: Withdraw invitation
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
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitees'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/join/:
    post:
      operationId: join_game
      description: |-
        Take the first empty seat, or accept an invitation. Joining again changes nothing.

        409 `game_not_waiting`: the game has started or was cancelled. For a public game, 403
        `blocked` and 409 `seats_reserved`. For a club's, 403 `not_a_member` and 409
        `outside_season`.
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
  /api/v1/games/{id}/messages/:
    get:
      operationId: list_messages
      description: |-
        What was sent while the caller had a seat, newest first, less what is muted or blocked.

        403 `not_seated`; 409 `not_an_online_game`.
      summary: List messages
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
      - messages
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChatMessagePage'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    post:
      operationId: send_message
      description: |-
        Send either a phrase or a text to the people at the table.

        403 `not_seated`, `phrases_only`; 409 `chat_closed`, `too_many_messages`.
      summary: Send message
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
      - messages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMessage'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChatMessage'
          description: Created.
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
  /api/v1/games/{id}/next-card/:
    put:
      operationId: choose_next_card
      description: |-
        Choose your next card in advance. It is played if it is legal then, and dropped if not.

        Nobody else is told. 403 `not_seated`; 409 `game_not_playing`, `seat_held_by_bot`, and
        `stale_move` if you have played another card since; 400 `card_not_in_hand`.
      summary: Choose next card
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
              $ref: '#/components/schemas/NextCard'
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/rematch/:
    post:
      operationId: start_rematch
      description: |-
        Start a game with the same table and rules. Later calls answer with that same game.

        A bot replaces whoever was absent at the end. With `offer`, and for someone who has set
        `rematch_offers`, the game waits until they call this too or accept the invitation.
        409 `game_not_finished`, `rematch_started`, `seats_reserved`.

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
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Rematch'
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/games/{id}/seen/:
    put:
      operationId: mark_seen
      description: Move `me.last_seen` forward, for showing what is new on any device.
        403 `not_seated`.
      summary: Mark seen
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
              $ref: '#/components/schemas/Seen'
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    post:
      operationId: import_games
      description: |-
        Import a file, all or nothing. Games that are stored already are skipped.

        A small file answers 201 with its report. One that is large, also when unpacked, answers
        202: fetch the import until its `status` is `done` or `refused`.
        With `league`: 403 `no_organiser`, or 404.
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
  /api/v1/me/away/:
    get:
      operationId: get_away
      description: Whether the caller is away, and what is left of their allowance.
      summary: Get away
      tags:
      - play
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Away'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    put:
      operationId: go_away
      description: Stop your clocks of an hour or more, from now until then. 409 `away_too_long`.
      summary: Go away
      tags:
      - play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AwayUntil'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Away'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    delete:
      operationId: come_back
      description: Come back early. Each turn goes on with the time that it had left.
      summary: Come back
      tags:
      - play
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Away'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/blocks/:
    get:
      operationId: list_blocks
      description: The people whom the caller has blocked.
      summary: List blocks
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
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockPage'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/blocks/{player_id}/:
    put:
      operationId: block_player
      description: |-
        Stop invitations, messages and sharing a public table, both ways. They are not told.

        409 `too_many_blocks`.
      summary: Block player
      parameters:
      - in: path
        name: player_id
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
    delete:
      operationId: unblock_player
      description: Lift the caller's block. Safe to repeat.
      summary: Unblock player
      parameters:
      - in: path
        name: player_id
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
  /api/v1/me/bot-account/:
    post:
      operationId: mark_as_bot_account
      description: |-
        Mark the caller's account as a bot's. It cannot be undone, and is safe to repeat.

        403 `guest`; 409 `account_in_use`: it has games or a group, or runs the server.
      summary: Mark as bot account
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BotMark'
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
  /api/v1/me/contacts/:
    get:
      operationId: list_contacts
      description: 'Whom the caller may invite: people they have played with, and
        their groups'' members.'
      summary: List contacts
      parameters:
      - name: cursor
        required: false
        in: query
        description: As in the `next` or `previous` of another page.
        schema:
          type: string
      - in: query
        name: game
        schema:
          type: string
          format: uuid
        description: Only those whom the caller could invite to this table of theirs.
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
        name: search
        schema:
          type: string
          maxLength: 64
        description: A part of the name.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContactPage'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
  /api/v1/me/devices/:
    get:
      operationId: list_devices
      description: The devices that get the caller's push messages.
      summary: List devices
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
      - push
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DevicePage'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    post:
      operationId: register_device
      description: |-
        Send push messages to this device, for as long as this login lasts.

        The same endpoint or token again is the same device. 400 `unknown_push_service`.
      summary: Register device
      tags:
      - push
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDevice'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Device'
          description: Created.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/devices/{id}/:
    delete:
      operationId: remove_device
      description: Stop the messages to a device. It stays logged in.
      summary: Remove device
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - push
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
  /api/v1/me/invitations/:
    get:
      operationId: list_my_invitations
      description: The invitations that wait for an answer. `POST games/{id}/join/`
        accepts one.
      summary: List my invitations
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
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameInvitationPage'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/invitations/{game_id}/:
    get:
      operationId: get_my_invitation
      description: One invitation, also if it was declined or came to nothing.
      summary: Get my invitation
      parameters:
      - in: path
        name: game_id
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
                $ref: '#/components/schemas/GameInvitation'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    delete:
      operationId: decline_invitation
      description: Decline. The table is told, and you can still join while a seat
        is free.
      summary: Decline invitation
      parameters:
      - in: path
        name: game_id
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
  /api/v1/me/messages/unread/:
    get:
      operationId: list_unread_messages
      description: The unread messages at all of the caller's tables, newest first.
      summary: List unread messages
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
      - messages
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChatMessagePage'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/mutes/:
    get:
      operationId: list_mutes
      description: The people whom the caller has muted.
      summary: List mutes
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
      - messages
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MutedPersonPage'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/mutes/{player_id}/:
    put:
      operationId: mute_person
      description: Hide the messages of someone the caller has played with, at every
        table.
      summary: Mute person
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - messages
      security:
      - token: []
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    delete:
      operationId: unmute_person
      description: Show their messages again, also those that they sent meanwhile.
      summary: Unmute person
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - messages
      security:
      - token: []
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/push/:
    get:
      operationId: get_push_settings
      description: What the caller's devices are sent, and the key that a browser
        subscribes with.
      summary: Get push settings
      tags:
      - push
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushSettings'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    patch:
      operationId: update_push_settings
      description: Change the fields that are given, for all of the caller's devices.
      summary: Update push settings
      tags:
      - push
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PushSettingsChange'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushSettings'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/me/push/test/:
    post:
      operationId: send_test_push
      description: Send a test message to each of the caller's devices, in quiet hours
        too.
      summary: Send test push
      tags:
      - push
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushTest'
          description: Under way.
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
  /api/v1/me/reviews/:
    post:
      operationId: request_earlier_reviews
      description: |-
        Have the caller's latest games without a review reviewed, for their statistics.

        Each request goes further back.
      summary: Request earlier reviews
      tags:
      - records
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Period'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RequestedReviews'
          description: Done.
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/reports/:
    post:
      operationId: report_person
      description: |-
        Report a person to the server's admin, with what they wrote to the caller at that table.

        While that report is open, another one about the same person and table adds to it.
      summary: Report person
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text, such as a UUID. For 7 days, the same request
          under the same key answers with what the first one created.
      tags:
      - messages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReport'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerReport'
          description: Created.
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/seasons/{id}/tournaments/:
    post:
      operationId: count_tournament
      description: |-
        Count a tournament that a member started. It becomes the club's.

        Entrants who are not members keep their tables and their places in its own standings, and
        are left out of the season. 409 `not_a_member`, `already_counted`, `outside_season`,
        `season_closed`, and `too_few_players` if it has closed.
      summary: Count tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentToCount'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/server/backups/:
    post:
      operationId: make_backup
      description: Write a backup to the server's folder for them. For superusers.
        409 `backup_failed`.
      summary: Make backup
      tags:
      - server
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Backup'
          description: Created.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/server/status/:
    get:
      operationId: get_server_status
      description: Whether workers, mail, push messages and backups are well. For
        superusers.
      summary: Get server status
      tags:
      - server
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServerStatus'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/server/test-mail/:
    post:
      operationId: send_test_mail
      description: |-
        Send a mail at once, and wait for the mail server. For superusers.

        400 `invalid`, whose sentence says why the mail was not accepted.
      summary: Send test mail
      tags:
      - server
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TestMail'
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
  /api/v1/stream/:
    get:
      operationId: stream_combined
      description: |-
        Several games' events and the caller's notices, as Server-Sent Events on one connection.

        A game that is refused or ends does not end the others. Items have no `id`: to resume, send
        each game's last `seq` in `games`, and the last `notices_after`.
      summary: Stream combined
      parameters:
      - in: query
        name: games
        schema:
          type: string
        description: Up to 50 games, separated by commas. Each is its id, a colon
          and the last `seq` received. An id alone starts at the first event.
      - in: query
        name: looking_at
        schema:
          type: string
        description: The ids of those among `games` that are on the screen, separated
          by commas. The caller is sent no push message about them.
      - in: query
        name: notices
        schema:
          type: boolean
        description: Whether to send what `me/stream/` does. By default, if the caller
          is logged in.
      - in: query
        name: notices_after
        schema:
          type: string
          minLength: 1
          pattern: ^[0-9]{1,14}$
        description: The last `notices_after` received.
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
                $ref: '#/components/schemas/StreamItem'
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
  /api/v1/tournaments/:
    get:
      operationId: list_my_tournaments
      description: Those that the caller started or entered, and their clubs', newest
        first.
      summary: List my tournaments
      parameters:
      - in: query
        name: closed
        schema:
          type: boolean
        description: Only closed ones, or none.
      - in: query
        name: club
        schema:
          type: string
          format: uuid
        description: Only this club's.
      - name: cursor
        required: false
        in: query
        description: As in the `next` or `previous` of another page.
        schema:
          type: string
      - in: query
        name: daily
        schema:
          type: boolean
        description: Only daily ones, or none of them.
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
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    post:
      operationId: create_tournament
      description: |-
        Start a tournament and draw its deals. The caller has not entered it yet.

        With `season`: 403 `no_organiser`; 409 `season_closed`, `outside_season`, `scores_needed`.
      summary: Create tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text, such as a UUID. For 7 days, the same request
          under the same key answers with what the first one created.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
            examples:
              NineRoundsForFriends:
                value:
                  seats: 4
                  name: Friday
                  rules:
                    max_cards: 5
                summary: Nine rounds for friends
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
  /api/v1/tournaments/{id}/:
    get:
      operationId: get_tournament
      description: Its rules, its times and the caller's entry. It holds no card.
      summary: Get tournament
      parameters:
      - in: query
        name: code
        schema:
          type: string
          maxLength: 2000
        description: Its `join_code`, unless it is daily, your own or your club's.
          A link or a message that holds it will do.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    patch:
      operationId: change_tournament
      description: Rename it, or move its closing time. 403 `not_creator`; 409 `tournament_closed`.
      summary: Change tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentChange'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
    delete:
      operationId: delete_tournament
      description: Delete one that nobody has entered. 403 `not_creator`; 409 `has_entries`.
      summary: Delete tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/tournaments/{id}/close/:
    post:
      operationId: close_tournament
      description: Take no more entries. Tables under way have until `finish_by`.
        403 `not_creator`.
      summary: Close tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: Done.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/tournaments/{id}/comparison/:
    get:
      operationId: compare_tables
      description: |-
        The caller's rounds beside another entrant's and par's, and where the play parted.

        403 `deals_hidden` until the caller has finished or the tournament has closed.
      summary: Compare tables
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: player_id
        schema:
          type: string
          format: uuid
        description: The other entrant. Or else par.
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Comparison'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/tournaments/{id}/enter/:
    post:
      operationId: enter_tournament
      description: |-
        Open the caller's own table, which starts at once. Later calls answer with that table.

        403 `not_a_member`; 409 `tournament_closed`, `too_many_games`.
      summary: Enter tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentCode'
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
  /api/v1/tournaments/{id}/restore/:
    post:
      operationId: restore_tournament
      description: A voided tournament counts again. 409 `season_closed`, `outside_season`.
      summary: Restore tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/tournaments/{id}/season/:
    delete:
      operationId: take_back_tournament
      description: Take it out of its season, and delete its result there. 409 `season_closed`.
      summary: Take back tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '204':
          description: Done; no body.
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/tournaments/{id}/standings/:
    get:
      operationId: get_tournament_standings
      description: The results so far, by total. Par and the bot accounts stand beside
        the people.
      summary: Get tournament standings
      parameters:
      - in: query
        name: code
        schema:
          type: string
          maxLength: 2000
        description: Its `join_code`, unless it is daily, your own or your club's.
          A link or a message that holds it will do.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 1000
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
          default: 0
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentStandings'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/tournaments/{id}/void/:
    post:
      operationId: void_tournament
      description: It stops counting, and can still be played. 409 `season_closed`,
        `outside_season`.
      summary: Void tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentVoiding'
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
  /api/v1/tournaments/daily/:
    get:
      operationId: get_daily_tournament
      description: Today's tournament, which anyone may enter, with yesterday's result.
      summary: Get daily tournament
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DailyTournament'
          description: Done.
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        5XX:
          $ref: '#/components/responses/Failed'
  /api/v1/tournaments/find/:
    post:
      operationId: find_tournament
      description: The tournament that has this code, until it has closed. This does
        not enter it.
      summary: Find tournament
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CodeToFind'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: Done.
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
          headers:
            ETag:
              description: Send it back as `If-None-Match` to get a 304 while nothing
                has changed.
              schema:
                type: string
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
    AccessChangedItem:
      type: object
      description: The game's events stop, as the caller may have lost access. Reconnect
        to find out.
      properties:
        type:
          type: string
          enum:
          - access_changed
        game_id:
          type: string
          format: uuid
      required:
      - type
      - game_id
    Accuracy:
      type: object
      properties:
        rounds:
          type: integer
          description: In which the player made a decision.
        all:
          $ref: '#/components/schemas/GivenAway'
        bids:
          $ref: '#/components/schemas/GivenAway'
        cards:
          $ref: '#/components/schemas/GivenAway'
      required:
      - rounds
      - all
      - bids
      - cards
    AccuracyHistory:
      type: object
      properties:
        rounds:
          type: integer
          description: In which the player made a decision.
        all:
          $ref: '#/components/schemas/GivenAway'
        bids:
          $ref: '#/components/schemas/GivenAway'
        cards:
          $ref: '#/components/schemas/GivenAway'
        games:
          type: integer
          description: Reviewed ones in which the player made a decision.
        games_in_review:
          type: integer
          description: Their figures are still to come.
        games_unreviewed:
          type: integer
          description: Online games whose review nobody has asked for.
        periods:
          type: array
          items:
            $ref: '#/components/schemas/AccuracyPeriod'
          description: Runs of consecutive games, oldest first. There are at most
            30.
      required:
      - rounds
      - all
      - bids
      - cards
      - games
      - games_in_review
      - games_unreviewed
      - periods
    AccuracyPeriod:
      type: object
      properties:
        rounds:
          type: integer
          description: In which the player made a decision.
        all:
          $ref: '#/components/schemas/GivenAway'
        bids:
          $ref: '#/components/schemas/GivenAway'
        cards:
          $ref: '#/components/schemas/GivenAway'
        games:
          type: integer
        played_from:
          type: string
          format: date
          nullable: true
        played_to:
          type: string
          format: date
          nullable: true
      required:
      - rounds
      - all
      - bids
      - cards
      - games
      - played_from
      - played_to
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
    AtMove:
      type: object
      properties:
        move_number:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The `move_number` of the view being answered.
      required:
      - move_number
      additionalProperties: false
    Away:
      type: object
      properties:
        until:
          type: string
          format: date-time
          nullable: true
          description: Null unless the caller is away.
        seconds_left:
          type: integer
          description: How long from now they may be away at most.
        allowance_seconds:
          type: integer
          description: How long anyone may be away in any 365 days.
      required:
      - until
      - seconds_left
      - allowance_seconds
    AwayUntil:
      type: object
      properties:
        until:
          type: string
          format: date-time
          description: When the clocks start again.
      required:
      - until
      additionalProperties: false
    Backup:
      type: object
      properties:
        path:
          type: string
          description: On the server.
        bytes:
          type: integer
      required:
      - path
      - bytes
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
    Block:
      type: object
      properties:
        player_id:
          type: string
          format: uuid
        name:
          type: string
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
        created_at:
          type: string
          format: date-time
      required:
      - player_id
      - name
      - bot_account
      - created_at
    BlockPage:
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
            $ref: '#/components/schemas/Block'
      required:
      - next
      - previous
      - results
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
          description: One of `easy`, `normal`, `strong`, `expert`, or a newer value.
          x-extensible-enum:
          - easy
          - normal
          - strong
          - expert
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
      - expert
    BotMark:
      type: object
      properties:
        password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - password
      additionalProperties: false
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
    Chat:
      type: object
      properties:
        open:
          type: boolean
          description: 'Whether a message can be sent: someone else is there, in time.'
        free_text:
          type: boolean
          description: False at a public table, which has only the phrases.
        max_length:
          type: integer
          description: Of a text, in Unicode code points.
        phrases:
          type: array
          items:
            $ref: '#/components/schemas/Phrase'
        muted:
          type: boolean
          description: The caller has muted the whole table.
        unread:
          type: integer
        latest_unread:
          allOf:
          - $ref: '#/components/schemas/ChatMessage'
          nullable: true
          type: object
        people:
          type: array
          items:
            $ref: '#/components/schemas/ChatPerson'
          description: The others at the table, and those who wrote and then got up.
      required:
      - open
      - free_text
      - max_length
      - phrases
      - muted
      - unread
      - latest_unread
      - people
    ChatChange:
      type: object
      properties:
        muted:
          type: boolean
          description: Hide the others' messages at this table.
        read_up_to:
          type: string
          format: uuid
          description: Mark the message with this id as read, and all before it.
      additionalProperties: false
    ChatMessage:
      type: object
      properties:
        id:
          type: string
          format: uuid
        game_id:
          type: string
          format: uuid
        player_id:
          type: string
          format: uuid
          description: The sender.
        name:
          type: string
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
        phrase:
          type: string
          nullable: true
          description: The key of a set phrase, or null for free text.
        text:
          type: string
          description: Plain text, never markup. A phrase comes in the reader's language.
        created_at:
          type: string
          format: date-time
      required:
      - id
      - game_id
      - player_id
      - name
      - bot_account
      - phrase
      - text
      - created_at
    ChatMessagePage:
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
            $ref: '#/components/schemas/ChatMessage'
      required:
      - next
      - previous
      - results
    ChatPerson:
      type: object
      properties:
        player_id:
          type: string
          format: uuid
        name:
          type: string
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
        muted:
          type: boolean
          description: By the caller.
        blocked:
          type: boolean
          description: By the caller. Nobody learns who has blocked them.
      required:
      - player_id
      - name
      - bot_account
      - muted
      - blocked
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
    ClockOffer:
      type: object
      properties:
        move_number:
          type: integer
          description: The number to quote when starting the clock.
        silent_since:
          type: string
          format: date-time
          description: The time of the last move, or of the start.
        seconds:
          type: integer
          description: How long the player to move would get.
      required:
      - move_number
      - silent_since
      - seconds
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
    CodeToFind:
      type: object
      properties:
        code:
          type: string
          description: The tournament's `join_code`, in any case. A link or a message
            that holds it will do.
          minLength: 1
          maxLength: 2000
      required:
      - code
      additionalProperties: false
    ComparedRound:
      type: object
      properties:
        round:
          type: integer
        cards:
          type: integer
        trump:
          $ref: '#/components/schemas/Trump'
        first_move:
          type: integer
          description: The position in which it begins, in any table's replay.
        least:
          type: integer
          description: What it scores for an unfinished entry that did not finish
            it.
        own:
          allOf:
          - $ref: '#/components/schemas/RoundOutcome'
          nullable: true
          type: object
          description: Null where that table did not finish the round.
        other:
          allOf:
          - $ref: '#/components/schemas/RoundOutcome'
          nullable: true
          type: object
        par:
          allOf:
          - $ref: '#/components/schemas/RoundOutcome'
          nullable: true
          type: object
        parted:
          allOf:
          - $ref: '#/components/schemas/Parting'
          nullable: true
          type: object
          description: Null if the two played alike, or one did not play.
        field:
          allOf:
          - $ref: '#/components/schemas/FieldRound'
          nullable: true
          type: object
      required:
      - round
      - cards
      - trump
      - first_move
      - least
      - own
      - other
      - par
      - parted
      - field
    ComparedTable:
      type: object
      properties:
        game_id:
          type: string
          format: uuid
          description: It has a replay if its status is `finished`.
        player_id:
          type: string
          format: uuid
          nullable: true
          description: Null for par.
        name:
          type: string
          nullable: true
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
        status:
          type: string
          description: One of `playing`, `finished`, `unfinished`, or a newer value.
          x-extensible-enum:
          - playing
          - finished
          - unfinished
        total:
          type: integer
          nullable: true
      required:
      - game_id
      - player_id
      - name
      - bot_account
      - status
      - total
    Comparison:
      type: object
      properties:
        own:
          allOf:
          - $ref: '#/components/schemas/ComparedTable'
          nullable: true
          type: object
          description: Null if the caller did not enter.
        other:
          $ref: '#/components/schemas/ComparedTable'
        par:
          $ref: '#/components/schemas/ComparedTable'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/ComparedRound'
      required:
      - own
      - other
      - par
      - rounds
    Contact:
      type: object
      properties:
        player_id:
          type: string
          format: uuid
        name:
          type: string
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
        last_game_at:
          type: string
          format: date-time
          nullable: true
          description: When their latest game together was set up.
        clubs:
          type: array
          items:
            $ref: '#/components/schemas/SharedClub'
          description: Those of which both are members.
      required:
      - player_id
      - name
      - bot_account
      - last_game_at
      - clubs
    ContactPage:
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
            $ref: '#/components/schemas/Contact'
      required:
      - next
      - previous
      - results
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
          maxItems: 1000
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
    DailyTournament:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          description: It may be empty.
        day:
          type: string
          format: date
          nullable: true
          description: Of a daily tournament, in UTC. Null for any other.
        status:
          type: string
          description: One of `open`, `closing`, `closed`, or a newer value.
          x-extensible-enum:
          - open
          - closing
          - closed
        creator_name:
          type: string
          nullable: true
        creator_bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
        club_id:
          type: string
          format: uuid
          nullable: true
          description: Only its members may enter.
        season:
          allOf:
          - $ref: '#/components/schemas/TournamentSeason'
          nullable: true
          type: object
          description: Where it counts, if the caller may read that.
        join_code:
          type: string
          nullable: true
          description: Null for a daily tournament, which needs none.
        seats:
          type: integer
        bot:
          type: string
          description: The level of every entrant's opponents.
          x-extensible-enum:
          - easy
          - normal
          - strong
          - expert
        rules:
          $ref: '#/components/schemas/Rules'
        hand_sizes:
          type: array
          items:
            type: integer
        created_at:
          type: string
          format: date-time
        closes_at:
          type: string
          format: date-time
          description: Nobody can enter after this.
        finish_by:
          type: string
          format: date-time
          description: A table that is still being played then ends unfinished.
        entered:
          type: integer
          description: The people who have entered, without bot accounts.
        ranked:
          type: integer
          description: Those of them whose table has ended.
        par:
          type: integer
          nullable: true
          description: What `strong` scored in the entrants' seat, once it has played.
        entry:
          allOf:
          - $ref: '#/components/schemas/OwnEntry'
          nullable: true
          type: object
          description: The caller's.
        can_enter:
          type: boolean
          description: Whether the caller can open a new table, once logged in.
        can_manage:
          type: boolean
          description: Whether the caller may change, close or delete it.
        can_compare:
          type: boolean
          description: Whether the caller may see the deals and the others' tables.
        streak:
          type: integer
          description: The days in a row that the caller finished, to today or yesterday.
        yesterday:
          allOf:
          - $ref: '#/components/schemas/Yesterday'
          nullable: true
          type: object
          description: Null if nobody asked for that day's.
      required:
      - id
      - name
      - day
      - status
      - creator_name
      - creator_bot_account
      - club_id
      - season
      - join_code
      - seats
      - bot
      - rules
      - hand_sizes
      - created_at
      - closes_at
      - finish_by
      - entered
      - ranked
      - par
      - entry
      - can_enter
      - can_manage
      - can_compare
      - streak
      - yesterday
    DeadlineExtended:
      type: object
      description: The turn has a new deadline. It is an earlier one if the player
        has come back early.
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        paused_until:
          type: string
          format: date-time
          description: The player is away, so their clock runs from then. Left out
            if not.
        type:
          type: string
          enum:
          - deadline_extended
        deadline:
          type: string
          format: date-time
        started_by:
          type: integer
          description: The seat that started a clock where there was none.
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
    Device:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
          description: One of `webpush`, `fcm`, or a newer value.
          x-extensible-enum:
          - webpush
          - fcm
        name:
          type: string
        current:
          type: boolean
          description: It was registered with this request's token or cookie.
        reachable:
          type: boolean
          description: False while the server is not set up for its service.
        created_at:
          type: string
          format: date-time
        last_sent_at:
          type: string
          format: date-time
          nullable: true
          description: When its service last took a message.
      required:
      - id
      - kind
      - name
      - current
      - reachable
      - created_at
      - last_sent_at
    DevicePage:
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
            $ref: '#/components/schemas/Device'
      required:
      - next
      - previous
      - results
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
    EndedItem:
      type: object
      description: The game is over, and its last event has been sent.
      properties:
        type:
          type: string
          enum:
          - ended
        game_id:
          type: string
          format: uuid
      required:
      - type
      - game_id
    Entrant:
      type: object
      properties:
        player_id:
          type: string
          format: uuid
        name:
          type: string
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
        total:
          type: integer
        rank:
          type: integer
          description: Equal totals share one. People and bot accounts are ranked
            apart.
        finished:
          type: boolean
          description: Otherwise each round not finished has scored the least possible.
        game_id:
          type: string
          format: uuid
          nullable: true
          description: Null while the deals are hidden from the caller.
        accuracy:
          allOf:
          - $ref: '#/components/schemas/Accuracy'
          nullable: true
          type: object
          description: Null until a finished table has been reviewed.
      required:
      - player_id
      - name
      - bot_account
      - total
      - rank
      - finished
      - game_id
      - accuracy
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
        | `account_in_use` | Only an unused account can be marked as a bot's. |  |
        | `bot_account` | A bot account cannot take over a person's results. |  |
        | `account_deleted` | A player's account has just been deleted. |  |
        | `unknown_push_service` | The server may not send to that endpoint. |  |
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
        | `cannot_invite` | The person is not one of the caller's contacts. | player_id |
        | `too_many_invitations` | The table holds no more invitations. | most |
        | `seats_reserved` | The free seats are kept for people who are invited. |  |
        | `blocked` | A block keeps the caller and someone at this public table apart. |  |
        | `too_many_blocks` | The caller has blocked too many people. | most |
        | `away_too_long` | The allowance for being away is too small. | seconds_left |
        | `no_clock_to_start` | The game has a clock, or no other person is to move. |  |
        | `tournament_closed` | The tournament takes no more entries or changes. |  |
        | `deals_hidden` | The caller has not finished, and the tournament has not closed. |  |
        | `not_creator` | This is for whoever runs the tournament. |  |
        | `has_entries` | Someone has entered the tournament. |  |
        | `rounds_are_fixed` | A tournament's table cannot stop early or go on. |  |
        | `phrases_only` | A public table has only set phrases. |  |
        | `chat_closed` | The game ended too long ago, or nobody else is at the table. |  |
        | `too_many_messages` | The caller can send no more at this table. | most |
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
        | `history_full` | The game's history holds no more changes. |  |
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
        | `backup_failed` | The server could not make a backup. |  |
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
      - account_in_use
      - bot_account
      - account_deleted
      - unknown_push_service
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
      - cannot_invite
      - too_many_invitations
      - seats_reserved
      - blocked
      - too_many_blocks
      - away_too_long
      - no_clock_to_start
      - tournament_closed
      - deals_hidden
      - not_creator
      - has_entries
      - rounds_are_fixed
      - phrases_only
      - chat_closed
      - too_many_messages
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
      - history_full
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
      - backup_failed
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
      - $ref: '#/components/schemas/InvitationsChanged'
      - $ref: '#/components/schemas/GameSuspended'
      - $ref: '#/components/schemas/GameResumed'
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
          invitations_changed: '#/components/schemas/InvitationsChanged'
          game_suspended: '#/components/schemas/GameSuspended'
          game_resumed: '#/components/schemas/GameResumed'
    EventItem:
      type: object
      properties:
        type:
          type: string
          enum:
          - event
        game_id:
          type: string
          format: uuid
        event:
          $ref: '#/components/schemas/Event'
      required:
      - type
      - game_id
      - event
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
    FieldRound:
      type: object
      description: Of the people with a result who finished this round.
      properties:
        entries:
          type: integer
        made:
          type: integer
          description: How many made their bid.
        average:
          type: number
          format: double
        best:
          type: integer
      required:
      - entries
      - made
      - average
      - best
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
    GameAccuracy:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatAccuracy'
          description: Those of people, unless their account is deleted.
      required:
      - seats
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
            `lapsed`, `tournament_closed`, or a newer value.
          x-extensible-enum:
          - host
          - abandoned
          - expired
          - scorer
          - voided
          - lapsed
          - tournament_closed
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
    GameInvitation:
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        inviter_id:
          type: string
          format: uuid
        inviter_name:
          type: string
        inviter_bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
        created_at:
          type: string
          format: date-time
        declined:
          type: boolean
        status:
          allOf:
          - $ref: '#/components/schemas/GameStatus'
          description: The game's.
        game:
          allOf:
          - $ref: '#/components/schemas/GameSummary'
          nullable: true
          type: object
          description: Null once it has started or was cancelled.
      required:
      - game_id
      - inviter_id
      - inviter_name
      - inviter_bot_account
      - created_at
      - declined
      - status
      - game
    GameInvitationPage:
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
            $ref: '#/components/schemas/GameInvitation'
      required:
      - next
      - previous
      - results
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
          description: 'It counts for nothing: its club says so, nobody played it,
            or it is a second entry.'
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
    GameResumed:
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
          - game_resumed
      required:
      - seq
      - at
      - type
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
        judged:
          type: integer
          description: How many of `moves` had an alternative. Only those can be mistakes.
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/RatedMove'
          description: At most 5, costliest first.
        accuracy:
          allOf:
          - $ref: '#/components/schemas/Accuracy'
          nullable: true
          type: object
          description: Null until done.
      required:
      - status
      - progress
      - seat
      - moves
      - judged
      - mistakes
      - accuracy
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
          description: 'It counts for nothing: its club says so, nobody played it,
            or it is a second entry.'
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
        wait_when_away:
          type: boolean
          description: With every person away, the bots do not play on.
        rematch_of:
          type: string
          format: uuid
          nullable: true
        tournament_id:
          type: string
          format: uuid
          nullable: true
          description: The tournament in which this is an entrant's table.
        created_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
          nullable: true
          description: When a waiting game is cancelled.
        paused_until:
          type: string
          format: date-time
          nullable: true
          description: The player to move is or was away, so their clock runs from
            then.
        lapses_at:
          type: string
          format: date-time
          nullable: true
          description: Every person is away. Unless one returns, the game is cancelled
            then.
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
        tournament_name:
          type: string
          nullable: true
          description: It may be empty. Null outside a tournament.
        tournament_day:
          type: string
          format: date
          nullable: true
          description: Of a daily tournament.
        my_seat:
          type: integer
          nullable: true
        my_turn:
          type: boolean
          description: False if the server is about to play the caller's card.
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
      - wait_when_away
      - rematch_of
      - tournament_id
      - created_at
      - expires_at
      - paused_until
      - lapses_at
      - round_number
      - round_count
      - turn
      - deadline
      - tournament_name
      - tournament_day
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
    GameSuspended:
      type: object
      description: Every person is away, so the bots wait.
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - game_suspended
        lapses_at:
          type: string
          format: date-time
      required:
      - seq
      - at
      - type
      - lapses_at
    GameToCount:
      type: object
      properties:
        game_id:
          type: string
          format: uuid
          description: One that the caller played or scored.
        code:
          type: string
          description: Or the `join_code` of anyone's game. A link or a message that
            holds it will do.
          minLength: 1
          maxLength: 2000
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
          description: 'It counts for nothing: its club says so, nobody played it,
            or it is a second entry.'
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
        wait_when_away:
          type: boolean
          description: With every person away, the bots do not play on.
        rematch_of:
          type: string
          format: uuid
          nullable: true
        tournament_id:
          type: string
          format: uuid
          nullable: true
          description: The tournament in which this is an entrant's table.
        created_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
          nullable: true
          description: When a waiting game is cancelled.
        paused_until:
          type: string
          format: date-time
          nullable: true
          description: The player to move is or was away, so their clock runs from
            then.
        lapses_at:
          type: string
          format: date-time
          nullable: true
          description: Every person is away. Unless one returns, the game is cancelled
            then.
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
      - wait_when_away
      - rematch_of
      - tournament_id
      - created_at
      - expires_at
      - paused_until
      - lapses_at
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
          bot_account: false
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
          bot_account: false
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
          bot_account: false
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
        wait_when_away: false
        rematch_of: null
        tournament_id: null
        paused_until: null
        lapses_at: null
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
          next_card: null
          last_seen: 11
    GivenAway:
      type: object
      properties:
        points:
          type: number
          format: double
          nullable: true
          description: A round, scaled to Belgian scoring. Lower is better. Null without
            rounds.
        error:
          type: number
          format: double
          nullable: true
          description: The standard error of `points`. Null below two rounds.
        decisions:
          type: integer
          description: The player's own moves that had an alternative.
      required:
      - points
      - error
      - decisions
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
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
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
      - bot_account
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
    InvitableBot:
      type: object
      properties:
        player_id:
          type: string
          format: uuid
        name:
          type: string
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
        created_at:
          type: string
          format: date-time
          description: Names are not unique. This tells namesakes apart.
      required:
      - player_id
      - name
      - bot_account
      - created_at
    InvitableBotPage:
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
            $ref: '#/components/schemas/InvitableBot'
      required:
      - next
      - previous
      - results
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
          maxLength: 2000
      required:
      - token
      additionalProperties: false
    InvitationNotice:
      type: object
      properties:
        type:
          type: string
          enum:
          - invitation
        game_id:
          type: string
          format: uuid
      required:
      - type
      - game_id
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
          description: An invitation's link, or the `token` in it.
          minLength: 1
          maxLength: 2000
        member_id:
          type: string
          format: uuid
          description: The name that the caller picks, where the link allows it.
      required:
      - token
      additionalProperties: false
    InvitationsChanged:
      type: object
      description: Someone was invited, has declined or is invited no more. It changes
        nothing in the view.
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          enum:
          - invitations_changed
      required:
      - seq
      - at
      - type
    InvitedRoleChoice:
      type: string
      enum:
      - member
      - organiser
    Invitee:
      type: object
      properties:
        player_id:
          type: string
          format: uuid
        name:
          type: string
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
        declined:
          type: boolean
      required:
      - player_id
      - name
      - bot_account
      - declined
    Invitees:
      type: object
      properties:
        invited:
          type: array
          items:
            $ref: '#/components/schemas/Invitee'
          description: Those who were asked and have not taken a seat.
      required:
      - invited
    JoinCode:
      type: object
      properties:
        code:
          type: string
          description: The game's `join_code`, in any case. A link or a message that
            holds it will do.
          minLength: 1
          maxLength: 2000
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
        tournament:
          allOf:
          - $ref: '#/components/schemas/ResultTournament'
          nullable: true
          type: object
          description: If the game is the sheet of a tournament's totals.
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
      - tournament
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
        next_card:
          type: string
          pattern: ^[2-9TJQKA][CDHS]$
          nullable: true
          description: The card that the viewer has chosen in advance.
        last_seen:
          type: integer
          description: The last `seq` that the viewer has marked as seen.
      required:
      - legal_bids
      - legal_cards
      - seat
      - hand
      - next_card
      - last_seen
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
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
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
      - bot_account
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
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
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
      - bot_account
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
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
      required:
      - member_id
      - player_id
      - name
      - bot_account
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
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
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
      - bot_account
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
    MessageNotice:
      type: object
      properties:
        type:
          type: string
          enum:
          - message
        game_id:
          type: string
          format: uuid
        message_id:
          type: string
          format: uuid
      required:
      - type
      - game_id
      - message_id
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
    MutedPerson:
      type: object
      properties:
        player_id:
          type: string
          format: uuid
        name:
          type: string
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
        created_at:
          type: string
          format: date-time
      required:
      - player_id
      - name
      - bot_account
      - created_at
    MutedPersonPage:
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
            $ref: '#/components/schemas/MutedPerson'
      required:
      - next
      - previous
      - results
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
    NewDevice:
      type: object
      properties:
        kind:
          enum:
          - webpush
          - fcm
          type: string
        endpoint:
          type: string
          description: For `webpush`.
          minLength: 1
          maxLength: 2000
        keys:
          allOf:
          - $ref: '#/components/schemas/SubscriptionKeys'
          description: For `webpush`.
        token:
          type: string
          description: 'For `fcm`: the app''s registration token.'
          minLength: 1
          maxLength: 2000
        name:
          type: string
          description: What the list of devices calls it.
          minLength: 1
          maxLength: 64
      required:
      - kind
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
        wait_when_away:
          type: boolean
          description: With every person away, the game waits for 7 days and is then
            cancelled. Otherwise the bots play it out. By default `false`.
        invite:
          type: array
          items:
            type: string
            format: uuid
          description: The ids of players to invite, from `me/contacts/` or `bot-accounts/`.
          maxItems: 50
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
    NewInvitations:
      type: object
      properties:
        invite:
          type: array
          items:
            type: string
            format: uuid
          description: The ids of players to invite, from `me/contacts/` or `bot-accounts/`.
          maxItems: 50
      required:
      - invite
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
    NewMessage:
      type: object
      properties:
        phrase:
          type: string
          description: One of `hello`, `good_luck`, `nice_one`, `oops`, `so_close`,
            `thanks`, `sorry_to_keep_you`, `back_soon`, `have_to_go`, `well_played`,
            `another_game`, or a newer value.
          x-extensible-enum:
          - hello
          - good_luck
          - nice_one
          - oops
          - so_close
          - thanks
          - sorry_to_keep_you
          - back_soon
          - have_to_go
          - well_played
          - another_game
        text:
          type: string
          description: Instead of a phrase, at a private table. Line breaks become
            spaces.
          minLength: 1
          maxLength: 300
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
    NewReport:
      type: object
      properties:
        player_id:
          type: string
          format: uuid
        game_id:
          type: string
          format: uuid
          description: A table that they shared with the caller, or invited the caller
            to.
        reason:
          type: string
          description: One of `abuse`, `spam`, `name`, `cheating`, `other`, or a newer
            value.
          x-extensible-enum:
          - abuse
          - spam
          - name
          - cheating
          - other
        note:
          type: string
          maxLength: 1000
      required:
      - game_id
      - player_id
      - reason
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
          description: Or the `join_code` of anyone's game. A link or a message that
            holds it will do.
          minLength: 1
          maxLength: 2000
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
    NewTournament:
      type: object
      properties:
        name:
          type: string
          maxLength: 64
        closes_at:
          type: string
          format: date-time
          description: Within 90 days. At first, in 7.
        seats:
          type: integer
          maximum: 12
          minimum: 2
        rules:
          $ref: '#/components/schemas/RuleOptions'
        bot:
          allOf:
          - $ref: '#/components/schemas/BotLevelChoice'
          description: The level of every entrant's opponents. By default `"strong"`.
        season:
          type: string
          format: uuid
          nullable: true
          description: 'For an organiser: a season in which it counts. Only its club''s
            members enter, and without `rules` they play by the league''s.'
      required:
      - seats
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
            - invitations_changed
            - game_suspended
            - game_resumed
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
            - invitation
            - message
      required:
      - type
    NewerStreamItem:
      type: object
      description: An item of a type that a later version added. Skip it.
      properties:
        type:
          type: string
          not:
            enum:
            - opened
            - event
            - notice
            - ended
            - access_changed
            - refused
      required:
      - type
    NextCard:
      type: object
      properties:
        move_number:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The `move_number` of the view being answered.
        card:
          type: string
          nullable: true
          description: Without one, the choice is taken back.
          minLength: 1
      required:
      - move_number
      additionalProperties: false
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
      - $ref: '#/components/schemas/InvitationNotice'
      - $ref: '#/components/schemas/MessageNotice'
      - $ref: '#/components/schemas/NewerNotice'
      discriminator:
        propertyName: type
        mapping:
          your_turn: '#/components/schemas/YourTurnNotice'
          game_started: '#/components/schemas/GameStartedNotice'
          game_finished: '#/components/schemas/GameFinishedNotice'
          game_cancelled: '#/components/schemas/GameCancelledNotice'
          invitation: '#/components/schemas/InvitationNotice'
          message: '#/components/schemas/MessageNotice'
    NoticeItem:
      type: object
      properties:
        type:
          type: string
          enum:
          - notice
        notices_after:
          type: string
          description: Send the latest as `notices_after` when you reconnect.
        notice:
          $ref: '#/components/schemas/Notice'
      required:
      - type
      - notices_after
      - notice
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
    OpenedItem:
      type: object
      description: The first item of every connection.
      properties:
        type:
          type: string
          enum:
          - opened
        player_id:
          type: string
          format: uuid
          nullable: true
          description: The caller, or null for an anonymous watcher.
        notices_after:
          type: string
          nullable: true
          description: Send the latest as `notices_after` when you reconnect.
      required:
      - type
      - player_id
      - notices_after
    OptionalJoinCode:
      type: object
      properties:
        code:
          type: string
          nullable: true
          description: The game's `join_code`. None for a public or your club's game,
            or if invited. A link or a message that holds it will do.
          maxLength: 2000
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
    OwnEntry:
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        status:
          type: string
          description: One of `playing`, `finished`, `unfinished`, or a newer value.
          x-extensible-enum:
          - playing
          - finished
          - unfinished
        total:
          type: integer
          nullable: true
          description: Null while it is being played.
        rank:
          type: integer
          nullable: true
      required:
      - game_id
      - status
      - total
      - rank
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
    Par:
      type: object
      description: What the `strong` bot scored in the entrants' seat.
      properties:
        total:
          type: integer
        game_id:
          type: string
          format: uuid
          nullable: true
          description: Null while the deals are hidden from the caller.
      required:
      - total
      - game_id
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
          description: Of a round or a seat. For `adjustments`, where in the list
            `after` has replaced `before`; null if those are the whole list, as they
            always are up to 10 of them.
        before:
          description: Any JSON value. Null if the part was not there.
        after:
          description: Any JSON value. Null if the part was removed.
      required:
      - part
      - number
      - before
      - after
    Parting:
      type: object
      description: The first move of a round that differs between the two tables.
      properties:
        move_number:
          type: integer
          description: The position before it, in both replays.
        seat:
          type: integer
          description: The entrants', unless a bot reacted to an earlier round.
        own:
          $ref: '#/components/schemas/PartingMove'
        other:
          $ref: '#/components/schemas/PartingMove'
      required:
      - move_number
      - seat
      - own
      - other
    PartingMove:
      type: object
      description: A bid or a card.
      properties:
        bid:
          type: integer
        card:
          type: string
          pattern: ^[2-9TJQKA][CDHS]$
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
    Period:
      type: object
      properties:
        played_from:
          type: string
          format: date
          description: Inclusive.
        played_to:
          type: string
          format: date
          description: Inclusive.
        kind:
          enum:
          - online
          - paper
          type: string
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
    Phrase:
      type: object
      properties:
        key:
          type: string
          description: One of `hello`, `good_luck`, `nice_one`, `oops`, `so_close`,
            `thanks`, `sorry_to_keep_you`, `back_soon`, `have_to_go`, `well_played`,
            `another_game`, or a newer value.
          x-extensible-enum:
          - hello
          - good_luck
          - nice_one
          - oops
          - so_close
          - thanks
          - sorry_to_keep_you
          - back_soon
          - have_to_go
          - well_played
          - another_game
        text:
          type: string
      required:
      - key
      - text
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
          description: One of `easy`, `normal`, `strong`, `expert`, or a newer value.
          x-extensible-enum:
          - easy
          - normal
          - strong
          - expert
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
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
      required:
      - seq
      - at
      - type
      - seat
      - player_id
      - name
      - bot_account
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
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
      required:
      - id
      - name
      - bot_account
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
    PlayerReport:
      type: object
      properties:
        id:
          type: string
          format: uuid
        player_id:
          type: string
          format: uuid
        game_id:
          type: string
          format: uuid
          nullable: true
        reason:
          type: string
          description: One of `abuse`, `spam`, `name`, `cheating`, `other`, or a newer
            value.
          x-extensible-enum:
          - abuse
          - spam
          - name
          - cheating
          - other
        note:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - id
      - player_id
      - game_id
      - reason
      - note
      - created_at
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
    PlayingEntrant:
      type: object
      properties:
        player_id:
          type: string
          format: uuid
        name:
          type: string
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
      required:
      - player_id
      - name
      - bot_account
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
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
        email:
          type: string
        email_confirmed:
          type: boolean
        turn_mails:
          type: boolean
        result_mails:
          type: boolean
        language:
          type: string
          description: 'Of mail and push messages: `en`, `nl`, `fr`, or one added
            later.'
        auto_play:
          type: boolean
          description: The server plays the caller's only legal card.
        rematch_offers:
          type: boolean
          description: A rematch invites the caller, and never seats them.
      required:
      - id
      - name
      - generated_name
      - username
      - guest
      - bot_account
      - email
      - email_confirmed
      - turn_mails
      - result_mails
      - language
      - auto_play
      - rematch_offers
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
          description: Mail about your turn in a slow game, and invitations to one.
        result_mails:
          type: boolean
          description: Mail when a club's result is entered in your name, or disputed.
        auto_play:
          type: boolean
          description: Have your only legal card played, after a few seconds.
        rematch_offers:
          type: boolean
          description: Be invited to a rematch, and never seated in one unasked.
        language:
          type: string
          description: 'Of mail and push messages: `en`, `nl` or `fr`. A region is
            dropped. At first it is the language of the request that made the account.'
          minLength: 1
      additionalProperties: false
    PushSettings:
      type: object
      properties:
        public_key:
          type: string
          description: 'The server''s VAPID key: a browser''s `applicationServerKey`.'
        fcm:
          type: boolean
          description: Whether the server is set up to send through FCM.
        your_turn:
          type: boolean
        time_running_out:
          type: boolean
        invitation:
          type: boolean
        result:
          type: boolean
        quiet_hours:
          type: boolean
        quiet_start:
          type: string
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$
          example: '19:30:00'
        quiet_end:
          type: string
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$
          example: '19:30:00'
        time_zone:
          type: string
      required:
      - public_key
      - fcm
      - your_turn
      - time_running_out
      - invitation
      - result
      - quiet_hours
      - quiet_start
      - quiet_end
      - time_zone
    PushSettingsChange:
      type: object
      properties:
        your_turn:
          type: boolean
        time_running_out:
          type: boolean
        invitation:
          type: boolean
        result:
          type: boolean
        quiet_hours:
          type: boolean
          description: Hold messages during the quiet hours.
        quiet_start:
          type: string
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$
          example: '19:30:00'
        quiet_end:
          type: string
          description: If it is before `quiet_start`, it is on the next day.
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$
          example: '19:30:00'
        time_zone:
          type: string
          description: 'Of the quiet hours: an IANA name, as `Europe/Brussels`. At
            first, UTC.'
          minLength: 1
          maxLength: 64
      additionalProperties: false
    PushTest:
      type: object
      properties:
        devices:
          type: integer
          description: How many devices the message is on its way to.
      required:
      - devices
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
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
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
      - bot_account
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
    RefusedItem:
      type: object
      description: What the game's own stream, or `me/stream/`, would have been refused
        with.
      properties:
        type:
          type: string
          enum:
          - refused
        game_id:
          type: string
          format: uuid
          description: Absent if it is the notices that are refused.
        status:
          type: integer
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Error'
      required:
      - type
      - status
      - errors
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
    Rematch:
      type: object
      properties:
        offer:
          type: boolean
          description: Invite the other people instead of seating them. By default
            `false`.
      additionalProperties: false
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
    RequestedReviews:
      type: object
      properties:
        requested:
          type: integer
          description: Games, at most 10.
        games_unreviewed:
          type: integer
          description: How many are left for another request.
      required:
      - requested
      - games_unreviewed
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
        tournament:
          allOf:
          - $ref: '#/components/schemas/ResultTournament'
          nullable: true
          type: object
          description: If the game is the sheet of a tournament's totals.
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
      - tournament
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
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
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
      - bot_account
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
    ResultTournament:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          description: It may be empty.
        can_open:
          type: boolean
          description: Whether the caller may read it without its code.
      required:
      - id
      - name
      - can_open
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
    RoundOutcome:
      type: object
      properties:
        bid:
          type: integer
        tricks_won:
          type: integer
        score:
          type: integer
      required:
      - bid
      - tricks_won
      - score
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
        turns:
          type: integer
          description: The bids and cards in an online game, for all seats together.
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
      - turns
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
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
        started_it:
          type: boolean
        removable:
          type: boolean
          description: Whether the caller may remove them.
      required:
      - id
      - name
      - bot_account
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
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
        bot:
          type: string
          description: One of `easy`, `normal`, `strong`, `expert`, or a newer value.
          x-extensible-enum:
          - easy
          - normal
          - strong
          - expert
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
      - bot_account
      - bot
      - bot_name
      - absent
      - total
      - place
      - forfeited
      - earned_place
    SeatAccuracy:
      type: object
      properties:
        seat:
          type: integer
        status:
          type: string
          description: One of `not_requested`, `working`, `done`, `failed`, or a newer
            value.
          x-extensible-enum:
          - not_requested
          - working
          - done
          - failed
        progress:
          type: integer
          description: In percent.
        accuracy:
          allOf:
          - $ref: '#/components/schemas/Accuracy'
          nullable: true
          type: object
          description: Null until done.
      required:
      - seat
      - status
      - progress
      - accuracy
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
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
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
      - bot_account
      - total
      - member_id
      - written
      - needs_confirming
    Seen:
      type: object
      properties:
        seq:
          type: integer
          minimum: 0
          description: The last event that the person has looked at.
      required:
      - seq
      additionalProperties: false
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
    ServerPart:
      type: object
      properties:
        name:
          type: string
          description: One of `redis`, `beat`, `turns`, `jobs`, `mail`, `push`, `backups`,
            or a newer value.
          x-extensible-enum:
          - redis
          - beat
          - turns
          - jobs
          - mail
          - push
          - backups
        title:
          type: string
        state:
          type: string
          description: One of `ok`, `problem`, `unknown`, `off`, or a newer value.
          x-extensible-enum:
          - ok
          - problem
          - unknown
          - 'off'
        summary:
          type: string
          description: For people. Commands and paths stand between backticks.
        advice:
          type: string
          description: What to do, in the same form. It may be empty.
      required:
      - name
      - title
      - state
      - summary
      - advice
    ServerStatus:
      type: object
      properties:
        well:
          type: boolean
          description: No part's state is `problem`.
        parts:
          type: array
          items:
            $ref: '#/components/schemas/ServerPart'
      required:
      - well
      - parts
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
    SharedClub:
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
        tournament:
          allOf:
          - $ref: '#/components/schemas/ResultTournament'
          nullable: true
          type: object
          description: The one whose totals this sheet holds.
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
      - tournament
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
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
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
      - bot_account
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
        accuracy:
          $ref: '#/components/schemas/AccuracyHistory'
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
      - accuracy
    StreamItem:
      oneOf:
      - $ref: '#/components/schemas/OpenedItem'
      - $ref: '#/components/schemas/EventItem'
      - $ref: '#/components/schemas/NoticeItem'
      - $ref: '#/components/schemas/EndedItem'
      - $ref: '#/components/schemas/AccessChangedItem'
      - $ref: '#/components/schemas/RefusedItem'
      - $ref: '#/components/schemas/NewerStreamItem'
      discriminator:
        propertyName: type
        mapping:
          opened: '#/components/schemas/OpenedItem'
          event: '#/components/schemas/EventItem'
          notice: '#/components/schemas/NoticeItem'
          ended: '#/components/schemas/EndedItem'
          access_changed: '#/components/schemas/AccessChangedItem'
          refused: '#/components/schemas/RefusedItem'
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
    SubscriptionKeys:
      type: object
      properties:
        p256dh:
          type: string
          description: The browser's public key, in base64url.
          minLength: 1
          maxLength: 100
        auth:
          type: string
          description: Its authentication secret, in base64url.
          minLength: 1
          maxLength: 30
      required:
      - auth
      - p256dh
      additionalProperties: false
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
    TestMail:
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
    Tournament:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          description: It may be empty.
        day:
          type: string
          format: date
          nullable: true
          description: Of a daily tournament, in UTC. Null for any other.
        status:
          type: string
          description: One of `open`, `closing`, `closed`, or a newer value.
          x-extensible-enum:
          - open
          - closing
          - closed
        creator_name:
          type: string
          nullable: true
        creator_bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
        club_id:
          type: string
          format: uuid
          nullable: true
          description: Only its members may enter.
        season:
          allOf:
          - $ref: '#/components/schemas/TournamentSeason'
          nullable: true
          type: object
          description: Where it counts, if the caller may read that.
        join_code:
          type: string
          nullable: true
          description: Null for a daily tournament, which needs none.
        seats:
          type: integer
        bot:
          type: string
          description: The level of every entrant's opponents.
          x-extensible-enum:
          - easy
          - normal
          - strong
          - expert
        rules:
          $ref: '#/components/schemas/Rules'
        hand_sizes:
          type: array
          items:
            type: integer
        created_at:
          type: string
          format: date-time
        closes_at:
          type: string
          format: date-time
          description: Nobody can enter after this.
        finish_by:
          type: string
          format: date-time
          description: A table that is still being played then ends unfinished.
        entered:
          type: integer
          description: The people who have entered, without bot accounts.
        ranked:
          type: integer
          description: Those of them whose table has ended.
        par:
          type: integer
          nullable: true
          description: What `strong` scored in the entrants' seat, once it has played.
        entry:
          allOf:
          - $ref: '#/components/schemas/OwnEntry'
          nullable: true
          type: object
          description: The caller's.
        can_enter:
          type: boolean
          description: Whether the caller can open a new table, once logged in.
        can_manage:
          type: boolean
          description: Whether the caller may change, close or delete it.
        can_compare:
          type: boolean
          description: Whether the caller may see the deals and the others' tables.
      required:
      - id
      - name
      - day
      - status
      - creator_name
      - creator_bot_account
      - club_id
      - season
      - join_code
      - seats
      - bot
      - rules
      - hand_sizes
      - created_at
      - closes_at
      - finish_by
      - entered
      - ranked
      - par
      - entry
      - can_enter
      - can_manage
      - can_compare
    TournamentChange:
      type: object
      properties:
        name:
          type: string
          maxLength: 64
        closes_at:
          type: string
          format: date-time
          description: Within 90 days. At first, in 7.
      additionalProperties: false
    TournamentCode:
      type: object
      properties:
        code:
          type: string
          description: Its `join_code`, unless it is daily, your own or your club's.
            A link or a message that holds it will do.
          maxLength: 2000
      additionalProperties: false
    TournamentLeague:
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
    TournamentPage:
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
            $ref: '#/components/schemas/Tournament'
      required:
      - next
      - previous
      - results
    TournamentSeason:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        league:
          $ref: '#/components/schemas/TournamentLeague'
        voided:
          type: boolean
        void_reason:
          type: string
          description: Empty for those outside the club.
        too_few_players:
          type: boolean
          description: It closed with fewer than two members, and does not count.
        game_id:
          type: string
          format: uuid
          nullable: true
          description: 'Its result''s: a sheet of totals, written when it closes.'
      required:
      - id
      - name
      - league
      - voided
      - void_reason
      - too_few_players
      - game_id
    TournamentStandings:
      type: object
      properties:
        final:
          type: boolean
          description: The tournament has closed.
        count:
          type: integer
          description: The people with a result, also beyond `limit`.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
          description: The people whose table has ended, best first.
        bot_accounts:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
          description: Likewise, under the same `limit` and `offset`.
        playing:
          type: array
          items:
            $ref: '#/components/schemas/PlayingEntrant'
          description: The first 20 whose table has not ended.
        me:
          allOf:
          - $ref: '#/components/schemas/Entrant'
          nullable: true
          type: object
          description: The caller's own line, wherever it stands.
        par:
          allOf:
          - $ref: '#/components/schemas/Par'
          nullable: true
          type: object
          description: Null until it has been played, soon after the first entry.
      required:
      - final
      - count
      - standings
      - bot_accounts
      - playing
      - me
      - par
    TournamentToCount:
      type: object
      properties:
        code:
          type: string
          description: Its `join_code`, unless it is daily, your own or your club's.
            A link or a message that holds it will do.
          maxLength: 2000
        tournament_id:
          type: string
          format: uuid
      required:
      - tournament_id
      additionalProperties: false
    TournamentVoiding:
      type: object
      properties:
        reason:
          type: string
          description: The club's members can read it.
          minLength: 1
          maxLength: 200
      required:
      - reason
      additionalProperties: false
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
        paused_until:
          type: string
          format: date-time
          description: The player is away, so their clock runs from then. Left out
            if not.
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
        bot_account:
          type: boolean
          description: Somebody's own program plays for this account.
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
      - bot_account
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
    Yesterday:
      type: object
      properties:
        tournament:
          $ref: '#/components/schemas/Tournament'
        leaders:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
          description: The first 3 people.
      required:
      - tournament
      - leaders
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
  description: Tokens, the profile, passwords and bot accounts.
- name: push
  description: Devices, and the push messages that they get.
- name: rules
  description: The presets and options on offer.
- name: games
  description: Creating, finding and joining games.
- name: play
  description: Moves, and following a game.
- name: messages
  description: Messages at a table, muting and reports.
- name: tournaments
  description: The same deals for every entrant, each day or by a link.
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
- name: server
  description: The server's status and backups, for superusers.
