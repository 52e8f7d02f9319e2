"""Holds an installed tree to what past releases promised. scripts/compatibility runs it."""
