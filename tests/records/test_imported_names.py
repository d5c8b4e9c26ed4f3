import pytest

from games.models import Seat
from tests.records.files import EXPECTED, codes, sample, stored_games, totals_file
from tests.support.people import PASSWORD


def test_no_result_reaches_a_strangers_account_or_a_deleted_one(ana, bart, outsider):
    outsider.post("me/delete/", {"password": PASSWORD}).ok()
    ana.upload(totals_file("ANA", "bart", "Deleted player")).ok()
    assert Seat.objects.filter(player=ana.player).count() == 1
    assert not Seat.objects.filter(player__in=[bart.player, outsider.player]).exists()


@pytest.mark.parametrize("slip", ["Chloe", "Cloé", "Chloéé", "Chlöe", "Cholé"])
def test_a_near_match_is_suggested_and_merged_only_on_request(ana, slip):
    ana.upload(totals_file("Bart", "Chloé", "Dirk")).ok()
    second = totals_file(" bart", slip, "DIRK", "Els")
    (problem,) = ana.upload(second, dry_run="true").ok()["report"]["problems"]
    assert f'same="{slip}=Chloé"' in problem["message"]
    assert codes(ana.upload(second, same=f"{slip}=Chloé")) == []
    names = [player["name"] for player in ana.get("players/").ok()["results"]]
    assert sorted(names) == ["Bart", "Chloé", "Dirk", "Els", "ana"]


def test_names_that_share_a_table_are_two_people(ana):
    file = totals_file("Lisa", "Lise", "Dirk")
    assert codes(ana.upload(file, dry_run="true")) == []
    assert codes(ana.upload(file, same="Lisa=Lise")) == ["duplicate_name"]


def test_a_name_misspelt_in_one_round_is_pointed_out_and_can_be_mended(outsider):
    file = sample("long.csv").decode().replace("Chloé,2,2", "Cloé,2,2")
    assert "similar_name" in codes(outsider.upload(file, dry_run="true"))
    outsider.upload(file, same="Cloé=Chloé").ok()
    assert stored_games(outsider) == EXPECTED["long.csv"]
