"""What the gates share about a ledger's claims."""
