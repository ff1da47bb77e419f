"""Equations 4 to 14. `alpha` may be an array."""

import math

import numpy as np
from scenarios import parameters

erfc = np.vectorize(math.erfc)


def below(z):
    return erfc(-z / math.sqrt(2)) / 2


def shaped(alpha, scenario, changes):
    p = parameters(scenario, changes)
    return p["mu_0"] + alpha * p["delta_mu"], p["sigma_0"] * (1 - alpha * (1 - p["r_sigma"]))


def pressure(t, p):
    return p["rho_edge"] * t / p["m_ref"]


def leakage(alpha, t, scenario, changes):
    p = parameters(scenario, changes)
    base = p["eps_min"] + (p["eps_max_base"] - p["eps_min"]) * alpha ** p["k"]
    return base - (p["eps_ceiling"] - base) * math.expm1(-p["beta_d"] * pressure(t, p)) * p["d_0"]


def common_mode(t, scenario, changes):
    p = parameters(scenario, changes)
    return -math.expm1(-p["beta_q"] * pressure(t, p)) * p["e_0"]


def fragility(alpha, t, scenario, changes):
    p = parameters(scenario, changes)
    leak = np.minimum(p["eps_frag_factor"] * leakage(alpha, t, scenario, changes), 1)
    return p["p_frag_0"] * alpha ** p["n_frag"], leak


def shortfall(mu, sigma, tau):
    z = (tau - mu) / sigma
    return (tau - mu) * below(z) + sigma * np.exp(-z * z / 2) / math.sqrt(2 * math.pi)


def context(scenario, changes):
    exponent = parameters(scenario, changes)["alpha_pl"]
    return exponent / (exponent - 1)


def base_harms(alpha, scenario, changes):
    p = parameters(scenario, changes)
    laws = shaped(alpha, scenario, changes), (p["mu_frag"], p["sigma_frag"])
    return [context(scenario, changes) * shortfall(mu, sigma, p["tau"]) for mu, sigma in laws]


def losses(alpha, t, scenario, changes):
    sound, broken = base_harms(alpha, scenario, changes)
    chance, leak = fragility(alpha, 0, scenario, changes)
    sound, broken = (1 - chance) * sound, chance * broken
    return leakage(alpha, 0, scenario, changes) * sound + leak * broken, sound + broken


def harm(alpha, t, scenario, changes):
    normal, failed = losses(alpha, t, scenario, changes)
    q = 0
    return t * ((1 - q) * normal + q * failed)
