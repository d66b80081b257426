"""Whose constants each submission to an exam is checked against."""

from collections import Counter
from collections.abc import Iterator, Sequence

from course.grading.intake.choosing import written
from course.grading.intake.handed_in import Flag, Submission
from course.grading.intake.name_lists import Names
from course.packs.pack import Pack
from course.packs.papers import heading_in, printing
from course.spelling import Directory, letters

CHANGED = (
    "{exam} was handed out with other [constants] than it has now, so this student read other "
    "numbers than were checked. Put the lists back as they were, or set a total by hand. Until "
    "then, no score goes into your gradebook."
)


def papers_of(
    exam: Pack, submissions: Sequence[Submission], listed: Sequence[Names] = ()
) -> Iterator[tuple[Pack, list[Flag]]]:
    """Yield the paper of each submission, and any doubts about it.

    The name in its files counts, so that a nickname or a slip costs nothing. But a classmate's
    name never does: a copied file meets the constants of the one who handed it in.
    """
    rows = Directory(enumerate(listed))
    directory: Directory[str] = Directory([])
    for one in submissions:
        aliases = [name for row in rows.find(one.id) or rows.find(one.name) for name in listed[row]]
        directory.add(one.label, [one.name, one.id, *one.aliases, *aliases])
    headings = [heading_in(one.stages.get(exam.key, {}).values()) for one in submissions]
    claims = Counter(letters(name) for _, name in headings)

    for one, (mark, name) in zip(submissions, headings, strict=True):
        owners, doubts = directory.find(name), []
        if not written(exam, one.stages.get(exam.key, {})):
            name = one.name
        elif not name or (owners and one.label not in owners):
            theirs = f"is the paper of {name}" if name else "has lost its line with a name"
            doubts.append(f"{exam.key} {theirs}. It was checked with the constants of {one.name}.")
            name = one.name
        elif not owners:
            shared = ", as someone else's is" * (claims[letters(name)] > 1)
            doubts.append(f"{exam.key} is made out to {name}{shared}, and was checked as that.")
        flags = [Flag("exam", doubt) for doubt in doubts]
        if mark not in ("", printing(exam.description.choices)):
            flags.append(Flag("constants", CHANGED.format(exam=exam.key)))
        yield exam.paper_of(name), flags
