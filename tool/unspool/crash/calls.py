"""The check that the device makes of each return address, for frames that GDB finds."""

from unspool.elf.image import Image
from unspool.spec import Call


def _is(call: Call, code: bytes) -> bool:
    bits = int.from_bytes(code, "little")
    return (
        len(code) == call.size
        and all(bits & mask == value for mask, value in call.wanted)
        and not any(bits & mask == value for mask, value in call.refused)
    )


def follows_call(image: Image, address: int) -> bool:
    machine = image.machine
    return address % machine.arch.unit_bytes == 0 and any(
        _is(call, image.read_code(address - call.size, address))
        for call in machine.arch.calls
        if call.word_size in (None, machine.word_size)
    )
