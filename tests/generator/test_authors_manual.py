"""The authors' manual: its reference is whole, and its examples follow their own pages."""

import inspect
import re
from collections import Counter

import pytest

import cardlore
from cardlore import authoring, service
from cardlore.authoring.rankings import Order
from cardlore.core.scripts import run_script
from tests.sites import ROOT, examples, succeed, write
from tests.tables import finish, lay, legal, play, refusing_rule

TUTORIAL, MATCH = examples("adding-a-game.md"), examples("trick-taking-match.md")
EIGHTS, OH_HELL = "docs/games/crazy_eights.py", "docs/games/our_oh_hell.py"
REFERENCE = "".join(
    (ROOT / "docs/manual" / page).read_text("utf-8") for page in ("authoring.md", "parts.md")
)
PARTS = [
    each
    for each in map(vars(authoring).get, authoring.__all__)
    if inspect.isclass(each) and issubclass(each, authoring.Part)
]
HEADINGS = {
    authoring.Part: "A part of your own",
    authoring.Ranking: "Ranking",
    Order: "The order",
    authoring.Zone: "Zones",
    authoring.Strategy: "Strategies",
}
# What only the engine calls, and so is no promise.
PRIVATE = {
    authoring.Part: {"phases_needed"},
    authoring.Match: {"read_scores", "ran_out"},
    authoring.Melds: {"ladder"},
    authoring.Ranking: {"counts_ranks"},
    Order: {"rungs", "sort_key"},
    authoring.Zone: {"check", "clear", "lay_out", "states"},
    authoring.Strategy: {"ranked"},
}


def names_in(text):
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))


def section(heading):
    return re.split(r"\n#+ ", re.split(rf"\n#+ {heading}\n", REFERENCE)[1])[0]


def members_of(kind):
    own = vars(kind(2)) if kind is authoring.Sides else getattr(kind, "__dataclass_fields__", ())
    return {name for name in (*vars(kind), *own) if not name.startswith("_")}


def test_the_reference_names_the_whole_interface():
    headings = set(re.findall(r"^## (\w+)$", REFERENCE, re.MULTILINE))
    assert set(authoring.__all__) - names_in(REFERENCE) - headings == set()
    assert set(authoring.Table.__dataclass_fields__) - names_in(REFERENCE) == {"narration", "sheet"}
    for kind in {*PARTS, *HEADINGS}:
        members = members_of(kind) - PRIVATE.get(kind, set())
        if kind in PARTS and kind is not authoring.Part:
            members -= members_of(authoring.Part)
        assert members - names_in(section(HEADINGS.get(kind, kind.__name__))) == set(), kind


@pytest.mark.parametrize("kind", PARTS)
def test_a_part_has_every_member_that_its_tables_list(kind):
    text = section(HEADINGS.get(kind, kind.__name__))
    listed = re.findall(r"`([a-z_]+)", " ".join(re.findall(r"^\| (`[^|]+)", text, re.MULTILINE)))
    assert listed
    assert set(listed) - members_of(kind) == set()


@pytest.mark.exhaustive
def test_the_examples_check_build_and_pass_their_own_test(tmp_path):
    succeed(tmp_path, "cardlore", "new", "site")
    write(site := tmp_path / "site", TUTORIAL | MATCH)
    assert "warning" not in succeed(site, "cardlore", "check").lower()
    succeed(site, "cardlore", "build", "--strict")
    assert "Someone must miss" in (site / "site/games/our-oh-hell/index.html").read_text("utf-8")
    succeed(site, "pytest", "test_oh_hell.py")


@pytest.fixture
def games():
    run_script(EIGHTS, TUTORIAL[EIGHTS])
    run_script(OH_HELL, MATCH[OH_HELL])
    yield
    service.forget()


def test_crazy_eights_is_short():
    assert (TUTORIAL[EIGHTS] + TUTORIAL["docs/games/crazy-eights.md"]).count("\n") < 150


def test_crazy_eights_follows_its_page(games):
    game = lay("crazy-eights", "8S 4C 2H KC | 9D 2C", pile="KH", stock="3D")
    assert legal(game) == ["play 2H", "play 8S", "play KC"]
    with pytest.raises(cardlore.IllegalMove, match="Play a heart, a king or a wild eight"):
        game.play("play 4C")
    assert (refusing_rule(game, "play 4C"), refusing_rule(game, "draw")) == ("match", "draw")
    assert refusing_rule(play(game, "play 8S"), "name trumps") == "eights"
    assert legal(play(game, "name hearts")) == ["draw"]
    assert legal(play(game, "draw")) == ["pass"]
    assert play(game, "pass; play 2H; play 2C; play 4C; pass; play KC").result.winners == (0,)


def test_crazy_eights_opponent_saves_its_eight_and_names_its_longest_suit(games):
    game = lay("crazy-eights", "8S 4C 2H KC | 9D 2C", pile="KH")
    assert str(cardlore.suggest(game, seed=1)) == "play KC"
    assert str(cardlore.suggest(play(game, "play 8S"), seed=1)) == "name clubs"


def oh_hell(moves="", hands="AS 4C | KH 9S | 3S 2D", **position):
    return lay("our-oh-hell", hands, moves, trump="H", **position)


def test_a_bid_runs_from_none_to_every_trick(games):
    assert legal(oh_hell()) == ["bid 0", "bid 1", "bid 2"]
    for move in ("bid 3", "bid -1", "bid", "pass", "play AS"):
        assert refusing_rule(oh_hell(), move) == "bidding"


def test_the_hook_binds_only_the_dealer_and_can_be_turned_off(games):
    assert legal(oh_hell("bid 1")) == ["bid 0", "bid 1", "bid 2"]
    assert legal(oh_hell("bid 1; bid 0")) == ["bid 0", "bid 2"]
    assert refusing_rule(oh_hell("bid 1; bid 0"), "bid 1") == "hook"
    assert legal(oh_hell("bid 2; bid 1")) == ["bid 0", "bid 1", "bid 2"]
    assert "bid 1" in legal(oh_hell("bid 1; bid 0", options={"hook": False}))


def test_a_trick_scores_one_and_an_exact_bid_ten_more(games):
    game = oh_hell("bid 1; bid 2; bid 0; play AS", scores="5 0 0")
    assert refusing_rule(game, "play KH") == "follow-suit"
    play(game, "play 9S; play 3S; play 4C; play KH; play 2D")
    assert (game.result.scores, game.result.winners) == ((16, 1, 10), (0,))


def test_a_position_with_bids_starts_at_the_lead_and_needs_every_hand(games):
    assert legal(oh_hell(bids="1 0 0")) == ["play 4C", "play AS"]
    with pytest.raises(cardlore.CardloreError, match="Everyone must hold cards"):
        oh_hell(hands="AS | 9S | ")


def test_the_opponent_ducks_once_it_has_made_its_bid(games):
    position = {"hands": "9S 2D | KS 4S | JS 8D", "tricks": "0 1 0"}
    assert str(cardlore.suggest(oh_hell("play 9S", bids="0 1 0", **position))) == "play 4S"
    assert str(cardlore.suggest(oh_hell("play 9S", bids="0 2 0", **position))) == "play KS"


def test_a_match_is_five_deals_of_five_cards_down_to_one(games):
    game = finish(cardlore.start("our-oh-hell", players=4, seed=1))
    verbs = Counter(line.split()[0] for line in game.record().splitlines() if line)
    assert (verbs["bid"], verbs["play"], verbs["deal"]) == (4 * 5, 4 * 15, 4)
    best = max(game.result.scores)
    assert game.result.winners == tuple(s for s, n in enumerate(game.result.scores) if n == best)
