"""What the pages' views are made of, and how a view is started and calls Python."""
