"""Runs the authors' scripts with other parameters, and reads numbers from what they print, write and plot.

This package is copied into a drafted graph as reference/_harness. It stands alone, so a graph does not need graphgen.
"""
