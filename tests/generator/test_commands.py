"""The command line and plain MkDocs, run as a user runs them."""

import os
import re

import pytest

import cardlore
from cardlore_tutorials.bundle.cache import store
from cardlore_tutorials.output.site_folder import built_aside
from cardlore_tutorials.pages.memory import Memory
from tests import sites
from tests.sites import contents, examples, previewing, run, succeed, write


@pytest.fixture
def site(tmp_path):
    assert run(tmp_path, "cardlore", "new", "наши игры").returncode == 0
    return tmp_path / "наши игры"


def edit(site, old, new):
    sites.edit(site / "docs/games/our-durak.md", old, new)


def test_a_new_site_checks_and_is_never_overwritten(site):
    assert run(site, "cardlore", "check").returncode == 0
    edit(site, "At our table", "At Granny's")
    assert "Nothing was written" in run(site, "cardlore", "new", ".").stderr
    assert "Granny" in (site / "docs/games/our-durak.md").read_text("utf-8")


@pytest.mark.exhaustive
def test_the_same_sources_give_the_same_bytes(site):
    assert run(site, "cardlore", "build", "--site-dir", "one", PYTHONHASHSEED="1").returncode == 0
    elsewhere = site.rename(site.with_name("другая папка"))
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    succeed(elsewhere, "mkdocs", "build", "--strict", "-d", "two", PYTHONHASHSEED="2", **ascii_only)
    elsewhere.rename(site)
    assert contents(site / "one") == contents(site / "two")
    page = (site / "one/games/our-durak/index.html").read_text("utf-8")
    assert all(f"<cardlore-{name} " in page for name in ("lesson", "quiz", "table"))


@pytest.mark.parametrize("program", ["cardlore", "mkdocs"])
def test_a_failed_build_gives_file_and_line_and_keeps_the_last_site(site, program):
    with built_aside(site / "site") as fresh:
        write(fresh, {"index.html": "good"})
    edit(site, "7S 9C | AH", "11S 9C | AH")
    failed = run(site, program, "build")
    assert failed.returncode == 1
    assert '\ndocs/games/our-durak.md:22: Unknown card "11S"' in "\n" + failed.stderr
    assert "Traceback" not in failed.stderr
    assert (site / "site/index.html").read_text() == "good"


def test_a_bad_list_or_diagram_is_found_before_the_last_site_is_emptied(site):
    lines = ["# Club", "```", "::: cardlore only-text", "```", "::: Cardlore gmes"]
    lines += ["::: cardlore family Durac", "::: cardlore games Durak", "```cards", "11S", "```"]
    write(site, {"docs/club.md": "\r\n".join(lines), "site/index.html": "good"})
    causes = [
        'docs/club.md:5: Unknown list "gmes". Did you mean "games"?',
        'docs/club.md:6: Unknown family "Durac". Did you mean "Durak"?',
        'docs/club.md:7: Nothing may follow "games"',
        'docs/club.md:8: Unknown card "11S"',
    ]
    for command in (("cardlore", "check"), ("mkdocs", "build")):
        said = run(site, *command).stderr
        assert [cause for cause in causes if cause in said] == causes
        assert "only-text" not in said
    assert (site / "site/index.html").read_text() == "good"


@pytest.mark.exhaustive
def test_an_authors_text_stays_text(site):
    markup = "</script><img src=x>"
    edit(site, "title: Our Durak", f"title: {markup}")
    for sentence in ("Durak as we", "At our table", "Fox attacks", "Take, and", "You take."):
        edit(site, sentence, f"{sentence} {markup}")
    assert run(site, "cardlore", "build").returncode == 0
    pages = [text for path, text in contents(site / "site").items() if path.suffix == ".html"]
    assert not any(b"<img src=x" in page for page in pages)
    assert any(b"&lt;img src=x" in page for page in pages)


def test_outside_a_site(tmp_path):
    assert "no mkdocs.yml here" in run(tmp_path, "cardlore", "check").stderr


