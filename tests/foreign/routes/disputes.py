from tests.foreign.routes.table import Route, club, logged_in

DISPUTE = "results/{dispute.result.game_id}/dispute/"

ROUTES = [
    Route("GET me/results/", logged_in()),
    Route("POST me/results/seen/", logged_in(204), {"ids": [1], "up_to": 1}),
    Route(f"GET {DISPUTE}", club(organiser=403)),
    Route(f"POST {DISPUTE}", club(201, 403), {"reason": "I had 40."}),
    Route(f"DELETE {DISPUTE}", club(204, 403)),
    Route("GET clubs/{dispute.member.club_id}/disputes/", club(member=403)),
    Route(
        "POST disputes/{dispute_to_answer.id}/answer/", club(member=403), {"answer": "It is 30."}
    ),
]
