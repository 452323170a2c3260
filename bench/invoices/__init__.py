"""The shipped `invoice` template on generated invoices in seven languages, and beside invoice2data."""
