"""`graphgen serve`."""

import ipaddress
from collections.abc import Callable, Sequence
from pathlib import Path

from graphgen.errors import GraphgenError
from graphgen.interop.episodes import Terms, by_snippet, offers, paperless

_REWARDS = {"weighted": "score", "all-or-nothing": "all_or_nothing"}


def serve(
    graphs: Sequence[str | Path] | str | Path = (),
    *,
    library: str | Path | None = None,
    papers: str | Path | None = None,
    host: str = "127.0.0.1",
    port: int = 8080,
    reward: str = "weighted",
    cpus: int | None = None,
    memory_mb: int | None = None,
    draft: bool = False,
    seed: int | None = None,
    sandbox: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> None:
    """Serve these graphs, or the whole library, as an OpenReward environment until the process is interrupted."""
    key, tell = _REWARDS.get(reward.strip().lower().replace("_", "-")), progress or (lambda _: None)
    if key is None:
        raise GraphgenError(f'there is no reward "{reward}"', fix=f"Use one of: {', '.join(_REWARDS)}.")
    if not host.strip():
        raise GraphgenError("the host is empty", fix="Name an address; 0.0.0.0 is every interface.")
    try:
        from graphgen.interop.openreward import listen, run_server
    except ModuleNotFoundError:
        fix = "Install the extra: pip install 'researchbench-graphgen[openreward]'"
        raise GraphgenError("serving needs OpenReward's SDK", fix=fix) from None
    terms = Terms(draft=draft, seed=seed, sandbox=sandbox, cpus=cpus, memory_mb=memory_mb)
    named = [graphs] if isinstance(graphs, str | Path) else graphs
    whole = offers(named, library, papers, terms, lambda line: tell(f"warning: {line}"))
    # `test` is what ResearchCodeBench's own environment calls its snippets.
    splits = {"graphs": whole, **dict.fromkeys(("snippets", "test"), by_snippet(whole))}
    if lacking := paperless(whole):
        tell(f"warning: solvers will not have the paper of {', '.join(lacking)}; --papers gives it")
    with listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        if not ipaddress.ip_address(address).is_loopback:
            tell("warning: there is no password: whoever can reach this port can run commands in the sandbox")
        sizes = ", ".join(f'{len(split)} in "{name}"' for name, split in splits.items() if split)
        tell(f"Serving tasks ({sizes}) at http://{f'[{address}]' if ':' in address else address}:{port}")
        run_server(splits, terms, key, listener)
