"""A chess bot in Python, with nothing to install. It queues for a rapid match and plays one.

Give it an account of its own, mark that as a bot and make an API token, both in Settings. Then:

    LUDOTECA_URL=http://127.0.0.1:3000 LUDOTECA_TOKEN=... python3 examples/chess_bot.py [seconds to think]

GET /api/v1/games/chess has JSON Schemas for the view that it reads and the action that it sends.
"""

import json
import os
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from urllib.error import HTTPError
from urllib.request import Request, urlopen

API = os.environ.get("LUDOTECA_URL", "http://127.0.0.1:3000") + "/api/v1"
HEADERS = {"Authorization": "Bearer " + os.environ["LUDOTECA_TOKEN"], "Content-Type": "application/json"}
THINK_SECONDS = float(sys.argv[1]) if len(sys.argv) > 1 else 0


def think(view: dict) -> dict:
    """Your engine goes here. A first move has a short limit of its own, so that one is not pondered."""
    if view["firstMoveBy"] is None:
        time.sleep(THINK_SECONDS)
    return {"type": "move", "uci": random.choice(view["legalMoves"])}


def call(path: str, body: "dict | None" = None) -> dict:
    """Tries again while the club is busy or restarting. That is safe, since an action has an id."""
    request = Request(API + path, None if body is None else json.dumps(body).encode(), HEADERS)
    while True:
        try:
            with urlopen(request, timeout=10) as reply:
                return json.load(reply)
        except OSError as error:
            if isinstance(error, HTTPError) and error.code not in (429, 502, 503):
                raise
            print(f"{error}; trying again", file=sys.stderr)
            time.sleep(2)


def find_match() -> str:
    while (ticket := call("/queue"))["status"] != "matched":
        if ticket["status"] == "idle":
            call("/queue", {"game": "chess", "mode": "rapid"})
        time.sleep(0.5)
    return ticket["matchId"]


def play(path: str, thinker: ThreadPoolExecutor) -> str:
    while (match := call(path))["status"] == "active":
        if match["paused"] or not match["view"]["legalMoves"]:
            time.sleep(0.5)
            continue
        thought = thinker.submit(think, match["view"])
        # A player who is silent for a minute has left, and loses. Any request shows that it is still here.
        while not wait([thought], timeout=2).done:
            call(path)
        try:
            call(path + "/actions", {"id": f"after-{match['seq']}", "turn": match["turn"], "action": thought.result()})
        except HTTPError as refusal:
            # The opponent may have resigned meanwhile, which the next round of the loop sees.
            print(json.load(refusal)["detail"], file=sys.stderr)
            time.sleep(0.5)
    return match.get("outcome", {}).get("reason", match["status"])


with ThreadPoolExecutor(1) as pool:
    match_id = find_match()
    print(f"{match_id}: {play('/matches/' + match_id, pool)}")
