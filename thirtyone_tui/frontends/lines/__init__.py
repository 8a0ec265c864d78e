"""The whole game as lines of text, for a screen reader, a braille display, a dumb terminal or a pipe."""
