"""The kinds of contract. Each is one module or package that says all that is particular to it, and one line here.

`graphgen.model.contracts.Contract` lists what a kind must say.
"""

from graphgen.contracts.artifact import Artifact
from graphgen.contracts.command import Command
from graphgen.contracts.comparison import Comparison
from graphgen.contracts.exists import Exists
from graphgen.contracts.finding import Reported
from graphgen.contracts.function import Function
from graphgen.contracts.hypothesis import Hypothesis
from graphgen.contracts.judged import Judged
from graphgen.contracts.metric import Metric
from graphgen.contracts.model import Network
from graphgen.contracts.pytest import Pytest
from graphgen.contracts.snippet import Snippet
from graphgen.model.contracts import Contract

KINDS: dict[str, type[Contract]] = {
    "command": Command,
    "exists": Exists,
    "artifact": Artifact,
    "function": Function,
    "model": Network,
    "pytest": Pytest,
    "snippet": Snippet,
    "metric": Metric,
    "comparison": Comparison,
    "finding": Reported,
    "hypothesis": Hypothesis,
    "judged": Judged,
}
