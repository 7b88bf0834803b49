/* Generated from spec/ and arch/x86_64/arch.toml by scripts/generate. */
/* clang-format off */
#ifndef UNSPOOL_PHRASES_H
#define UNSPOOL_PHRASES_H

enum {
    PHRASE_END_OF_CODE = 1,
    PLACEHOLDER_HEX = 2,
    PLACEHOLDER_BYTE = 3,
    PLACEHOLDER_WORD = 4,
    PLACEHOLDER_NAME = 5,
    PLACEHOLDER_DECIMAL = 6,
    PLACEHOLDER_COUNT = 7,
    CHOICE_NUMBERED = 0x1e,
    CHOICE_OTHER = 0x1f,
    PHRASE_FIRST_PAIR = 0x80,
    PHRASE_MAX_LENGTH = 74,
    PHRASE_MAX_PAIR_DEPTH = 8
};

/* Each is an array of its own, since a linker drops string literals only in bulk. */
/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-string-literal-with-embedded-nul) */
#define UNSPOOL_PHRASE(name) __attribute__((unused, aligned(1))) static const char name[]

UNSPOOL_PHRASE(PHRASE_PAIRS) =
    "e reatedsterincka\207  \204\210iv"
    "ont ssroexn\202\221\213\222\200, 0x: no"
    "--\212 d \225\004loi\214 \233faunltraal"
    "codech\201\216mepoupmaceil\211(\203 "
    "\237ut\205ad tle\230-\265 sey \260\241ok\220\254"
    "t\235\220p p**s a gu\302e\303\216f\242!!\227\215"
    "f\234n #\006ou \231it\206\261ecor\205\217\321rd\200"
    "o \256\304\325\226\234\272\327\252\245\241\331\301\243i\206g\275\247\335\235bi"
    "g\200ur\262d\342\247 \201f\217\345mk\227\347w\237\255\246e\352\207"
    "\251r\354t \271\201a iov\361\205\362\310\363wmp\223\330\206v"
    "\367\333\336 fi\273p\373\274\277* bt\242";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\006" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\005" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \042\005\042" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\375 " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\375\376\210\377\254" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\224bu\255\232" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\003" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\224\227\376u\255\232ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\224\234\262\257\202\236" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_CHECKED) = "\224\353\203" /* ", checked" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\224\337as\236" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\224i\253\340\042\005\042" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_FOUND_IMAGE) = "\211\211\206\360\253ge" /* "    in image" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_SIZE) = "\224siz\200\007" /* ", size {count}" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\375\314\364\226\231\042\005\042" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = "\360\300sh\320\215b\270\202 \264a\204 \007\376ytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\312\211\225" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\312 \225" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\004" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\211\005" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\225\002" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\256\201t\341\311\343)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\256\201\204\300\214 \301\304)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\211\211\305m\200\312" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\211\211th\200cycl\200\346 \312" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = "\263\324\312" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = "\344pe\202\3001\263i\250\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = "\344pe\202\300\007\263i\250s\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\211\211\305\250\300\264f\215\313t\226\007\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\266\005" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = "\224\346\314\042\005\042\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = "\224\346 \227 \350\311\212\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\306! da\253g\257\201t\341\311\343\236" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\306! \204ep \351\257\202\236" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\266oth\205 \267c\341\315\270\204\202e\224\307w\243k\203\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\26632-\337\215\244\245" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\266\240pr\213\255eg\257\244\245" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\224\307w\243k\203\226pc\236" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\224sp\236\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_CHECK) = "\353\226\004\012" /* "check: {word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "end\226" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\306!\263h\200\201\355" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\306! agen\215\006" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\306! \301ho\272" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\356\203" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\356\257\202\236" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\226" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\300\204opp\257b\270even\215" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== even\215" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\204om\006" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\224numb\205 \006" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\224CPU \006" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\226\042\005\042" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== label \042\005\042\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_FILE) = "=== \202 \005" /* "=== at {name}" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_LINE) = ":\006\012" /* ":{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "=== \206 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \006" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = " \225\002" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\263ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\224\231\007" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\224us\257\007" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\224peak \007" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_WAITS_FOR) = "\211\211wa\315\300f\320 " /* "    waits for " */;
