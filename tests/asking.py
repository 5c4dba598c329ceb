"""A family that plays some mix, and answers the chooser's questions truly."""

from functools import cache
from random import Random

from cardlore import CardloreError
from cardlore.core.options import written
from cardlore.core.records import Header
from cardlore.core.registry import MOST_PLAYERS, recipe
from cardlore.core.timeline import Timeline
from cardlore.teaching.chooser import Interview
from cardlore.teaching.kin import Kin
from cardlore_tutorials.render.kindreds import kindreds
from cardlore_tutorials.render.rules_page import versions_of
from tests.pairs import library

MOST_TAPS = 40
topics_seen = {}
# What Durak's opening questions are about, read from the rules in play.
TRUTHS = {
    "durak-simple": lambda rules, ids: not rules.throw_ins,
    "durak-transfer": lambda rules, ids: "transfer" in ids,
    "durak-japanese": lambda rules, ids: {"diamond-trumps", "spades"} <= {*ids},
}


def games_of(kindred, pages):
    return [
        {key: getattr(page, key) for key in ("title", "summary", "group")}
        | {"id": page.game, "fields": pages.rulebook(page).fields}
        | {"versions": {v.key: {"followsOptions": True} for v in versions_of(page, pages)}}
        for page in kindred.pages
    ]


@cache
def kins():
    """The library's families, by the id of each game."""
    found = [Kin(games_of(kindred, library())) for kindred in kindreds(library())]
    return {game: kin for kin in found for game in kin.games}


@cache
def _frame(kin, place):
    return Interview(kin, dict(place)).frame()


def frame_at(kin, place):
    return _frame(kin, tuple(place.items()))


def header_of(game, twists=(), options=()):
    pairs = options if isinstance(options, dict) else dict(o.split("=") for o in options)
    return Header(game, None, tuple(twists), pairs)


def settings(header):
    """The rules that a game has, and the value of each of its options."""
    known = recipe(header.game, header.twists)
    given = known.read_options(header.options)
    values = {name: written(given.get(name, o.default)) for name, o in known.options.items()}
    return sorted(known.rule_ids), values


class Family:
    """Raises CardloreError for a mix that cannot be played."""

    def __init__(self, kin, header):
        self.kin, self.header = kin, header
        self.recipe = recipe(header.game, header.twists)
        values = self.recipe.read_options(header.options)
        drafts = (self.recipe.draft(players, values) for players in range(1, MOST_PLAYERS + 1))
        self.rules = next((rules for rules in drafts if rules.seatable()), None)
        if not self.rules:
            raise CardloreError("Nobody can play it.")
        self.rule_ids, self.values = settings(header)
        self.twists = self.recipe.twist_ids

    def reply(self, frame):
        if "about" not in frame:
            games = [a for a in frame["answers"] if a["go"]["base"] in self.twists]
            return games[-1]["go"] if games else frame["unsure"]
        about = frame["about"]
        if about in TRUTHS:
            value = written(TRUTHS[about](self.rules, self.rule_ids))
        elif about in self.kin.twists:
            value = written(about in self.twists)
        else:
            value = self.values.get(about)
        true = [answer["go"] for answer in frame["answers"] if answer["value"] == value]
        return true[0] if true else frame["unsure"]

    def _noticed(self, frame, place):
        """An entry under some topic that the family does, or would answer otherwise."""
        now = Interview(self.kin, place).mix
        lacking = [name for name in reversed(self.twists) if name not in now.recipe.twist_ids]
        lacking = [
            name
            for name in lacking
            if name in self.kin.twists.keys() - self.kin.bundles - {*TRUTHS}
        ]
        lacking += [name for name, value in now.choices.items() if self.values.get(name) != value]
        for name in lacking:
            likely = topics_seen.get(name)
            for topic in sorted(frame["topics"], key=lambda topic: topic["label"] != likely):
                for entry in frame_at(self.kin, topic["go"])["entries"]:
                    if entry["about"] == name:
                        topics_seen[name] = topic["label"]
                        return entry
                if likely:
                    break
        return None

    def ending(self):
        """The last frame, and the taps that it took."""
        place, taps = {}, 0
        while "changes" not in (frame := frame_at(self.kin, place)):
            assert taps < MOST_TAPS, self.header
            if "answers" in frame:
                place = self.reply(frame)
            elif entry := self._noticed(frame, place):
                place, taps = entry["go"], taps + 1
            else:
                place = frame["finish"]
            taps += 1
        return frame, taps


def found(ending):
    return header_of(**ending["mix"])


def linked(kin, ending):
    """The game that an ending's link to a page opens."""
    page = ending["page"]
    own = Header.from_fields(kin.games[page["game"]]["fields"])
    if page["base"]:
        return header_of(page["base"], [page["game"]], page["options"])
    return header_of(own.game, own.twists, {**own.options, **page["options"]})


def play_the_same(one, other):
    """By their rules and options. If their twists differ, also by the moves of a random game."""
    if settings(one) != settings(other):
        return False
    twists = [recipe(header.game, header.twists).all_twists for header in (one, other)]
    if twists[0] == twists[1]:
        return True
    games, generator = [Timeline.begin(header, seed=1) for header in (one, other)], Random(1)
    while games[0].length < 40 and not games[0].result:
        moves = [sorted(game.legal_moves(), key=str) for game in games]
        if moves[0] != moves[1]:
            return False
        move = generator.choice(moves[0])
        games = [game.then_legal(move) for game in games]
    return True
