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
    PHRASE_MAX_LENGTH = 72,
    PHRASE_MAX_PAIR_DEPTH = 8
};

/* Each is an array of its own, since a linker drops string literals only in bulk. */
/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-string-literal-with-embedded-nul) */
#define UNSPOOL_PHRASE(name) __attribute__((unused, aligned(1))) static const char name[]

UNSPOOL_PHRASE(PHRASE_PAIRS) =
    "e reatedsterinac\207k\204\210iv  "
    "ont ssorexn\202\221\212\222\2000x, no--"
    "\211 d lo\224\004: i\214 \233faunltalde"
    "\201\216frmeupeccoil\203 ma\237ut\205ad"
    "\213( tle\227-\263 y \255\241chok\220c\271et\235"
    "\220p p**s a \245a!!\226\215f\232poron "
    "gu\310e\311\216#\006 \230iten\206\256\205r\320\217d\200o "
    "\232\270\324\247\243\241\326\300\242i\206g\274\244\332\235trbig\200ur"
    "\257d\340\244 \201ou\245o\344mk\226\346w\237\252p\217\351t \266"
    " iov\355\205\356\304\357w\260\312\361\234mp\223\325\206v\365\330\333 "
    "fi\272p\371\273\276* b\252\231\253\202\376\236";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\006" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\005" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \042\005\042" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\373 " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\373\374\210\334\207e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\225bu\375" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\003" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\225\226\374u\375ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\225\232\257\377" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\225\335as\236" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\225i\254\336\042\005\042" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\373\314\360\234\230\042\005\042" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = "\354\277sh\217\215b\265\202 \262a\204 \007\374ytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\313\213\224" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\313 \224" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\004" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\213\005" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\224\002" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\260\201t\337\307\341)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\260\201\204\277\214 \300\312)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\213\213\301m\200\313" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\213\213th\200cycl\200\345 \313" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = "\261\323\313" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = "\342pe\202\2771\261i\246\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = "\342pe\202\277\007\261i\246s\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\213\213\301\246\277\262f\215\343t\234\007\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\264\005" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = "\225\345\314\042\005\042\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = "\225\345 \226 \347\307\211\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\302! da\254g\253\201t\337\307\341\236" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\302! \204ep \350\377" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\264oth\205 s\250\337\315\265\204\202e\225\303w\242k\203\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\26432-\335\215\251\243" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\264\240pr\212\252eg\253\251\243" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\225\303w\242k\203\234pc\236" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\225sp\236\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "\316d\234" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\302!\261h\200\201\352" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\302! ag\316\215\006" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\302! \300ho\270" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\353\203" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\353\377" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\234" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\277\204opp\253b\265ev\316\215" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== ev\316\215" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\204om\006" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\225numb\205 \006" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\225CPU \006" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\234\042\005\042" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== label \042\005\042\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_FILE) = "=== \202 \005" /* "=== at {name}" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_LINE) = ":\006\012" /* ":{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "=== \206 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \006" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = " \224\002" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\261ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\225\230\007" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\225us\253\007" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\225peak \007" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== m\217\200task\277ar\200\262f\215\343t\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\213\213\206 \313:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_WITHHELD) = "\213\213w\315hhel\231\206 #0:" /* "    withheld in #0:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\004" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\213\213\202\236:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \003" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "===\374yte\277of \246m\217\265sav\203\234\007\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== \316\231of\261h\200sav\253\201c\217d; l\202\205 ev\316ts\234\007\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\217\315y=\006" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",range=\006" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\006" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\240s\305ol\234" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "th\200\351\215ha\277\226 wr\315e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_TOO_MANY) = "\300\251\240\215i\277ab\355\20065,535" /* "a count is above 65,535" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\226\354\254\336i\277\243cla\201d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\226\314i\277\243cla\201d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\254\336\006" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\230\006" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\201g\235 \006" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " \356lap\277" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\277\226 \251\243" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\277\226 \240w\206\231tab\262s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " has\261ab\262s\261h\202 can\303b\200\201\257" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " has\261ab\262\277f\217 \262\216\261ha\307h\242f of \315\277\251\243" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " has\261ab\262\277\217 na\246\277\345 a\226th\205\374u\252d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " doe\277\303\316\231ab\355\200\315\277\204art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\277\300l\206k\374u\215\226 \316\334y_sp \214 \315" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\277\300lay\343\215w\315h \226 PC\225\300s\232\215th\202 doe\277\303f\315\225\217 a\307\240\330gn\253size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "x86_64" /* "x86_64" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\317r\247t" /* "interrupt" */;