UNSPOOL_PHRASE(PHRASE_HELD_BY) = "\224hel\232by\263ask" /* ", held by task" */;
UNSPOOL_PHRASE(PHRASE_WITH_TIMEOUT) = "\224w\315h a\263i\250\313t" /* ", with a timeout" */;
UNSPOOL_PHRASE(PHRASE_CPU) = "=== CPU \006" /* "=== CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_CPU_STACK) = "\224\214\314\042\005\042" /* ", on stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CPU_SILENT) = "\224di\232\307answ\205" /* ", did not answer" */;
UNSPOOL_PHRASE(PHRASE_FACT) = "=== \237c\215\042\005\042" /* "=== fact \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_FACT_VALUE) = "\226\042\005\042\012" /* ": \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== m\320\200task\300ar\200\264f\215\313t\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGE) = "\306!\263h\200l\206k \202\236\360\300da\253g\203\224\320 \264\262s\263\324\240\245cla\201\232RAM\012" /* "!!! the link at 0x{word} is damaged, or leads to undeclared RAM\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\211\211\206 \312:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_WITHHELD) = "\211\211w\315hhel\232\206 #0:" /* "    withheld in #0:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\004" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\211\211\202\236:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \003" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_TALLY) = "=== c\242sh \006" /* "=== crash {decimal}" */;
UNSPOOL_PHRASE(PHRASE_TALLY_REPEATS) = "\224\201pe\202\300\007" /* ", repeats {count}" */;
UNSPOOL_PHRASE(PHRASE_TALLY_UNSAVED) = "\224oth\205\300\240sav\257\007" /* ", others unsaved {count}" */;
UNSPOOL_PHRASE(PHRASE_OR_MORE) = " \320 mo\201" /* " or more" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "===\376yte\300of \250m\320\270sav\203\226\007\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== en\232of\263h\200sav\257\201\244rd; l\202\205 events\226\007\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\320\315y=\006" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\242nge=\006" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\006" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\240s\251ol\226" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "th\200\354\215ha\300\227 wr\315e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_TOO_MANY) = "\301\244\240\215i\300ab\361\20065,535" /* "a count is above 65,535" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\227\360\253\340i\300\245cla\201d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\227\314i\300\245cla\201d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\253\340\006" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\231\006" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\201g\235 \006" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " \362lap\300" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_LISTED_USER_IMAGE) = "\360\300\301us\205\360\253ge\224whi\246 \214l\270f\206d_i\253\340\253\270g\213e" /* " is a user image, which only find_image may give" */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\300\227 \244\245" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\300\227 \240w\206\232tab\264s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " has\263ab\264s\263h\202 can\307b\200\201\262" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " has\263ab\264\300f\320 \264\216\263ha\311h\243f of \315\300\244\245" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " has\263ab\264\300\320 na\250\300\346 a\227th\205\376u\255d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " doe\300\307en\232ab\361\200\315\300\204art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\300\301l\206k\376u\215\227 entry_sp \214 \315" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\300\301lay\313\215w\315h \227 PC\224\301s\234\215th\202 doe\300\307f\315\224\320 a\311\240\333gn\257size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "x86_64" /* "x86_64" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\316r\252t" /* "interrupt" */;
UNSPOOL_PHRASE(PHRASE_READ_OF) = "\226\357\232of\236" /* ": read of 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_WRITE_TO) = "\226wr\315\200to\236" /* ": write to 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FETCH_FROM) = "\226fet\246 \346\236" /* ": fetch from 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_CR2_IS) = "\226CR2\360s\236" /* ": CR2 is 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS) = " (" /* " (" */;
UNSPOOL_PHRASE(PHRASE_RESERVED_BIT) = "\201s\205v\257\337\215\267t\224" /* "reserved bit set, " */;
UNSPOOL_PHRASE(PHRASE_NOT_PERMITTED) = "\307p\205m\315t\203\224" /* "not permitted, " */;
UNSPOOL_PHRASE(PHRASE_NOT_PRESENT) = "\307p\201\267nt\224" /* "not present, " */;
UNSPOOL_PHRASE(PHRASE_VECTOR) = "v\317t\320 \006" /* "vector {decimal}" */;
UNSPOOL_PHRASE(PHRASE_ERROR_CODE) = "\224\322 \244\323\225\002" /* ", error code 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS_END) = ")" /* ")" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AND_CHECKED) = "\224\234\262\257\202\236\224\353\203" /* ", loaded at 0x{word}, checked" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW_LINE) = "\375\314\364\226\231\042\005\042\360\300sh\320\215b\270\202 \264a\204 \007\376ytes\012" /* "*** stack overflow: stack \"{name}\" is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_EARLY_FRAME) = "\312\211\233" /* "#{decimal}  0x{word}" */;
UNSPOOL_PHRASE(PHRASE_LATER_FRAME) = "\312\236" /* "#{decimal} 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_AND_OFFSET) = "\211\005+\225\002" /* "  {name}+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE) = "\211\211th\200cycl\200\346 \312\263\324\312" /* "    the cycle from #{decimal} to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PLACE) = "\224\307w\243k\203\226pc\236\224sp\236\012" /* ", not walked: pc 0x{word}, sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE) = "=== \202 \005:\006\012" /* "=== at {name}:{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_TALLY_AND_REPEATS) = "=== c\242sh \006\224\201pe\202\300\007" /* "=== crash {decimal}, repeats {count}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER_AND_CPU) = "\224numb\205 \006\224CPU \006" /* ", number {decimal}, CPU {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\256PC \234\204)\000" /* "  (PC lost)" */
    "\036\020\000\326w\255\232c\243l)\000" /* "  (guess: wild call)" */
    "\326\264af)\000" /* "  (guess: leaf)" */
    "\326\305m\200\251\316)\000" /* "  (guess: frame pointer)" */
    "\326\231scan)\000" /* "  (guess: stack scan)" */
    "\326d\313btful \217w)\000" /* "  (guess: doubtful row)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\266\231sw\315\246\000" /* "--- stack switch" */
    "\266\231\364\000" /* "--- stack overflow" */
    "\037\266\316r\252t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\224boo\215tim\200\000" /* ", boot time " */
    "\224m\214ot\214ic\263im\200\000" /* ", monotonic time " */
    "\224\201\243\263im\200\000" /* ", real time " */
    "\037\224\240\350n\263im\200" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\240\350n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\224r\240n\334\000" /* ", running" */
    "\224r\240nab\264\000" /* ", runnable" */
    "\224s\264ep\334\000" /* ", sleeping" */
    "\224b\234\207\203\000" /* ", blocked" */
    "\224\204opp\203\000" /* ", stopped" */
    "\224\245\262\000" /* ", dead" */
    "\037\224\240\350n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_WAIT_KIND) =
    "\036\001\000mut\220\000" /* "mutex" */
    "\267\253pho\201\000" /* "semaphore" */
    "d\202\301\206 queue\000" /* "data in queue" */
    "\217om \206 queue\000" /* "room in queue" */
    "even\215g\217\252\000" /* "event group" */
    "\227ti\372c\202\235\000" /* "notification" */
    "\037\240\350n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\306!\263h\200\201\244r\232wa\300cu\215b\270\301\271\012\000" /* "!!! the record was cut by a fault\n" */
    "\306!\263h\200\201\244r\232wa\300cu\215wh\255\200i\215wa\300be\334 sav\203\012\000" /* "!!! the record was cut while it was being saved\n" */
    "\037\306!\263h\200\201\244r\232wa\300cu\215t\324f\315\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\272\001" /* "ok" */
    "\240\357\246ab\264\001" /* "unreachable" */
    "\231\264ngth \273\203\203\001" /* "stack length exceeded" */
    "e\365t\270\212\001" /* "empty stack" */
    "\036\240\017\366\263\220\215\267c\274\001" /* "native lookup text section" */
    "\366\314\332\313\261 \253p\001" /* "native lookup stack delta outer map" */
    "\366\314\332\206n\205 \253p\001" /* "native lookup stack delta inner map" */
    "\223\273\203\257\332\330\360\261\202\235s\001" /* "native exceeded delta lookup iterations" */
    "\366 \242nge\001" /* "native lookup range" */
    "\223\231\332\370d\001" /* "native stack delta invalid" */
    "\223\231\332\204op\001" /* "native stack delta stop" */
    "\223pc\344\262\001" /* "native pc read" */
    "\036\251\017\223\357\232k\205nelmo\323\201gs\001" /* "native read kernelmode regs" */
    "\223\246as\200irq\314l\206k\001" /* "native chase irq stack link" */
    "\223\240\275\317t\257k\205nel \343\001" /* "native unexpected kernel address" */
    "\223\227\276i\232pa\340\253pp\334\001" /* "native no pid page mapping" */
    "\223z\205o\276c\001" /* "native zero pc" */
    "\223sm\243l\276c\001" /* "native small pc" */
    "\223ba\232\240w\206\232\206f\324\206d\220\001" /* "native bad unwind info index" */
    "\036\261\017\223x64 32\337\215\244\365\202 mo\245\001" /* "native x64 32bit compat mode" */
    "\036X\033\371\370d\001" /* "expression invalid" */
    "\371\240s\252\355\203\001" /* "expression unsupported" */
    "\371\212\001" /* "expression stack" */
    "\371d\213i\323b\270z\205o\001" /* "expression divide by zero" */
    "\336\263o\324l\214g\001" /* "expression too long" */
    "c\372 \240s\252\355\203\001" /* "cfi unsupported" */
    "c\372\263o\324l\214g\001" /* "cfi too long" */
    "\250m\320\270\201\262\001" /* "memory read" */
    "\240\350\311\201gi\204\205\001" /* "unknown register" */
    "\227\276\217g\247\001" /* "no progress" */
    "sp \313tsi\323\212s\001" /* "sp outside stacks" */
    "to\324\253n\270c\217\216\334s\001" /* "too many crossings" */
    "\231\364\001" /* "stack overflow" */
    "\307af\261 c\243l\001" /* "not after call" */
    "\377p \305m\200\206\244\365\264te\001" /* "trap frame incomplete" */
    "\231\244p\270end\203\001" /* "stack copy ended" */
    "\201t\341\311\343\276\202\246\203\001" /* "return address patched" */
    "ho\272 \351\203\001" /* "hook failed" */
    "\260l\215\206\344\355\001" /* "fault in report" */
    "\036!\034\201\244r\232da\253g\203\001" /* "record damaged" */
    "\036#\034\201\244r\232cut\001" /* "record cut" */
    "\036%\034\204\320\200\351\203\001" /* "store failed" */
    "\037\240\350n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033c\214\372g \206\244\365\264te\001" /* "config incomplete" */
    "c\214\372g\376a\232\242nge\001" /* "config bad range" */
    "c\214\372g \227\263ab\264s\001" /* "config no tables" */
    "c\214\372g\263ab\264\300mi\216 \244\245\001" /* "config tables miss code" */
    "c\214\372g \362lap\001" /* "config overlap" */
    "c\214\372g\376a\232lay\313t\001" /* "config bad layout" */
    "c\214\372g\376a\232l\206k\001" /* "config bad link" */
    "c\214\372g \204\243\200tab\264s\001" /* "config stale tables" */
    "\037\240\350n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\244\365\264te\000" /* "complete" */
    "\201\244ve\201d\000" /* "recovered" */
    "tr\240c\202\203\000" /* "truncated" */
    "c\372-\322\000" /* "cfi-error" */
    "\372r\204-\305\250-\322\000" /* "first-frame-error" */
    "\305\250-\251\316-\322\000" /* "frame-pointer-error" */
    "\206-\377m\251l\206e\000" /* "in-trampoline" */
    "p\202\246\334-\351\203\000" /* "patching-failed" */
    "\240\275\317t\203-\217ot\000" /* "unexpected-root" */
    "fo\201ign-mo\245\000" /* "foreign-mode" */
    "\037\240\350n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_REGISTER) =
    "\242x\000" /* "rax" */
    "rdx\000" /* "rdx" */
    "rcx\000" /* "rcx" */
    "rbx\000" /* "rbx" */
    "rsi\000" /* "rsi" */
    "rdi\000" /* "rdi" */
    "rbp\000" /* "rbp" */
    "rsp\000" /* "rsp" */
    "r8\000" /* "r8" */
    "r9\000" /* "r9" */
    "r10\000" /* "r10" */
    "r11\000" /* "r11" */
    "r12\000" /* "r12" */
    "r13\000" /* "r13" */
    "r14\000" /* "r14" */
    "r15\000" /* "r15" */
    "rip\000" /* "rip" */
    "cs\000" /* "cs" */
    "rflags\000" /* "rflags" */
    "\037\240\350n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "d\213i\323\322\000" /* "divide error" */
    "\245bug \374\000" /* "debug exception" */
    "n\214-\253skabl\200\316r\252t\000" /* "non-maskable interrupt" */
    "b\357k\251\206t\000" /* "breakpoint" */
    "ar\315h\250tic \364\000" /* "arithmetic overflow" */
    "bo\240\232\242n\340\273\203\203\000" /* "bound range exceeded" */
    "\370\232op\244\245\000" /* "invalid opcode" */
    "FP \320 SIMD\360\300disabl\203\000" /* "FP or SIMD is disabled" */
    "d\313bl\200\271\000" /* "double fault" */
    "\036\012\000\370\232TSS\000" /* "invalid TSS" */
    "\267g\250n\215\307p\201\267nt\000" /* "segment not present" */
    "\212-\267g\250n\215\271\000" /* "stack-segment fault" */
    "gen\205\243\276\217t\317\274\356\000" /* "general protection fault" */
    "pa\340\271\000" /* "page fault" */
    "\036\020\000\310\202\334-\251\206\215\374\000" /* "floating-point exception" */
    "\333gn\250n\215\353\000" /* "alignment check" */
    "\253\246\206\200\353\000" /* "machine check" */
    "\310\202\334-\251\206\215\374\000" /* "floating-point exception" */
    "\036\025\000c\214t\217l\276\217t\317\274\356\000" /* "control protection fault" */
    "\037\374" /* "exception" */;