@pytest.mark.exhaustive
def test_a_rebuild_gives_what_a_clean_build_gives(site):
    write(site, examples("adding-a-game.md"))
    succeed(site, "cardlore", "build")
    write(
        site,
        {"docs/games/child.md": "---\ngame: child\ntitle: Child\nextends: grannys-durak\n---\n"},
    )
    succeed(site, "cardlore", "build")
    sites.edit(site / "docs/games/grannys-durak.md", "Nobody misses", "No cousin misses")
    succeed(site, "cardlore", "build", "-d", "again")
    clean = site.rename(site.with_name("clean"))
    succeed(clean, "cardlore", "build")
    assert contents(clean / "again") == contents(clean / "site")
    assert "No cousin misses" in (clean / "again/games/child/index.html").read_text("utf-8")


@pytest.mark.exhaustive
def test_the_plugin_joins_an_existing_site(tmp_path):
    write(
        tmp_path,
        examples("sites.md") | {"docs/index.md": "# Club", "docs/news/may.md": "# Maypole"},
    )
    (tmp_path / "docs/news/june.md").write_text("# Июнь", "utf-16")
    succeed(tmp_path, "mkdocs", "build", "--strict")
    built = tmp_path / "site"
    assert {p.parent.name for p in built.glob("games/*/index.html")} == {"witch", "sixty-six"}
    assert "Maypole" in (built / "index.html").read_text("utf-8")
    assert "Июнь" in (built / "news/june/index.html").read_text("utf-8")
    assert 'href="games/witch/"' in (built / "index.html").read_text("utf-8")
    assert "Typical length" in (built / "games/witch/index.html").read_text("utf-8")
    assert (built / "find/index.html").exists()

    sites.edit(tmp_path / "mkdocs.yml", "tools: true", "tools: false\nnav: [index.md]")
    succeed(tmp_path, "mkdocs", "build", "--strict")
    assert 'href="games/witch/"' in (built / "index.html").read_text("utf-8")
    assert not (built / "find").exists()

    sites.edit(tmp_path / "mkdocs.yml", "[witch,", "[wich,")
    refused = run(tmp_path, "cardlore", "check")
    assert refused.returncode == 1
    assert refused.stderr == 'mkdocs.yml:8: Unknown game "wich". Did you mean "witch"?\n'


@pytest.mark.exhaustive
def test_the_preview_follows_pages_and_python(site):
    write(site, examples("adding-a-game.md"))
    with previewing(site) as comes_to_show:
        assert comes_to_show("games/go-boom/", "Card to match")
        sites.edit(site / "docs/games/go_boom.py", "Card to match", "Follow with")
        assert comes_to_show("games/go-boom/", "Follow with")
        edit(site, "At our table", "At Granny's table")
        assert comes_to_show("games/our-durak/", "At Granny")


@pytest.mark.parametrize("program", ["cardlore", "mkdocs"])
@pytest.mark.exhaustive
def test_the_preview_shows_errors_and_recovers(site, program):
    game, mistake = "games/our-durak/", "our-durak.md:22</h2>\n  <p>Unknown card &#34;&lt;b&gt;"
    if program == "cardlore":  # MkDocs' own needs a first build that succeeds.
        write(site, {"docs/games/t.py": "import sys; sys.exit()"})
    with previewing(site, program=program) as comes_to_show:
        if program == "cardlore":
            assert comes_to_show(game, "docs/games/t.py:1")
            (site / "docs/games/t.py").unlink()
        assert comes_to_show(game, "At our table")
        edit(site, "7S 9C | AH", "<b> 9C | AH")
        assert comes_to_show(game, mistake)
        assert comes_to_show("", "livereload(")
        edit(site, "<b> 9C | AH", "7S 9C | AH")
        sites.edit(site / "mkdocs.yml", "name: material", "name: materiel")
        assert comes_to_show(game, "Unrecognised theme name")
        sites.edit(site / "mkdocs.yml", "name: materiel", "name: material")
        assert comes_to_show(game, "At our table")


