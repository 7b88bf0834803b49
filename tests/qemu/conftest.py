import pytest
from support import COMPILERS, ROOT, TARGETS, build_folder, run


@pytest.fixture(params=TARGETS)
def target(request):
    return request.param


@pytest.fixture(params=COMPILERS, ids=["gcc", "clang"])
def compiler(request):
    return request.param


@pytest.fixture
def preset(target, compiler):
    return target + compiler


@pytest.fixture
def demo():
    """Runs scripts/demo, which builds in the folder of the preset that is named first."""

    def run_demo(preset, arguments):
        with build_folder(preset):
            return run(ROOT / "scripts/demo", *arguments).stdout

    return run_demo
