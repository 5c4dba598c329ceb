"""A site's Markdown: its extensions, and what they make of a rules page's text."""

import inspect
import os
import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache, cached_property
from posixpath import dirname
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from cardlore_tutorials.pages.memory import digest
from cardlore_tutorials.pages.model import Origin
from cardlore_tutorials.pages.problems import Problems
from cardlore_tutorials.pages.source import Line, clean_lines

_BUILT_IN = ("toc", "tables", "fenced_code")
_ALWAYS = ("admonition", "tables", "smarty")
_INCLUDERS = ("snippet", "include", "mdx_include")
_DEFINERS = ("reference", "abbr", "footnote")
_DEFINED = re.compile(r"\[([^\]]*)\]")
_LAST_LINE = "\ufdd2"
_ADDRESS = re.compile(r" at 0x\w+")
AFTER_ALL = -10


class Watcher(Treeprocessor):
    """Hands each text's tree to a function."""

    def __init__(self, watch: Callable[[Element], None]) -> None:
        super().__init__()
        self._watch = watch

    def run(self, root: Element) -> None:
        self._watch(root)


class Dialect:
    """`settings` gives the extensions' settings for the pages of a folder."""

    def __init__(
        self, extensions: Sequence[Any] = _BUILT_IN, settings: Callable[[str], Any] = lambda _: {}
    ) -> None:
        self._extensions, self._settings = extensions, settings
        self._for_pages = cache(self.for_pages)
        self._for_links = cache(self.for_passages)

    def for_pages(self, folder: str) -> Markdown:
        """Markdown as an ordinary page has it."""
        extensions = ["attr_list", *self._extensions]
        return Markdown(extensions=extensions, extension_configs=self._settings(folder))

    def for_passages(self, folder: str) -> Markdown:
        """Markdown for a part of a rules page, in which HTML tags stay text."""
        extensions = [*_ALWAYS, *self._extensions]
        md = Markdown(extensions=extensions, extension_configs=self._settings(folder))
        for name in ("html_block", "meta"):
            md.preprocessors.deregister(name, strict=False)
        for includer in _includers(md):  # It has had the whole page, but must stay to be reset.
            includer.run = list
        md.inlinePatterns.deregister("html", strict=False)
        md.treeprocessors.deregister("toc", strict=False)
        return md

    @cached_property
    def stamp(self) -> str:
        """Changes with the extensions, their settings and their code."""
        md = self._for_pages("")
        steps = md.preprocessors, md.parser.blockprocessors, md.inlinePatterns, md.treeprocessors
        modules = {inspect.getmodule(type(each)) for step in steps for each in step}
        files = sorted(filter(None, (getattr(module, "__file__", None) for module in modules)))
        chosen = _ADDRESS.sub("", repr((self._extensions, self._settings(""))))
        return digest(chosen, [os.path.getmtime(file) for file in files])

    @cached_property
    def _definitions(self) -> list[re.Pattern[str]]:
        blocks: Any = self._for_pages("").parser.blockprocessors
        return [blocks[name].RE for name in _DEFINERS if name in blocks]

    def defines(self, line: str) -> bool:
        """Whether a line defines a link, an abbreviation or a footnote for its whole page."""
        return "]" in line and any(pattern.match(line) for pattern in self._definitions)

    def with_snippets(self, lines: list[Line], path: str, problems: Problems) -> list[Line]:
        """A page with the files that it includes. Their lines take the including line's place."""
        for includer in _includers(self._for_pages(dirname(path))):
            before = [line.text for line in lines]
            try:
                after = clean_lines("\n".join(includer.run([*before, _LAST_LINE])))
            except Exception as error:  # Each extension has errors of its own.
                named = (line for line in lines if "8<-" in line.text)
                problems.error(next(named, lines[0]).place, error)
                continue
            # Of what is added to every page, MkDocs shows the text. Only definitions count here.
            end = after.index(_LAST_LINE) if _LAST_LINE in after else len(after)
            added = [Line(lines[-1].place, text) for text in after[end:] if self.defines(text)]
            lines = [*_placed(after[:end], lines), *added]
        return lines

    def links(self, text: str, origin: Origin) -> list[str]:
        """The addresses of a passage's links and images, less those that lead within it."""
        found: list[str] = []

        def note(root: Element) -> None:
            within = {f"#{element.get('id')}" for element in root.iter()}
            found.extend(url for element, key in linking(root) if (url := element.attrib[key]))
            found[:] = [url for url in found if url not in within]

        if "[" in text:
            md = self._for_links(dirname(origin.path))
            md.treeprocessors.register(Watcher(note), "cardlore", AFTER_ALL)
            md.reset().convert(with_definitions(text, origin))
        return found


def _includers(md: Markdown) -> list[Any]:
    return [md.preprocessors[name] for name in _INCLUDERS if name in md.preprocessors]


def linking(root: Element) -> Iterator[tuple[Element, str]]:
    """Each link and image, with the attribute that holds its address."""
    for tag, key in (("a", "href"), ("img", "src")):
        yield from ((element, key) for element in root.iter(tag) if key in element.attrib)


def with_definitions(text: str, origin: Origin) -> str:
    """A passage, followed by those of its page's definitions that it may use."""
    for definition in sorted(origin.definitions, key=lambda each: "[^" not in each[:5]):
        name = _DEFINED.findall(definition)[0].strip().lower()
        if (f"[{name}]" if name.startswith("^") else name) in " ".join(text.lower().split()):
            text += f"\n\n{definition}"
    return text


def _placed(texts: list[str], old: list[Line]) -> Iterator[Line]:
    before = [line.text for line in old]
    if texts == before:
        yield from old
        return
    for change, start, end, first, last in SequenceMatcher(None, before, texts).get_opcodes():
        place = old[min(start, len(old) - 1)].place
        new = (Line(place, text) for text in texts[first:last])
        yield from old[start:end] if change == "equal" else new
