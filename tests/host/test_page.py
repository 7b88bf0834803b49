"""`unspool triage --html`, as a browser builds it."""

from html.parser import HTMLParser

from support import run, unspool
from support.crashes import save
from unspool.crash import page

HOSTILE = "</pre></th><img src=x onerror=alert(1)><script>1</script>&amp;'"
OUR_TAGS = {"html", "head", "meta", "title", "style", "body", "h1", "h2", "p", "span", "section"}
OUR_TAGS |= {"div", "pre", "table", "caption", "tbody", "tr", "th", "td"}


class Document(HTMLParser):
    def __init__(self, folder, program, *options):
        super().__init__()
        self.tags, self.attributes, self.texts = [], [], []
        path = folder.parent / f"{folder.name}.html"
        unspool("triage", folder, "--elf", program.path, "--html", path, *options)
        flags = "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"
        flags += "--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={path}.profile"
        self.feed(run("chromium", *flags, "--dump-dom", path.as_uri(), timeout=300).stdout)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, text):
        self.texts.append((self.tags[-1] if self.tags else None, text))

    def within(self, *tags):
        return [text for tag, text in self.texts if tag in tags and text.strip()]


def test_a_devices_text_stays_text(programs, tmp_path):
    program, facts = programs[0], {"device": HOSTILE, "version": HOSTILE, HOSTILE[:20]: HOSTILE}
    data = program.record(program.pcs("timer"), 2, task=HOSTILE, message=HOSTILE, **facts)
    save(tmp_path, data, "<b onload=x>.bin")
    save(tmp_path, b"", "<i>.bin")
    document = Document(tmp_path, program, "--by", HOSTILE[:20], "--where", "device=</pre>*")
    assert set(document.tags) <= OUR_TAGS
    assert not any("<" in value or name.startswith("on") for name, value in document.attributes)
    assert document.within("th") == [HOSTILE]
    trace, problems = document.within("pre")
    assert trace.count(HOSTILE) == 5 and "<i>.bin" in problems
    assert "".join(document.within("p")).count(HOSTILE) == 3


def test_groups_are_ranked_each_with_a_trace_and_the_same_versions(programs, tmp_path):
    program, count = programs[0], page.MAX_VERSIONS + 2
    for n in range(count):
        data = program.record(program.pcs("timer"), version=f"1.{n}", tally=(1, n), device=str(n))
        save(tmp_path, data, f"{n}.bin")
    save(tmp_path, program.record(program.pcs("panic", "my_check"), version="1.10"), "new.bin")
    save(tmp_path, program.record(program.pcs("panic", "my_check")), "plain.bin")
    document = Document(tmp_path, program)
    assert document.within("span") == ["1", "timer", "2", "panic < my_check"]
    assert [" timer at " in trace for trace in document.within("pre")[:2]] == [True, False]
    shown = ["(earlier)", *(f"1.{n}" for n in range(2, count))]
    assert document.within("th") == [*shown, *shown, "(unknown)"]
    first, second = [3, *range(3, count + 1)], [int(name == "1.10") for name in shown]
    assert [*map(int, document.within("td"))] == [*first, *second, 1]


def test_the_page_never_replaces_an_input(programs, tmp_path):
    data = programs[0].record(programs[0].pcs("timer"))
    path = save(tmp_path, data)
    done = unspool("triage", tmp_path, "--elf", programs[0].path, "--html", path, check=False)
    assert done.returncode == 2 and "among the inputs" in done.stderr
    assert path.read_bytes() == data
