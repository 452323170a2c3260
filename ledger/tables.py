"""The ledger's tables. Any change here needs a migration."""

from sqlalchemy import Boolean, Column, Float, Index, Integer, LargeBinary, MetaData, String, Table, Text

metadata = MetaData()


def _text(name: str, **options: bool) -> Column[str]:
    return Column(name, String, **{"nullable": False, **options})  # type: ignore[arg-type]


def _number(name: str, **options: bool) -> Column[int]:
    return Column(name, Integer, **{"nullable": False, **options})  # type: ignore[arg-type]


def _json(name: str, nullable: bool = False) -> Column[str]:
    return Column(name, Text, nullable=nullable)


# Times are ISO 8601 in UTC, which sort the same in every database.
submissions = Table(
    "submissions",
    metadata,
    _text("key", primary_key=True),
    _text("event_id", primary_key=True),
    _text("template"),
    _text("case_id", nullable=True),
    _text("sha256", index=True),
    _text("submitted_at"),
    _json("content"),
    Index("submissions_by_case", "template", "case_id"),
    Index("submissions_by_event", "event_id"),
)
parses = Table(
    "parses", metadata, _text("sha256", primary_key=True), _text("reader", primary_key=True), _text("blob", index=True)
)
extractions = Table(
    "extractions",
    metadata,
    _number("id", primary_key=True),
    _text("key", index=True),
    _text("event_id"),
    _number("version"),
    _number("epoch"),
    _text("blob", nullable=True, index=True),
    _json("failure", nullable=True),
)
revisions = Table(
    "revisions",
    metadata,
    _text("key", primary_key=True),
    _number("revision", primary_key=True),
    _text("state"),
    _text("at"),
    _json("record"),
)
heads = Table(
    "heads",
    metadata,
    _text("key", primary_key=True),
    _text("template"),
    _number("revision"),
    _number("ticket"),
    _text("fingerprint"),
    _text("state"),
    _text("status"),
    _number("version"),
    Column("audit", Boolean, nullable=False),
    _text("updated_at", index=True),
    _text("created_at", index=True),
    _text("first_status"),  # before any review
    _text("name"),
    _number("unsure"),
    Column("worth", Float, nullable=False),  # what a review would teach
    _json("preview"),
    Column("search", Text, nullable=False),
    _text("layout"),  # the remembered layout that it was taken for, if any
    _text("signature"),
    _text("group_id"),  # of the lookalikes among which it has waited
    _text("founded_at"),  # only for the first of a group
    Column("has_drifted", Boolean, nullable=False),
    Column("change", Integer, nullable=False, server_default="0"),  # its place in the feed; 0 until it is given one
    Column("was_validated", Boolean, nullable=False),
    Index("heads_by_change", "change", "key"),
    Index("heads_by_group", "state", "group_id", "status", "worth", "key", "template", "layout", "has_drifted"),
    Index("heads_by_founding", "template", "founded_at"),
    Index("heads_by_template", "template", "status"),
    Index("heads_by_age", "template", "created_at"),
    Index("heads_by_worth", "status", "worth"),
    Index("heads_listed", "state", "status", "template", "audit", "worth", "updated_at", "key"),
)
case_members = Table(
    "case_members",
    metadata,
    _text("template", primary_key=True),
    _text("case_id", primary_key=True),
    _text("key", primary_key=True, index=True),
    _text("document_id"),
    _text("sha256"),
    _number("version"),
    _json("unread"),
)
case_statements = Table(
    "case_statements",
    metadata,
    _text("key", primary_key=True),
    _text("field", primary_key=True),
    _text("template"),
    _text("case_id"),
    _text("claim"),
    _json("finding"),
    Index("case_statements_by_claim", "template", "case_id", "field", "claim", "key"),
)
outbox = Table(
    "outbox",
    metadata,
    _number("id", primary_key=True),
    _text("key", index=True),
    _number("revision"),
    Column("erases", Boolean, nullable=False, default=False),
    Column("claimed_by", String, nullable=False, default=""),
    Column("claimed_until", String, nullable=False, default=""),
)
corrections = Table(
    "corrections",
    metadata,
    _text("event_id", primary_key=True),
    _text("key", index=True),
    _text("template", index=True),
    _json("entry"),
)
early_corrections = Table(
    "early_corrections",
    metadata,
    _text("place", primary_key=True),
    _text("key", index=True),
    _text("until"),
    _number("revision"),
    _json("message"),
)
examples = Table(
    "examples",
    metadata,
    _number("id", primary_key=True),
    _text("correction_id", index=True),
    _text("template", index=True),
    _text("field"),
    Column("positive", Boolean, nullable=False),
    _json("neighbourhood"),
)
versions = Table(
    "versions",
    metadata,
    _text("template", primary_key=True),
    _number("number", primary_key=True),
    _text("source_digest"),
    _number("parent", nullable=True),
    _text("blob"),
    _json("report", nullable=True),
)
template_events = Table(
    "template_events",
    metadata,
    _number("id", primary_key=True),
    _text("template", index=True),
    _number("number"),
    _text("kind"),
    _text("at"),
    Column("announced", Boolean, nullable=False, index=True),
)
replays = Table(
    "replays",
    metadata,
    _text("id", primary_key=True),
    _text("template"),
    _text("at"),
    Column("reparse", Boolean, nullable=False),
    Column("cancelled", Boolean, nullable=False),
)
replay_items = Table(
    "replay_items",
    metadata,
    _text("replay_id", primary_key=True),
    _text("key", primary_key=True),
    _number("revision"),
    _text("outcome"),
)
model_replies = Table(
    "model_replies",
    metadata,
    _text("request", primary_key=True),
    _json("reply"),
    _text("sha256", index=True),
    _number("tokens"),
    _text("at", index=True),
)

