"""Teaching a template from labelled documents, and measuring it on others."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from agents.model.client import ModelDown
from evaluation import measuring
from evaluation.figures import document_figures
from evaluation.labelled import Labelled, read_labelled
from extraction.extractor import LAYERS
from fieldlore.errors import UsageError
from fieldlore.operations.session import PathLike, Session, Wanted
from fieldlore.wiring import default_jobs
from learning import teaching, versions
from learning.coaching import Coach, Round
from learning.qualification import Report
from pipeline.catalogue import Pinned
from records.corrections import Author
from records.templates.loading import suggest


@dataclass(frozen=True)
class Teaching:
    documents: list[teaching.Taught]
    report: Report  # on the version that was proposed


@dataclass(frozen=True)
class Evaluation:
    template: str
    version: int
    documents: int
    fields: dict[str, dict[str, Any]]  # the figures of each labelled field, and of `ALL`
    whole: dict[str, Any]  # those on whole documents, such as `touchless`, each with its interval
    filters: list[dict[str, Any]]  # how many entities each one removed, rightly and wrongly
    unread: list[str]  # the files that count as missed, since they could not be read


class Coaching(NamedTuple):
    rounds: list[Round]
    report: Report | None  # on the version that was proposed, if any refinement was kept


class Teaches(Session):
    def teach(
        self,
        template: Wanted,
        labels: PathLike,
        *,
        author: str,
        author_kind: Literal["person", "model"] = "person",
        limit: int | None = None,
        jobs: int | None = None,
    ) -> Teaching:
        """Turn a labelled set into corrections, and propose a version that has learned from them. `adopt` makes it live.

        Raises LabelsError for a file that is no labelled set, and Refused where nothing could be taught.
        """
        services, (pinned, labelled) = self._changing(), self._labelled(template, labels, limit)
        teacher = Author(name=author, kind=author_kind)
        lessons = teaching.teach(services, pinned, labelled, teacher, jobs or default_jobs())
        taught = list(self._reporter.progress(lessons, len(labelled), "documents"))
        for one in taught:
            problems = [one.error, *(f"{name}: {why}" for name, why in one.refused.items())]
            problems += [f"{name}: could not locate {', '.join(map(repr, own))}" for name, own in one.unlocated.items()]
            for problem in filter(None, problems):
                self._reporter.say(f"{Path(one.file).name}: {problem}")
        if not any(one.fields for one in taught):
            raise versions.Refused("Nothing could be taught.")
        self._reporter.say(f"Learning from {sum(one.fields for one in taught)} labels.")
        return Teaching(taught, versions.propose(services, pinned))

    def evaluate(
        self,
        template: Wanted,
        labels: PathLike,
        *,
        version: int | None = None,
        without: Collection[str] = (),
        plots: PathLike | None = None,
        limit: int | None = None,
        jobs: int | None = None,
    ) -> Evaluation:
        """Measure a version on the labelled documents that did not teach it. Raises Refused if all of them did.

        `without` switches layers off, and `plots` is a folder for the learning curve and the reliability plot.
        """
        if set(without) - set(LAYERS):
            raise UsageError(f"The layers to go without are {', '.join(LAYERS)}.")
        services, say = self._services, self._reporter.say
        labelled, chosen = self._labelled(template, labels, limit)[1], self._version(template, version)
        loading = measuring.load_cases(services, chosen.template, labelled, jobs or default_jobs())
        every = list(self._reporter.progress(loading, len(labelled), "documents"))
        if not (cases := [case for case in every if not case.was_taught(chosen)]):
            raise versions.Refused("Every one of these documents taught this version, so none can be counted.")
        if len(cases) < len(every):
            say(f"Left out {len(every) - len(cases)} documents that taught this version.")
        measures, name = measuring.measure(services, chosen, cases, without), chosen.template.name
        for field, count in Counter(field for case in cases for field in case.unscored).items():
            say(f"{field}: not scored in {count} documents, where its label is not of its type.")
        total = measures[measuring.ALL]
        if services.model and "model" not in without:
            spent = f"{total.model_calls} calls and {total.model_tokens} tokens"
            say(f"{services.model.options.name}: {spent}, cached replies aside.")
        if plots:
            from evaluation.plots import draw_learning_curve, draw_reliability
            from learning.curve import learning_curve

            (folder := Path(plots)).mkdir(parents=True, exist_ok=True)
            draw_reliability(total, name, folder / "reliability.png")
            draw_learning_curve(list(learning_curve(services, chosen, cases)), name, folder / "learning-curve.png")
            say(f"Drew {folder / 'reliability.png'} and {folder / 'learning-curve.png'}.")
        filters = [
            {"filter": one, "removed_rightly": total.removed[one, True], "removed_wrongly": total.removed[one, False]}
            for one in sorted({one for one, _ in total.removed})
        ]
        figures = {field: one.figures() for field, one in measures.items()}
        unread = [case.submission.name for case in cases if case.view is None]
        return Evaluation(name, chosen.number, len(cases), figures, document_figures(total.tally), filters, unread)

    def coach(
        self,
        template: Wanted,
        labels: PathLike,
        *,
        specialists: Collection[str] = (),
        limit: int | None = None,
        jobs: int | None = None,
    ) -> Coaching:
        """Have a language model refine the specialists' briefs on labelled documents. Raises Refused if it stops answering."""
        if (services := self._services).model is None:
            raise UsageError("Coaching needs a model. Set FIELDLORE_MODEL.")
        pinned, labelled = self._labelled(template, labels, limit)
        team = (version := pinned.version).template.team
        for unknown in set(specialists) - team.keys():
            raise UsageError(f"There is no specialist '{unknown}'. {suggest(unknown, team)}")
        loaded = measuring.load_cases(services, version.template, labelled, jobs or default_jobs())
        trainer = Coach(services, version, [case for case in loaded if not case.was_taught(version)])
        if len(trainer.held_out) < 2:
            raise UsageError("Coaching needs at least four readable documents that did not teach this version.")
        known = {field for one in labelled for field in one.fields}
        names = [name for name in specialists or team if known.intersection(team[name].fields)]
        try:
            for name in self._reporter.progress(names, len(names), "specialists"):
                trainer.coach(name)
        except ModelDown as error:
            hint = "Replies so far are cached, so it goes on from here next time."
            raise versions.Refused(f"Coaching stopped: {error}. {hint}") from None
        if trainer.version is version:
            return Coaching(trainer.history, None)
        return Coaching(
            trainer.history, versions.propose_coached(services, pinned, trainer.version.template, trainer.history)
        )

    def _labelled(self, template: Wanted, labels: PathLike, limit: int | None) -> tuple[Pinned, list[Labelled]]:
        pinned = self._resolve(template)
        labelled, warnings = read_labelled(Path(labels), pinned.version.template)
        for warning in warnings:
            self._reporter.say(warning)
        return pinned, labelled[:limit]
