"""Counting SQL statements, of which PostgreSQL gets several in one round trip."""

import re


def count_statements(queries):
    return sum(1 + len(re.findall("; (?:SELECT|INSERT|UPDATE) ", each["sql"])) for each in queries)
