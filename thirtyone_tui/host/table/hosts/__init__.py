"""Decisions about who hosts: the terms of an evening's hosts, handing the table over, and the keys of its seats."""
