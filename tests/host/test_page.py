"""`unspool triage --html`, as a browser builds it."""

from html.parser import HTMLParser
from xml.etree.ElementTree import TreeBuilder

import pytest
from support import records as r
from support import run, unspool
from support.crashes import save
from unspool.crash import page

HOSTILE = "</div></th><img src=x onerror=alert(1)><script>1</script>&amp;'"
FILE_NAME = "'><b onclick=x>&lt;"
OUR_TAGS = {"html", "head", "meta", "title", "style", "body", "header", "section", "h1", "h2", "p"}
OUR_TAGS |= {"a", "span", "div", "ul", "li", "table", "caption", "tbody", "tr", "th", "td"}
OUR_ATTRIBUTES = {"lang", "charset", "http-equiv", "content", "name", "class", "id", "href"}
OUR_ATTRIBUTES |= {"scope", "style", "title"}
STACK_SCAN, RESET = 19, 0x40
LABEL, OVERFLOW, WAIT = 2, 6, 23  # parts


class Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag, attributes):
        self.tree.start(tag, dict(attributes))
        if tag in ("meta", "img"):
            self.tree.end(tag)

    def handle_endtag(self, tag):
        self.tree.end(tag)

    def handle_data(self, data):
        self.tree.data(data)


def parsed(markup):
    reader = Reader()
    reader.feed(markup)
    return reader.tree.close()


def written(folder, program, *options):
    path = folder.parent / f"{folder.name}.html"
    unspool("triage", folder, "--elf", program.path, "--html", path, *options)
    return path


def in_browser(path):
    flags = "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"
    flags += "--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={path}.profile"
    return parsed(run("chromium", *flags, "--dump-dom", path.as_uri(), timeout=300).stdout)


def page_of(folder, program, records, *options):
    """Without a browser, which is slow to start."""
    for n, data in enumerate(records):
        save(folder, data, f"{n:03}.bin")
    return parsed(written(folder, program, *options).read_text())


def texts(root, path):
    return ["".join(element.itertext()) for element in root.iterfind(f".//{path}")]


def charts(root):
    tables = root.iterfind(".//table[@class='chart']")
    return [[(row[0].text, int(row[2].text)) for row in table.iter("tr")] for table in tables]


def test_a_devices_text_stays_text(programs, tmp_path):
    program, name = programs[0], HOSTILE[:20]
    facts = {"device": HOSTILE, "version": HOSTILE, name: HOSTILE}
    for n, caller in enumerate(["worker"] * 3 + ["stray"]):
        pcs = program.pcs("receive", caller)
        data = program.record(pcs, 2, task=HOSTILE, message=HOSTILE, **facts)
        save(tmp_path, data, f"{FILE_NAME}{n}.bin")
    reset = r.part(r.EVENT, RESET, 1, 0, 0, 0, 0, HOSTILE)
    facts["version"] = '" onclick="x'
    save(tmp_path, r.record(reset, *(r.part(r.FACT, *fact) for fact in facts.items())))
    parts = [
        r.part(r.EVENT, 1, 1, 0, 0, 0, 0, ""),
        r.part(LABEL, HOSTILE),
        r.part(r.IMAGE, program.start, program.size, 0, bytes.fromhex(program.build_id), HOSTILE),
        r.part(OVERFLOW, 8, HOSTILE),
        r.part(r.CROSSING, 1, 1, HOSTILE[:30], HOSTILE[:30]),
        r.trace(program.pcs("timer")),
        r.part(r.TASK, 1, 2, 0, 0, -1, -1, HOSTILE),
        r.part(WAIT, 1, 0x100, 1, 0, HOSTILE, ""),
        r.part(r.FACT, "device", HOSTILE),
    ]
    save(tmp_path, r.record(*parts), "parts.bin")
    save(tmp_path, b"", f"{FILE_NAME}\udcff.empty")
    root = in_browser(written(tmp_path, program, "--by", name, "--where", "device=</div>*"))

    assert {element.tag for element in root.iter()} <= OUR_TAGS
    assert {name for element in root.iter() for name in element.attrib} <= OUR_ATTRIBUTES
    targets = {f"#{section.get('id')}" for section in root.iter("section")}
    assert {link.get("href") for link in root.iter("a")} == targets
    assert root.find("head/meta[@http-equiv]").get("content").startswith("default-src 'none';")

    assert f"split by {name}" in texts(root, "header/p")[0]
    assert "Only crashes whose device is </div>*" in texts(root, "header/p")
    assert f"reset: {HOSTILE}" in texts(root, "a")
    assert f"3 reset: {HOSTILE}" in texts(root, "h2")
    assert {f"{HOSTILE}: 3", r"\x22 onclick=\x22x: 1"} <= {e.get("title") for e in root.iter()}
    assert (HOSTILE, 3) in charts(root)[0]
    traces = texts(root, "div[@class='trace']")
    assert [trace.count(HOSTILE) for trace in traces] == [2, 2, 1, 8]
    figures, example, devices = texts(root, "section[@id='group-1']/p")
    assert f"{name}: {HOSTILE}" in figures and figures.endswith(f"only in {HOSTILE}")
    assert FILE_NAME in example and example.count(HOSTILE) == 3
    assert devices == f"Devices: {HOSTILE}"
    [suspect] = texts(root, "section[@id='suspect']//li")
    assert HOSTILE in suspect and FILE_NAME in suspect
    assert any(FILE_NAME in line for line in texts(root, "section[@id='problems']//li"))


