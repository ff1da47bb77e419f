"""Draft a graph from the authors' repository as it is: scripts, notebooks and flags, with no experiments.py."""
