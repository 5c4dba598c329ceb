"""The passages of rules pages as HTML. A rule that 58 pages inherit is converted once."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import groupby
from posixpath import dirname, join, normpath
from xml.etree.ElementTree import Element

from markdown import Markdown
from markupsafe import Markup

from cardlore_tutorials.pages.contents import target_of
from cardlore_tutorials.pages.dialect import AFTER_ALL, Watcher, linking, with_definitions
from cardlore_tutorials.pages.library import Library, Rulebook
from cardlore_tutorials.pages.model import Origin, Wording
from cardlore_tutorials.pages.plain_words import sentences
from cardlore_tutorials.pages.reader import RESERVED_IDS
from cardlore_tutorials.render import urls
from cardlore_tutorials.render.glossary import Glossary
from cardlore_tutorials.render.inline import Terms, add_chips
from cardlore_tutorials.render.provenance import PROVENANCE, AccountLinks

_LINK_IN_PAGE = re.compile(r'<a [^>]*?href="#([^"]*)"[^>]*>(.*?)</a>', re.DOTALL)
_TAG = re.compile(r"<[^>]+>")
_ID = re.compile(r'<[^>]* id="([^"]*)"')
_NAMING = re.compile(r'( (?:id="|for="|name="|href="#))([^"]*)')
_BETWEEN_BLOCKS = re.compile(r"\n\n+(?=\S)")
Converter = Callable[[str, Origin], str]


def converter(library: Library, glossary: Glossary, exists: Callable[[str], bool]) -> Converter:
    """Markdown to HTML. A link leads from the page that it was written on, wherever it is shown."""
    dialect = library.contents.dialect
    of_the_library = {page.path for page in library.pages.values() if not library.is_own(page)}

    @cache
    def markdown(folder: str) -> tuple[Markdown, Terms, AccountLinks]:
        add_chips(md := dialect.for_passages(folder))
        md.treeprocessors.register(Watcher(partial(_link, folder, exists)), "cardlore", AFTER_ALL)
        return md, Terms(glossary, md), AccountLinks(md)

    @cache
    def convert(text: str, origin: Origin) -> str:
        md, terms, account = markdown(dirname(origin.path))
        account.is_on = origin.path in of_the_library and exists(PROVENANCE)
        terms.begin(glossary.path and f"/{glossary.path}")
        return md.reset().convert(with_definitions(text, origin))

    return convert


def _link(folder: str, exists: Callable[[str], bool], root: Element) -> None:
    """Mark the links to the site's files. A link or an image whose file it lacks becomes text."""
    for element, key in list(linking(root)):
        url = element.attrib[key]
        if url[:1] in "#?" or not (target := target_of(url, f"{folder}/")):
            continue
        paths = target[0], normpath(join(target[0], "index.md"))
        if path := next(filter(exists, paths), None):
            element.set(key, urls.to(path) + target[1])
        elif not url.startswith("/"):
            element.tag, element.text = "span", element.get("alt", element.text)
            element.attrib.clear()


def _marked(tag: str, wording: Wording, html: Markup) -> Markup:
    """A passage that lacks its translation says what language it is in."""
    around = Markup('<{0} class="cl-original" lang="{1}">{2}</{0}>')
    return around.format(tag, wording.language, html) if wording.language else html


@dataclass(frozen=True)
class Prose:
    """Renders passages for one page, which has these `anchors`. A link to any other becomes text.

    Passages that will join others from elsewhere need a `name`, to keep their ids apart.
    `languages` has, by path, those of the pages that are not in the interface's language.
    """

    convert: Converter
    anchors: Collection[str] = ()
    name: str = ""
    languages: Mapping[str, str] = field(default_factory=dict)
    _ids: set[str] = field(default_factory=set)

    def beside(self, book: Rulebook) -> "Prose":
        """The same, for a part of the page that shows this book's rules."""
        return replace(self, anchors={*book.rule_ids, *RESERVED_IDS})

    def blocks(self, wording: Wording, text: str = "") -> Markup:
        """Paragraphs and lists: a wording's own text, or another `text` of the same page."""
        return _marked("div", wording, self._html(wording, text))

    def _html(self, wording: Wording, text: str) -> Markup:
        html = self.convert(text or wording.text, wording.origin)
        ids = set(_ID.findall(html))
        html = _LINK_IN_PAGE.sub(
            lambda link: link[0] if link[1] in ids or link[1] in self.anchors else link[2], html
        )
        return Markup(self._set_apart(html, ids) if ids else html)

    def line(self, wording: Wording, text: str = "") -> Markup:
        """A single paragraph, without its tags."""
        line = re.sub(r"(?s)^<p>(.*?)</p>", r"\1", str(self._html(wording, text)))
        return _marked("span", wording, Markup(line))

    def without_links(self, wording: Wording) -> Markup:
        """A line that can stand inside a link, with its wording for children."""
        line = self.line(wording)
        if wording.child:
            both = Markup('<span class="cl-adult">{}</span><span class="cl-child">{}</span>')
            line = both.format(line, self.line(wording, wording.child))
        return Markup(re.sub(r"</?a\b[^>]*>", "", str(line)))

    def spoken(self, wording: Wording) -> dict[str, object]:
        """A passage for scripts: whole for adults, and a sentence at a time for children."""
        simple = [self.spoken_line(wording, piece) for piece in self._pieces(wording)]
        return {"adult": self._voiced("div", wording, self.blocks(wording)), "child": simple}

    def spoken_line(self, wording: Wording, text: str = "") -> Markup:
        """A line for scripts, which may read it aloud."""
        return self._voiced("span", wording, self.line(wording, text))

    def _voiced(self, tag: str, wording: Wording, html: Markup) -> Markup:
        """Scripts take what is not marked to be in the interface's language."""
        language = self.languages.get(wording.origin.path)
        return Markup('<{0} lang="{1}">{2}</{0}>').format(tag, language, html) if language else html

    def _pieces(self, wording: Wording) -> Iterator[str]:
        """The sentences of paragraphs. Tabs, tables and their like cannot be cut."""

        def is_paragraph(block: str) -> bool:
            return "\n" not in block or self.convert(block, wording.origin).startswith("<p>")

        blocks = _BETWEEN_BLOCKS.split(wording.child or wording.text)
        for can_be_cut, run in groupby(blocks, is_paragraph):
            text = "\n\n".join(run)
            yield from sentences(text) if can_be_cut else [text]

    def _set_apart(self, html: str, ids: set[str]) -> str:
        """Each passage numbers its tabs and footnotes from 1, and a page may show it twice."""
        suffix = f"-{self.name}{len(self._ids)}" if self.name or ids & self._ids else ""
        self._ids.update(each + suffix for each in ids)

        def renamed(found: re.Match[str]) -> str:
            return found[0] + suffix * (found[2] in ids or "name" in found[1])

        return _TAG.sub(lambda tag: _NAMING.sub(renamed, tag[0]), html)
