import uuid
from typing import ClassVar, Self

from django.db import models
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.leagues.models.results import RESULT_IS_SHOWN, Result
from games.models.paper import REASON_LENGTH
from players.labels import labelled
from players.models import Membership
from players.models.batches import ShownManager


class ResultNotice(models.Model):
    """Tells a member that someone else entered or changed a result in their name."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="notices", db_index=False)
    member = models.ForeignKey(Membership, models.CASCADE, related_name="result_notices")
    corrected = models.BooleanField(default=False)
    seen = models.BooleanField(default=False)
    told_at = models.DateTimeField(default=timezone.now)

    SHOWN = RESULT_IS_SHOWN
    objects: ClassVar[ShownManager[Self]] = ShownManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["result", "member"], name="one_notice_a_result"),
        ]

    def __str__(self) -> str:
        return f"Notice {self.pk}"


@labelled(
    _("dispute"),
    _("disputes"),
    result=_("result"),
    member=_("member"),
    reason=_("reason"),
    outcome=_("outcome"),
    answer=_("answer"),
    created_at=_("created at"),
    settled_at=_("settled at"),
)
class Dispute(models.Model):
    """A member's objection to a result in their name. The result counts meanwhile."""

    class Outcome(models.TextChoices):
        STANDS = "stands", _("The result stands")
        CORRECTED = "corrected", _("The result was corrected")
        VOIDED = "voided", _("The result was voided")
        WITHDRAWN = "withdrawn", _("The dispute was withdrawn")

    LATEST_LAST = (F("settled_at").asc(nulls_last=True), "created_at")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    result = models.ForeignKey(Result, models.CASCADE, related_name="disputes")
    member = models.ForeignKey(Membership, models.CASCADE, related_name="disputes")
    reason = models.CharField(max_length=REASON_LENGTH)
    outcome = models.CharField(max_length=10, choices=Outcome, blank=True)
    answer = models.CharField(max_length=REASON_LENGTH, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    settled_at = models.DateTimeField(null=True, blank=True)

    SHOWN = RESULT_IS_SHOWN
    objects: ClassVar[ShownManager[Self]] = ShownManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["result", "member"], condition=Q(settled_at=None), name="one_open_dispute"
            ),
        ]

    def __str__(self) -> str:
        return gettext("Dispute %(id)s") % {"id": str(self.id)[:8]}