UNSPOOL_PHRASE(KEYWORDS_OF_EVENT) =
    "fault\000" /* "fault" */
    "assert\000" /* "assert" */
    "watchdog\000" /* "watchdog" */
    "stack-overflow\000" /* "stack-overflow" */
    "out-of-memory\000" /* "out-of-memory" */
    "user\000" /* "user" */
    "reset\000" /* "reset" */
    "\037unknown" /* "unknown" */;
UNSPOOL_PHRASE(KEYWORDS_OF_REQUEST) =
    "tasks\000" /* "tasks" */
    "stack\000" /* "stack" */
    "memory\000" /* "memory" */
    "halt\000" /* "halt" */
    "registers\000" /* "registers" */
    "cpus\000" /* "cpus" */
    "timeline\000" /* "timeline" */
    "\037unknown" /* "unknown" */;
UNSPOOL_PHRASE(KEYWORDS_OF_TOKEN) =
    "seq\000" /* "seq" */
    "event\000" /* "event" */
    "cpu\000" /* "cpu" */
    "time\000" /* "time" */
    "\037unknown" /* "unknown" */;
UNSPOOL_PHRASE(KEYWORDS_OF_OPTION) =
    "events\000" /* "events" */
    "filter\000" /* "filter" */
    "range\000" /* "range" */
    "priority\000" /* "priority" */
    "label\000" /* "label" */
    "request\000" /* "request" */
    "sink\000" /* "sink" */
    "failover\000" /* "failover" */
    "\037unknown" /* "unknown" */;
/* NOLINTEND(bugprone-macro-parentheses,bugprone-string-literal-with-embedded-nul) */

#endif
