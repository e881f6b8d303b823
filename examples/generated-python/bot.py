"""A bot on models that quicktype makes from the OpenAPI file. It waits for its turns, tells each
event, and has the game's record audited. It needs Python 3.10 and python-dateutil.

node examples/generated-python/generate.js                  writes models.py, once
python3 examples/generated-python/bot.py ninjitsu           plays a new game against the server's own bot
python3 examples/generated-python/bot.py GAME_ID INVITE     joins yours
"""

import json
import os
import random
import secrets
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import models

URL = os.environ.get("MAKIMONO_URL", "http://127.0.0.1:3000").rstrip("/")
WAIT_SECONDS = 30


class Refused(Exception):
    def __init__(self, problem: models.Problem) -> None:
        super().__init__(f"{problem.code}: {problem.detail}")
        self.status = problem.status


class Client:
    def __init__(self, token: str | None = None) -> None:
        self.headers = {"Content-Type": "application/json"}
        if token:
            self.headers["Authorization"] = f"Bearer {token}"

    def call(self, path: str, body: Any = None, **query: str | int) -> Any:
        """A GET, or with a model for its body a POST."""
        data = None if body is None else json.dumps(body.to_dict()).encode()
        request = Request(f"{URL}{path}?{urlencode(query)}", data, self.headers)
        try:
            with urlopen(request, timeout=2 * WAIT_SECONDS) as response:
                return json.load(response)
        except HTTPError as error:
            raise Refused(models.Problem.from_dict(json.load(error))) from None

    def view(self, path: str, body: Any = None, **query: str | int) -> models.GameView:
        return models.GameView.from_dict(self.call(path, body, **query))


def sign_up() -> str:
    return models.NewPlayer.from_dict(Client().call("/v1/players", models.CreatePlayer("Python"))).token


def sit_down(client: Client, entropy: str, what: str = "ninjitsu", invite: str | None = None) -> models.GameView:
    if "-" in what:
        return client.view(f"/v1/games/{what}/seats", models.TakeSeat(entropy=entropy, invite=invite))
    terms = models.CreateGame(ruleset=models.RulesetID(what), seats=2, entropy=entropy, match_version=2)
    game = client.view("/v1/games", terms)
    return client.view(f"/v1/games/{game.id}/seats", models.TakeSeat(bot=models.BotLevel.RANDOM))


def tell_events(client: Client, view: models.GameView, told: int) -> int:
    """Prints the events after `told`, and returns the last one's number."""
    while told < view.version:
        for event in models.EventPage.from_dict(client.call(f"/v1/games/{view.id}/events", after=told)).items:
            print(f"{event.seq}. {event.text}")
            told = event.seq
    return told


def next_view(client: Client, view: models.GameView) -> models.GameView:
    game = f"/v1/games/{view.id}"
    if view.legal_moves:
        try:
            return client.view(f"{game}/moves", random.choice(view.legal_moves))
        except Refused as refusal:
            # The game moved on meanwhile, as when a seat resigns.
            if refusal.status != 409:
                raise
    return client.view(game, newerThan=view.version, wait=WAIT_SECONDS)


def audit(client: Client, first: models.GameView, entropy: str) -> models.AuditReport:
    """Holds the record to what the bot knew before the deal."""
    record = models.GameRecord.from_dict(client.call(f"/v1/games/{first.id}/record"))
    report = client.call("/v1/audits", record, commitment=first.commitment, entropy=entropy)
    return models.AuditReport.from_dict(report)


def main() -> None:
    client = Client(os.environ.get("MAKIMONO_TOKEN") or sign_up())
    entropy = secrets.token_hex(16)
    view = first = sit_down(client, entropy, *sys.argv[1:])
    print(f"Playing at {URL}/games/{view.id}", flush=True)
    told = tell_events(client, view, 0)
    while view.status in ("open", "running"):
        view = next_view(client, view)
        told = tell_events(client, view, told)
    report = audit(client, first, entropy)
    if report.failure:
        sys.exit(f"The record is invalid at event {report.failure.seq}: {report.failure.reason}")
    print("The record is valid.")


if __name__ == "__main__":
    main()
