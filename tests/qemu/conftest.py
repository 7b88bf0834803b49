import pytest
from support import COMPILERS, TARGETS


@pytest.fixture(params=TARGETS)
def target(request):
    return request.param


@pytest.fixture(params=COMPILERS, ids=["gcc", "clang"])
def compiler(request):
    return request.param


@pytest.fixture
def preset(target, compiler):
    return target + compiler
