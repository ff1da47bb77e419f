"""What kind of problem a withheld finding is. Each summary is fixed text, so it can quote nothing."""

import re

from graphgen.model.findings import Finding

# Stored audits have only their messages to go by, in the wording of whichever release wrote them.
_SUMMARIES: dict[str, dict[str, str]] = {
    "reference": {
        r"^the reference fails ": "The reference solution fails this task.",
        r" varies by ": "The reference's number varies between seeds, so a correct solution may miss its band.",
        r"^no variant moves ": "No fresh setting moves one of these numbers, so it could be recited.",
        r" knocked out$": "The reference's numbers stay the same without the method that they should rest on.",
        r" is held to the reference, ": "It is held to the reference, though the reference reproduces the paper.",
        r"^the reference holds ": "The reference's code holds numbers that it should compute.",
        "": "Running the reference solution showed a problem.",
    },
    "mutation": {
        r" still passes with ": "The task still passes when a small fault is put into the reference's code.",
        "": "Putting faults into the reference's code showed a problem.",
    },
    "discrimination": {
        r"^the rewrite .* own code": "A rewrite is the same as the reference, so it shows nothing.",
        r"^the rewrite ": "An honest variation of the reference fails this task.",
        r"^the impostor ": "A method that is meant to be wrong crashes or changes nothing, so it shows nothing.",
        r" the evidence `margin`": "A guess or a wrong method passes this result, so it is not confirmed.",
        r" is unconfirmed; ": "Too much of the results' weight is unconfirmed.",
        r"^there are no rewrites": "No honest variation was tried, so the bands may be too narrow.",
        r"^there are no impostors": "No wrong or cheap method was tried, so the bands may be too wide.",
        "": "Trying honest variations and wrong methods showed a problem.",
    },
    "trials": {
        r" may be unfair, ": "A blind solver that had the paper missed this task, so it may be unfair.",
        r" asks for a blind score ": "No blind solver has scored as much as the policy asks.",
        r"^trials/": "The record of a trial was edited or removed.",
        "": "The blind trials showed a problem.",
    },
    "leakage": {
        r" is compiled Python": "A solver is given compiled code, which may be the reference.",
        r" the reference's ": "A solver is given some of the reference's code.",
        r" a copy of ": "A solver is given a copy of a hidden check.",
        "": "A solver is given something that should be hidden, such as an answer.",
    },
    "tolerance": {"": "This task's tolerance does not suit the size of its hidden answers."},
}


def safe_summary(finding: Finding) -> str:
    fitting = (text for form, text in _SUMMARIES.get(finding.gate, {}).items() if re.search(form, finding.message))
    return next(fitting, "The gate found a problem.")
