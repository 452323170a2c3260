"""doctor and prune."""

from typing import Annotated

import typer

from fieldlore.cli import common


def doctor() -> None:
    """Check each service that the settings name, and say what is wrong."""
    from fieldlore.cli import output
    from fieldlore.doctor import examine

    found = list(examine(common.settings()))
    output.results([one._asdict() for one in found], "Services")
    if any(one.state == "failed" for one in found):
        raise typer.Exit(common.FAILED)


def prune(
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count what would be removed.")] = False,
) -> None:
    """Remove what is past its FIELDLORE_KEEP_… time. Documents, current records and examples always stay."""
    from fieldlore.cli import output

    with common.library() as fieldlore:
        pruned = fieldlore.prune(dry_run=dry_run)
    output.results([pruned.model_dump()], "Would be removed" if dry_run else "Removed")