@pytest.mark.exhaustive
def test_the_preview_outlives_a_loop(site):
    with previewing(site) as comes_to_show:
        assert comes_to_show("games/our-durak/", "At our table")
        write(site, {"docs/games/t.py": "while True: pass"})
        assert comes_to_show("games/our-durak/", "still running after 10 seconds")
        write(site, {"docs/games/t.py": "pass"})
        assert comes_to_show("games/our-durak/", "At our table")


@pytest.mark.parametrize(
    "command",
    ["cardlore check", "cardlore build", "mkdocs build", "cardlore figures", "cardlore play witch"],
)
def test_python_that_exits_fails_every_command(site, command):
    write(site, {"docs/games/t.py": "import sys; sys.exit()"})
    edit(site, "twists: durak-kind", "twists: durak-kidn")
    failed = run(site, *command.split())
    assert failed.returncode == 1
    places = re.findall(r"^docs/games/(\S+): ", failed.stderr, re.MULTILINE)
    assert places == ["our-durak.md:7", "t.py:1"]
    assert not (site / "site").exists()


@pytest.mark.parametrize("program", ["cardlore", "mkdocs"])
def test_a_folder_of_the_users_own_files_is_refused(site, program):
    write(site.parent, {"Documents/tax/2024.pdf": "mine", "Documents/index.html": "mine"})
    before = contents(site.parent)
    refused = run(site, program, "build", "--site-dir", "../Documents")
    assert refused.returncode == 1
    assert 'did not write: "index.html", "tax/2024.pdf"' in refused.stderr
    assert contents(site.parent) == before


@pytest.mark.exhaustive
def test_both_commands_rebuild_one_folder_and_neither_deletes_a_users_file(site):
    sites.edit(site / "mkdocs.yml", "  - cardlore:\n      games: []", "#")
    succeed(site, "mkdocs", "build")  # The site as it was before it had the plugin.
    sites.edit(site / "mkdocs.yml", "\n#", "\n  - cardlore:\n      games: []")
    write(site, {"site/.git/HEAD": "main"})
    succeed(site, "mkdocs", "build")
    write(site, {"site/CNAME": "club.example"})
    before = contents(site / "site")
    succeed(site, "cardlore", "build")
    assert contents(site / "site") == before
    assert 'did not write: "CNAME"' in run(site, "mkdocs", "build").stderr
    assert contents(site / "site") == before


@pytest.mark.exhaustive
def test_a_file_put_into_what_a_failed_mkdocs_build_left_is_safe(site):
    sites.edit(site / "mkdocs.yml", "plugins:", "hooks: [fail.py]\nplugins:")
    write(site, {"fail.py": "def on_post_page(*_, **__): 1 / 0"})
    assert "ZeroDivisionError" in run(site, "mkdocs", "build").stderr
    write(site, {"site/notes.txt": "mine"})
    assert 'did not write: "notes.txt". ' in run(site, "cardlore", "build").stderr


@pytest.mark.exhaustive
def test_a_build_that_fails_late_or_is_killed_leaves_the_site_and_the_next_tidies_up(site):
    succeed(site, "cardlore", "build")
    before = contents(site / "site")
    write(site, {"docs/index.md": "[Lost](nowhere.md)"})
    assert run(site, "cardlore", "build", "--strict").returncode == 1
    sites.edit(site / "mkdocs.yml", "plugins:", "hooks: [kill.py]\nplugins:")
    write(site, {"kill.py": "import os\ndef on_post_page(*_, **__): os._exit(9)"})
    assert run(site, "cardlore", "build").returncode == 9
    assert contents(site / "site") == before
    assert list(site.glob(".site*"))
    write(site, {"kill.py": ""})
    succeed(site, "cardlore", "build")
    assert not list(site.glob(".site*"))


@pytest.mark.parametrize("there", ["properdocs.yml", "docs/index.md", "docs"])
def test_new_changes_nothing_that_is_there(tmp_path, there):
    write(tmp_path, {there: "mine"})
    assert run(tmp_path, "cardlore", "new", ".").returncode == 1
    assert list(contents(tmp_path).values()) == [b"mine"]