model_attempts = Table(
    "model_attempts",
    metadata,
    _text("id", primary_key=True),
    _text("key", index=True),
    _number("version"),
    _text("at"),
    _json("attempt"),
)

dead_letters = Table(
    "dead_letters",
    metadata,
    _text("id", primary_key=True),
    _text("at"),
    _text("key", index=True),
    _text("sha256", index=True),
    Column("retried", Boolean, nullable=False),
    _json("letter"),
)

tries = Table("tries", metadata, _text("message", primary_key=True), _number("count"))

erasures = Table(
    "erasures",
    metadata,
    _text("subject", primary_key=True),  # a content hash, or a record's key
    _text("at"),
    _text("finished_at", index=True),
)

holds = Table("holds", metadata, _text("key", primary_key=True), _text("reviewer"), _text("until"))

activity = Table(
    "activity",
    metadata,
    _number("id", primary_key=True),
    _text("at"),
    _text("upload"),
    _text("sha256"),
    _text("key"),
    _text("name"),
    _text("stage"),
    _text("detail"),
)

uploads = Table("uploads", metadata, _text("event_id", primary_key=True), _text("sha256"), _json("content"))

cuts = Table(
    "cuts",
    metadata,
    _text("key", primary_key=True),  # the file's
    _number("ticket"),
    _text("event_id"),
    _number("version"),
    _json("survey"),
)
pieces = Table(
    "pieces",
    metadata,
    _text("file_key", primary_key=True),
    _text("document_id", primary_key=True),
    _text("key", index=True),
    _text("file_sha256", index=True),
    _text("source", index=True),
    _text("sha256", index=True),
    _json("submission"),
    _json("standing"),
    _text("pictures", nullable=True),
)

counters = Table("counters", metadata, _text("name", primary_key=True), _number("value"))

business_keys = Table(
    "business_keys",
    metadata,
    _number("id", primary_key=True),  # rises with each holder of a digest
    _text("digest"),
    _text("key"),
    _text("repeats", index=True),  # the record that it is said to repeat by this digest
    Index("business_keys_in_turn", "digest", "id"),
    Index("business_keys_by_record", "key", "digest", unique=True),
)

lookup_tables = Table(
    "lookup_tables",
    metadata,
    _text("name", primary_key=True),
    _text("version"),
    _number("rows"),
    _text("at"),
    Column("content", LargeBinary, nullable=False),
)

webhooks = Table(
    "webhooks",
    metadata,
    _text("key", primary_key=True),
    _text("told"),
    _text("erased_at"),
    _text("due", index=True),  # empty while there is nothing to tell
    _text("claimed_until"),
    _number("erased_revision"),
    _number("failures"),
    _number("ticket"),
)

taken = Table("taken", metadata, _text("mark", primary_key=True), _text("at"), _text("state"))
