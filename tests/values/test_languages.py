import pytest
from babel import Locale

from records import languages


def leaves(data, key=""):
    if isinstance(data, dict):
        return [leaf for name, inner in data.items() for leaf in [(key, name), *leaves(inner, key or name)]]
    return [leaf for inner in data for leaf in leaves(inner, key)] if isinstance(data, list) else [(key, data)]


def content(code):
    return languages.package_data("records.languages", f"{code}.yaml")


@pytest.mark.parametrize("code", languages.codes())
def test_a_language_file_has_a_known_code_explained_keys_and_no_word_that_yaml_took_for_a_boolean(code):
    data = content(code)
    assert Locale.parse(code).language == code
    assert data.keys() <= {*content("en"), *content("ja"), *content("th")}
    assert [key for key, leaf in leaves(data) if isinstance(leaf, bool | None) and key != "everywhere"] == []


def test_words_are_joined_over_the_languages_or_taken_from_some():
    assert {"yes", "ja", "oui", "☒"} <= set(languages.words("yes"))
    assert languages.words("yes", ("sv", "xx")) == ("ja",)
    assert {"years", "år"} <= set(languages.groups("duration_units")["Y"])
    assert languages.mapping("address.street_words")["rd"] == "road"
    with pytest.raises(KeyError, match="yess"):
        languages.words("yess")
