"""Opening the ledger's database, which also brings its schema up to date."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import Engine, create_engine, event, inspect, make_url, text

SCHEMA = "0001"  # the newest migration


class LedgerTooNew(OSError):
    pass


def open_database(url: str) -> Engine:
    engine = create_engine(url, hide_parameters=True, pool_pre_ping=True, pool_size=16)
    file = make_url(url).database
    if engine.dialect.name != "sqlite" or not file:
        _migrate(engine)
        return engine
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    event.listen(engine, "connect", _share_between_processes)
    with FileLock(f"{file}.lock"):
        _migrate(engine)
    return engine


def stamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="microseconds")


def _share_between_processes(connection: Any, _: Any) -> None:
    connection.execute("PRAGMA busy_timeout = 60000")
    connection.execute("PRAGMA journal_mode = WAL")


def _migrate(engine: Engine) -> None:
    with engine.begin() as connection:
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
