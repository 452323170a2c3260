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
    import asyncio

    from fieldlore.cli import output
    from pipeline import pruning
    from streams import client, topics

    keep, broker = common.settings().keep, common.broker()
    if broker and keep.revisions_days is not None:
        if asyncio.run(client.lag(broker, {"correct": topics.CORRECTIONS}))["correct"]:
            keep = keep.model_copy(update={"revisions_days": None})
            output.say("Corrections are on their way, and may name any revision, so none is removed this time.")
    with common.opened() as services:
        pruned = pruning.prune(services, keep, dry_run)
    output.results([pruned.model_dump()], "Would be removed" if dry_run else "Removed")
