/* Generated from spec/ and arch/x86_64/arch.toml by scripts/generate. */
/* clang-format off */
#ifndef UNSPOOL_PHRASES_H
#define UNSPOOL_PHRASES_H

enum {
    PLACEHOLDER_HEX = 1,
    PLACEHOLDER_BYTE = 2,
    PLACEHOLDER_WORD = 3,
    PLACEHOLDER_NAME = 4,
    PLACEHOLDER_DECIMAL = 5,
    PLACEHOLDER_COUNT = 6,
    CHOICE_NUMBERED = 0x1e,
    CHOICE_OTHER = 0x1f,
    PHRASE_FIRST_PAIR = 0x80,
    PHRASE_MAX_LENGTH = 72,
    PHRASE_MAX_PAIR_DEPTH = 8
};

/* Each is an array of its own, for the linker to drop. It keeps string literals in bulk. */
#define UNSPOOL_PHRASE(name) __attribute__((unused, aligned(1))) static const char name[]

UNSPOOL_PHRASE(PHRASE_PAIRS) =
    "e reatedsterinac\207k\204\210ivt "
    "  onorssexn\202\221\212\222\2000x, no\211 "
    "--d lo: i\215 \224faunlt\235\003alde"
    "\201\217frmeupeccoil\203 ma\236ut\205ad"
    " \227y le\214( t\230-\255\240chok\220c\271et\234"
    "\220p p**f\232s a \245a!!\226\213poro#\005"
    "n gu\311e\312\217o \265 iten\206\256\205r\321\216d\200"
    "\232\270\324\247\243\240\326\301\242i\206g\274\244\332\234trbig\200ov"
    "\337\205\340\277\341w iur\257d\345\244\245o\347m \201ouk\226"
    "\353w\236\252p\216\356t \266\263\313\361\233mp\223\325\206v\365\330\333 "
    "fi\272p\371\273\276* b\252\231\253\202\376\241";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\005" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\004" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \042\004\042" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\373 " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\373\374\210\334\207e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\225bu\375" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\002" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\225\226\374u\375ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\225\232\257\377" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\225\335as\241" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\225i\254\336\042\004\042" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\373\260\342\233\227\042\004\042" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = "\343\300sh\216\213b\261\202 \262a\204 \006\374ytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\307\214\224" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\307\235" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\003" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\214\004" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\224\001" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\263\201t\344\310\346)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\263\201\204\300\215 \301\313)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\214\214\302m\200\307" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\214\214th\200cycl\200\350 \307" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = "\264\314\307" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = "\351pe\202\3001\264i\246\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = "\351pe\202\300\006\264i\246s\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\214\214\302\246\300\262f\213\352t\233\006\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\315\004" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = "\225\350\260\042\004\042\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = "\225\350 \226 \354\310\211\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\303! da\254g\253\201t\344\310\346\241" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\303! \204ep \355\377" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\315oth\205 s\250\344\316\261\204\202e\225\304w\242k\203\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\31532-\335\213\251\243" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\315\237pr\212\252eg\253\251\243" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\225\304w\242k\203\233pc\241" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\225sp\241\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "\317d\233" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\303!\264h\200\201\357" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\303! ag\317\213\005" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\303! \301ho\270" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\360\203" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\360\377" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\233" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\300\204opp\253b\261ev\317\213" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== ev\317\213" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\204om\005" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\225numb\205 \005" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\225CPU \005" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\233\042\004\042" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== label \042\004\042\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "=== \206 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \005" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = "\235\001" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\264ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\225\227\006" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\225us\253\006" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\225peak \006" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== m\216\200task\300ar\200\262f\213\352t\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\214\214\206 \307:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\003" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\214\214\202\241:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \002" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "===\374yte\300of \246m\216\261sav\203\233\006\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== \317\231of\264h\200sav\253\201c\216d; l\202\205 ev\317ts\233\006\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\216\316y=\005" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",range=\005" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\005" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\237s\305ol\233" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "th\200\356\213ha\300\226 wr\316e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\226\343\254\336i\300\243cla\201d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\226\260i\300\243cla\201d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\254\336\005" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\227\005" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\201g\234 \005" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " \340lap\300" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\300\226 \251\243" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\300\226 \237w\206\231tab\262s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " has\264ab\262s\264h\202 can\304b\200\201\257" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " has\264ab\262\300f\216 \262\217\264ha\310h\242f of \316\300\251\243" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " has\264ab\262\300\216 na\246\300\350 a\226th\205\374u\252d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " doe\300\304\317\231ab\337\200\316\300\204art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\300\301l\206k\374u\213\226 \317\334y_sp \215 \316" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\300\301lay\352\213w\316h \226 PC\225\301s\232\213th\202 doe\300\304f\316\225\216 a\310\237\330gn\253size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "x86_64" /* "x86_64" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\320r\247t" /* "interrupt" */;
