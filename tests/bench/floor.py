"""The least that any move could cost here: lock a row, insert one and update one."""

from django.db import models, transaction
from django.urls import path
from rest_framework.response import Response
from rest_framework.views import APIView

from ohhell import urls


class Tally(models.Model):  # noqa: DJ008
    count = models.IntegerField(default=0)

    class Meta:
        app_label = "bench"


class FloorView(APIView):
    def post(self, request, id):
        with transaction.atomic():
            row = Tally.objects.select_for_update(no_key=True).get(pk=id)
            Tally.objects.create(count=row.count)
            row.count += 1
            row.save(update_fields=["count"])
        return Response({"move_number": request.data["move_number"]})


urlpatterns = [path("api/v1/floor/<int:id>/", FloorView.as_view()), *urls.urlpatterns]
