"""Bring files to this machine, for papers and data alike: from the web or a mirror, and out of archives."""
