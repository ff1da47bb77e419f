"""Reads the numbers that a paper's figures plot."""
