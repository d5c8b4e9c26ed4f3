from typing import Any

import knox.admin  # noqa: F401  (registers the page that is removed below)
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from knox.models import AuthToken

from players.admin_history import TranslatedHistory
from players.models import Player, User

# That page mints a token for any user, which would let an admin look at their cards unnoticed.
admin.site.unregister(AuthToken)


@admin.register(User)
class UserAdmin(TranslatedHistory, auth_admin.UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "player", "is_staff", "is_active", "date_joined"]
    list_select_related = ["player"]
    search_fields = ["username", "email", "player__name"]
    readonly_fields = ["last_login", "date_joined"]
    fieldsets = [
        (
            None,
            {"fields": ["username", "password", "email", "language", "turn_mails", "result_mails"]},
        ),
        (_("Rights"), {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
        (_("Dates"), {"fields": ["last_login", "date_joined"]}),
    ]


@admin.register(Player)
class PlayerAdmin(TranslatedHistory):
    list_display = ["name", "user", "bot_account", "created_at"]
    list_select_related = ["user"]
    list_filter = [("user", admin.EmptyFieldListFilter), "bot_account"]
    search_fields = ["name", "user__username"]
    ordering = ["name"]
    # Moving a player to another login would hand over their cards.
    readonly_fields = ["user", "keeper", "deleted", "bot_account", "created_at"]

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        # Saving the whole row would undo a bot's mark that was set since the row was read.
        obj.save(update_fields=form.changed_data if change else None)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        has_login = obj is not None and obj.user_id is not None
        return not has_login and super().has_delete_permission(request, obj)
