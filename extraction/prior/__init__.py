"""The shipped prior: which of a document's spans a field means, going only by its name, type and description."""
