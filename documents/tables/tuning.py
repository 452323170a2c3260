"""The table finder's thresholds. Lengths are in heights of the text unless they say otherwise."""

# Rulings, in points
SNAP = 2.0  # lines this close are one, as the two of a double border are
BRIDGED = 3.0  # a gap in a line, or between two that meet
SHORTEST_RULING = 5.0

# Pieces of a line
WIDEST_SPACE = 0.56  # two spaces of a proportional font
WIDEST_FIXED_SPACE = 1.45  # in characters of a fixed-width font
ALIGNED = 0.35  # edges this close stand in line
FLUSH = 0.09  # and this close, they were set to one tab stop
PROSE_WORDS = 9
WIDEST_INNER_SPACE = 1.1  # between the parts of one value, where it is as wide in every row
EVEN = 0.08  # gaps that differ by no more are as wide
NARROWER = 0.9  # such a space, as a share of the narrowest gap between two columns

# Which lines belong together
ADJACENT = 1.05  # the widest gap between the lines of one cell or one header
FAR = 3.5  # a wider gap between rows interrupts a table
ALIKE = 0.72  # the share of their pieces that two rows of one table have in line
HEADER_SLACK = 2.5  # a header set flush left may miss figures set flush right by this much
HEADER_REACH = 9.0  # from a header down to its first figures
DEEPEST_HEADER = 7  # lines
LOOKED_AHEAD = 5  # strips, for a full row to compare a header with
KEPT_ROWS = 6  # of different shapes, with which a table's next line is compared
OPEN_TABLES = 8  # that a line may continue

# Rows
DISTINCT_GAP = 0.25  # by which the gap between rows exceeds that within a cell, where spacing tells them apart
ROW_RULED = 0.8  # of its rows have a ruling between them, where rulings tell them apart
INDENT = 0.5
NEARLY_FULL = 0.7  # of its column's widest line; a shorter one was not wrapped, whatever follows it
