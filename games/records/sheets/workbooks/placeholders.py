"""Telling a formula's real 0 from the placeholder that a script saved instead of calculating.

No flag settles it. XlsxWriter saves 0 and asks for a calculation, other scripts do not ask, and
LibreOffice keeps such zeros when it saves the file again. So each of them is calculated here, and
the rest of the workbook decides about those that cannot be.
"""

from collections.abc import Callable

from games.records.sheets.formula_syntax import function_names
from games.records.sheets.formulas import Address, Calculator, Cells, Formula, Value
from games.records.sheets.workbooks.survey import Author, Survey


def formula_values(survey: Survey, sheets: dict[str, Cells]) -> dict[Address, Value]:
    """What to put in the place of the saved values."""
    formulas = {
        (name, line, column): formula
        for name in sheets
        for line, row in survey.pages[name].formulas.items()
        for column, formula in row.items()
        # Blank rows that wait for next week are many, and a script saves no results beside them.
        if formula.saved != "" or survey.asks_for_calculation or not survey.has_results
    }

    def calculated(believes: Callable[[Formula], bool]) -> Calculator:
        calculator = Calculator(sheets, formulas, believes, survey.dates_from_1904)
        calculator.run()
        return calculator

    outcome = calculated(lambda formula: _is_plausible(formula, survey))
    # A whole game of zeros is more likely what LibreOffice kept than what it calculated.
    only_zeros = not survey.has_results and survey.author is not Author.EXCEL
    if outcome.believed and (outcome.found_stale or (only_zeros and outcome.believed > 1)):
        outcome = calculated(lambda formula: False)
    return outcome.values


def _is_plausible(formula: Formula, survey: Survey) -> bool:
    if survey.asks_for_calculation:
        # A script may have supplied the values of some kinds of formula, and not of others.
        known = function_names(formula.source) <= survey.functions_with_results
        return survey.has_results and known
    return survey.has_results or survey.author is not Author.UNKNOWN
