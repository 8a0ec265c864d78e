"""The line of an evening's hosts: how one proves its place in it, and which of two tables goes on."""
