from django.contrib import admin
from django.urls import include, path, re_path
from django.views.generic import RedirectView

from ohhell.api import errors

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="api:docs")),
    path("admin/", admin.site.urls),
    path("mail/", include("ohhell.mail_pages")),
    path("", include("ohhell.league_pages.urls")),
    path("api/v1/", include("ohhell.api.urls")),
    # Also keeps Django from redirecting a POST that lacks its slash, which would lose the body.
    re_path(r"^api/", errors.no_such_route),
]

handler400 = errors.bad_request
handler500 = errors.server_error
