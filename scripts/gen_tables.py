#!/usr/bin/env python3
"""Runs the host tool from a checkout: `scripts/gen_tables.py codes` is `unspool codes`."""

import sys

from unspool.cli import main

if __name__ == "__main__":
    sys.exit(main())
