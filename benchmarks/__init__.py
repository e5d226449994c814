"""Benchmarks: `python -m benchmarks.NAME` from the top of a checkout prints a Markdown table."""
