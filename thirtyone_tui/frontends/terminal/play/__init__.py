"""A game in progress as one player meets it: what their keys mean and what they are told. No widgets."""
