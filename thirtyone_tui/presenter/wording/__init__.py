"""The sentences about a game, in the current language. Each is whole, so that it can be translated."""
