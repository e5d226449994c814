"""Search: a collection's documents, ranked by the energies of a query's words."""
