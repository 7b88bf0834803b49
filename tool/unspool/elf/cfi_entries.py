"""The CIEs and FDEs of a section, as core/dwarf/entry.c and pointer.c read them.

pyelftools cannot serve here. It knows fewer instructions and pointer encodings than the device,
and it gives up the whole section for one entry that it cannot read."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from unspool import leb128
from unspool.elf.image import Image

# DW_EH_PE_*: a pointer's format, its base, and whether it only says where the address is.
_ULEB128, _SIGNED = 0x01, 0x08
_PCREL, _TEXTREL, _DATAREL, _FUNCREL, _ALIGNED = 0x10, 0x20, 0x30, 0x40, 0x50
_INDIRECT, _OMIT = 0x80, 0xFF
_FORMAT_MASK, _BASE_MASK = 0x0F, 0x70
_SIZES = {2: 2, 3: 4, 4: 8}  # of udata2, udata4 and udata8, and of their signed forms
_EXTENDED_LENGTH = 0xFFFFFFFF
_LEB128_MAX_SIZE = 10


class CfiError(Exception):
    """Its text says what about an entry cannot be read."""


@dataclass(frozen=True)
class Source:
    name: str
    address: int
    data: bytes


class Reader:
    def __init__(self, data: bytes, at: int, end: int) -> None:
        self._data, self.at, self.end = data, at, end

    def take(self, size: int) -> bytes:
        if size > self.end - self.at:
            raise CfiError("an entry is cut short")
        self.at += size
        return self._data[self.at - size : self.at]

    def number(self, size: int, is_signed: bool = False) -> int:
        return int.from_bytes(self.take(size), "little", signed=is_signed)

    def leb128(self, is_signed: bool = False) -> int:
        value, after = leb128.read(self._data, self.at, is_signed, _LEB128_MAX_SIZE)
        if self.take(max(after - self.at, 1))[-1] >= 0x80:
            raise CfiError("a number has no end")
        return value

    def block(self) -> bytes:
        return self.take(self.leb128())

    def string(self) -> bytes:
        end = self._data.find(0, self.at, self.end)
        return self.take((self.end if end < 0 else end) + 1 - self.at)[:-1]

    def copy(self) -> "Reader":
        return Reader(self._data, self.at, self.end)


@dataclass(eq=False)
class Cie:
    instructions: Reader
    code_factor: int
    data_factor: int
    return_column: int
    pointer_encoding: int = 0
    has_augmentation_data: bool = False
    is_signal_frame: bool = False
    error: str | None = None  # its FDEs can be placed, but not run


class Fde(NamedTuple):
    offset: int
    span: range
    cie: Cie
    rest: Reader  # its augmentation data and its instructions
    data_base: int


class Unreadable(NamedTuple):
    """An entry that gives no rows."""

    section: str
    offset: int
    span: range | None  # its function's addresses, if even those could be read
    reason: str


class Section:
    def __init__(self, image: Image, source: Source) -> None:
        self._image, self._machine, self._source = image, image.machine, source
        self._is_eh_frame = source.name == ".eh_frame"
        self._cies: dict[int, Cie] = {}

    def _encoded(self, reader: Reader, encoding: int) -> int:
        form, is_signed = encoding & _FORMAT_MASK & ~_SIGNED, bool(encoding & _SIGNED)
        if form > max(_SIZES) or encoding & _BASE_MASK > _ALIGNED:
            raise CfiError(f"pointer encoding {encoding:#04x} is unknown")
        if encoding & _BASE_MASK == _ALIGNED:
            reader.take(-(self._source.address + reader.at) % self._machine.word_size)
        if form == _ULEB128:
            return reader.leb128(is_signed)
        return reader.number(_SIZES.get(form, self._machine.word_size), is_signed)

    @cached_property
    def _text_base(self) -> int:
        start = self._image.address_of("unspool_code_start")
        return self._image.code[0].start if start is None else start

    def pointer(self, reader: Reader, encoding: int, function: int, data_base: int) -> int:
        """A code address. Hand-written Thumb CFI may use a function's symbol, which is odd."""
        application, machine = encoding & _BASE_MASK, self._machine
        bases = {_PCREL: self._source.address + reader.at, _DATAREL: data_base, _FUNCREL: function}
        value = self._encoded(reader, encoding)
        # Only from the text's or the function's start is zero a fair offset.
        if value == 0 and application not in (_TEXTREL, _FUNCREL):
            return 0
        value += self._text_base if application == _TEXTREL else bases.get(application, 0)
        value &= machine.word_mask
        if encoding & _INDIRECT:
            value = int.from_bytes(self._image.read(value, value + machine.word_size), "little")
            if not value:
                raise CfiError("an indirect pointer has no value until run time")
        return value & ~machine.code_bit

    @cached_property
    def _labels(self) -> set[int]:
        return {symbol.address for symbol in self._image.symbols}

    @cached_property
    def _data_bases(self) -> set[int]:
        names = "_GLOBAL_OFFSET_TABLE_", "__global_pointer$"
        sections = map(self._image.section, (".got", ".eh_frame_hdr", ".data"))
        symbols = (self._image.address_of(name) or 0 for name in names)
        return {0, *symbols, *(section["sh_addr"] for section in sections if section)}

    def _data_base(self, reader: Reader, encoding: int) -> int:
        """The device is told the base of DW_EH_PE_datarel, but the file does not record it. Of the
        bases that ABIs use, just one must put the FDE's start at a label in the code."""
        if encoding & _BASE_MASK != _DATAREL or not self._encoded(reader.copy(), encoding):
            return 0
        fitting = []
        for base in self._data_bases:
            with suppress(CfiError):
                start = self.pointer(reader.copy(), encoding, 0, base)
                if start in self._labels and self._image.holds_code(start, start + 1):
                    fitting.append(base)
        if len(fitting) != 1:
            raise CfiError("the base of its data-relative pointers is unknown")
        return fitting[0]

    def _open(self, offset: int) -> tuple[Reader, int]:
        """The entry's contents, and the size of their first field."""
        data = self._source.data
        reader = Reader(data, offset, len(data))
        length = reader.number(4)
        is_extended = length == _EXTENDED_LENGTH
        length = reader.number(8) if is_extended else length
        if length > reader.end - reader.at:
            raise CfiError("an entry runs past the end of the section")
        reader.end = reader.at + length
        return reader, 8 if is_extended and not self._is_eh_frame else 4

    def _cie_offset(self, reader: Reader, size: int) -> int | None:
        """None if the entry is itself a CIE."""
        at, value = reader.at, reader.number(size)
        if self._is_eh_frame:
            return (at - value) % (1 << 32) if value else None
        return None if value == (1 << 8 * size) - 1 else value

    def _augment(self, cie: Cie, letters: bytes) -> None:
        # In .debug_frame a signal frame's "S" comes with no "z". Arm's compiler adds only its name.
        if letters in (b"", b"S") or (letters.startswith(b"armcc") and not self._is_eh_frame):
            cie.is_signal_frame = letters == b"S"
            return
        unknown = f"augmentation {letters[:16].decode('latin-1')!a} is unknown"
        if not letters.startswith(b"z"):
            raise CfiError(unknown)
        cie.has_augmentation_data = True
        size = len(cie.instructions.block())
        data = Reader(self._source.data, cie.instructions.at - size, cie.instructions.at)
        for letter in letters[1:].decode("latin-1"):
            match letter:
                case "R":
                    cie.pointer_encoding = data.number(1)
                case "P":  # the personality routine and the LSDA serve exceptions alone
                    if (encoding := data.number(1)) != _OMIT:
                        self._encoded(data, encoding)
                case "L":
                    data.take(1)
                case "S":
                    cie.is_signal_frame = True
                case "B" | "G":  # which key signed the return address, and memory tags
                    pass
                case _ if b"R" in letters.partition(letter.encode("latin-1"))[2]:
                    raise CfiError(unknown)
                case _:
                    cie.error = unknown
                    return

    def _read_cie(self, offset: int) -> Cie:
        reader, size = self._open(offset)
        if self._cie_offset(reader, size) is not None:
            raise CfiError("its CIE pointer leads to no CIE")
        version, letters = reader.number(1), reader.string()
        if version not in (1, 3, 4):
            raise CfiError(f"CIE version {version} is unknown")
        if version == 4 and reader.number(2) != self._machine.word_size:
            raise CfiError("its addresses are segmented, or of the wrong size")
        factors = reader.leb128(), reader.leb128(is_signed=True)
        cie = Cie(reader, *factors, reader.number(1) if version == 1 else reader.leb128())
        self._augment(cie, letters)
        return cie

    def _read_fde(self, offset: int, reader: Reader, cie_offset: int) -> Fde:
        if cie_offset not in self._cies:
            self._cies[cie_offset] = self._read_cie(cie_offset)
        cie = self._cies[cie_offset]
        data_base = self._data_base(reader, cie.pointer_encoding)
        start = self.pointer(reader, cie.pointer_encoding, 0, data_base)
        size = self._encoded(reader, cie.pointer_encoding & _FORMAT_MASK)
        # From an odd start, the distance to an even end is one short.
        end = start + size + (size & self._machine.code_bit)
        return Fde(offset, range(start, end), cie, reader, data_base)

    def live_fdes(self) -> Iterator[Fde | Unreadable]:
        """A discarded function's FDE stays behind at address 0, which may be real code."""
        offset, name = 0, self._source.name
        while offset + 4 <= len(self._source.data):
            try:
                reader, size = self._open(offset)
            except CfiError as error:
                yield Unreadable(name, offset, None, f"{error}, which hides all that follow")
                return
            try:
                is_terminator = reader.at == reader.end
                if not is_terminator and (cie := self._cie_offset(reader, size)) is not None:
                    fde = self._read_fde(offset, reader, cie)
                    if fde.span.start and self._image.holds_code(fde.span.start, fde.span.stop):
                        yield fde
            except CfiError as error:
                yield Unreadable(name, offset, None, str(error))
            offset = reader.end
