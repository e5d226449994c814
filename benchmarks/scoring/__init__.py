"""The measures that the benchmarks report, each checked against an independent one in the tests."""
