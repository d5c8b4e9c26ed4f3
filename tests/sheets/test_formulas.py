import re

import pytest

from games.records.sheets.formulas import UNCALCULATED, Calculator, Formula
from tests.sheets.files import as_workbook, problems, repacked, totals
from tests.sheets.workbook_files import WORKBOOKS, as_ods, ods_row, rows_of

pytestmark = pytest.mark.standalone


def calculated(source):
    """A1 to E1 are 2, 3, empty, "yes" and the text "5"."""
    sheets = {"Game": {1: [2.0, 3.0, None, "yes", "5"]}, "Bo's rules": {1: [10.0]}}
    calculator = Calculator(sheets, {("Game", 9, 0): Formula(source, None)}, lambda _: False)
    calculator.run()
    return calculator.values["Game", 9, 0]


@pytest.mark.parametrize(
    ("source", "value"),
    [
        *(("1+A1*$B$1", 7), ("(1+a1) * 2", 6), ("7-2-1", 4), ("-2^2", 4), ("2^3^2", 64)),
        *(("IF(A1=B1,10+A1,-ABS(A1-B1))", -1), ('IF(C1="","",1)', ""), ('IF(A1<>"",1,2)', 1)),
        *(("IF(C1=0,1,2)", 1), ('IF(D1="YES",10)', 10), ('IF(D1="A1",1,2)', 2), ("E1+1", 6)),
        *(("AND(A1<B1,NOT(ISBLANK(A1)))*5", 5), ("OR(A1>B1,ISNUMBER(D1))*5", 0)),
        *(("SUM(A1:D1,1)", 6), ("MAX(C1:D1)", 0), ("MIN(A1:C1)", 2), ("COUNT(A1:D1)", 2)),
        *(("AVERAGE(A1:C1)", 2.5), ("ROUND(2.5,0)", 3), ("ROUND(-1.005,2)", -1.01)),
        *(("MOD(-1,3)", 2), ("INT(-0.5)", -1), ("IF(0.1+0.2=0.3,1,2)", 1), ('A1&"/"&B1', "2/3")),
        *(("IFERROR(1/C1,7)", 7), ("IFERROR(D1+1,7)", 7), ("'Bo''s rules'!A1+game!A1", 12)),
    ],
)
def test_formula_gives_what_a_spreadsheet_would(source, value):
    assert calculated(source) == value


@pytest.mark.parametrize(
    "source",
    [
        *("VLOOKUP(A1,B1:C2,2)", "IFERROR(VLOOKUP(A1,B1:C2,2),0)", "A9+1", "9^999", "1/0", "1+"),
        *("Gone!A1", "[1]Game!A1", "bonus", "inf", "A1:B1", "SUM(A:A)", "SUM(A1:E1)", "50%"),
        *("SUM(A1:XFD1048576)", "(" * 400 + "1" + ")" * 400, "ABS(1,2)", ""),
    ],
)
def test_nothing_is_guessed(source):
    assert calculated(source) == UNCALCULATED


def test_running_total_may_run_upwards_for_thousands_of_rows():
    formulas = {("Game", line, 0): Formula(f"A{line + 1}+1", None) for line in range(1, 5001)}
    calculator = Calculator({"Game": {}}, formulas, lambda _: False)
    calculator.run()
    assert calculator.values["Game", 1, 0] == 5000


def saved(*cells, flag, program=b""):
    """A row of 5 and then these formulas, each with its saved value or None."""
    values = tuple(b"<v/>" if value is None else b"<v>%d</v>" % value for _, value in cells)
    data = as_workbook(page=[[5, *(f"={source}" for source, _ in cells)]])
    data = repacked(data, lambda xml: re.sub(rb"<v />|<v></v>", b"%b", xml) % values)
    if program == b"Excel":
        link = b'<Relationship Id="c" Type="calcChain" Target="calcChain.xml"/></Rel'
        data = repacked(data, lambda xml: xml.replace(b"</Rel", link), "xl/_rels/workbook.xml.rels")
    settings = b'<fileVersion appName="%b"/><calcPr fullCalcOnLoad="%d"/>' % (program, flag)
    data = repacked(data, lambda xml: re.sub(rb"<calcPr.*?>", settings, xml), "xl/workbook.xml")
    return rows_of(data)[1][1:]


