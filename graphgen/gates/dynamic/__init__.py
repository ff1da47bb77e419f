"""What the gates share that runs a graph's code."""
