"""The pieces of examples/gallery, each made from a formula and a seed."""
