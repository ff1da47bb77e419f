"""Reports for programs: JSON, SARIF 2.1.0 and JUnit XML."""

import re
from collections.abc import Sequence
from json import dumps, loads
from pathlib import Path
from textwrap import shorten
from typing import Any
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from graphgen.gates.reports.prose import finding_text
from graphgen.gates.reports.summary import worst
from graphgen.gates.table import GATES
from graphgen.model.findings import Finding, Position, Report

_LONGEST_DESCRIPTION = 1024
"""GitHub takes no longer one. It shows `help`, which may be of any length, beside each finding."""
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ELEMENTS = {"failed": "failure", "error": "error", "skipped": "skipped", "not-applicable": "skipped"}


def json(reports: Sequence[Report]) -> str:
    """Of several graphs: the worst verdict, all the findings, and each report."""
    each = [loads(report.model_dump_json()) for report in reports]
    findings = [finding for report in each for finding in report["findings"]]
    whole = {"format": 1, "verdict": worst(reports), "findings": findings, "reports": each}
    return dumps(each[0] if len(each) == 1 else whole, indent=2) + "\n"


def sarif(reports: Sequence[Report]) -> str:
    rules = [
        {
            "id": name,
            "shortDescription": {"text": gate.explanation.partition("\n")[0]},
            "fullDescription": {"text": shorten(gate.explanation, _LONGEST_DESCRIPTION)},
            "help": {"text": gate.explanation},
        }
        for name, gate in GATES.items()
    ]
    undecided = [
        {"level": "error", "message": {"text": f"{report.graph}: {name}: {each.note}"}, "associatedRule": {"id": name}}
        for report in reports
        if report.verdict == "incomplete"
        for name, each in report.gates.items()
        if each.status in ("skipped", "error")
    ]
    run = {
        "tool": {"driver": {"name": "graphgen", "rules": rules}},
        "invocations": [{"executionSuccessful": not undecided, "toolExecutionNotifications": undecided}],
        "results": [_result(finding) for report in reports for finding in report.findings],
        "properties": {"graphs": [report.model_dump(include={"graph", "verdict", "policy"}) for report in reports]},
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _result(finding: Finding) -> dict[str, Any]:
    words = ". ".join(filter(None, [finding.message, finding.fix]))
    return {
        "ruleId": finding.gate,
        "level": finding.severity,
        # In SARIF, brackets make links and braces make placeholders.
        "message": {"text": re.sub(r"[\[\]]", r"\\\g<0>", words).replace("{", "{{").replace("}", "}}")},
        "locations": [_location(finding.position)] if finding.position else [],
        "relatedLocations": [{"id": index, **_location(each)} for index, each in enumerate(finding.related)],
        "properties": {"tasks": finding.tasks, "claims": finding.claims},
    }


def _location(position: Position) -> dict[str, Any]:
    file = Path(position.file)
    uri = file.as_uri() if file.is_absolute() else quote(file.as_posix(), errors="surrogateescape")
    region = {"startLine": position.line, "startColumn": position.column}
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}


def junit(reports: Sequence[Report]) -> str:
    """One suite for each graph, and one test for each gate."""
    root = Element("testsuites", name="graphgen audit")
    for report in reports:
        elements = [_ELEMENTS.get(result.status) for result in report.gates.values()]
        counts = {"failures": "failure", "errors": "error", "skipped": "skipped"}
        totals = {key: str(elements.count(element)) for key, element in counts.items()}
        suite = SubElement(root, "testsuite", {"name": report.graph, "tests": str(len(elements)), **totals})
        properties = SubElement(suite, "properties")
        for key in ("verdict", "policy", "digest"):
            SubElement(properties, "property", name=key, value=getattr(report, key))
        for (name, result), element in zip(report.gates.items(), elements, strict=True):
            case = SubElement(suite, "testcase", classname=report.graph, name=name)
            findings = [finding for finding in report.findings if finding.gate == name]
            words = "\n".join(map(finding_text, findings))
            if element:
                SubElement(case, element, message=findings[0].message if findings else result.note or "").text = words
            elif words:
                SubElement(case, "system-out").text = words
    indent(root)
    document = _NOT_XML.sub("\ufffd", tostring(root, encoding="unicode")).encode("ascii", "xmlcharrefreplace").decode()
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{document}\n'
