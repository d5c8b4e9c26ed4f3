"""The shapes of the API's answers, for the OpenAPI schema.

Game answers are built as plain dicts, which is several times cheaper than serializing. The tests
hold every answer to these shapes.
"""
