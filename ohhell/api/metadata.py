from typing import Any

from rest_framework.metadata import SimpleMetadata


class Metadata(SimpleMetadata):
    """OPTIONS names the route and its methods. The schema describes its fields."""

    def determine_actions(self, request: Any, view: Any) -> dict[str, Any]:
        return {}
