"""Write the table of grades, the results, the pages and the zip of them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from course.curriculum import Task, Unit
from course.grading.intake.downloads import Intake
from course.grading.intake.handed_in import listed
from course.grading.intake.layouts import LAYOUTS
from course.grading.marks.grades import Grade, points, score_text
from course.grading.marks.marking import Marking
from course.grading.out_folder import Store
from course.grading.reports import feedback_zip
from course.grading.reports.gradebook import TypedMark
from course.grading.reports.marking_form import form_data
from course.grading.reports.pages import page_of, templates
from course.grading.reports.summary import Summary
from course.grading.settings import Settings
from course.grading.spreadsheets import to_csv

FORMAT = 1


class Outcome(NamedTuple):
    """All that a run has found."""

    grades: list[Grade]
    others: list[Grade]
    """An empty one for each other student: a member of a group, or one who handed nothing in."""
    intake: Intake
    marking: Marking
    notes: list[str]
    changes: list[str]
    """A line for each student whose score is not what it was."""
    typed: list[TypedMark]

    @property
    def absent(self) -> list[str]:
        """Those who handed nothing in, and have no mark either."""
        return [grade.label for grade in self.others if not grade.handed_in]


def last_results(store: Store) -> list[dict[str, Any]]:
    """Return each student's entry in the last run's results.json."""
    data = store.read("results.json")
    return list(json.loads(data)["students"]) if data else []


def write_reports(store: Store, outcome: Outcome, settings: Settings) -> None:
    """Write everything but the teacher's own sheet."""
    grades, marking, intake = outcome.grades, outcome.marking, outcome.intake
    store.write("grades.csv", to_csv(_rows(grades, marking.graded, marking.assignment.rubric)))
    students = ",\n".join(
        json.dumps(grade.to_json() | {"feedback": page_of(grade)}, ensure_ascii=False)
        for grade in grades
    )
    about = {"format": FORMAT, **settings._asdict(), "layout": intake.layout}
    about |= {"max_score": marking.max_score, "unplaced": intake.unplaced, "absent": outcome.absent}
    about |= {"basis": marking.basis, "saves": [marking.saves.token, marking.saves.entered]}
    about["typed"] = [mark._asdict() for mark in outcome.typed]
    about["groups"] = {
        team.name: [person.name for person in team.people] for team in marking.roster.groups
    }
    # One student to a line: it is easy to search, and many times quicker to write than indented.
    document = f'{json.dumps(about, ensure_ascii=False)[:-1]}, "students": [\n{students}\n]}}\n'
    store.write("results.json", document.encode())

    heading = subtitle(marking.assignment.name, settings)
    environment = templates(settings=settings, graded=marking.graded, subtitle=heading)
    student, as_text = map(environment.get_template, ("student.html", "student.txt"))
    pages = [(grade, student.render(grade=grade).encode()) for grade in grades]
    for name in set(store.get("pages") or ()) - set(map(page_of, grades)):
        store.write(name, None)
    store.put("pages", list(map(page_of, grades)))
    for grade, page in pages:
        store.write(page_of(grade), page)

    roster = marking.roster
    is_group_work = roster.teams or roster.group_column is not None
    packed = feedback_zip.pack(
        pages, None if is_group_work else roster.sheet, lambda grade: as_text.render(grade=grade)
    )
    if packed.data or store.has_written(feedback_zip.FILE):
        store.write(feedback_zip.FILE, packed.data)
    if packed.left_out:
        outcome.notes.append(
            f"{feedback_zip.FILE} cannot reach these, so send them their page from feedback/ "
            f"yourself: {'; '.join(packed.left_out)}."
        )

    class_page = environment.get_template("class.html").render(
        **outcome._asdict(),
        absent=outcome.absent,
        summary=Summary(grades, marking.max_score),
        layout=LAYOUTS[intake.layout],
        form=form_data(grades, outcome.others, marking, store.folder),
    )
    store.write("index.html", class_page.encode())


def subtitle(assignment: str, settings: Settings) -> str:
    """Return what stands at the top of each page."""
    parts = [assignment, listed(settings.stages), "without desktop tasks" * settings.skip_desktop]
    return " · ".join(filter(None, [*parts, f"seed {settings.seed}" * bool(settings.seed)]))


def _rows(
    grades: Sequence[Grade], graded: Mapping[Unit, list[Task]], rubric: Mapping[str, float]
) -> Iterator[list[object]]:
    stages = [unit.label for unit in graded]
    tasks = [task.name for own in graded.values() for task in own]
    about = ["student", "id", "score", "max_score", "percent", "late", "overridden", "flags"]
    has_groups = any(grade.members for grade in grades)
    has_penalties = any(grade.penalty for grade in grades)
    yield [
        *about,
        *stages,
        *tasks,
        *rubric,
        *["penalty"] * has_penalties,
        *["members"] * has_groups,
    ]
    for grade in grades:
        scores = [grade.stage_score(result) for result in grade.results]
        scores += [grade.task_score(task) for result in grade.results for task in result.tasks]
        yield [
            grade.name,
            grade.submission.id,
            score_text(grade),
            points(grade.max_score),
            "" if grade.score is None else points(round(100 * grade.score / grade.max_score, 1)),
            "late" * bool(grade.days_late),
            ", ".join(what for what in grade.overrides if what not in rubric),
            " | ".join(map(str, grade.flags)),
            *(map(points, scores) if scores else [""] * len(stages + tasks)),
            *(points(grade.set_score(row)) for row in rubric),
            *[points(grade.penalty)] * has_penalties,
            *[" | ".join(grade.members)] * has_groups,
        ]
