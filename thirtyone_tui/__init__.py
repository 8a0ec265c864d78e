"""The card game 31 for family and friends on one Wi-Fi."""

__version__ = "0.2.0"
