"""C++ and Rust names, against GNU's and LLVM's demanglers."""

import random
import re

import pytest
from support import run
from unspool.demangle import demangled

# From rustc 1.95, for a crate called probe.
RUST = [
    "_ZN5probe13gr$uf6$$udf$e17h00bc60bfa73d7afcE",
    "_ZN5probe13gr$uf6$$udf$e28_$u7b$$u7b$closure$u7d$$u7d$17hdd9224b5bdd64574E",
    "_ZN5probe3all17h1ec04b2c47be4b2bE",
    "_ZN5probe3bus17Ring$LT$T$C$_$GT$5first17he2d550b6e7165449E",
    "_ZN5probe4send17h4d6d4cf4965a4b89E",
    "_ZN5probe4send17h616cfe475869c5f5E",
    "_ZN67_$LT$$LP$u8$C$$BP$const$u20$i32$RP$$u20$as$u20$probe..bus..Sink$GT$3put17h7"
    "0d22fca1515fa49E",
    "_RINvCsXXId2UFtzW_5probe4sendFUKChEbEB2_",
    "_RINvCsXXId2UFtzW_5probe4sendQDNtNtB2_3bus4SinkEL_EB2_",
    "_RNCNvCsXXId2UFtzW_5probeu9gre_6ka8i0B3_",
    "_RNvCsXXId2UFtzW_5probe3all",
    "_RNvCsXXId2UFtzW_5probeu9gre_6ka8i",
    "_RNvMNtCsXXId2UFtzW_5probe3busINtB2_4RinghKj4_E5firstB4_",
    "_RNvXs_NtCsXXId2UFtzW_5probe3busThPlENtB4_4Sink3put",
]


def of_libstdcpp():
    library = run("g++", "-print-file-name=libstdc++.a").stdout.strip()
    return sorted(set(re.findall(r" [TtW] (_Z\w+)$", run("nm", library).stdout, re.M)))


def filtered(symbols, *command):
    return run(*command, input="\n".join(symbols)).stdout.splitlines()


def squeezed(name):
    return name.replace(" >", ">")


def test_every_function_of_libstdcpp_is_as_gnu_spells_it():
    symbols = of_libstdcpp()
    pairs = [*zip(map(demangled, symbols), filtered(symbols, "c++filt"), strict=True)]
    different = [ours for ours, theirs in pairs if squeezed(ours) != squeezed(theirs)]
    assert len(pairs) > 5000 and len(different) < 20
    assert all("..." in name for name in different)  # which stands for an expression


@pytest.mark.parametrize(
    ("symbol", "brief"),
    [
        ("_ZN3net4RingIsE4pushEs.cold", "net::Ring<>::push.cold"),
        ("_ZN12_GLOBAL__N_14pollB5cxx11Ev", "poll"),
        ("_ZN3BusltERKS_", "Bus::operator<"),
        ("_ZNSt6vectorIiSaIiEED2Ev", "std::vector<>::~vector"),
        ("_RINvCs1234_5probe4sendhEB2_", "probe::send"),
        ("_Zebra", "_Zebra"),
        ("_Reset", "_Reset"),
    ],
)
def test_a_brief_name(symbol, brief):
    assert demangled(symbol, is_brief=True) == brief


def test_rust_in_both_schemes():
    legacy, new = ([s for s in RUST if s.startswith(start)] for start in ("_Z", "_R"))
    assert len(legacy) > 4 and len(new) > 4
    gnu = filtered(legacy, "c++filt", "--no-verbose")  # which leaves other alphabets escaped
    assert [*map(demangled, legacy)] == [name.replace("$uf6$$udf$", "öß") for name in gnu]
    assert [*map(demangled, new)] == filtered(new, "llvm-cxxfilt-19")


def test_no_damaged_or_hostile_name_fails_or_explodes():
    generator = random.Random(1)
    for symbol in generator.sample(of_libstdcpp(), 1000) + RUST * 50:
        at = generator.randrange(2, len(symbol))
        change = generator.choice(["", *"EINST_B0Z9"])
        assert demangled(symbol[:at] + change + symbol[at + generator.choice([0, 1, 999]) :])
    doubling = "_Z1f1A" + "".join(f"S_IS{n}_S{n}_E" for n in "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    for symbol in doubling.replace("1A", "1AIiE"), "_Z1f" + "P" * 9000 + "i", "_RB_":
        assert len(demangled(symbol)) < 10_000
