"""Run untrusted programs with no network, no host files and bounded resources."""

from graphgen.downloads.store import fetch_data
from graphgen.sandbox.choice import SANDBOXES, choose
from graphgen.sandbox.command import Completed, run_command
from graphgen.sandbox.interface import Box, Process, Quota, Runtime, Sandbox
from graphgen.sandbox.leftovers import read_file, remove_tree
from graphgen.sandbox.runtime import prepare_runtime

__all__ = [
    "SANDBOXES",
    "Box",
    "Completed",
    "Process",
    "Quota",
    "Runtime",
    "Sandbox",
    "choose",
    "fetch_data",
    "prepare_runtime",
    "read_file",
    "remove_tree",
    "run_command",
]
