"""The benchmarks behind scripts/bench. Each module's `measure` returns one flat dictionary."""
