from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from ohhell.guards import rates


class AccountThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: object) -> bool:
        if request.user.is_authenticated:
            rates.ACCOUNT_REQUESTS.count(request.user.pk)
        return True
