"""Making the tables that a device reads, linking them in, and checking them."""