UNSPOOL_PHRASE(PHRASE_READ_OF) = "\234\201a\231of\236" /* ": read of 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_WRITE_TO) = "\234wr\315\200to\236" /* ": write to 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FETCH_FROM) = "\234fet\267 \345\236" /* ": fetch from 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_CR2_IS) = "\234CR2\354s\236" /* ": CR2 is 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS) = " (" /* " (" */;
UNSPOOL_PHRASE(PHRASE_RESERVED_BIT) = "\201s\205v\253\335\215set\225" /* "reserved bit set, " */;
UNSPOOL_PHRASE(PHRASE_NOT_PERMITTED) = "\303p\205m\315t\203\225" /* "not permitted, " */;
UNSPOOL_PHRASE(PHRASE_NOT_PRESENT) = "\303p\201s\316t\225" /* "not present, " */;
UNSPOOL_PHRASE(PHRASE_VECTOR) = "v\250t\217 \006" /* "vector {decimal}" */;
UNSPOOL_PHRASE(PHRASE_ERROR_CODE) = "\225\321 \251\322\224\002" /* ", error code 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS_END) = ")" /* ")" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW_LINE) = "\373\314\360\234\230\042\005\042\354\277sh\217\215b\265\202 \262a\204 \007\374ytes\012" /* "*** stack overflow: stack \"{name}\" is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_EARLY_FRAME) = "\313\213\233" /* "#{decimal}  0x{word}" */;
UNSPOOL_PHRASE(PHRASE_LATER_FRAME) = "\313\236" /* "#{decimal} 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_AND_OFFSET) = "\213\005+\224\002" /* "  {name}+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE) = "\213\213th\200cycl\200\345 \313\261\323\313" /* "    the cycle from #{decimal} to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PLACE) = "\225\303w\242k\203\234pc\236\225sp\236\012" /* ", not walked: pc 0x{word}, sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE) = "=== \202 \005:\006\012" /* "=== at {name}:{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER_AND_CPU) = "\225numb\205 \006\225CPU \006" /* ", number {decimal}, CPU {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\260PC \232\204)\000" /* "  (PC lost)" */
    "\036\020\000\362w\375c\242l)\000" /* "  (guess: wild call)" */
    "\362\262af)\000" /* "  (guess: leaf)" */
    "\362\301m\200\305\317)\000" /* "  (guess: frame pointer)" */
    "\362\230scan)\000" /* "  (guess: stack scan)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\264\230sw\315\267\000" /* "--- stack switch" */
    "\264\230\360\000" /* "--- stack overflow" */
    "\037\264\317r\247t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\225boo\215tim\200\000" /* ", boot time " */
    "\225m\214ot\214ic\261im\200\000" /* ", monotonic time " */
    "\225\201\242\261im\200\000" /* ", real time " */
    "\037\225\240\347n\261im\200" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\240\347n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\225r\240n\331\000" /* ", running" */
    "\225r\240nab\262\000" /* ", runnable" */
    "\225s\262ep\331\000" /* ", sleeping" */
    "\225b\232ck\203\000" /* ", blocked" */
    "\225\204opp\203\000" /* ", stopped" */
    "\225\243\257\000" /* ", dead" */
    "\037\225\240\347n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\302!\261h\200\201c\217\231wa\277cu\215b\265\300\266\012\000" /* "!!! the record was cut by a fault\n" */
    "\302!\261h\200\201c\217\231wa\277cu\215wh\252\200i\215wa\277be\331 sav\203\012\000" /* "!!! the record was cut while it was being saved\n" */
    "\037\302!\261h\200\201c\217\231wa\277cu\215t\323f\315\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\270\001" /* "ok" */
    "\240\201\207hab\262\001" /* "unreachable" */
    "\230\262ngth \272\203\203\001" /* "stack length exceeded" */
    "e\363t\265\211\001" /* "empty stack" */
    "\036\240\017\364\261\220\215s\250\273\001" /* "native lookup text section" */
    "\364\314\327\343\256 \254p\001" /* "native lookup stack delta outer map" */
    "\364\314\327\206n\205 \254p\001" /* "native lookup stack delta inner map" */
    "\223\272\203\253\327\325\354\256\202\235s\001" /* "native exceeded delta lookup iterations" */
    "\364 range\001" /* "native lookup range" */
    "\223\230\327\366d\001" /* "native stack delta invalid" */
    "\223\230\327\204op\001" /* "native stack delta stop" */
    "\223pc\342\257\001" /* "native pc read" */
    "\036\251\017\223\201a\231k\205nelmo\322\201gs\001" /* "native read kernelmode regs" */
    "\223\267as\200irq\314l\206k\001" /* "native chase irq stack link" */
    "\223\240\274\250t\253k\205nel \341\001" /* "native unexpected kernel address" */
    "\223\226\275i\231pa\336\254pp\331\001" /* "native no pid page mapping" */
    "\223z\205o\275c\001" /* "native zero pc" */
    "\223sm\242l\275c\001" /* "native small pc" */
    "\223ba\231\240w\206\231\206f\323\206d\220\001" /* "native bad unwind info index" */
    "\036\261\017\223x64 32\335\215\251\363\202 mo\243\001" /* "native x64 32bit compat mode" */
    "\036X\033\367\366d\001" /* "expression invalid" */
    "\367\240s\247\352\203\001" /* "expression unsupported" */
    "\367\211\001" /* "expression stack" */
    "\367d\212i\322b\265z\205o\001" /* "expression divide by zero" */
    "\333\261o\323l\214g\001" /* "expression too long" */
    "c\370 \240s\247\352\203\001" /* "cfi unsupported" */
    "c\370\261o\323l\214g\001" /* "cfi too long" */
    "\246m\217\265\201\257\001" /* "memory read" */
    "\240\347\307\201gi\204\205\001" /* "unknown register" */
    "\226\275\306g\244\001" /* "no progress" */
    "sp \343tsi\322\211s\001" /* "sp outside stacks" */
    "to\323\254n\265c\306\216\331s\001" /* "too many crossings" */
    "\230\360\001" /* "stack overflow" */
    "\303af\256 c\242l\001" /* "not after call" */
    "\334ap \301m\200\206\251\363\262te\001" /* "trap frame incomplete" */
    "\230\251p\265\316d\203\001" /* "stack copy ended" */
    "\201t\337\307\341\275\202\267\203\001" /* "return address patched" */
    "ho\270 \350\203\001" /* "hook failed" */
    "\255l\215\206\342\352\001" /* "fault in report" */
    "\036!\034\201c\217\231da\254g\203\001" /* "record damaged" */
    "\036#\034\201c\217\231cut\001" /* "record cut" */
    "\036%\034\204\217\200\350\203\001" /* "store failed" */
    "\037\240\347n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033c\214\370g \206\251\363\262te\001" /* "config incomplete" */
    "c\214\370g\374a\231range\001" /* "config bad range" */
    "c\214\370g \226\261ab\262s\001" /* "config no tables" */
    "c\214\370g\261ab\262\277mi\216 \251\243\001" /* "config tables miss code" */
    "c\214\370g \356lap\001" /* "config overlap" */
    "c\214\370g\374a\231lay\343t\001" /* "config bad layout" */
    "c\214\370g\374a\231l\206k\001" /* "config bad link" */
    "c\214\370g \204\242\200tab\262s\001" /* "config stale tables" */
    "\037\240\347n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\251\363\262te\000" /* "complete" */
    "\201\251ve\201d\000" /* "recovered" */
    "\334\240c\202\203\000" /* "truncated" */
    "c\370-\321\000" /* "cfi-error" */
    "\370r\204-\301\246-\321\000" /* "first-frame-error" */
    "\301\246-\305\317-\321\000" /* "frame-pointer-error" */
    "\206-\334am\305l\206e\000" /* "in-trampoline" */
    "p\202\267\331-\350\203\000" /* "patching-failed" */
    "\240\274\250t\203-\306ot\000" /* "unexpected-root" */
    "fo\201ign-mo\243\000" /* "foreign-mode" */
    "\037\240\347n" /* "unknown" */;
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
    "\037\240\347n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "d\212i\322\321\000" /* "divide error" */
    "\243bug \372\000" /* "debug exception" */
    "n\214-\254skabl\200\317r\247t\000" /* "non-maskable interrupt" */
    "b\201ak\305\206t\000" /* "breakpoint" */
    "ar\315h\246tic \360\000" /* "arithmetic overflow" */
    "bo\240\231ran\336\272\203\203\000" /* "bound range exceeded" */
    "\366\231op\251\243\000" /* "invalid opcode" */
    "FP \217 SIMD\354\277disabl\203\000" /* "FP or SIMD is disabled" */
    "d\343bl\200\266\000" /* "double fault" */
    "\036\012\000\366\231TSS\000" /* "invalid TSS" */
    "seg\246n\215\303p\201s\316t\000" /* "segment not present" */
    "\211-seg\246n\215\266\000" /* "stack-segment fault" */
    "g\316\205\242\275\306t\250\273\353\000" /* "general protection fault" */
    "pa\336\266\000" /* "page fault" */
    "\036\020\000\304\202\331-\305\206\215\372\000" /* "floating-point exception" */
    "\330gn\246n\215\267\250k\000" /* "alignment check" */
    "m\207h\206\200\267\250k\000" /* "machine check" */
    "\304\202\331-\305\206\215\372\000" /* "floating-point exception" */
    "\036\025\000c\214t\306l\275\306t\250\273\353\000" /* "control protection fault" */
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
    "registers\000" /* "registers" */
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
