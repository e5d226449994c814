"""Word lab: one word's thermodynamics, in the paper's figures."""
