"""What the words on a page mean, for a reader who has not read the manual."""

GLOSSARY: dict[str, dict[str, str]] = {
    "verdict": {
        "verified": "Every gate passed, with those that run the reference and put faults into it.",
        "accepted": "The gates that need no reference passed. The others were not run, or do not apply.",
        "incomplete": "No gate found an error, but some were left out or could not run.",
        "rejected": "A gate found an error, so scores on this graph should not be trusted.",
    },
    "fidelity": {
        "full": "At least half of the paper's results are checked against the paper's own numbers.",
        "scaled": "Most results are held to the graph's reference solution, and not to the paper's numbers.",
    },
    "level": {
        "guided": "The solver was given every task.",
        "open": "The solver had only the paper and the experiments' interfaces, and results alone are scored.",
    },
    "score": {
        "score": "The share of the weight that is in tasks which passed.",
        "confirmed": "The score without the results that rest on weak evidence that they were really computed.",
        "all or nothing": "The share of jobs in which every task passed.",
    },
    "status": {
        "passed": "It met its contract.",
        "failed": "It did not meet its contract.",
        "unearned": "Its numbers match, but a further test showed that the method did not compute them. It scores 0.",
        "blocked": "It was not tried, since a task that it needs did not pass. It scores 0.",
        "error": "The grader or a provider failed. That is no fault of the submission, and no score until a retry.",
        "unchecked": "Nothing could check it.",
        "missing": "Nothing was handed in, so there is no score.",
    },
    "standing": {
        "covered": "A contract checks it.",
        "held": "A contract checks it against the reference solution's number, so the paper's is not reproduced.",
        "waived": "The graph gives a reason for not checking it.",
        "missed": "No contract checks it, and no waiver says why.",
        "optional": "No contract checks it, and the audit does not ask for one.",
        "unknown": "The graph's structure must be mended before this can be told.",
    },
    "reason": {
        "not-reproduced": "The reference solution does not get the paper's number.",
        "over-budget": "The paper's setting costs too much to run.",
        "needs-outside-data": "The paper's data cannot be had.",
        "too-noisy": "It varies too much between runs to be held to the paper.",
        "input-data": "It is an input and no result, so it is left out of the share.",
        "quoted": "It is quoted from other work, so it is left out of the share.",
        "machine-dependent": "It depends on the machine, so it is left out of the share.",
    },
    "key": {
        "against": "whose numbers are the target",
        "agree": "per-example outputs that must agree with the reference's",
        "uses": "functions that the experiment must call",
        "variants": "fresh settings on which it must match the reference",
        "full": "the paper's own setting, which only run --full runs",
        "full_tolerance": "against the paper at the full setting",
        "makes": "files that it must write",
        "after": "experiments whose files it starts with",
        "given": "arguments that the grader makes",
        "scorer": "the grader's code that turns outputs into numbers",
        "vary": "settings that are drawn after submission",
        "controls": "changes whose effect is known",
    },
}
