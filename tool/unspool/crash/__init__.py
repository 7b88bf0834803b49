"""Reading crashes from logs and records: the commands decode, core and triage."""
