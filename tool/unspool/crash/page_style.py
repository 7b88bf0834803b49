"""The look of the triage page."""

STYLE = """
:root { color-scheme: light dark; --line: #8884; --shade: #8881; --dim: #61666d; --bar: #c8453f;
  --alarm: #b3261e; --good: #1a7036; --doubt: #8a5300; --link: #1556b0; }
@media screen and (prefers-color-scheme: dark) {
  :root { --dim: #a0a6ad; --bar: #e5716b; --alarm: #ff8f88; --good: #6fd08c; --doubt: #f0bd5a;
    --link: #8ab8ff; }
}
body { font: 15px/1.45 system-ui, sans-serif; max-width: 76em; margin: 1.5em auto; padding: 0 1em;
  overflow-wrap: anywhere; }
h1, h2, p { margin: 0 0 .3em; }
h2 { font-size: 1.1em; }
a { color: var(--link); }
section { border-top: 1px solid var(--line); margin-top: 1.4em; padding-top: 1em; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, caption { font-weight: normal; text-align: left; }
.group h2, .overview a, .trace { font-family: ui-monospace, monospace, monospace; }
.small, .chart, .overview th, caption { font-size: 13px; }
.dim, .small, .none, .overview th, caption { color: var(--dim); }
.name, .alarm { font-weight: bold; }
.alarm { color: var(--alarm); }
.good { color: var(--good); }
.doubt { color: var(--doubt); }
.warning { border-left: 3px solid var(--doubt); padding-left: .6em; }

.overview { width: 100%; margin-top: 1em; }
.overview td { border-top: 1px solid var(--line); }
.overview td, .overview th { padding: .3em .6em; }
.overview th, .figure { white-space: nowrap; }
.overview a { text-decoration: none; }
.figure { text-align: right; }
.spark { display: flex; gap: 2px; width: 11em; height: 1.9em; }
.spark > div { flex: 1; display: flex; align-items: end; border-bottom: 1px solid var(--dim); }
.spark .bar { width: 100%; }

.columns { display: flex; flex-wrap: wrap; gap: .7em 1.5em; align-items: start; margin: .7em 0; }
.trace { flex: 4 1 44em; padding: .8em; background: var(--shade); border-radius: 4px;
  font-size: 12px; white-space: pre-wrap; }
.trace div { padding-left: 4ch; text-indent: -4ch; }
.chart { flex: 1 1 20em; }
.chart th { width: 8em; padding-right: .5em; }
.chart td:last-child { width: 4.5em; text-align: right; white-space: nowrap; }
.chart .bar { height: 1em; }
.bar { min-width: 2px; min-height: 2px; background: var(--bar); print-color-adjust: exact; }
.rest { font-style: italic; --bar: var(--dim); }
.none .bar { display: none; }

@media (max-width: 40em) {
  .wide { display: none; }
  .overview { font-size: 13px; }
  .overview td, .overview th { padding: .3em; }
  .spark { width: 5.5em; gap: 1px; }
}
@media print {
  :root { color-scheme: light; }
  body { margin: 0; }
  .group, tr { break-inside: avoid; }
}
"""