def test_new_leaves_a_folders_permissions(tmp_path):
    tmp_path.chmod(0o700)
    succeed(tmp_path, "cardlore", "new", ".")
    assert tmp_path.stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize("text", ['{"sales": [1, 2]}', '{"version": 3, "games": {}}', "notes"])
def test_figures_overwrites_only_figures(site, text):
    write(site, {"docs/figures.json": text})
    refused = run(site, "cardlore", "figures")
    assert (refused.returncode, refused.stderr[:20]) == (1, "docs/figures.json:1:")
    assert (site / "docs/figures.json").read_text() == text


def test_the_cache_clears_only_its_own_abandoned_files(tmp_path):
    names = [".cardlore-unfinished-old", "tmp-of-the-user", ".cardlore-unfinished-in-use"]
    write(tmp_path, dict.fromkeys(names, ""))
    for name in names[:2]:
        os.utime(tmp_path / name, (0, 0))
    store(tmp_path / "new", b"")
    assert {file.name for file in tmp_path.iterdir()} == {"new", *names[1:]}


def test_a_build_forgets_only_its_own_entries_in_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDLORE_CACHE", str(tmp_path))
    Memory(tmp_path).recall(int)
    (entry,) = contents(tmp_path)
    write(tmp_path, {entry.with_name("notes.txt"): "mine"})
    Memory(tmp_path).forget_the_rest()
    assert list(contents(tmp_path).values()) == [b"mine"]


def test_a_record_is_saved_only_to_a_new_file(tmp_path):
    (tmp_path / "link.txt").symlink_to("not-yet.txt")
    for arguments in (["--save", "link.txt"], ["--save", "g.txt", "--seat", "9"]):
        assert run(tmp_path, "cardlore", "play", "witch", *arguments).returncode == 1
    assert os.listdir(tmp_path) == ["link.txt"]
    succeed(tmp_path, "cardlore", "play", "witch", "--seed", "1", "--save", "g.txt", typed="quit")
    assert cardlore.replay((tmp_path / "g.txt").read_text("utf-8")).turn == 0


_NESTED = "a0: &a0 [x, x]\n" + "".join(
    f"a{at + 1}: &a{at + 1} [{f'*a{at}, ' * 9}]\n" for at in range(12)
)


@pytest.mark.parametrize(
    ("file", "before", "aliases"),
    [
        ("docs/games/our-durak.md", "extends:", _NESTED + "*a12 : x\n"),
        ("docs/games/our-durak.md", "extends:", "tags: &a [*a]\n"),
        ("docs/games/our-durak.md", "extends:", "teaches: “Rule: one”\n" + _NESTED),
        ("docs/news.md", "title:", _NESTED + "description: *a12\n"),
        ("mkdocs.yml", "theme:", _NESTED + "extra: {x: *a12}\n"),
    ],
    ids=range(5),
)
def test_nested_aliases_are_refused(site, file, before, aliases):
    write(site, {"docs/news.md": "---\ntitle: News\n...\n"})
    sites.edit(site / file, before, aliases + before)
    refused = run(site, "cardlore", "build")
    assert refused.returncode == 1
    assert re.search(rf"^{file}:\d+: The aliases", refused.stderr, re.MULTILINE)


def test_a_plain_alias_is_read(site):
    edit(site, "title: Our Durak", "title: &name Our Durak")
    edit(site, "summary: Durak as we play it at home.", "summary: *name")
    succeed(site, "cardlore", "check")


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "cp1251"])
def test_output_in_an_encoding_with_no_suits_has_their_letters(tmp_path, encoding):
    record = "cardlore 1\ngame: durak-throw-in\nhands: QS 6C | 7D\ntrump: H\nattack QS\n"
    write(tmp_path, {"g.txt": record, "bad.txt": f"{record}beat QS 7D"})
    assert "with QS." in succeed(tmp_path, "cardlore", "replay", "g.txt", PYTHONIOENCODING=encoding)
    refused = run(tmp_path, "cardlore", "replay", "bad.txt", PYTHONIOENCODING=encoding)
    assert "7D can't beat QS" in refused.stderr


