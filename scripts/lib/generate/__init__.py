"""Writes the checked-in files that are made from spec/, arch/*/arch.toml and port/*.ld."""
