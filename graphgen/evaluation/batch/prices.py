"""What each agent's tokens cost: by the evaluation's file, or else by the list that `genai-prices` keeps."""

from graphgen.agents import AgentChoice
from graphgen.evaluation.batch.records import Evaluation, Price

_MAKERS = {"openai-responses": "openai"}
_SAMPLE = 1000
"""Few enough tokens that no surcharge for long requests applies."""


def prices_of(evaluation: Evaluation) -> dict[str, Price]:
    """By name, for the agents that have one. The list comes with its package, so nothing is asked of the network."""
    found = {}
    for name, agent in evaluation.agents.items():
        choice = AgentChoice(model=agent) if isinstance(agent, str) else agent
        stated = evaluation.prices.get(name) or evaluation.prices.get(choice.model or name)
        # Another server may charge anything for a model of the same name.
        if price := stated or (choice.model and not choice.base_url and _listed(choice.model)):
            found[name] = price
    return found


def _listed(agent: str) -> Price | None:
    from genai_prices import Usage, calc_price

    provider, _, model = agent.strip().partition("/")

    def per_million(**tokens: int) -> float:
        maker = _MAKERS.get(provider.lower(), provider.lower())
        return float(calc_price(Usage(**tokens), model, provider_id=maker).total_price * 1_000_000 / _SAMPLE)

    try:
        return Price(
            input=per_million(input_tokens=_SAMPLE),
            output=per_million(output_tokens=_SAMPLE),
            cached=per_million(input_tokens=_SAMPLE, cache_read_tokens=_SAMPLE),
        )
    except LookupError:
        return None
