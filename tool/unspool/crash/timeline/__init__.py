"""What a flight recorder has saved: from a record's parts to entries, and to their words."""
