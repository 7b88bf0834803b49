import re


def markdown(head, rows):
    """A table whose first column is text and whose others are numbers."""
    cells = [head, *([c if isinstance(c, str) else f"{c:,}" for c in row] for row in rows)]
    widths = [max(len(row[i]) for row in cells) for i in range(len(head))]
    cells.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    return "\n".join(
        "| " + " | ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) + " |"
        for row in cells
    )


def tables_in(text):
    """Each Markdown table's text, by the first cell of its head."""
    tables = re.findall(r"(?:^\|.*\|$\n?)+", text, re.M)
    return {cells_of(table)[0][0]: table.rstrip() for table in tables}


def cells_of(table):
    """The head and the rows, without the rule between them."""
    head, _, *rows = table.splitlines()
    return [[cell.strip() for cell in line[1:-1].split("|")] for line in (head, *rows)]


def replace_tables(page, text):
    """Puts each table of `text` in place of the page's table whose head starts the same."""
    old = tables_in(page)
    for title, table in tables_in(text).items():
        if title not in old:
            raise LookupError(f"the manual has no table that starts with '| {title} |'")
        unpadded = re.sub(r"-+:", "--:", re.sub(r"-{4,}", "---", re.sub(" +", " ", table)))
        page = page.replace(old[title], unpadded)
    return page