def test_a_record_may_have_russian_ranks_but_no_mix_of_alphabets(tmp_path):
    record = "cardlore 1\ngame: durak-throw-in\nhands: Т♠ 9C | KD\ntrump: H\nattack AS\n"
    write(tmp_path, {"g.txt": record, "bad.txt": record.replace("KD", "КD")})
    assert "with A♠." in succeed(tmp_path, "cardlore", "replay", "g.txt")
    refused = run(tmp_path, "cardlore", "replay", "bad.txt")
    assert refused.stderr.startswith('bad.txt:3: In "КD", the letter "К" is Cyrillic.')


@pytest.mark.parametrize("name", ["properdocs.yml", "properdocs.yaml", "mkdocs.yaml"])
def test_the_configuration_may_have_another_name(site, name):
    (site / "mkdocs.yml").rename(site / name)
    assert "no errors" in succeed(site, "cardlore", "check")


@pytest.mark.exhaustive
def test_a_game_is_played_saved_explained_and_made_into_a_lesson(site):
    typed = "attack RJ\nhint\n1\nundo\n" + "1\n" * 400
    played = succeed(
        site, "cardlore", "play", "our-durak", "--seed", "1", "--save", "g.txt", typed=typed
    )
    game = cardlore.replay(record := (site / "g.txt").read_text("utf-8"))
    assert "twists: durak-kind" in record
    assert game.result.announced(["You", "Fox"]) in played
    assert run(site, "cardlore", "play", "witch", "--save", "g.txt").returncode == 1

    explained = succeed(site, "cardlore", "replay", "g.txt")
    moves = [line for line in record.split("\n\n")[1].splitlines() if line[0] != "~"]
    assert re.findall(r"^\d+\. Seat \d: (.*)", explained, re.MULTILINE) == moves
    assert "[beat]" in explained
    (site / "g.txt").write_text(record.replace("\n", "\r\n"), "utf-16")
    assert succeed(site, "cardlore", "replay", "g.txt") == explained

    step = succeed(site, "cardlore", "replay", "g.txt", "--step", "0")
    edit(site, "## Quiz", f"{step}\n## Quiz")
    succeed(site, "cardlore", "check")


def test_a_bad_record_gives_file_and_line(tmp_path):
    write(tmp_path, {"g.txt": "cardlore 1\ngame: witch\nhands: 11S | QS\n"})
    refused = run(tmp_path, "cardlore", "replay", "g.txt", LC_ALL="C")
    assert (refused.returncode, refused.stderr[:28]) == (1, 'g.txt:3: Unknown card "11S".')


def test_simulate_reports_seats_lengths_and_the_guard(tmp_path):
    report = succeed(tmp_path, "cardlore", "simulate", "witch", "-p", "3", "-n", "30")
    shares = [int(share) for share in re.findall(r"Seat \d wins: (\d+)%", report)]
    assert (len(shares), round(sum(shares), -1)) == (3, 200)  # All but one player win.
    assert "loop guard: 0" in report
    looping = succeed(tmp_path, "cardlore", "simulate", "durak-circular", "-p4", "-n2", "--seed=23")
    assert re.search(r"loop guard: [1-9]\d* \(seeds \d", looping)


def test_help_version_and_exit_codes(tmp_path):
    assert cardlore.__version__ in succeed(tmp_path, "cardlore", "--version")
    assert "GAME" in succeed(tmp_path, "cardlore", "simulate", "--help")
    assert run(tmp_path, "cardlore", "simulate").returncode == 2
    unknown = run(tmp_path, "cardlore", "simulate", "wich")
    assert (unknown.returncode, 'Did you mean "witch"?' in unknown.stderr) == (1, True)
