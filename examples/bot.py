"""A bot on Python's standard library alone. It posts back a random item of `legalMoves`.

python3 examples/bot.py ninjitsu          plays a new game against the server's own bot
python3 examples/bot.py GAME_ID INVITE    joins yours
"""

import json
import os
import random
import secrets
import sys
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL = os.environ.get("MAKIMONO_URL", "http://127.0.0.1:3000").rstrip("/")
token = os.environ.get("MAKIMONO_TOKEN")


class Refused(Exception):
    pass


def call(path, body=None):
    """A GET, or with a body a POST. The key, and a move's `n`, make it safe to send again."""
    headers = {"Content-Type": "application/json", "Idempotency-Key": secrets.token_hex(16)}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    request = Request(URL + path, None if body is None else json.dumps(body).encode(), headers)
    for _ in range(30):
        try:
            with urlopen(request, timeout=30) as response:
                return json.load(response)
        except HTTPError as error:
            if error.code < 500 and error.code != 429:
                raise Refused(error.code, json.load(error)["detail"]) from None
            time.sleep(int(error.headers.get("Retry-After", 1)))
        except (OSError, HTTPException):
            time.sleep(1)
    sys.exit(f"{URL} does not answer.")


def sit_down(what="ninjitsu", invite=None):
    entropy = {"entropy": secrets.token_hex(16)}
    if "-" in what:
        return call(f"/v1/games/{what}/seats", {**entropy, **({"invite": invite} if invite else {})})
    game = call("/v1/games", {"ruleset": what, "seats": 2, **entropy})
    return call(f"/v1/games/{game['id']}/seats", {"bot": "random"})


def play(view):
    game = f"/v1/games/{view['id']}"
    pause = 0.01
    while view["status"] in ("open", "running"):
        if not view["legalMoves"]:
            time.sleep(pause)
            pause = min(2 * pause, 5)
            view = call(game)
            continue
        move = random.choice(view["legalMoves"])
        print(move["label"])
        pause = 0.01
        try:
            view = call(f"{game}/moves", move)
        except Refused as refusal:
            # The game moved on meanwhile, as when a seat resigns.
            if refusal.args[0] not in (409, 422):
                raise
            view = call(game)
    return view


token = token or call("/v1/players", {"name": "Python"})["token"]
view = sit_down(*sys.argv[1:])
print(f"Playing at {URL}/games/{view['id']}", flush=True)
view = play(view)
print(f"Scores: {view['result']['scores']}" if view["result"] else "The game was cancelled.")
