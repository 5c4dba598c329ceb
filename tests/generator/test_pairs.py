"""No mix of base, twists and options prints a rule that it does not play."""

from random import Random

import pytest

from cardlore_tutorials.pages.library import Library, built_in_docs
from cardlore_tutorials.pages.problems import Problems
from tests import pairs

SAMPLE = 300
PARTS = 8


def every_mix():
    return [mix for base in pairs.bases() for mix in pairs.mixes_on(base)]


@pytest.mark.exhaustive
def test_a_sample_of_pairs_prints_what_it_plays():
    mixes = every_mix()
    played, faults = pairs.report(Random(1).sample(mixes, min(SAMPLE, len(mixes))))
    assert faults == []
    assert played


@pytest.mark.exhaustive
@pytest.mark.parametrize("part", range(PARTS))
def test_every_pair_prints_what_it_plays(part):
    played, faults = pairs.report(every_mix()[part::PARTS])
    assert faults == []
    assert played


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("{#breaking}", "{#breaking when passing}", 'cites "breaking", which is not printed'),
        ("{#passing when passing}", "{#passing}", "passing=off takes it out of play"),
        ("[10]{-points[JD]} points off!", "[10]{bonus} points off!", "cannot be worded"),
        ("There are no trumps.", "Spades are trumps.", "speaks of a trump"),
    ],
)
def test_a_rule_that_is_not_played_is_found(old, new, fault, tmp_path, monkeypatch):
    hearts = (built_in_docs() / "games/hearts.md").read_text("utf-8")
    assert old in hearts
    (tmp_path / "games").mkdir()
    (tmp_path / "games/hearts.md").write_text(hearts.replace(old, new, 1), "utf-8")
    library = Library(tmp_path, Problems())
    monkeypatch.setattr(pairs, "library", lambda: library)
    assert fault in "\n".join(pairs.report(pairs.mixes_with("hearts"))[1])
