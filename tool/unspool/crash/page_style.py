"""The look of the triage page."""

STYLE = """
:root { color-scheme: light dark; --line: #8884; --shade: #8881; --bar: #d9534f; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 76em; margin: 2em auto; padding: 0 1em; }
h1, h2, p { margin: 0 0 .3em; overflow-wrap: anywhere; }
h2 { font: 600 1.1em ui-monospace, monospace; }
section { border-top: 1px solid var(--line); margin-top: 1.4em; padding-top: 1em; }
section { break-inside: avoid; }
.rank { margin-right: .8em; opacity: .6; }
.figures, .small, caption { opacity: .8; }
.small, .chart { font-size: .85em; }
.warning { border-left: 3px solid #e0a030; padding-left: .6em; }
.columns { display: flex; flex-wrap: wrap; gap: 1.5em; align-items: start; margin: .7em 0; }
pre { flex: 3 1 36em; margin: 0; padding: .8em; background: var(--shade); border-radius: 4px; }
pre { font: 12px/1.5 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
.chart { flex: 1 1 18em; font-variant-numeric: tabular-nums; }
caption { text-align: left; }
th { width: 8em; font-weight: normal; text-align: left; overflow-wrap: anywhere; }
td:last-child { width: 4em; text-align: right; }
.bar { height: 1em; min-width: 2px; background: var(--bar); print-color-adjust: exact; }
.none { opacity: .5; }
"""