KNOWN, UNKNOWN, OTHER = "A1*2", "COUNTIF(A1:A1,9)", "VLOOKUP(A1,A1:A1,1)"


@pytest.mark.parametrize("flag", [True, False])
@pytest.mark.parametrize("placeholder", [0, None])
def test_placeholder_is_calculated_or_refused(flag, placeholder):
    cells = [(source, placeholder) for source in (KNOWN, "A1-5", UNKNOWN, "D1+1")]
    assert saved(*cells, flag=flag) == ["10", "0", UNCALCULATED, UNCALCULATED]
    assert saved((UNKNOWN, placeholder), flag=flag) == [UNCALCULATED]


@pytest.mark.parametrize("flag", [True, False])
def test_zero_beside_saved_results_is_real(flag):
    assert saved((UNKNOWN, 3), (UNKNOWN, 0), ("C1*2", 0), flag=flag) == ["3", "0", "0"]


def test_script_may_supply_the_values_of_only_some_formulas():
    assert saved((OTHER, 5), (UNKNOWN, 0), flag=True) == ["5", UNCALCULATED]


def test_one_stale_zero_puts_the_others_in_doubt():
    assert saved((OTHER, 5), (UNKNOWN, 0), flag=False) == ["5", "0"]
    assert saved((OTHER, 5), (UNKNOWN, 0), (KNOWN, 0), flag=False) == ["5", UNCALCULATED, "10"]


def test_zeros_from_a_spreadsheet_program_are_real_unless_libreoffice_saved_nothing_else():
    zero = (UNKNOWN, 0)
    assert saved(zero, zero, flag=False, program=b"Excel") == ["0", "0"]
    assert saved(zero, flag=False, program=b"Calc") == ["0"]
    assert saved(zero, zero, flag=False, program=b"Calc") == [UNCALCULATED] * 2


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_zeros_that_libreoffice_kept_from_a_script_are_calculated(suffix):
    data = (WORKBOOKS / f"zeros-kept-by-libreoffice.{suffix}").read_bytes()
    assert totals(data) == [{"Ana": 21, "Bart": -2, "Cas": 20}]


@pytest.mark.parametrize(("name", "count"), [("xlwt", 1), ("zeros-kept-by-libreoffice", 6)])
def test_placeholders_in_xls_are_refused(name, count):
    rows = list(rows_of((WORKBOOKS / f"{name}.xls").read_bytes()).values())
    assert [row[-1] for row in rows[1:]] == [UNCALCULATED] * count


@pytest.mark.parametrize("value", ["", 'office:value-type="float" office:value="0"'])
def test_ods_from_a_script_is_calculated(value):
    sources = ["of:=SUM([.A1:.B1];[$Scores.$A$1])", "=A1*2", "of:=COUNTIF([.A1:.B1];9)"]
    cells = (f'<table:table-cell table:formula="{source}" {value}/>' for source in sources)
    assert rows_of(as_ods(ods_row(2, 3, *cells))) == {1: ["2", "3", "7", "4", UNCALCULATED]}


def test_shared_formula_moves_with_its_cell_and_an_array_is_refused():
    cells = {
        b"11": b'<f t="shared" si="0" ref="B1:B2">A1+$A$1</f>',
        b"12": b'<f t="shared" si="0"/>',
        b"21": b'<f t="array" ref="C1:C2">A1:A2*2</f>',
        b"22": b"",
    }
    data = repacked(
        as_workbook(page=[[1, 11, 21], [5, 12, 22]]),
        lambda xml: re.sub(rb"<v>(\d\d)</v>", lambda found: cells[found[1]] + b"<v>0</v>", xml),
    )
    assert rows_of(data) == {1: ["1", "2", UNCALCULATED], 2: ["5", "6", UNCALCULATED]}


def test_score_that_cannot_be_calculated_is_refused_at_its_cell():
    rows = [["Date", "Ana", "Bo"], ["2026-03-14", 1, 2], ["2026-03-21", 41, f"={OTHER}"]]
    assert problems(as_workbook(page=rows), "error") == [("uncalculated", 3, "C")]
