"""Finds the ELF file that an image was built as, and where it was loaded."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from elftools.elf.constants import SH_FLAGS

from unspool.crash import build_files
from unspool.crash.build_files import BuildFile
from unspool.crash.likeness import MIN_MOVE, Likeness
from unspool.crash.model import SHORT_ID, Crash, LoadedImage, printable
from unspool.elf.image import STT_NOTYPE, Image
from unspool.errors import UserError

MAX_PLACEMENTS = 4096  # an image that is loaded at random has a new one in each crash


class Build:
    def __init__(self, files: list[BuildFile]) -> None:
        self._files, self.build_id = files, files[0].build_id
        # The one that a symboliser would need.
        self.path = max(files, key=lambda file: (file.detail, file.has_code)).path
        self.name = printable(str(self.path))

    @cached_property
    def image(self) -> Image:
        return build_files.load(self._files)

    @cached_property
    def likeness(self) -> Likeness:
        return Likeness(self.image, self.code, self._boundaries)

    @cached_property
    def code(self) -> tuple[int, int]:
        """As UNSPOOL_THIS_IMAGE has it: its start and its size."""
        start, end = self.image.bounds("unspool_code")
        if start is None or end is None:
            start, end = self.image.extents[0].start, self.image.extents[0].stop
        return start, end - start

    @cached_property
    def _boundaries(self) -> set[int]:
        labels = (s for s in self.image.symbols if s.kind == STT_NOTYPE and s.name[0] not in "$.")
        sections = (s for s in self.image.sections if s["sh_flags"] & SH_FLAGS.SHF_ALLOC)
        return {s["sh_addr"] for s in sections} | {label.address for label in labels}

    def bias_of(self, loaded: LoadedImage) -> tuple[int, str | None]:
        """Position-independent tables need no declared bias, so a moved image may have none. But an
        image may also be declared as some other range, and a report does not give its size."""
        start, size = self.code
        move = loaded.start - start
        if loaded.bias or loaded.size is not None:
            return loaded.bias or (move if loaded.size == size else 0), None
        if loaded.start in self._boundaries or move % MIN_MOVE != 0:
            return 0, None
        return move, f"{self.name} is taken to have been moved by {move:#x}" if move else None


@dataclass(frozen=True)
class Placement:
    """An image of a crash, with its file if that was found."""

    loaded: LoadedImage
    build: Build | None
    bias: int = 0
    complaint: str | None = None


def _within_another(placement: Placement, placements: list[Placement]) -> Placement:
    """An image with no build ID is part of another's file if that has code in the same place, as it
    has for functions in RAM."""
    loaded = placement.loaded
    if placement.build or loaded.build_id or not loaded.size:
        return placement
    for other in placements:
        if other.build and loaded.bias in (0, other.bias):
            start = loaded.start - other.bias & other.build.image.machine.word_mask
            if other.build.image.holds_code(start, start + 1):
                return Placement(loaded, other.build, other.bias)
    return placement


class Builds:
    def __init__(self, paths: list[Path], force: bool) -> None:
        self._where = ", ".join(printable(str(path)) for path in paths)
        self._force = force
        self._placed: dict[tuple[object, ...], Placement] = {}
        by_id: dict[str | None, list[BuildFile]] = defaultdict(list)
        for path in build_files.files_under(paths):
            if file := build_files.glance_at(path):
                by_id[file.build_id].append(file)
            elif path in paths:  # a file that is named must be a good one, and this says why not
                Image(path).build_id  # noqa: B018
        builds = [Build(files) for files in by_id.values()]
        is_one = len(builds) == 1 and not any(map(Path.is_dir, paths))
        self._only = builds[0] if is_one and (builds[0].build_id or len(paths) == 1) else None
        if self._only:
            self._only.image  # noqa: B018
        elif force:
            raise UserError("--force needs --elf to be one file")
        self._by_id: dict[str, dict[str, Build]] = defaultdict(dict)
        for build in builds:
            if build.build_id:
                self._by_id[build.build_id[:SHORT_ID]][build.build_id] = build

    def _find(self, build_id: str | None, may_assume: bool) -> tuple[Build | None, str | None]:
        only = self._only if may_assume else None
        if not build_id:
            if only:
                return only, None
            return None, "the image has no build ID, so name its ELF file alone with --elf"
        alike = self._by_id.get(build_id[:SHORT_ID], {})
        found = [build for whole, build in alike.items() if whole.startswith(build_id)]
        if len(found) == 1:
            return found[0], None
        if found:
            return None, f"build {build_id} may be {found[0].name} or {found[1].name}; name one"
        if not only:
            return None, f"no ELF file in {self._where} has build ID {build_id}"
        has = f"is build {only.build_id}" if only.build_id else "has no build ID"
        mismatch = f"the crash is from build {build_id}, but {only.name} {has}"
        if self._force:
            return only, f"{mismatch}, so the names may be wrong"
        return None, f"{mismatch}; --force uses it all the same"

    def _place(self, crash: Crash, loaded: LoadedImage, may_assume: bool) -> Placement:
        build, complaint = self._find(loaded.build_id, may_assume)
        try:
            if build and crash.machine not in (None, build.image.machine):
                assert crash.machine
                machines = f"{build.image.machine.name}, but the crash is from {crash.machine.name}"
                return Placement(loaded, None, 0, f"{build.name} is for {machines}")
            is_own = (
                build and loaded.build_id and (build.build_id or "").startswith(loaded.build_id)
            )
            if build and is_own and crash.is_record:  # an outline has only the start of the ID
                loaded = replace(loaded, build_id=build.build_id)
            if build and loaded.size == 0:  # and may leave the image's place to the file
                start, size = build.code
                loaded = replace(loaded, start=start, size=size)
            bias, doubt = build.bias_of(loaded) if build and crash.images else (0, None)
            if build and not build.image.symbols:
                doubt = f"{build.name} is stripped; give its debug file too"
            return Placement(loaded, build, bias, complaint or doubt)
        except UserError as error:
            return Placement(loaded, None, 0, printable(str(error)))

    def _vetted(self, crash: Crash, placement: Placement) -> Placement:
        """With no build ID, what else the crash says must fit the file."""
        build = placement.build
        if not build or placement.loaded.build_id:
            return placement
        lack = (
            "the crash has no build ID" if crash.images else "the crash has no line with a build ID"
        )
        if not (misfit := build.likeness.misfit(crash, placement.bias)):
            trust = f"{lack}, so {build.name} is taken on trust"
            return replace(placement, complaint=trust)
        misfit = f"{lack}, and it does not fit {build.name}: {misfit}"
        if self._force:
            return replace(placement, complaint=f"{misfit}, so the names may be wrong")
        return Placement(placement.loaded, None, 0, f"{misfit}; --force uses it all the same")

    def place_found(self, crash: Crash, loaded: LoadedImage) -> Placement:
        """Only its build ID can tell which file an image that was found at run time is."""
        key = (crash.machine and crash.machine.name, False, loaded)
        if key not in self._placed:
            if len(self._placed) >= MAX_PLACEMENTS:
                self._placed.clear()
            placement = self._place(crash, loaded, may_assume=False)
            if not placement.build:
                why = placement.complaint if loaded.build_id else "it has no build ID"
                named = f' "{loaded.name}"' if loaded.name else f" at {loaded.start:#x}"
                placement = replace(placement, complaint=f"image{named}: {why}")
            self._placed[key] = placement
        return self._placed[key]

    def place(self, crash: Crash) -> list[Placement]:
        """A file that was named alone, and is none of the images, is tried for the first."""
        images = crash.images or [LoadedImage(None, 0, None, 0, None)]
        is_spare = not any(self._find(image.build_id, False)[0] for image in images)
        placements = []
        for index, image in enumerate(images):
            may_assume = is_spare and index == 0
            key = (crash.machine and crash.machine.name, may_assume, image)
            if key not in self._placed:
                self._placed[key] = self._place(crash, image, may_assume)
            placements.append(self._vetted(crash, self._placed[key]))
        return [_within_another(placement, placements) for placement in placements]
