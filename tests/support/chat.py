"""Messages and reports, through the API."""


def say(person, table, text=None, *, key=None, **body):
    body |= {} if text is None else {"text": text}
    headers = {"Idempotency-Key": key} if key else None
    return person.post(f"{table.path}messages/", body, headers=headers)


def heard(person, table):
    """The texts that the person can read, oldest first."""
    page = person.get(f"{table.path}messages/").ok()
    return [message["text"] for message in reversed(page["results"])]


def chat(person, table):
    return person.get(f"{table.path}chat/").ok()


def report(person, other, table, reason="abuse", *, key=None, **body):
    body |= {"player_id": str(other.player.id), "game_id": str(table.id), "reason": reason}
    return person.post("reports/", body, headers={"Idempotency-Key": key} if key else None)
