"""How the page calls Python. `web/src/python.ts` is the other end."""

import json
from typing import Any

from game.errors import UserError

Json = dict[str, Any]


class Service:
    """The worker calls its methods by name, with arguments and results in JSON."""

    def call(self, method: str, arguments: str) -> str:
        """Return `{"value": ...}`, or `{"refusal": sentence}` for something a person can mend."""
        try:
            reply = {"value": getattr(self, method)(*json.loads(arguments))}
        except UserError as error:
            reply = {"refusal": str(error)}
        return json.dumps(reply, allow_nan=False, separators=(",", ":"))
