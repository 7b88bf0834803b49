"""The call check: a return address must follow a call instruction."""

from unspool.elf.image import Image
from unspool.elf.riscv_isa import isa_at
from unspool.spec import Call


def _is(call: Call, code: bytes) -> bool:
    bits = int.from_bytes(code, "little")
    return (
        len(code) == call.size
        and all(bits & mask == value for mask, value in call.wanted)
        and not any(bits & mask == value for mask, value in call.refused)
    )


def _exists(call: Call, image: Image, address: int) -> bool:
    if call.extensions:
        (own, other), present = call.extensions, isa_at(image, address).extensions
        return own in present or other not in present
    return call.word_size in (None, image.machine.word_size)


def follows_call(image: Image, address: int) -> bool:
    machine = image.machine
    return address % machine.arch.unit_bytes == 0 and any(
        _is(call, image.read_code(address - call.size, address))
        for call in machine.arch.calls
        if _exists(call, image, address - call.size)
    )
