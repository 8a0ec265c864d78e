"""What an app has on its screen."""

from itertools import groupby

_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"


def strips(app):
    """Row by row. This is the only use of a private attribute of Textual."""
    return app.screen._compositor.render_strips()


def text(app):
    return "\n".join(strip.text for strip in strips(app))


def snapshot(app):
    """The text, then each row's styles as a letter and a width, then what the letters stand for."""
    letters, rows = {}, []
    for strip in strips(app):
        runs = groupby((segment for segment in strip if segment.text), key=lambda segment: str(segment.style))
        widths = [(style, sum(segment.cell_length for segment in run)) for style, run in runs]
        rows.append(" ".join(f"{letters.setdefault(style, _letter(len(letters)))}{wide}" for style, wide in widths))
    legend = [f"{letter} {style}" for style, letter in letters.items()]
    return "\n".join([*(strip.text.rstrip() for strip in strips(app)), "", *rows, "", *legend, ""])


def _letter(number):
    return _LETTERS[number % len(_LETTERS)] * (1 + number // len(_LETTERS))