UNSPOOL_PHRASE(PHRASE_READ_OF) = "\233\201a\231of\241" /* ": read of 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_WRITE_TO) = "\233wr\316\200to\241" /* ": write to 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FETCH_FROM) = "\233fet\267 \350\241" /* ": fetch from 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_CR2_IS) = "\233CR2\343s\241" /* ": CR2 is 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS) = " (" /* " (" */;
UNSPOOL_PHRASE(PHRASE_RESERVED_BIT) = "\201s\205v\253\335\213set\225" /* "reserved bit set, " */;
UNSPOOL_PHRASE(PHRASE_NOT_PERMITTED) = "\304p\205m\316t\203\225" /* "not permitted, " */;
UNSPOOL_PHRASE(PHRASE_NOT_PRESENT) = "\304p\201s\317t\225" /* "not present, " */;
UNSPOOL_PHRASE(PHRASE_VECTOR) = "v\250t\216 \005" /* "vector {decimal}" */;
UNSPOOL_PHRASE(PHRASE_ERROR_CODE) = "\225\322 \251\323\224\001" /* ", error code 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS_END) = ")" /* ")" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\263PC \232\204)\000" /* "  (PC lost)" */
    "\036\020\000\362w\375c\242l)\000" /* "  (guess: wild call)" */
    "\362\262af)\000" /* "  (guess: leaf)" */
    "\362\302m\200\305\320)\000" /* "  (guess: frame pointer)" */
    "\362\227scan)\000" /* "  (guess: stack scan)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\265\260sw\316\267\000" /* "--- stack switch" */
    "\265\260\342\000" /* "--- stack overflow" */
    "\037\315\320r\247t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\225boo\213tim\200\000" /* ", boot time " */
    "\225m\215ot\215ic\264im\200\000" /* ", monotonic time " */
    "\225\201\242\264im\200\000" /* ", real time " */
    "\037\225\237\354n\264im\200" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\237\354n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\225r\237n\331\000" /* ", running" */
    "\225r\237nab\262\000" /* ", runnable" */
    "\225s\262ep\331\000" /* ", sleeping" */
    "\225b\232ck\203\000" /* ", blocked" */
    "\225\204opp\203\000" /* ", stopped" */
    "\225\243\257\000" /* ", dead" */
    "\037\225\237\354n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\303!\264h\200\201c\216\231wa\300cu\213b\261\301\266\012\000" /* "!!! the record was cut by a fault\n" */
    "\037\303!\264h\200\201c\216\231wa\300cu\213t\314f\316\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\270\000" /* "ok" */
    "\237\201\207hab\262\000" /* "unreachable" */
    "\227\262ngth \272\203\203\000" /* "stack length exceeded" */
    "e\363t\261\211\000" /* "empty stack" */
    "\036\240\017\364\264\220\213s\250\273\000" /* "native lookup text section" */
    "\364\260\327\352\256 \254p\000" /* "native lookup stack delta outer map" */
    "\364\260\327\206n\205 \254p\000" /* "native lookup stack delta inner map" */
    "\223\272\203\253\327\325\343\256\202\234s\000" /* "native exceeded delta lookup iterations" */
    "\364 range\000" /* "native lookup range" */
    "\223\227\327\366d\000" /* "native stack delta invalid" */
    "\223\227\327\204op\000" /* "native stack delta stop" */
    "\223pc\351\257\000" /* "native pc read" */
    "\036\251\017\223\201a\231k\205nelmo\323\201gs\000" /* "native read kernelmode regs" */
    "\223\267as\200irq\260l\206k\000" /* "native chase irq stack link" */
    "\223\237\274\250t\253k\205nel \346\000" /* "native unexpected kernel address" */
    "\223\226\275i\231pa\336\254pp\331\000" /* "native no pid page mapping" */
    "\223z\205o\275c\000" /* "native zero pc" */
    "\223sm\242l\275c\000" /* "native small pc" */
    "\223ba\231\237w\206\231\206f\314\206d\220\000" /* "native bad unwind info index" */
    "\036\261\017\223x64 32\335\213\251\363\202 mo\243\000" /* "native x64 32bit compat mode" */
    "\036X\033\367\366d\000" /* "expression invalid" */
    "\367\237s\247\357\203\000" /* "expression unsupported" */
    "\367\211\000" /* "expression stack" */
    "\367d\212i\323b\261z\205o\000" /* "expression divide by zero" */
    "\333\264o\314l\215g\000" /* "expression too long" */
    "c\370 \237s\247\357\203\000" /* "cfi unsupported" */
    "c\370\264o\314l\215g\000" /* "cfi too long" */
    "\246m\216\261\201\257\000" /* "memory read" */
    "\237\354\310\201gi\204\205\000" /* "unknown register" */
    "\226\275\306g\244\000" /* "no progress" */
    "sp \352tsi\323\211s\000" /* "sp outside stacks" */
    "to\314\254n\261c\306\217\331s\000" /* "too many crossings" */
    "\227\342\000" /* "stack overflow" */
    "\304af\256 c\242l\000" /* "not after call" */
    "\334ap \302m\200\206\251\363\262te\000" /* "trap frame incomplete" */
    "\227\251p\261\317d\203\000" /* "stack copy ended" */
    "\201t\344\310\346\275\202\267\203\000" /* "return address patched" */
    "ho\270 \355\203\000" /* "hook failed" */
    "\255l\213\206\351\357\000" /* "fault in report" */
    "\036!\034\201c\216\231da\254g\203\000" /* "record damaged" */
    "\036#\034\201c\216\231cut\000" /* "record cut" */
    "\036%\034\204\216\200\355\203\000" /* "store failed" */
    "\037\237\354n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033c\215\370g \206\251\363\262te\000" /* "config incomplete" */
    "c\215\370g\374a\231range\000" /* "config bad range" */
    "c\215\370g \226\264ab\262s\000" /* "config no tables" */
    "c\215\370g\264ab\262\300mi\217 \251\243\000" /* "config tables miss code" */
    "c\215\370g \340lap\000" /* "config overlap" */
    "c\215\370g\374a\231lay\352t\000" /* "config bad layout" */
    "c\215\370g\374a\231l\206k\000" /* "config bad link" */
    "c\215\370g \204\242\200tab\262s\000" /* "config stale tables" */
    "\037\237\354n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\251\363\262te\000" /* "complete" */
    "\201\251ve\201d\000" /* "recovered" */
    "\334\237c\202\203\000" /* "truncated" */
    "c\370-\322\000" /* "cfi-error" */
    "\370r\204-\302\246-\322\000" /* "first-frame-error" */
    "\302\246-\305\320-\322\000" /* "frame-pointer-error" */
    "\206-\334am\305l\206e\000" /* "in-trampoline" */
    "p\202\267\331-\355\203\000" /* "patching-failed" */
    "\237\274\250t\203-\306ot\000" /* "unexpected-root" */
    "fo\201ign-mo\243\000" /* "foreign-mode" */
    "\037\237\354n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_REGISTER) =
    "rax\000" /* "rax" */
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
    "\037\237\354n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "d\212i\323\322\000" /* "divide error" */
    "\243bug \372\000" /* "debug exception" */
    "n\215-\254skabl\200\320r\247t\000" /* "non-maskable interrupt" */
    "b\201ak\305\206t\000" /* "breakpoint" */
    "ar\316h\246tic \342\000" /* "arithmetic overflow" */
    "bo\237\231ran\336\272\203\203\000" /* "bound range exceeded" */
    "\366\231op\251\243\000" /* "invalid opcode" */
    "FP \216 SIMD\343\300disabl\203\000" /* "FP or SIMD is disabled" */
    "d\352bl\200\266\000" /* "double fault" */
    "\036\012\000\366\231TSS\000" /* "invalid TSS" */
    "seg\246n\213\304p\201s\317t\000" /* "segment not present" */
    "\211-seg\246n\213\266\000" /* "stack-segment fault" */
    "g\317\205\242\275\306t\250\273\360\000" /* "general protection fault" */
    "pa\336\266\000" /* "page fault" */
    "\036\020\000\277\202\331-\305\206\213\372\000" /* "floating-point exception" */
    "\330gn\246n\213\267\250k\000" /* "alignment check" */
    "m\207h\206\200\267\250k\000" /* "machine check" */
    "\277\202\331-\305\206\213\372\000" /* "floating-point exception" */
    "\036\025\000c\215t\306l\275\306t\250\273\360\000" /* "control protection fault" */
    "\037\372" /* "exception" */;
UNSPOOL_PHRASE(KEYWORDS_OF_EVENT) =
    "fault\000" /* "fault" */
    "assert\000" /* "assert" */
    "watchdog\000" /* "watchdog" */
    "stack-overflow\000" /* "stack-overflow" */
    "out-of-memory\000" /* "out-of-memory" */
    "user\000" /* "user" */
    "\037unknown" /* "unknown" */;
UNSPOOL_PHRASE(KEYWORDS_OF_REQUEST) =
    "tasks\000" /* "tasks" */
    "stack\000" /* "stack" */
    "memory\000" /* "memory" */
    "halt\000" /* "halt" */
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

#endif
