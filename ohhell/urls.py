from django.contrib import admin
from django.urls import include, path, re_path

from ohhell import error_pages, languages
from ohhell.api import errors

urlpatterns = [
    path("api/v1/", include("ohhell.api.urls")),
    path("", include("ohhell.web.urls")),
    path("admin/", admin.site.urls),
    path("language/", languages.switch, name="language"),
    path("mail/", include("ohhell.mail_pages")),
    path("", include("ohhell.league_pages.urls")),
    # Also keeps Django from redirecting a POST that lacks its slash, which would lose the body.
    re_path(r"^api/", errors.no_such_route),
]

handler400 = errors.bad_request
handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler500 = errors.server_error
