"""Figures come from bots that see no hidden card, and agree with the pages."""

import json
from dataclasses import replace
from random import Random

import pytest

import cardlore
from cardlore.bots.simulation import QuickPlayers, figures, fingerprint
from cardlore.conformance import check_game
from cardlore.core.faults import Fault
from cardlore.core.game import timeline_of
from cardlore.core.registry import recipe
from cardlore_tutorials.pages.book import open_book
from cardlore_tutorials.pages.figures import current_figures, write_figures
from cardlore_tutorials.pages.library import built_in_docs
from tests.sites import succeed, write

STORED = json.loads((built_in_docs() / "figures.json").read_text("utf-8"))["games"]
SHORT = "---\ngame: short\ntitle: Short\nextends: flocked\n---\n"


def test_a_pages_minutes_agree_with_its_figures():
    pages = open_book(built_in_docs()).library.pages
    both = {game: (pages[game].minutes, found["minutes"]) for game, found in STORED.items()}
    apart = {game: pair for game, pair in both.items() if max(pair) > 2 * min(pair)}
    assert {game: pair for game, pair in apart.items() if max(pair) - min(pair) >= 5} == {}


def test_a_game_without_choices_takes_a_minute_to_deal_and_two_seconds_a_move():
    found = figures(recipe("war").compiled(None, {}), 5)
    assert found["minutes"] == round((60 + 2 * found["moves"][1]) / 60)


def test_quick_players_choose_alike_wherever_the_hidden_cards_are():
    game, would_differ = timeline_of(cardlore.start("klaberjass", seed=1)), 0
    rules = game.rules
    while game.length < 80:
        legal = rules.legal(game.state)
        states = game.state, game.knowledge(game.turn).sample(Random(0))
        [move] = {QuickPlayers(rules, Random(1)).choose(state, legal) for state in states}
        would_differ += len({rules.strategy.ranked(state, legal)[0] for state in states}) > 1
        game = game.then(move)
    assert would_differ


def test_a_strategy_that_peeks_may_not_call_itself_blind(monkeypatch):
    game = cardlore.start("flocked", seed=1)
    rules = timeline_of(game).rules
    peeking = replace(rules.strategy, merit=lambda table, _: hash((*table.hands[1 - table.turn],)))
    monkeypatch.setattr(rules, "strategy", peeking)
    with pytest.raises(Fault, match="is_blind"):
        check_game(game, 1)


@pytest.mark.parametrize("holds", [True, False])
def test_a_file_of_version_1_builds_strictly_and_can_be_renewed(tmp_path, holds):
    mark = fingerprint(recipe("flocked").compiled(None, {})) if holds else "0" * 12
    row = STORED["flocked"] | {"fingerprint": mark}
    del row["minutes"]
    former = json.dumps({"version": 1, "games": {"short": row}})
    config = "site_name: Ours\nplugins: [cardlore]\n"
    files = {"docs/figures.json": former, "docs/games/short.md": SHORT, "docs/index.md": "# Ours"}
    write(tmp_path, {"mkdocs.yml": config, **files})
    succeed(tmp_path, "mkdocs", "build", "--strict")
    page = (tmp_path / "site/games/short/index.html").read_text("utf-8")
    assert ("every card in sight" in page) == holds
    book = open_book(tmp_path / "docs")
    write_figures(book.library, list)
    assert "minutes" in current_figures(book.library, book.memory, book.problems)["short"]
