"""What the gates share that reads a graph without running it."""
