"""How a step fails."""

from enum import Enum, auto

OK = "ERR_OK"
OUTERMOST = "ERR_NATIVE_STACK_DELTA_STOP"
NO_TABLES = "ERR_NATIVE_LOOKUP_TEXT_SECTION"
NO_ROW = "ERR_NATIVE_LOOKUP_RANGE"
BAD_ROW = "ERR_NATIVE_STACK_DELTA_INVALID"
NO_IMAGE = "ERR_NATIVE_NO_PID_PAGE_MAPPING"
PC_READ = "ERR_NATIVE_PC_READ"
MEMORY_READ = "ERR_MEMORY_READ"
TRAP_FRAME_READ = "ERR_NATIVE_READ_KERNELMODE_REGS"
TRAP_FRAME_INCOMPLETE = "ERR_TRAP_FRAME_INCOMPLETE"
BAD_LINK = "ERR_NATIVE_CHASE_IRQ_STACK_LINK"
UNKNOWN_REGISTER = "ERR_UNKNOWN_REGISTER"
UNSAVED_LINK_REGISTER = "ERR_NATIVE_LR_UNWINDING_MID_TRACE"
NOT_AFTER_CALL = "ERR_NOT_AFTER_CALL"
NO_PROGRESS = "ERR_NO_PROGRESS"
SP_OUTSIDE_STACKS = "ERR_SP_OUTSIDE_STACKS"
STACK_OVERFLOW = "ERR_STACK_OVERFLOW"
TOO_MANY_FRAMES = "ERR_STACK_LENGTH_EXCEEDED"
TOO_MANY_CROSSINGS = "ERR_TOO_MANY_CROSSINGS"
COPY_ENDED = "ERR_STACK_COPY_ENDED"
RECORD_CUT = "ERR_RECORD_CUT"
PATCHED = "ERR_RETURN_ADDRESS_PATCHED"
SECURITY_BOUNDARY = "ERR_SECURITY_BOUNDARY"
KERNEL_ADDRESS = "ERR_NATIVE_UNEXPECTED_KERNEL_ADDRESS"
AARCH32 = "ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE"
X86_32 = "ERR_NATIVE_X64_32BIT_COMPAT_MODE"
COMPAT_MODE = "ERR_COMPAT_MODE"
COMPAT_MODES = (AARCH32, X86_32, COMPAT_MODE)


class Detail(Enum):
    """What only a walk on the host can meet."""

    SMASHED = auto()  # an outline dropped the return address, whose slot is at the address
    SMASHED_OR_UNDECLARED = auto()  # the same, but it may have led to code in no declared image
    MISPLACED = auto()  # the same, but the slot was found through a guess
    AT_TOP = auto()  # the same, but at the top of a stack, where a new task's is planted
    PC_DROPPED = auto()  # an outline dropped an interrupted context's PC
    HOOK = auto()  # only the device can run the region's hook


class Stop(Exception):
    """`address` is what the code is about, by default the frame's PC. `unread` is the memory that
    could not be read, and `sp` that of a context in a foreign mode."""

    def __init__(
        self,
        code: str,
        address: int | None = None,
        *,
        unread: int | None = None,
        sp: int | None = None,
        detail: Detail | None = None,
    ) -> None:
        self.code, self.address, self.unread = code, address, unread
        self.sp, self.detail = sp, detail

    def bare(self) -> "Stop":
        """Without the traceback, which would tie a whole walk into a cycle of references."""
        self.__context__ = None
        return self.with_traceback(None)


def no_image_code(pc: int) -> str:
    if pc >= 0x1000:
        return NO_IMAGE
    return "ERR_NATIVE_SMALL_PC" if pc else "ERR_NATIVE_ZERO_PC"
