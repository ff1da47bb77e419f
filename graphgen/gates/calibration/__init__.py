"""Measure how far honest solutions stray, and propose the bands, repeats and targets that they will pass."""

from graphgen.gates.calibration.report import Calibration, ProposedChange, TaskRisk, calibration_lines
from graphgen.gates.calibration.rounds import calibrate_graph

__all__ = ["Calibration", "ProposedChange", "TaskRisk", "calibrate_graph", "calibration_lines"]
