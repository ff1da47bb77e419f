"""Two recipes with no reference, a model-written solution of each, and submissions that fabricate their findings."""
