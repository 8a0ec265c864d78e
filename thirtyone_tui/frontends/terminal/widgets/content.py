"""The one way by which text reaches Textual's own widgets, so that it is never read as markup or as an escape code."""

from collections.abc import Iterable

from textual.content import Content

from thirtyone_tui.frontends.terminal.drawing.text import BREAK, Span, Text, cells, spans


def content(text: Text) -> Content:
    return Content.assemble(
        *(("\n" if span == BREAK else "".join(cells(span.text)), _style(span)) for span in spans(text))
    )


def paragraphs(texts: Iterable[Text]) -> Content:
    return Content("\n").join(map(content, texts))


def _style(span: Span) -> str:
    parts = ["bold"] if span.bold else []
    if span.ink:
        parts.append(f"$ink-{span.ink}")
    if span.paper:
        parts.append(f"on $ink-{span.paper}")
    return " ".join(parts).replace("_", "-")
