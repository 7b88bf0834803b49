"""`scripts/generate` and what it generates."""

from support import ROOT, run
from unspool import codes

GENERATE = [ROOT / "scripts/generate"]


def test_the_checked_in_files_are_not_stale():
    run(*GENERATE, "--check")


def test_a_stale_file_is_noticed_and_rewritten(tmp_path):
    run(*GENERATE, "--root", tmp_path)
    manual = tmp_path / "docs/errors.md"
    manual.write_text("old")
    checked = run(*GENERATE, "--check", "--root", tmp_path, check=False)
    assert (checked.returncode, manual.read_text()) == (1, "old")
    assert "errors.md is stale" in checked.stderr
    run(*GENERATE, "--root", tmp_path)
    assert manual.read_text() == (ROOT / "docs/errors.md").read_text()


def test_no_number_is_reserved_or_used_twice():
    numbers = [code.number for code in codes.CODES]
    assert len(set(numbers)) == len(numbers)
    assert [n for n in numbers if n < 7000] == [*range(4), *range(4000, 4018)]


def test_every_code_and_verdict_is_expected_by_some_test():
    tests = "".join(
        p.read_text() for p in (ROOT / "tests").rglob("test_*.[cp]*") if p.suffix != ".pyc"
    )
    names = [c.name for c in codes.CODES] + [f'assert_ended("{v.name}"' for v in codes.VERDICTS]
    assert [name for name in names if name not in tests] == []
