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
    "e reatedsterinac\207k  \204\210iv"
    "ont ssroexn\202\221\213\222\2000x, no: "
    "--\212 d lo\224\004i\214 \234faunltalco"
    "de\201\216ramepoupecil\203 ma\211(\237u"
    "t\205ad tle\230-\264 y \257\241chok\220c\272e"
    "t\235\220p p**s a gu\302e\303\216f\246!!\226\215"
    "f\233n #\006ou \231iten\206\260or\205\217\321rd\200"
    "o \256\304\325\227\233\271\327\251\244\241\331\301\242i\206g\275\245\335\235bi"
    "g\200ur\261d\342\245 \201f\217\345mk\226\347w\237\253\250r\352t"
    " \267 iov\356\205\357\310\360wmp\223\330\206v\364\333\336 fi"
    "\273p\370\274\277* b\253\232\254\202\375\236\042\005";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\006" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\005" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \377\042" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\372 " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\372\373\210tr\207e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\225bu\374" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\003" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\225\226\373u\374ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\225\233\261\376" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\225\337as\236" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\225i\255\340\377\042" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\372\314\361\227\231\377\042" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = "\355\300sh\320\215b\266\202 \263a\204 \007\373ytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\312\211\224" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\312 \224" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\004" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\211\005" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\224\002" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\256\201t\341\311\343)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\256\201\204\300\214 \301\304)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\211\211\305m\200\312" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\211\211th\200cycl\200\346 \312" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = "\262\324\312" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = "\344pe\202\3001\262i\247\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = "\344pe\202\300\007\262i\247s\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\211\211\305\247\300\263f\215\313t\227\007\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\265\005" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = "\225\346\314\377\042\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = "\225\346 \226 \350\311\212\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\306! da\255g\254\201t\341\311\343\236" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\306! \204ep \351\376" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\265oth\205 s\252\341\315\266\204\202e\225\307w\242k\203\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\26532-\337\215\243\244" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\265\240pr\213\253eg\254\243\244" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\225\307w\242k\203\227pc\236" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\225sp\236\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "\316d\227" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\306!\262h\200\201\353" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\306! ag\316\215\006" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\306! \301ho\271" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\354\203" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\354\376" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\227" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\300\204opp\254b\266ev\316\215" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== ev\316\215" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\204om\006" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\225numb\205 \006" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\225CPU \006" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\227\377\042" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== label \377\042\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_FILE) = "=== \202 \005" /* "=== at {name}" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_LINE) = ":\006\012" /* ":{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "=== \206 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \006" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = " \224\002" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\262ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\225\231\007" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\225us\254\007" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\225peak \007" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_WAITS_FOR) = "\211\211wa\315\300f\320 " /* "    waits for " */;
