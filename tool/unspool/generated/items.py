"""Generated from spec/items.toml by scripts/generate."""

# fmt: off
# ruff: noqa: E501
from unspool.spec import Choice, Part

PARTS = {
    1: Part('event', ('kind', 'sequence', 'cpu', 'clock', 'time_low', 'time_high'), None, ('message',)),
    2: Part('label', (), None, ('label',)),
    3: Part('origin', ('kind', 'id'), None, ('name',)),
    4: Part('cause', (), None, ()),
    5: Part('image', ('start', 'size', 'bias'), 'build_id', ('name',)),
    6: Part('overflow', ('short_by',), None, ('stack',)),
    7: Part('frame', ('how', 'pc'), None, ()),
    8: Part('repeat', ('period', 'turns'), None, ()),
    9: Part('omission', ('frames',), None, ()),
    10: Part('crossing', ('kind', 'has_stack'), None, ('stack', 'trap')),
    11: Part('step_error', ('code', 'address', 'is_damage'), None, ()),
    12: Part('foreign', ('code', 'pc', 'sp'), None, ()),
    13: Part('end', ('verdict', 'code'), None, ()),
    14: Part('registers', ('frame', 'first'), 'values', ()),
    15: Part('memory', ('address',), 'contents', ()),
    16: Part('task', ('id', 'state', 'stack_start', 'stack_size', 'used', 'peak'), None, ('name',)),
    17: Part('more_tasks', (), None, ()),
    18: Part('source', ('line',), None, ('file',)),
    19: Part('withheld', ('registers',), None, ()),
    23: Part('wait', ('kind', 'object', 'holder', 'has_timeout'), None, ('name', 'holder_name')),
    24: Part('damage', ('address',), None, ()),
    25: Part('floats', ('frame', 'first'), 'values', ()),
    27: Part('found_image', ('start', 'size', 'bias'), 'build_id', ('name',)),
    28: Part('cpu', ('number', 'has_answered'), None, ('stack',)),
    29: Part('fact', (), None, ('name', 'value')),
    30: Part('tally', ('number', 'repeats', 'unsaved', 'full'), None, ()),
    31: Part('timeline', ('piece', 'number'), 'contents', ()),
}

OUTLINE_PART = 20
WORDS_PART = 21
STACK_PART = 22
SWITCH_PART = 26
SCAN_MARK = -1
PIECE_MARK = -2
CONTEXT_MARK = -3
PLAIN_WORD = 0
CODE_WORD = 1
STACK_WORD = 2
MASKED_WORD = 3
CLOCK_PIECE = 0
NAME_PIECE = 1
RING_PIECE = 2
CELLS_PIECE = 3
EVENT_OCCASION = 0
REPORT_OCCASION = 1
DRAIN_OCCASION = 2
RESET_OCCASION = 3
TAIL_CELL = 0
VOID_CELL = 1
GAP_CELL = 2
TIME_CELL = 3
WAKE_CELL = 4
ENTER_CELL = 5
LEAVE_CELL = 6
BEGIN_CELL = 7
END_CELL = 8
COUNTER_CELL = 9
SAMPLE_CELL = 10
EXIT_CELL = 11
SWITCH_CELL = 16
MESSAGE_CELL = 32

