"""Measures Vitrine beside its peers. scripts/bench runs it."""
