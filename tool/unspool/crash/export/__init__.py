"""Crashes in the formats of other tools."""
