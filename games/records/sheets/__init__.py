"""Games in spreadsheets: `reader` reads them and `writer` writes them, without Django."""
