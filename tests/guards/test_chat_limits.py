from tests.support.chat import report, say


def test_messages_are_limited_for_each_account(table, lower):
    lower("ACCOUNT_MESSAGES")
    first, second, _ = table.people
    assert [say(first, table, "Hi").status for _ in range(3)] == [201, 201, 429]
    say(second, table, "Hi").ok()


def test_reports_are_limited_but_a_refused_one_is_free(table, lower):
    lower("ACCOUNT_REPORTS")
    first, second, _ = table.people
    assert report(first, second, table, "ugly").status == 400
    assert [report(first, second, table).status for _ in range(3)] == [201, 201, 429]
