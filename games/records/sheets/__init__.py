"""Score sheets as CSV, TSV and XLSX, in plain Python."""
