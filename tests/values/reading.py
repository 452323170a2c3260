from records.conventions import settle
from records.templates.spec import FieldSpec


def found(kind, text, locale="en_GB", **keys):
    spec = FieldSpec(type=kind, **keys)
    return spec.kind.find(spec, text, settle(text, locale))


def read(kind, text, locale="en_GB", **keys):
    """Each value, or the pair of it and its doubt's code."""
    return [(one.value, one.doubt_code) if one.doubt else one.value for one in found(kind, text, locale, **keys)]
