"""Decide whose work is graded: the download's, and what came before it or apart from it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from course.curriculum import Curriculum, Key, Unit
from course.grading.intake.choosing import task_files, written
from course.grading.intake.handed_in import Flag, StageFiles, Submission, digest, listed, runnable
from course.grading.intake.syntax import relative_imports
from course.grading.marks.who_is_who import Roster
from game.errors import UserError

Replaced = dict[str, tuple[str, dict[str, Any]]]
"""For each student who is not graded from the download alone: a digest of what that had from
them, and the work that counts instead."""

APART = Flag(
    "files",
    "Graded with files that are not in the class's download. "
    "To go back, use --student with the download.",
)
ADDED = Flag(
    "files",
    "Added with --student, and not in the class's download. "
    "If they are in it under another name, use --forget with this one.",
)


class EarlierWork:
    """The last run's class. Each method returns the class of this run, and updates `replaced`."""

    def __init__(
        self,
        kept: list[Submission],
        replaced: Replaced,
        course: Curriculum,
        graded: Sequence[Key],
        roster_of: Callable[[Sequence[Submission]], Roster],
    ) -> None:
        self.kept = {one.label: one for one in kept}
        self.replaced = replaced
        self.course = course
        self.graded = graded
        self.roster_of = roster_of

    def forget(self, name: str) -> None:
        """Drop what was given with --student."""
        apart = [Submission.from_json(fields) for _, fields in self.replaced.values()]
        roster = self.roster_of(apart)
        labels = [one.label for one in roster.each_member(name) if one.label in self.replaced]
        if not (labels or roster.fitting(name)):
            raise UserError(f"There is no work of {name!r} but the download's to forget.")
        for label in labels or [roster.find(name).label]:
            del self.replaced[label]
            self.kept.pop(label, None)

    def with_one_student(self, name: str, found: list[Submission]) -> list[Submission]:
        """Take one student's work from `found`, or one group's. They come last."""
        known = self.roster_of(list(self.kept.values()))
        members, is_mailed = known.each_member(name), not (found[1:] or found[0].system)
        if is_mailed and any(one in members for one in known.fitting(found[0].name)):
            found = [replace(found[0], name=name)]  # One member has sent it for them all.
        taken = [
            self._taken(self._identified(label, [replace(one) for one in found]))
            for label in [one.label for one in members] or [name]
        ]
        labels = {one.label for one in taken}
        return [*(one for label, one in self.kept.items() if label not in labels), *taken]

    def _taken(self, student: Submission) -> Submission:
        before = self.kept.get(student.label)
        if before and before.stages and not student.stages:
            raise UserError(f"Nothing was changed for {student.label}. {student.flags[0].text}")
        original, _ = self.replaced.pop(
            student.label, (digest(before.stages if before else {}), {})
        )
        if original != digest(student.stages):
            if before:
                student = self._laid_over(student, before)
            elif joint := self._share_in_a_group(student):
                student = self._laid_over(replace(student, late=student.late or joint.late), joint)
            self.replaced[student.label] = (original, student.to_json())
        student.aliases = before.aliases if before else []
        return student

    def _share_in_a_group(self, student: Submission) -> Submission | None:
        """Return the joint work that has counted for this student until now."""
        roster = self.roster_of([*self.kept.values(), student])
        people = list(roster.own.get(student.label, ()))
        return roster.team_work.get(people[0]) if len(people) == 1 else None

    def with_download(self, download: list[Submission], same_stages: bool) -> list[Submission]:
        """Take everyone from a download. Mailed work stays until that has something new."""
        found = {one.label: one for one in download}
        for label in found.keys() & self.kept.keys():
            found[label].aliases = self.kept[label].aliases
        self._join_those_who_have_uploaded(download)
        earlier = {
            # Canvas gives only the files of the last attempt, which may be one mended file.
            label: (digest(one.stages), one)
            for label, one in self.kept.items()
            if same_stages and one.system == "canvas" and label in found
        } | {label: (was, Submission.from_json(f)) for label, (was, f) in self.replaced.items()}

        for label, (original, before) in earlier.items():
            if not (student := found.get(label)):
                found[label] = replace(before, flags=[*before.flags, ADDED])
                continue
            now = digest(student.stages)
            if now != original:
                self.replaced.pop(label, None)
                before = self._laid_over(student, before)
                if all(before.stages.get(key) == student.stages.get(key) for key in self.graded):
                    continue
                self.replaced[label] = (now, before.to_json())
            if label in self.replaced:
                found[label] = replace(student, stages=before.stages, flags=[*before.flags, APART])
        return list(found.values())

    def _identified(self, name: str, found: list[Submission]) -> Submission:
        known, given = self.roster_of(list(self.kept.values())), self.roster_of(found)
        student = found[0]
        if given.fitting(name):
            student = given.find(name)
        elif found[1:] or student.id or known.fitting(student.name):
            # It is named after somebody, who must be the one that was asked for.
            meant = known.find(name)
            same = [one for one in found if known.fitting(one.label) == [meant]]
            student = same[0] if len(same) == 1 else given.find(name)
        else:  # A lone `submission.zip` or `turning.py`.
            meant = known.anyone(name) if known.is_complete else known.find(name)
            if work := known.group_of(meant):
                group = known.teams[work.label].name
                raise UserError(f'{name} shares the work of a group. Use --student "{group}".')
            student.name = meant.label
        if not student.system and known.fitting(student.name):
            # Work that comes by mail lacks the ID and the late mark that it had in the download.
            one = known.find(student.name if len(known.fitting(student.name)) == 1 else name)
            return replace(one, stages=student.stages, flags=student.flags)
        if student.label not in self.kept:
            self._join_those_who_have_uploaded([student])
        return student

    def _join_those_who_have_uploaded(self, download: list[Submission]) -> None:
        """Someone who was added by hand may since have turned up under the system's name."""
        added = [
            label
            for label, (original, fields) in self.replaced.items()
            if original == digest({}) and not fields["id"]
        ]
        roster = self.roster_of(download)
        for label in added:
            same = roster.fitting(label)
            if len(same) == 1 and (student := same[0]).label not in self.replaced:
                student.aliases = [*student.aliases, label]
                self.replaced[student.label] = self.replaced.pop(label)
                if before := self.kept.pop(label, None):
                    self.kept[student.label] = replace(student, stages=before.stages)

    def _laid_over(self, new: Submission, old: Submission) -> Submission:
        """Return the new work, with whatever it lacks taken from the old."""
        stages, kept, whole = dict(new.stages), [], []
        for key, before in old.stages.items():
            unit, files = self.course[key], new.stages.get(key, {})
            if lacking := dict(_lacking(unit, files, before)):
                stages[key] = before | files | lacking
                if key in self.graded and files:
                    kept += [f"{unit.folder}/{name}" for name in lacking]
                elif key in self.graded:
                    whole.append(key)
        flags = [flag._replace(kind="files") if stages else flag for flag in new.flags]
        if whole:
            kept.insert(0, listed(whole))
        if kept:
            flags.append(Flag("files", f"Kept from the earlier work: {', '.join(kept)}."))
        return replace(new, stages=stages, flags=flags)


def _lacking(unit: Unit, new: StageFiles, old: StageFiles) -> Iterator[tuple[str, bytes]]:
    """Yield the old task files that are now missing or mere starters, and the helpers in use."""
    undone = written(unit, old).keys() - written(unit, new).keys()
    used = {f"{name}.py" for data in new.values() for name in relative_imports(data)}
    for name, data in runnable(unit, old).items():
        if name in undone or (name not in new and name in {*task_files(unit), *used}):
            yield name, data
