"""Trimming a cell's text. It stands apart because the workbook process must start quickly."""


def trimmed(text: str) -> str:
    return text.strip().strip("\ufeff\u200b").strip()
