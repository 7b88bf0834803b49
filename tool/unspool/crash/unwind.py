"""Unwinds what the device left to the host: an outline, or stacks that it saved without tables."""

from unspool.crash import outline, saved_stacks
from unspool.crash.builds import Build, Placement
from unspool.crash.model import Crash, Frame
from unspool.errors import UserError
from unspool.machines import Machine
from unspool.walk.configuration import Configuration, ImageSettings, find_configuration
from unspool.walk.derived import Derived
from unspool.walk.program import Code, Program

MAX_PROGRAMS = 256  # an image that is loaded at random makes a new one with each crash


class Unwinder:
    def __init__(self) -> None:
        self._builds: dict[Build, Derived] = {}
        self._programs: dict[tuple[object, ...], Program] = {}

    def _derived(self, build: Build) -> Derived:
        if not build.image.has_code:
            raise UserError(f"{build.name} has no code to unwind by; give the image with it")
        if build not in self._builds:
            self._builds[build] = Derived(build.image)
        return self._builds[build]

    def _code(self, placement: Placement, configuration: Configuration) -> Code:
        loaded, build = placement.loaded, placement.build
        declared = (each for each in configuration.images if each.code.start == loaded.start)
        settings = next(declared, ImageSettings(range(loaded.start, loaded.start)))
        extent = range(loaded.start, loaded.start + loaded.size) if loaded.size else settings.code
        return Code(extent, settings, self._derived(build) if build else None, placement.bias)

    def _load(self, machine: Machine, placements: list[Placement]) -> Program:
        """The configuration is in the first image that has one."""
        configuration, owner = Configuration(), None
        for placement in placements:
            if placement.build and configuration == Configuration():
                start, bias = placement.loaded.start, placement.bias
                configuration = find_configuration(placement.build.image, start, bias)
                owner = placement
        codes = [self._code(placement, configuration) for placement in placements]
        listed = {placement.loaded.start for placement in placements}
        codes += [Code(i.code, i) for i in configuration.images if i.code.start not in listed]
        # One file may be several images, as when some of its code runs from RAM.
        for code in codes:
            if owner and owner.build and not code.rows and code.settings in configuration.images:
                bias = code.settings.load_bias or owner.bias
                start = code.declared.start - bias & machine.word_mask
                if code.settings.may_be_own and owner.build.image.holds_code(start, start + 1):
                    code.rows, code.bias = self._derived(owner.build), bias
        return Program(machine, codes, configuration)

    def _program(self, machine: Machine, placements: list[Placement]) -> Program:
        key = machine, *placements
        if key not in self._programs:
            if len(self._programs) == MAX_PROGRAMS:
                self._programs.clear()
            self._programs[key] = self._load(machine, placements)
        return self._programs[key]

    def unwind(self, crash: Crash, placements: list[Placement]) -> Frame | None:
        """Gives the frame that called for an outline's assert, if that is what it is."""
        if not crash.machine or not crash.is_record:
            return None
        if crash.outline:
            return outline.unwind(crash, crash.outline, self._program(crash.machine, placements))
        traces = saved_stacks.unfinished(crash) if any(p.build for p in placements) else []
        if traces:
            saved_stacks.unwind(crash, traces, self._program(crash.machine, placements))
        return None
