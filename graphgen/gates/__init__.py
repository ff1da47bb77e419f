"""Accept or reject a graph, with no model. Each gate is one module, with one line in `table.py`."""

from graphgen.gates.framework.auditing import audit_graph

__all__ = ["audit_graph"]
