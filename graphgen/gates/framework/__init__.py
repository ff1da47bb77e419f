"""What runs the gates: their input and output, the policy, the cache and the verdict."""
