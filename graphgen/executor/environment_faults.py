"""Before a task's failure is believed: was it the packages or the data that failed?"""

from dataclasses import replace

from graphgen.errors import GraderError
from graphgen.executor.grading import Grading
from graphgen.executor.once import Once
from graphgen.model.contracts import Contract


def blame_environment(grading: Grading, check: Contract) -> None:
    """Raises GraderError if so. Neither test looks at the submission, so it cannot bring this about."""
    site, reference = grading.site, grading.reference
    if damage := site.damage():
        raise GraderError(damage, fix="Run it again.")
    if not (site.drift and reference):
        return
    control = grading.once.get("drift", lambda: replace(grading, submission=reference, once=Once()))
    if check.grade(control, []).status != "passed":
        fix = "Use a Python and an index that have the published versions, or publish the graph again with these."
        raise GraderError(f"the reference fails here too, as {site.drift}", fix=fix)
