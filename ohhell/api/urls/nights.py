"""Club nights, and correcting their results."""

from django.urls import URLPattern, URLResolver, path

from ohhell.api import corrections, nights

urlpatterns: list[URLPattern | URLResolver] = [
    path("me/tables/", nights.MyTablesView.as_view()),
    path("seasons/<any_uuid:id>/nights/", nights.NightsView.as_view()),
    path("nights/<any_uuid:id>/", nights.NightView.as_view()),
    path("nights/<any_uuid:id>/delete/", nights.DeleteNightView.as_view()),
    path("nights/<any_uuid:id>/attendance/", nights.AttendanceView.as_view()),
    path("nights/<any_uuid:id>/draw/", nights.DrawView.as_view()),
    path("nights/<any_uuid:id>/moves/", nights.MovePlayersView.as_view()),
    path("nights/<any_uuid:id>/tables/<int:number>/start/", nights.StartTableView.as_view()),
    path("results/<any_uuid:id>/correction/", corrections.CorrectionView.as_view()),
]
