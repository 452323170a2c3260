"""Tables as objects: their structure is found from rulings, fills, alignment and markup. Start at `finder.py`."""
