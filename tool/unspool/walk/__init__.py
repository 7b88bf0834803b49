"""The device's walk, on the host. A module does the job of the file of its name in core/walk.

configuration, derived, entries   what an ELF file says
program, rows                     the same by run-time address, kept from one crash to the next
memory                            what the record says of the stacks
cpus, exception, errata           what is particular to an architecture
state, stop                       a walk, its frames, and how a step fails
step, rules, trap, guess          each proposes a caller
helper_return                     so does this, where only the host can do without a row
accept, calls, overflow           the checks on it
cursor                            the loop and the verdict
"""