NEWLINE = '\n'
DECIMAL = '{decimal}'
NAME = '{name}'
QUOTED = ' "{name}"'
CAUSE = '*** '
NO_CAUSE = '*** backtrace'
BUILD = ', build '
BUILD_BYTE = '{byte}'
NO_BUILD = ', no build ID'
LOADED_AT = ', loaded at 0x{word}'
CHECKED = ', checked'
BIAS = ', bias 0x{word}'
IMAGE_NAME = ', image "{name}"'
FOUND_IMAGE = '    in image'
IMAGE_SIZE = ', size {count}'
OVERFLOW = '*** stack overflow: stack "{name}"'
SHORT_BY = ' is short by at least {count} bytes\n'
FRAME_DIGIT = '#{decimal}  0x'
FRAME_DIGITS = '#{decimal} 0x'
WORD = '{word}'
FUNCTION = '  {name}'
FUNCTION_OFFSET = '+0x{hex}'
RETURN_ADDRESS = '  (return address)'
RESTS_ON_GUESS = '  (rests on a guess)'
REPEATED_FRAME = '    frame #{decimal}'
CYCLE_FROM = '    the cycle from #{decimal}'
CYCLE_TO = ' to #{decimal}'
REPEATS_ONCE = ' repeats 1 time\n'
REPEATS = ' repeats {count} times\n'
OMISSION = '    frames left out: {count}\n'
NAMED_TRAP = '--- {name}'
FROM_STACK = ', from stack "{name}"\n'
FROM_NO_STACK = ', from no known stack\n'
DAMAGED_RETURN = '!!! damaged return address 0x{word}'
STEP_FAILED = '!!! step failed at 0x{word}'
OTHER_SECURITY_STATE = '--- other security state, not walked\n'
COMPAT_CODE = '--- 32-bit code'
UNPRIVILEGED_CODE = '--- unprivileged code'
FOREIGN_PC = ', not walked: pc 0x{word}'
FOREIGN_SP = ', sp 0x{word}\n'
CHECK = 'check: {word}\n'
END = 'end: '
CODE_BEGINS = ' (ERR_'
CODE_ENDS = ')\n'
THE_REPORT = '\n!!! the report'
THE_AGENT = '\n!!! agent {decimal}'
A_HOOK = '\n!!! a hook'
FAULTED = ' faulted'
FAULTED_AT = ' faulted at 0x{word}'
FAULT_CAUSE = ': '
STOPPED_BY_EVENT = ' was stopped by event '
EVENT = '=== event '
CUSTOM_EVENT = 'custom{decimal}'
PLUS = '+'
EVENT_NUMBER = ', number {decimal}'
EVENT_CPU = ', CPU {decimal}'
EVENT_MESSAGE = ': "{name}"'
LABEL = '=== label "{name}"\n'
SOURCE_FILE = '=== at {name}'
SOURCE_LINE = ':{decimal}\n'
ORIGIN = '=== in '
SMALL_ID = ' {decimal}'
POINTER_ID = ' 0x{hex}'
TASK = '=== task'
TASK_STACK = ', stack {count}'
TASK_USED = ', used {count}'
TASK_PEAK = ', peak {count}'
WAITS_FOR = '    waits for '
HELD_BY = ', held by task'
WITH_TIMEOUT = ', with a timeout'
CPU = '=== CPU {decimal}'
CPU_STACK = ', on stack "{name}"'
CPU_SILENT = ', did not answer'
FACT = '=== fact "{name}"'
FACT_VALUE = ': "{name}"\n'
MORE_TASKS = '=== more tasks are left out\n'
DAMAGE = '!!! the link at 0x{word} is damaged, or leads to undeclared RAM\n'
REGISTERS = '    in #{decimal}:'
WITHHELD = '    withheld in #0:'
SPACE = ' '
REGISTER_VALUE = '={word}'
MEMORY = '    at 0x{word}:'
MEMORY_BYTE = ' {byte}'
TALLY = '=== crash {decimal}'
TALLY_REPEATS = ', repeats {count}'
TALLY_UNSAVED = ', others unsaved {count}'
OR_MORE = ' or more'
MEMORY_SAVED = '=== bytes of memory saved: {count}\n'
END_OF_RECORD = '=== end of the saved record; later events: {count}\n'
OPTION_PRIORITY = ':priority={decimal}'
OPTION_FIRST = ',range={decimal}'
OPTION_LAST = '..{decimal}'
FINDING = 'unspool: '
NO_WRITE = 'the port has no write'
TOO_MANY = 'a count is above 65,535'
NO_IMAGE = 'no image is declared'
NO_STACK = 'no stack is declared'
THE_IMAGE = 'image {decimal}'
THE_STACK = 'stack {decimal}'
THE_REGION = 'region {decimal}'
OVERLAPS = ' overlaps '
LISTED_USER_IMAGE = ' is a user image, which only find_image may give'
NO_CODE = ' has no code'
NO_TABLES = ' has no unwind tables'
UNREADABLE_TABLES = ' has tables that cannot be read'
TABLES_MISS_CODE = ' has tables for less than half of its code'
STALE_TABLES = ' has tables or names from another build'
BAD_RANGE = ' does not end above its start'
BAD_LINK = ' has a link but no entry_sp on it'
BAD_LAYOUT = ' has a layout with no PC, a slot that does not fit, or an unaligned size'

FOUND_BY = Choice({
    5: '  (PC lost)',
    16: '  (guess: wild call)',
    17: '  (guess: leaf)',
    18: '  (guess: frame pointer)',
    19: '  (guess: stack scan)',
    20: '  (guess: doubtful row)',
}, '')
CROSSING = Choice({
    2: '--- stack switch',
    3: '--- stack overflow',
}, '--- interrupt')
CLOCK = Choice({
    1: ', boot time ',
    2: ', monotonic time ',
    3: ', real time ',
}, ', unknown time ')
ORIGIN_KIND = Choice({
    1: 'task',
    2: 'IRQ',
    3: 'soft-IRQ',
}, 'unknown')
TASK_STATE = Choice({
    1: ', running',
    2: ', runnable',
    3: ', sleeping',
    4: ', blocked',
    5: ', stopped',
    6: ', dead',
}, ', unknown')
WAIT_KIND = Choice({
    1: 'mutex',
    2: 'semaphore',
    3: 'data in queue',
    4: 'room in queue',
    5: 'event group',
    6: 'notification',
}, 'unknown')
ENDING = Choice({
    0: '',
    2: '!!! the record was cut by a fault\n',
    3: '!!! the record was cut while it was being saved\n',
}, '!!! the record was cut to fit\n')

EVENT_KEYWORDS = ('fault', 'assert', 'watchdog', 'stack-overflow', 'out-of-memory', 'user', 'reset')
REQUEST_KEYWORDS = ('tasks', 'stack', 'memory', 'halt', 'registers', 'cpus', 'timeline')
TOKEN_KEYWORDS = ('seq', 'event', 'cpu', 'time')
OPTION_KEYWORDS = ('events', 'filter', 'range', 'priority', 'label', 'request', 'sink', 'failover')