def test_groups_are_ranked_each_with_a_trace_and_the_same_versions(programs, tmp_path):
    program, count = programs[0], page.MAX_BARS + 2
    old, new = program.pcs("timer"), program.pcs("panic", "my_check")
    records = [program.record(new, version="1.10", tally=(1, 0, 4)), program.record(new)]
    records += [
        program.record(old, version=f"1.{n}", tally=(1, n), device=f"d{n}") for n in range(count)
    ]
    root = page_of(tmp_path, program, records)
    assert texts(root, "h1") == ["107 crashes"]
    totals, unsaved = texts(root, "header/p")[:2]
    assert totals == "2 groups · 14 devices · 14 versions · 1 build" and unsaved.endswith("least 4")
    assert texts(root, "*[@class='group']/h2") == ["1 timer", "2 panic < my_check"]
    assert "timer at " in texts(root, "div[@class='trace']")[0]
    figures, _, devices = texts(root, "section[@id='group-1']/p")
    assert figures.endswith("105 crashes (98%) · 14 devices · first in 1.0, last in 1.13")
    assert devices.endswith(", and 6 more")
    shown = range(2, count)
    assert charts(root) == [
        [("2 earlier", 3), *((f"1.{n}", n + 1) for n in shown), ("no version", 0)],
        [("2 earlier", 0), *((f"1.{n}", int(n == 10)) for n in shown), ("no version", 1)],
    ]


def test_with_no_version_every_chart_has_the_same_builds(programs, tmp_path):
    debug, release = programs
    records = [debug.record(debug.pcs("panic")), debug.record(debug.pcs("timer"))]
    records.append(release.record(release.pcs("timer"), tally=(1, 4)))
    root = page_of(tmp_path, debug, records, "--elf", release.path)
    most, fewest = release.build_id[:8], debug.build_id[:8]
    assert charts(root) == [[(most, 5), (fewest, 1)], [(most, 0), (fewest, 1)]]


def test_an_exact_example_is_preferred_and_a_guess_is_marked(programs, tmp_path):
    program = programs[0]
    inner, outer = program.pcs("panic", "my_check")
    image = r.part(r.IMAGE, program.start, program.size, 0, bytes.fromhex(program.build_id), "")
    start = r.part(r.EVENT, 1, 1, 0, 0, 0, 0, ""), r.part(r.CAUSE, 40, 0x96000005, 41, 0), image
    first = r.part(r.FRAMES, bytearray([0]), inner)
    guessed, exact = (
        r.record(*start, first, r.part(r.FRAMES, bytearray([how]), outer - inner))
        for how in (0x60 | STACK_SCAN, 0x21)
    )
    root = page_of(tmp_path, program, [guessed])
    assert "guess" in "".join(texts(root, "div[@class='trace']//span[@class='doubt']"))
    root = page_of(tmp_path, program, [guessed, exact, guessed])
    _, warning, example = texts(root, "section[@id='group-1']/p")
    assert warning == "For 2 of these, a function is a guess." and example.endswith("/001.bin")


def test_a_long_trace_keeps_its_root_and_its_verdict(programs, tmp_path):
    program = programs[0]
    pcs = program.pcs("panic", *["my_check", "receive"] * 25, "worker")
    lines = texts(page_of(tmp_path, program, [program.record(pcs)]), "div[@class='trace']/div")
    assert "    ... 12 lines are left out of this page" in lines
    assert lines[-3].startswith("#51 ") and lines[-2].startswith("end: complete")


def test_of_the_other_tasks_only_those_in_a_deadlock_are_shown(programs, tmp_path):
    program = programs[0]
    parts = [program.record(program.pcs("timer"))[8:-6]]
    for id, name, holder in (1, "idle", 0), (2, "radio", 3), (3, "logger", 2):
        parts.append(r.part(r.TASK, id, 2, 0, 0, -1, -1, name))
        parts.append(r.part(WAIT, 1, 0x100 * id, holder, 0, "", ""))
    root = page_of(tmp_path, program, [r.record(*parts)])
    [trace] = texts(root, "div[@class='trace']")
    assert 'deadlock: "logger" waits' in trace and '"radio"' in trace and "idle" not in trace
    assert texts(root, "section[@id='group-1']/p")[1].endswith("unspool decode shows: 1")


def test_the_page_says_which_groups_it_leaves_out(programs, tmp_path):
    program, count = programs[0], page.MAX_GROUPS + 3
    records = [program.record(program.pcs("timer"), board=str(n)) for n in range(count)]
    root = page_of(tmp_path, program, records, "--by", "board")
    assert len(charts(root)) == page.MAX_GROUPS
    assert "Left out: 3 more groups, with 3 crashes. --json has all." in texts(root, "header/p")


@pytest.mark.parametrize("link", [None, "symlink_to", "hardlink_to"])
def test_the_page_never_replaces_an_input(programs, tmp_path, link):
    data, folder = programs[0].record(programs[0].pcs("timer")), tmp_path / "uploads"
    folder.mkdir()
    path = save(tmp_path if link else folder, data)
    if link:
        getattr(folder / "link", link)(path)
    done = unspool("triage", folder, "--elf", programs[0].path, "--html", path, check=False)
    assert done.returncode == 2 and "among the inputs" in done.stderr
    assert path.read_bytes() == data
