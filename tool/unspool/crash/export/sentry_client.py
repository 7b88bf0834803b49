"""Sends envelopes through sentry-sdk, one at a time.

Left to itself the SDK drops an event without a word if its queue is full, if the server throttles
it, or if anything fails. So here an event counts as sent only once the server has said so."""

import time
from typing import Any

from sentry_sdk import Client
from sentry_sdk.envelope import Envelope
from sentry_sdk.transport import HttpTransport
from sentry_sdk.utils import BadDsn, Dsn

from unspool.crash.model import printable
from unspool.errors import UserError

RESPONSE_SECONDS = 300  # more than the SDK's own timeouts and retries
_THROTTLED = "status_429", "self_rate_limits"
_OF_ONE_EVENT = 400, 413


class Refusal(Exception):
    def __init__(self, reason: str, is_final: bool) -> None:
        super().__init__(reason)
        self.is_final = is_final  # later events would fare no better


class _WatchedTransport(HttpTransport):
    status: int | None = None
    explanation: str | None = None
    dropped_for: str | None = None

    def on_dropped_event(self, reason: str) -> None:
        self.dropped_for = reason

    def _update_rate_limits(self, response: Any) -> None:
        """This is the one place in which the SDK shows every response."""
        self.status, self.explanation = response.status, response.headers.get("X-Sentry-Error")
        super()._update_rate_limits(response)
        # Sentry may answer 200 to an event that a limit has dropped. If it was kept after all,
        # its ID makes a second try harmless.
        if 200 <= response.status < 300 and self._check_disabled("error"):
            self.dropped_for = "status_429"


class Sender:
    def __init__(self, dsn: str, patience: int) -> None:
        """`patience` is how many seconds of throttling to wait out, for each event."""
        try:
            address = Dsn(dsn)
        except (BadDsn, ValueError):  # whose text may quote the key
            raise UserError("the DSN is not of the form https://KEY@HOST/PROJECT") from None
        self.project = f"{address.netloc}{address.path}{address.project_id}"
        self._patience = patience
        client = Client(
            dsn,
            transport=_WatchedTransport,
            release="unspool",  # or it would run git to find one
            default_integrations=False,
            send_client_reports=False,
            enable_backpressure_handling=False,
            spotlight=False,
        )
        assert isinstance(client.transport, _WatchedTransport)
        self._transport = client.transport

    def _try(self, envelope: Envelope) -> bool:
        """False if it was throttled."""
        transport = self._transport
        transport.status = transport.explanation = transport.dropped_for = None
        transport.capture_envelope(envelope)
        transport.flush(RESPONSE_SECONDS)
        return transport.dropped_for not in _THROTTLED

    def send(self, envelope: bytes) -> None:
        parsed, give_up_at = Envelope.deserialize(envelope), time.monotonic() + self._patience
        while not self._try(parsed):
            if time.monotonic() >= give_up_at:
                raise Refusal(f"Sentry has throttled it for {self._patience} seconds", True)
            time.sleep(1)
        status, explanation = self._transport.status, self._transport.explanation
        if not status:
            raise Refusal(f"{self.project} does not answer", True)
        if not 200 <= status < 300:
            why = f": {printable(explanation[:200])}" if explanation else ""
            raise Refusal(f"Sentry answered {status}{why}", status not in _OF_ONE_EVENT)
