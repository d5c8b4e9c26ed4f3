"""The layout of a whole file: as given, as remembered, or as proposed."""

from collections.abc import Sequence
from dataclasses import replace

from games.codes import Code
from games.records.sheets.layout import Layout, TableLayout
from games.records.sheets.layout_report import Source
from games.records.sheets.problems import FileRefusal
from games.records.sheets.proposing.choosing import propose, settle_doubtful
from games.records.sheets.proposing.proposals import Proposal
from games.records.sheets.proposing.recall import follow, recall
from games.records.sheets.views import Page
from games.sentences import Sentence


def find_layout(
    pages: Sequence[Page], given: Layout | None, remembered: Sequence[Layout]
) -> tuple[list[Proposal], Source]:
    """A layout without tables asks for a proposal, whatever is remembered."""
    proposals, source = [], Source.PROPOSED
    ways = [(Source.GIVEN, [given])] if given else []
    ways += [(Source.REMEMBERED, list(remembered))] if remembered and given != () else []
    for page in pages:
        for way, known in ways:
            found = _followed(page, pages, known, is_given=way is Source.GIVEN)
            if found := found or recall(page, known):
                source = source if source is Source.GIVEN else way
                if way is Source.REMEMBERED:
                    _offer_fresh_proposal(page, found)
                break
        else:
            found = propose(page)
        proposals += found
    if any(not table.tentative for table in given or ()) and source is not Source.GIVEN:
        message = Sentence(
            "The layout does not fit this file: no worksheet has its headings. Leave it out to "
            "have one proposed."
        )
        raise FileRefusal(Code.LAYOUT, message)
    settle_doubtful(proposals)
    return proposals, source


def _followed(
    page: Page, pages: Sequence[Page], known: Sequence[Layout], *, is_given: bool
) -> list[Proposal] | None:
    for layout in known:
        # The same cells may come as a workbook one week, and as text the next.
        is_only = len(pages) == len({table.sheet for table in layout}) == 1
        name = page.grid.name
        tables = [replace(t, sheet=name) for t in layout if is_only or t.sheet == name]
        applies = tables and (is_given or all(map(_is_recognisable, tables)))
        if applies and (found := follow(page, tables)):
            return found
    return None


def _is_recognisable(table: TableLayout) -> bool:
    return table.headings_at is not None and any(each.heading for each in table.fields or ())


def _offer_fresh_proposal(page: Page, found: list[Proposal]) -> None:
    """A list of games may have the same headings as the list of rounds that is remembered."""
    fresh = {each.layout.headings_at: each for each in propose(page)}
    for each in found:
        other = fresh.get(each.layout.headings_at)
        is_sure = other and other.is_evident and not (other.rivals or other.runners_up)
        if other and is_sure and other.layout.holds is not each.layout.holds:
            each.runners_up.append(other.layout)
