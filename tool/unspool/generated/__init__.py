"""What scripts/generate writes. See spec/README.md."""
