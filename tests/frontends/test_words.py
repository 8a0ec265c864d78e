"""A front end lays out what the presenter says, and has few words of its own."""

from scripts.translations import SOURCE, extract


def test_fewer_than_200_translated_sentences_are_in_the_front_ends():
    catalogue, _faults = extract(SOURCE)
    sentences = [each.id for each in catalogue if any("frontends" in path for path, _line in each.locations)]
    assert 0 < len(sentences) < 200
