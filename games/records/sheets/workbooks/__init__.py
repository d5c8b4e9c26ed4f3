"""The child process that reads a workbook. `games.records.sheets.workbook` starts it.

python-calamine reads the cells. Before it does, a survey of the file checks the limits and notes
what calamine does not report: formulas, error cells, hidden columns and the date system.

Every workbook starts a new process, so these modules import nothing that is slow to load, such as
openpyxl or the rest of `games`.
"""
