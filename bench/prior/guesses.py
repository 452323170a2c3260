"""What common sense says of the signals' weights. Where the examples say little, as of rare signals, these stand."""

GUESSES = {
    # The words around it
    "tied fit": 2.5, "tied fit behind": -1.5, "tied literal": 1, "tied cosine": 1.5, "tied lead": 1.2, "tied cosine lead": 1,
    "tied opposed": -2, "says": 1, "says behind": -1, "says all behind": -1.5, "says name behind": -0.7, "named agrees": 1,
    "header says": 0.5, "header opposed": -1.5, "header lead": 0.5, "stack says": 0.4, "stack opposed": -0.8,
    "heading says": 0.4, "heading opposed": -0.8, "heading lead": 0.4, "earlier says": 0.7, "unit fit": 1.2,
    "markup fit": 1.5, "caption fit": 0.5, "outer opposed": -0.4, "own nearness": 2, "choice fit": 1,
    # What the field's senses suggest
    "implied agrees": 2.2, "implied": 0.7, "looks agrees": 0.8, "name agrees": 1.2, "address agrees": 1, "code agrees": 1.2,
    "figure agrees": 2, "amount agrees": 0.9, "sum agrees": 1.6, "size agrees": 0.7, "range agrees": 1.6, "party agrees": 0.7,
    "place agrees": 0.7, "year agrees": 0.8, "company agrees": 0.9, "block agrees": 1, "title agrees": 1.2, "ticked": 3,
    "opening agrees": 1, "period agrees": 1.2, "column's total agrees": 1.2,
    # Its ends
    "opens run": 0.8, "closes run": 0.8, "ends at type": 0.5, "is label": -3, "takes a label": -3, "cut at a word": -0.8,
    "glued before": -1.5, "glued after": -1.2, "has colon": -1.5, "has box": -2, "has separator": -0.7, "ends in mark": -0.7,
    "ends in short word": -1.5, "legal form follows": -1.5, "has honorific": -1, "after honorific": 1.2, "not stated": -3,
    "next goes on": -0.5, "joint goes on": 1, "joint label": -1.5, "joint contact": -1.5, "lines": -0.5,
    "own senses": -0.7, "table header": -0.4, "is furniture": -0.3, "typed": 0.5,
}  # fmt: skip
