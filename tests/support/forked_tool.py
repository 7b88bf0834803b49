"""Runs the host tool in a fork of a Python that has already imported it, since importing takes
longer than most commands do. CMake and the manual's commands still start it as its users do."""

import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from unspool import cli

_FORKS = multiprocessing.get_context("forkserver")
_PRELOADED = ["crash.commands", "tables.commands", "tables.check", "tables.link"]


def _be_the_tool(words, folder, cwd, environment):
    # The tool reads a pipe in another way than a file.
    feeder = subprocess.Popen(["cat", folder / "stdin"], stdout=subprocess.PIPE, text=True)
    sys.stdin = feeder.stdout
    for stream, name in (sys.stdout, "stdout"), (sys.stderr, "stderr"):
        os.dup2(os.open(folder / name, os.O_WRONLY | os.O_CREAT), stream.fileno())
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["unspool", *words]
    try:
        return cli.main()
    except SystemExit as refusal:  # from argparse
        return refusal.code


def run_forked(arguments, input="", cwd=None, env=None):
    """Like subprocess.run with text captured, but a traceback in the tool is raised here."""
    _FORKS.set_forkserver_preload([__name__, *(f"unspool.{name}" for name in _PRELOADED)])
    words = [str(word) for word in arguments]
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "stdin").write_text(input)
        with ProcessPoolExecutor(1, _FORKS) as pool:
            job = pool.submit(
                _be_the_tool, words, folder, cwd or Path.cwd(), dict(env or os.environ)
            )
        outputs = ((folder / name).read_text() for name in ("stdout", "stderr"))
        return subprocess.CompletedProcess(words, job.result(), *outputs)
