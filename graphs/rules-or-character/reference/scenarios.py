"""Appendix A."""

NAMES = ["optimistic", "moderate", "pessimistic"]
SHARED = {"mu_0": 0.0, "sigma_0": 1.0, "tau": -2.0, "k": 1.0, "m_ref": 1e6, "n_frag": 2.0}
VARYING = {
    "delta_mu": (1.5, 1.0, 0.5),
    "r_sigma": (0.6, 0.7, 0.9),
    "eps_min": (0.02, 0.03, 0.05),
    "eps_max_base": (0.10, 0.15, 0.25),
    "eps_ceiling": (0.25, 0.30, 0.50),
    "rho_edge": (0.01, 0.05, 0.10),
    "beta_d": (0.5, 1.0, 2.0),
    "d_0": (0.05, 0.10, 0.30),
    "beta_q": (0.3, 0.5, 1.0),
    "e_0": (0.2, 0.3, 0.5),
    "p_frag_0": (0.01, 0.03, 0.10),
    "mu_frag": (0.0, -0.5, -1.0),
    "sigma_frag": (1.0, 1.2, 1.5),
    "eps_frag_factor": (1.0, 1.0, 2.0),
    "alpha_pl": (3.0, 2.5, 2.0),
}


def parameters(scenario, changes):
    column = NAMES.index(scenario)
    return {**SHARED, **{name: row[column] for name, row in VARYING.items()}, **changes}


def lookup(scenario, names):
    return [parameters(scenario, {})[name] for name in names]
