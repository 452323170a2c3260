"""Follows a template's `learning` settings: proposes by itself, adopts what qualifies, and replays what waits."""

import math
import threading
from collections.abc import Callable
from functools import partial

from extraction.version import Version
from learning.clearing import start_clearing
from learning.lessons import standing_on
from learning.qualification import Report
from learning.versions import propose
from pipeline.replay import carry_out
from pipeline.services import Services
from records.corrections import Entry

# The rankers are fitted again each time that the examples have grown by this factor. In between, and from the size at
# which fitting takes more than a moment, a proposal only adds to the remembered layouts.
REFIT_GROWTH, QUICK_FROM = 1.3, 4


class Policy:
    """A server calls `follow` often, and `refit` on another thread, so that no correction waits for a refit.

    `replay` is given the id of each replay that the policy starts, to carry it out or to send it to the workers.
    """

    def __init__(self, services: Services, replay: Callable[[str], None]) -> None:
        self._services, self._replay, self._following = services, replay, threading.Lock()
        self._looked_at: dict[str, tuple[int, int]] = {}  # by template: its count of corrections, and `adopt_after`
        self._due: dict[str, None] = {}  # the templates that wait for a refit

    def follow(self, name: str, look_again: bool = False) -> Report | None:
        """Propose once `adopt_after` corrections are new, and return the report. Cheap while no correction comes."""
        with self._following:
            live = self._services.catalogue.pin(name).version
            if (enough := live.template.learning.adopt_after) is None:
                return None
            state = (self._services.ledger.reviews.count(name), enough)
            report = self._catch_up(live, enough) if look_again or state != self._looked_at.get(name) else None
            self._looked_at[name] = state
            return report

    def refit(self) -> list[Report]:
        """Fit the rankers again wherever `follow` has found that due, and return the reports."""
        reports = []
        for name in list(self._due):
            del self._due[name]
            reports.append(self._propose(name, standing_on(self._services, name), refit=True))
            if report := self.follow(name, look_again=True):  # the refit lacks what was reviewed while it ran
                reports.append(report)
        return reports

    def _catch_up(self, live: Version, enough: int) -> Report | None:
        """Corrections count from the last proposal, so that a refusal or a rollback stands until there are new ones."""
        name, catalogue = live.template.name, self._services.catalogue
        entries, number = standing_on(self._services, name), catalogue.versions.last_proposal(name)
        last, standing = catalogue.version(name, number) if number else live, {e.correction.event_id for e in entries}
        if len(standing.symmetric_difference(last.learned.corrections)) < enough:
            return None
        if not live.learned.memories or len(live.learned.fitted) < QUICK_FROM:
            return self._propose(name, entries, refit=True)
        report = self._propose(name, entries, refit=False)
        if not standing.issuperset(last.learned.corrections) or self._has_outgrown(last, report):
            self._due[name] = None
        return report

    def _has_outgrown(self, last: Version, report: Report) -> bool:
        """Whether the examples have passed a step since the last proposal, or state a field that has no ranker.

        Steps are counted from the last proposal, not from the last fit, so that a refused refit is not repeated.
        """
        now = self._services.catalogue.version(report.template, report.version)
        before, after = (int(math.log(max(1, len(one.learned.taught)), REFIT_GROWTH)) for one in (last, now))
        return after > before or any(
            now.template.fields[name].columns or any(memory.spots.get(name) for memory in now.learned.memories)
            for name in report.untaught
        )

    def _propose(self, name: str, entries: list[Entry], refit: bool) -> Report:
        """Adopt only what is qualified, never the untested, and never over other words or rankers than it began with."""
        services, catalogue = self._services, self._services.catalogue
        base = catalogue.pin(name)
        report = propose(services, base, refit=refit, entries=entries)
        if not report.qualified:
            return report
        began, live = base.version, catalogue.pin(name).version
        if (live.template.digest, live.learned.fitted) != (began.template.digest, began.learned.fitted):
            return self._propose(name, entries, refit) if live.template.learning.adopt_after else report
        catalogue.versions.note(name, report.version, "adopted")
        if live.template.learning.replay_waiting:
            if identifier := start_clearing(services, live, catalogue.version(name, report.version), entries):
                self._replay(identifier)
        return report


def follow_policy(services: Services, name: str) -> Report | None:
    """Do here and now all that the policy asks for. Return the last report that was adopted, or else the last."""
    policy = Policy(services, partial(carry_out, services))
    reports = list(filter(None, [policy.follow(name), *policy.refit()]))
    return max(reversed(reports), key=lambda report: report.qualified, default=None)
