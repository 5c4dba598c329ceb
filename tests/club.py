"""A club's own site, which uses much of MkDocs and Material."""

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="120" height="60"><rect width="120" height="60" rx="20" fill="green"/></svg>'


def config(more="", cardlore="{}", theme="{name: material, font: false}"):
    return (
        f"site_name: Club\ntheme: {theme}\n{more}\nplugins:\n  - search\n  - cardlore: {cardlore}\n"
    )


def variant(game, extends="durak-throw-in", front="", body=""):
    return f"---\ngame: {game}\ntitle: {game.title()}\nextends: {extends}\n{front}\n---\n\n{body}\n"


_SETTINGS = """
repo_url: https://example.org
edit_uri: https://example.org/edit/
exclude_docs: |
  games/secret.md
  games/witch.md
  /find.md
  parts/
draft_docs: games/draft.md
not_in_nav: |
  games/quiet.md
  visit.md
validation: {anchors: warn}
hooks: [hook.py]
markdown_extensions:
  - abbr
  - footnotes
  - meta
  - pymdownx.superfences
  - pymdownx.tabbed: {alternate_style: true}
  - pymdownx.snippets:
      base_path: [!relative "", !relative $docs_dir]
      auto_append: [parts/words.md]
      check_paths: true
  - toc:
      permalink: true
      slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}
"""
_FEATURES = "[content.action.edit, content.tabs.link, content.tooltips, navigation.indexes, navigation.tabs]"
_TABS = '=== "Two players"\n\n    Sit facing.\n\n=== "Three players"\n\n    Sit in a ring.\n'
_IMAGE = "![Our table](<../img/our table.svg>)"
_OURS = f"""As played on [May night](../blog/posts/may.md), and not [in secret](secret.md).

## Play

### A taker attacks next {{#next-attacker}}

Note: the AGM chose this under AOB.[^minutes] Come and [visit]. {_IMAGE}

--8<-- "manners.txt"

{_TABS}
--8<-- "parts/rule.md"

## Lesson

### Take it

Seat \\9C is yours. Fox attacks with AH. {_IMAGE}

{_TABS}
```position
hands: 7S 9C | AH KD
trump: H
turn: 1
played: attack AH
do: take
then: pass
```

## Quiz

### Is this our table? {_IMAGE}

Rule: next-attacker

- [x] Yes
  > It is green.
- [ ] No
  > Look again.

## House rules

*[AGM]: Annual General Meeting
[visit]: ../visit.md#by-bus
[^minutes]: Of 2026.

    Minute twelve.
"""
_FRONT = 'twists: durak-kind\ntags: [club]\ndescription: Tea & "cards"\nhide:\n  - toc'
_HOOK = """from pathlib import Path

def on_env(env, config, files):
    page = files.get_file_from_path("games/ours.md").page
    Path("seen.html").write_text(page.content, "utf-8")
"""
CLUB = {
    "mkdocs.yml": config(
        _SETTINGS, "{games: [witch]}", f"{{name: material, font: false, features: {_FEATURES}}}"
    )
    + "  - blog\n  - tags\n",
    "hook.py": _HOOK,
    "docs/index.md": "# Club\n\nWe [beat cards](games/ours.md#beat).",
    "docs/visit.md": "# Visit\n\nRoom \\2C, flat \\4D, with 7S as козырь.\n\n## Bus \\7H {#by-bus}",
    "docs/plain.md": "---\ndraw_cards: false\n---\nFlat 4D",
    "docs/tags.md": "# Tags\n\n<!-- material/tags -->",
    "docs/glossary.md": "# Words\n\n```\n## No term\n```\n\n## Козырь\n\nA *7S* in room \\2C.",
    "docs/img/our table.svg": PICTURE,
    "docs/parts/words.md": "*[AOB]: Any Other Business",
    "docs/games/manners.txt": "Shake hands first.\n",
    "docs/parts/rule.md": "### A rule from a snippet {#draw}\n\nDraw up to six.\n",
    "docs/blog/index.md": "# News",
    "docs/blog/posts/may.md": "---\ndate: 2026-05-01\ntitle: May night\n---\n```cards\nAS\n```\n\n::: cardlore games\n\n<!-- more -->\n\nThe rest.",
    "docs/games/ours.md": variant("ours", front=_FRONT, body=_OURS),
    "docs/clubs/north/theirs.md": variant("theirs", "ours", "search: {exclude: true}"),
    "docs/games/quiet.md": variant("quiet"),
    "docs/games/secret.md": variant("secret", body="Top secret"),
    "docs/games/draft.md": variant("draft", body="## Half done"),
}
