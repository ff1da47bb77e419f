"""Test an experiment that has no reference, by changes whose effect is known."""
