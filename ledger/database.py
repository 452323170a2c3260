"""Opening the ledger's database, which also brings its schema up to date."""

import re
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout

SCHEMA = "0006"  # the newest migration
REUSED = " ~"  # between an event's id and what tells its uses apart, where a publisher gave one id to several events
# A server that has vanished must be noticed.
_POSTGRES = {"connect_timeout": 10, "keepalives_idle": 20, "tcp_user_timeout": 30_000}
_MIGRATION_LOCK = 0x6669656C


class LedgerTooNew(OSError):
    pass


def url_of(text: str) -> URL:
    return make_url(re.sub(r"^postgres(ql)?://", "postgresql+psycopg://", text))


def open_database(url: str) -> Engine:
    parsed = url_of(url)
    is_postgres = parsed.get_backend_name() == "postgresql"
    options = (
        {"connect_args": {key: value for key, value in _POSTGRES.items() if key not in parsed.query}}
        if is_postgres
        else {}
    )
    engine = create_engine(
        parsed, hide_parameters=True, pool_pre_ping=is_postgres, pool_size=8, max_overflow=40, **options
    )
    if engine.dialect.name != "sqlite" or not parsed.database:
        if is_postgres:
            event.listen(engine, "connect", _release_when_frozen)
        _migrate(engine)
        return engine
    Path(parsed.database).parent.mkdir(parents=True, exist_ok=True)
    event.listen(engine, "connect", _share_between_processes)
    with FileLock(f"{parsed.database}.lock"):
        _migrate(engine)
    return engine


def upsert(bind: Engine | Connection, table: Table) -> Any:
    """An insert that can say what to do where the row is there already."""
    return import_module(f"sqlalchemy.dialects.{bind.dialect.name}").insert(table)


def insert_once(engine: Engine, table: Table, **row: Any) -> bool:
    """Whether the row is new."""
    statement = upsert(engine, table).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
    with engine.begin() as connection:
        return bool(connection.execute(statement, row).rowcount)


def is_passing(error: BaseException) -> bool:
    """Whether the database was away or busy, rather than refusing this statement."""
    if isinstance(error, DBAPIError):
        too_large = str(getattr(error.orig, "sqlstate", "")).startswith("54")
        return error.connection_invalidated or (isinstance(error, OperationalError | InterfaceError) and not too_large)
    return isinstance(error, PoolTimeout)


def stamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="microseconds")


def _share_between_processes(connection: Any, _: Any) -> None:
    connection.execute("PRAGMA busy_timeout = 60000")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA secure_delete = ON")


def _release_when_frozen(connection: Any, _: Any) -> None:
    """A worker that stops in the middle of a transaction must not keep its locks."""
    connection.execute("SET idle_in_transaction_session_timeout = '15s'")
    connection.commit()


def _migrate(engine: Engine) -> None:
    with engine.begin() as connection:
        if engine.dialect.name == "postgresql":  # workers that start together take turns
            connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = '120s'"))
            connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _MIGRATION_LOCK})
        if inspect(connection).has_table("alembic_version"):
            found = connection.scalar(text("SELECT version_num FROM alembic_version")) or ""
            if found > SCHEMA:
                raise LedgerTooNew(f"The ledger has schema {found}, from a newer Fieldlore. Upgrade this one.")
            if found == SCHEMA:
                return
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        command.upgrade(config, "head")