UNSPOOL_PHRASE(PHRASE_HELD_BY) = "\225hel\232by\262ask" /* ", held by task" */;
UNSPOOL_PHRASE(PHRASE_WITH_TIMEOUT) = "\225w\315h a\262i\247\313t" /* ", with a timeout" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== m\320\200task\300ar\200\263f\215\313t\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGE) = "\306!\262h\200l\206k \202\236\355\300da\255g\203\225\320 \263\261s\262\324\240\244cla\201\232RAM\012" /* "!!! the link at 0x{word} is damaged, or leads to undeclared RAM\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\211\211\206 \312:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_WITHHELD) = "\211\211w\315hhel\232\206 #0:" /* "    withheld in #0:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\004" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\211\211\202\236:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \003" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "===\373yte\300of \247m\320\266sav\203\227\007\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== \316\232of\262h\200sav\254\201\243rd; l\202\205 ev\316ts\227\007\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\320\315y=\006" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\246nge=\006" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\006" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\240s\250ol\227" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "th\200\352\215ha\300\226 wr\315e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_TOO_MANY) = "\301\243\240\215i\300ab\356\20065,535" /* "a count is above 65,535" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\226\355\255\340i\300\244cla\201d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\226\314i\300\244cla\201d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\255\340\006" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\231\006" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\201g\235 \006" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " \357lap\300" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\300\226 \243\244" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\300\226 \240w\206\232tab\263s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " has\262ab\263s\262h\202 can\307b\200\201\261" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " has\262ab\263\300f\320 \263\216\262ha\311h\242f of \315\300\243\244" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " has\262ab\263\300\320 na\247\300\346 a\226th\205\373u\253d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " doe\300\307\316\232ab\356\200\315\300\204art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\300\301l\206k\373u\215\226 \316try_sp \214 \315" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\300\301lay\313\215w\315h \226 PC\225\301s\233\215th\202 doe\300\307f\315\225\320 a\311\240\333gn\254size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "x86_64" /* "x86_64" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\317r\251t" /* "interrupt" */;
UNSPOOL_PHRASE(PHRASE_READ_OF) = "\227\201a\232of\236" /* ": read of 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_WRITE_TO) = "\227wr\315\200to\236" /* ": write to 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FETCH_FROM) = "\227fet\270 \346\236" /* ": fetch from 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_CR2_IS) = "\227CR2\355s\236" /* ": CR2 is 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS) = " (" /* " (" */;
UNSPOOL_PHRASE(PHRASE_RESERVED_BIT) = "\201s\205v\254\337\215set\225" /* "reserved bit set, " */;
UNSPOOL_PHRASE(PHRASE_NOT_PERMITTED) = "\307p\205m\315t\203\225" /* "not permitted, " */;
UNSPOOL_PHRASE(PHRASE_NOT_PRESENT) = "\307p\201s\316t\225" /* "not present, " */;
UNSPOOL_PHRASE(PHRASE_VECTOR) = "v\252t\320 \006" /* "vector {decimal}" */;
UNSPOOL_PHRASE(PHRASE_ERROR_CODE) = "\225\322 \243\323\224\002" /* ", error code 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS_END) = ")" /* ")" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW_LINE) = "\372\314\361\227\231\377\042\355\300sh\320\215b\266\202 \263a\204 \007\373ytes\012" /* "*** stack overflow: stack \"{name}\" is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_EARLY_FRAME) = "\312\211\234" /* "#{decimal}  0x{word}" */;
UNSPOOL_PHRASE(PHRASE_LATER_FRAME) = "\312\236" /* "#{decimal} 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_AND_OFFSET) = "\211\005+\224\002" /* "  {name}+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE) = "\211\211th\200cycl\200\346 \312\262\324\312" /* "    the cycle from #{decimal} to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PLACE) = "\225\307w\242k\203\227pc\236\225sp\236\012" /* ", not walked: pc 0x{word}, sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE) = "=== \202 \005:\006\012" /* "=== at {name}:{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER_AND_CPU) = "\225numb\205 \006\225CPU \006" /* ", number {decimal}, CPU {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\256PC \233\204)\000" /* "  (PC lost)" */
    "\036\020\000\326w\374c\242l)\000" /* "  (guess: wild call)" */
    "\326\263af)\000" /* "  (guess: leaf)" */
    "\326\305m\200\250\317)\000" /* "  (guess: frame pointer)" */
    "\326\231scan)\000" /* "  (guess: stack scan)" */
    "\326d\313btful \217w)\000" /* "  (guess: doubtful row)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\265\231sw\315\270\000" /* "--- stack switch" */
    "\265\231\361\000" /* "--- stack overflow" */
    "\037\265\317r\251t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\225boo\215tim\200\000" /* ", boot time " */
    "\225m\214ot\214ic\262im\200\000" /* ", monotonic time " */
    "\225\201\242\262im\200\000" /* ", real time " */
    "\037\225\240\350n\262im\200" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\240\350n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\225r\240n\334\000" /* ", running" */
    "\225r\240nab\263\000" /* ", runnable" */
    "\225s\263ep\334\000" /* ", sleeping" */
    "\225b\233ck\203\000" /* ", blocked" */
    "\225\204opp\203\000" /* ", stopped" */
    "\225\244\261\000" /* ", dead" */
    "\037\225\240\350n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_WAIT_KIND) =
    "\036\001\000mut\220\000" /* "mutex" */
    "se\255pho\201\000" /* "semaphore" */
    "d\202\301\206 queue\000" /* "data in queue" */
    "\217om \206 queue\000" /* "room in queue" */
    "ev\316\215g\217\251\000" /* "event group" */
    "\226ti\367c\202\235\000" /* "notification" */
    "\037\240\350n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\306!\262h\200\201\243r\232wa\300cu\215b\266\301\267\012\000" /* "!!! the record was cut by a fault\n" */
    "\306!\262h\200\201\243r\232wa\300cu\215wh\253\200i\215wa\300be\334 sav\203\012\000" /* "!!! the record was cut while it was being saved\n" */
    "\037\306!\262h\200\201\243r\232wa\300cu\215t\324f\315\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\271\001" /* "ok" */
    "\240\201\207hab\263\001" /* "unreachable" */
    "\231\263ngth \273\203\203\001" /* "stack length exceeded" */
    "e\362t\266\212\001" /* "empty stack" */
    "\036\240\017\363\262\220\215s\252\274\001" /* "native lookup text section" */
    "\363\314\332\313\260 \255p\001" /* "native lookup stack delta outer map" */
    "\363\314\332\206n\205 \255p\001" /* "native lookup stack delta inner map" */
    "\223\273\203\254\332\330\355\260\202\235s\001" /* "native exceeded delta lookup iterations" */
    "\363 \246nge\001" /* "native lookup range" */
    "\223\231\332\365d\001" /* "native stack delta invalid" */
    "\223\231\332\204op\001" /* "native stack delta stop" */
    "\223pc\344\261\001" /* "native pc read" */
    "\036\251\017\223\201a\232k\205nelmo\323\201gs\001" /* "native read kernelmode regs" */
    "\223\270as\200irq\314l\206k\001" /* "native chase irq stack link" */
    "\223\240\275\252t\254k\205nel \343\001" /* "native unexpected kernel address" */
    "\223\226\276i\232pa\340\255pp\334\001" /* "native no pid page mapping" */
    "\223z\205o\276c\001" /* "native zero pc" */
    "\223sm\242l\276c\001" /* "native small pc" */
    "\223ba\232\240w\206\232\206f\324\206d\220\001" /* "native bad unwind info index" */
    "\036\261\017\223x64 32\337\215\243\362\202 mo\244\001" /* "native x64 32bit compat mode" */
    "\036X\033\366\365d\001" /* "expression invalid" */
    "\366\240s\251\353\203\001" /* "expression unsupported" */
    "\366\212\001" /* "expression stack" */
    "\366d\213i\323b\266z\205o\001" /* "expression divide by zero" */
    "\336\262o\324l\214g\001" /* "expression too long" */
    "c\367 \240s\251\353\203\001" /* "cfi unsupported" */
    "c\367\262o\324l\214g\001" /* "cfi too long" */
    "\247m\320\266\201\261\001" /* "memory read" */
    "\240\350\311\201gi\204\205\001" /* "unknown register" */
    "\226\276\217g\245\001" /* "no progress" */
    "sp \313tsi\323\212s\001" /* "sp outside stacks" */
    "to\324\255n\266c\217\216\334s\001" /* "too many crossings" */
    "\231\361\001" /* "stack overflow" */
    "\307af\260 c\242l\001" /* "not after call" */
    "t\246p \305m\200\206\243\362\263te\001" /* "trap frame incomplete" */
    "\231\243p\266\316d\203\001" /* "stack copy ended" */
    "\201t\341\311\343\276\202\270\203\001" /* "return address patched" */
    "ho\271 \351\203\001" /* "hook failed" */
    "\257l\215\206\344\353\001" /* "fault in report" */
    "\036!\034\201\243r\232da\255g\203\001" /* "record damaged" */
    "\036#\034\201\243r\232cut\001" /* "record cut" */
    "\036%\034\204\320\200\351\203\001" /* "store failed" */
    "\037\240\350n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033c\214\367g \206\243\362\263te\001" /* "config incomplete" */
    "c\214\367g\373a\232\246nge\001" /* "config bad range" */
    "c\214\367g \226\262ab\263s\001" /* "config no tables" */
    "c\214\367g\262ab\263\300mi\216 \243\244\001" /* "config tables miss code" */
    "c\214\367g \357lap\001" /* "config overlap" */
    "c\214\367g\373a\232lay\313t\001" /* "config bad layout" */
    "c\214\367g\373a\232l\206k\001" /* "config bad link" */
    "c\214\367g \204\242\200tab\263s\001" /* "config stale tables" */
    "\037\240\350n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\243\362\263te\000" /* "complete" */
    "\201\243ve\201d\000" /* "recovered" */
    "tr\240c\202\203\000" /* "truncated" */
    "c\367-\322\000" /* "cfi-error" */
    "\367r\204-\305\247-\322\000" /* "first-frame-error" */
    "\305\247-\250\317-\322\000" /* "frame-pointer-error" */
    "\206-t\246m\250l\206e\000" /* "in-trampoline" */
    "p\202\270\334-\351\203\000" /* "patching-failed" */
    "\240\275\252t\203-\217ot\000" /* "unexpected-root" */
    "fo\201ign-mo\244\000" /* "foreign-mode" */
    "\037\240\350n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_REGISTER) =
    "\246x\000" /* "rax" */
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
    "\244bug \371\000" /* "debug exception" */
    "n\214-\255skabl\200\317r\251t\000" /* "non-maskable interrupt" */
    "b\201ak\250\206t\000" /* "breakpoint" */
    "ar\315h\247tic \361\000" /* "arithmetic overflow" */
    "bo\240\232\246n\340\273\203\203\000" /* "bound range exceeded" */
    "\365\232op\243\244\000" /* "invalid opcode" */
    "FP \320 SIMD\355\300disabl\203\000" /* "FP or SIMD is disabled" */
    "d\313bl\200\267\000" /* "double fault" */
    "\036\012\000\365\232TSS\000" /* "invalid TSS" */
    "seg\247n\215\307p\201s\316t\000" /* "segment not present" */
    "\212-seg\247n\215\267\000" /* "stack-segment fault" */
    "g\316\205\242\276\217t\252\274\354\000" /* "general protection fault" */
    "pa\340\267\000" /* "page fault" */
    "\036\020\000\310\202\334-\250\206\215\371\000" /* "floating-point exception" */
    "\333gn\247n\215\270\252k\000" /* "alignment check" */
    "m\207h\206\200\270\252k\000" /* "machine check" */
    "\310\202\334-\250\206\215\371\000" /* "floating-point exception" */
    "\036\025\000c\214t\217l\276\217t\252\274\354\000" /* "control protection fault" */
    "\037\371" /* "exception" */;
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
