/* Generated from spec/ and arch/aarch64/arch.toml by scripts/generate. */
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
    "e atreinst fer, ssonaced"
    "orltaui\211\216\215\212kiv\204\221al\205\220exn\201"
    "\227\222\230\200  ra c0xad\202\210--\225\207 \235\223 "
    "un\203tlo\242\004pono t\250\245ceil: de"
    "\214tchup\213 mameitis\224lt\217\236d\272\237"
    "a leecy \234\270ab\203gt\233\217\241\232(\240-\306 "
    "ro sok\226p**ur \202!!\200fo \226\254id"
    "ag\214\300p\206gu\327e\330\210#\006t  \243 da\255h\200"
    "f\246\206r\246\312\342\262\257\215\344\274 p\313\237\347\217\212\254\351\210\301\260"
    " bn s \205\233ut\310mk\251\362w\204e\234oenp\260"
    "arovC \305\331mp\231\343\206  \244";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\006" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\005" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \042\005\042" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\314* " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\314*\354\221tr\212e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\207bu\255d " /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\003" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\207\251\354u\255d ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\207\246\236\263\201\247" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\207bias\247" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\207i\264g\200\042\005\042" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\314*\334\371\206\340w\256\243\042\005\042" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " \267\311h\260\354\277\201 \275a\204 \007\354ytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\332\232\235" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\332\242" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\004" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\232\005" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\235\002" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\305\202t\315\355\273)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\305\202\204\356\211 \274\331)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\232 \357m\200\332" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\232\232t\337cycl\320\361 \332" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = "\252\321\332" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = "\316pe\201\3561\252i\265\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = "\316pe\201\356\007\252i\265s\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\232 \357\265\356\275f\333o\360\256\007\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\307\005" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = ",\205\361\334\042\005\042\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = ",\205\361 \251 \363\355\223\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\317!\335a\264g\263\202t\315\355\273\247" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\317! \364p\205\336\263\201\247" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\307oth\206\311\276\315\266\277\204\201e\207\251\333w\224k\213\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\30732-b\266\365\257" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\307\244pr\222\255eg\213\365\257" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\207\251\333w\224k\213\256pc\247" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\207sp\247\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "\366d\256" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\317!\252\337\202\367" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\317! \324\366\333\006" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\317! \274ho\312" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\225\213" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\225\263\201\247" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\256" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\356\204opp\263b\277ev\366\333" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== ev\366\333" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\204om\006" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\207numb\376\006" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\207CPU \006" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\256\042\005\042" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== l\301el \042\005\042\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_FILE) = "=== \201 \005" /* "=== at {name}" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_LINE) = ":\006\012" /* ":{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "=== \203 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \006" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = "\242\002" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\252ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\207\243\007" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\207us\263\007" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\207peak \007" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== m\214\200task\356\370\200\275f\333o\360\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\232\232\203 \332:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_WITHHELD) = "\232\232w\266hheld \203 #0:" /* "    withheld in #0:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\004" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\232\232\201\247:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \003" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "===\354yte\356of \265m\214\277sav\213\256\007\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== \366d of\252\337sav\263\202c\214d; l\201\376ev\366ts\256\007\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\214\266y=\006" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\233nge=\006" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\006" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\244s\250ol\256" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "t\337\367 ha\356\251 wr\266e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_TOO_MANY) = "a\365\244\333\267 \301\371\20065,535" /* "a count is above 65,535" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\251 i\264g\200\267 \257cla\202d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\251\334\267 \257cla\202d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\264g\200\006" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\243\006" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\202g\217 \006" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " \371\206lap\356" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\356\251\365\257" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\356\251\377w\203d\252\301\275s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " has\252\301\275s\252h\201\234an\251\333b\200\202\236" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " has\252\301\275s\205\214 \275\210\252ha\355h\224f of \266s\365\257" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " has\252\301\275\356\214 na\265s\205\361 a\251th\206\354u\255d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = "\335oe\356\251\333\366d \301\371\200\266\356\204\370t" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\356\274l\203k\354u\333\251 \366try_sp \211 \266" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\356\274layou\333w\266h \251 PC\207\274s\246t\252h\201\335oe\356\251t\205\266\207\214 a\355\244\224ign\263size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "a\370\26164" /* "aarch64" */;
UNSPOOL_PHRASE(PHRASE_READ_OF) = "\256\202\236 of\247" /* ": read of 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_WRITE_TO) = "\256wr\266\200to\247" /* ": write to 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FETCH_FROM) = ":\205et\261\205\361\247" /* ": fetch from 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_MAINTENANCE_OF) = ":\234\212\337\264\245\366anc\200of\247" /* ": cache maintenance of 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS) = " (" /* " (" */;
UNSPOOL_PHRASE(PHRASE_SYNDROME) = "ESR\242\002)" /* "ESR 0x{hex})" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW_LINE) = "\314*\334\371\206\340w\256\243\042\005\042 \267\311h\260\354\277\201 \275a\204 \007\354ytes\012" /* "*** stack overflow: stack \"{name}\" is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_EARLY_FRAME) = "\332\232\235\004" /* "#{decimal}  0x{word}" */;
UNSPOOL_PHRASE(PHRASE_LATER_FRAME) = "\332\247" /* "#{decimal} 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_AND_OFFSET) = "\232\005+\235\002" /* "  {name}+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE) = "\232\232t\337cycl\320\361 \332\252\321\332" /* "    the cycle from #{decimal} to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PLACE) = "\207\251\333w\224k\213\256pc\247\207sp\247\012" /* ", not walked: pc 0x{word}, sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE) = "=== \201 \005:\006\012" /* "=== at {name}:{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER_AND_CPU) = "\207numb\376\006\207CPU \006" /* ", number {decimal}, CPU {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\305P\372\246\204)\000" /* "  (PC lost)" */
    "\036\020\000\373\256w\255d\300)\000" /* "  (guess: wild call)" */
    "\373\256\275af)\000" /* "  (guess: leaf)" */
    "\373:\357m\200\253\206)\000" /* "  (guess: frame pointer)" */
    "\373\256\243scan)\000" /* "  (guess: stack scan)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\307\243sw\266\261\000" /* "--- stack switch" */
    "\307\243\371\206\340w\000" /* "--- stack overflow" */
    "\037\307\245\341\262t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\207boot\252im\200\000" /* ", boot time " */
    "\207m\211ot\211ic\252im\200\000" /* ", monotonic time " */
    "\207\202\224\252im\200\000" /* ", real time " */
    "\037\207\244\363n\252im\200" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\244\363n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\207r\244n\302\000" /* ", running" */
    "\207r\244n\301\275\000" /* ", runnable" */
    "\207s\275ep\302\000" /* ", sleeping" */
    "\207b\246ck\213\000" /* ", blocked" */
    "\207\204opp\213\000" /* ", stopped" */
    "\207\257\236\000" /* ", dead" */
    "\037\207\244\363n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\317!\252\337\202c\214d was\234u\333b\277a\225\012\000" /* "!!! the record was cut by a fault\n" */
    "\317!\252\337\202c\214d was\234u\333wh\255\200\266 was\354e\302\311av\213\012\000" /* "!!! the record was cut while it was being saved\n" */
    "\037\317!\252\337\202c\214d was\234\360\252o\205\266\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\312\001" /* "ok" */
    "\244\202\212h\301\275\001" /* "unreachable" */
    "\243\275ngth \322\213\213\001" /* "stack length exceeded" */
    "e\374t\277\223\001" /* "empty stack" */
    "\036\240\017\375\252\226t\311\276\271\001" /* "native lookup text section" */
    "\375\334\345o\360\376\264p\001" /* "native lookup stack delta outer map" */
    "\375\334\345\203n\376\264p\001" /* "native lookup stack delta inner map" */
    "\231\322\213\263\345\343 \266\206\201\217s\001" /* "native exceeded delta lookup iterations" */
    "\375 \233nge\001" /* "native lookup range" */
    "\231\243\345\203v\224\323\001" /* "native stack delta invalid" */
    "\231\243\345\204op\001" /* "native stack delta stop" */
    "\231pc\316\236\001" /* "native pc read" */
    "\231lr\377w\203d\302 m\323\252r\212e\001" /* "native lr unwinding mid trace" */
    "\231\202\236 k\206nelmod\200\202gs\001" /* "native read kernelmode regs" */
    "\231\261as\200irq\334l\203k\001" /* "native chase irq stack link" */
    "\231\244\313\276t\263k\206nel \273\001" /* "native unexpected kernel address" */
    "\231\251\346\323\346\324\200\264pp\302\001" /* "native no pid page mapping" */
    "\231z\206\321pc\001" /* "native zero pc" */
    "\231sm\270\346c\001" /* "native small pc" */
    "\231b\236\377w\203d \203f\321\203d\226\001" /* "native bad unwind info index" */
    "\231a\370\26164 32b\266\365\374\201 mo\257\001" /* "native aarch64 32bit compat mode" */
    "\036X\033\350 \203v\224\323\001" /* "expression invalid" */
    "\350\377s\262\367\213\001" /* "expression unsupported" */
    "\350 \223\001" /* "expression stack" */
    "\350\335\222\323\200b\277z\206o\001" /* "expression divide by zero" */
    "\350\252o\321l\211g\001" /* "expression too long" */
    "cfi\377s\262\367\213\001" /* "cfi unsupported" */
    "cfi\252o\321l\211g\001" /* "cfi too long" */
    "\265m\214\277\202\236\001" /* "memory read" */
    "\244\363n\316gi\204\206\001" /* "unknown register" */
    "\251\346\310g\237\001" /* "no progress" */
    "sp o\360s\323\200\223s\001" /* "sp outside stacks" */
    "to\321\264ny\234\310\210\302s\001" /* "too many crossings" */
    "\243\371\206\340w\001" /* "stack overflow" */
    "\251\333aft\206\300\001" /* "not after call" */
    "\303p\357m\200\203co\374\275te\001" /* "trap frame incomplete" */
    "\223\365p\277\366d\213\001" /* "stack copy ended" */
    "\202t\315\355\273\346\201\261\213\001" /* "return address patched" */
    "ho\312\205\336\213\001" /* "hook failed" */
    "f\220 \203\316\367\001" /* "fault in report" */
    "\036!\034\202c\214d\335a\264g\213\001" /* "record damaged" */
    "\036#\034\202c\214d\234\360\001" /* "record cut" */
    "\036%\034\204\214\320\336\213\001" /* "store failed" */
    "\037\244\363n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033c\211fig \203co\374\275te\001" /* "config incomplete" */
    "c\211fig\354\236 \233nge\001" /* "config bad range" */
    "c\211fig \251\252\301\275s\001" /* "config no tables" */
    "c\211fig\252\301\275\356mi\210\365\257\001" /* "config tables miss code" */
    "c\211fig \371\206lap\001" /* "config overlap" */
    "c\211fig\354\236 layo\360\001" /* "config bad layout" */
    "c\211fig\354\236 l\203k\001" /* "config bad link" */
    "c\211fig \204\224\200t\301\275s\001" /* "config stale tables" */
    "\037\244\363n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "co\374\275te\000" /* "complete" */
    "\202c\371e\202d\000" /* "recovered" */
    "tr\244c\201\213\000" /* "truncated" */
    "cfi-\341\214\000" /* "cfi-error" */
    "fir\204-f\233\265-\341\214\000" /* "first-frame-error" */
    "f\233\265-\253\206-\341\214\000" /* "frame-pointer-error" */
    "\203-\303m\250l\203e\000" /* "in-trampoline" */
    "p\201\261\302-f\336\213\000" /* "patching-failed" */
    "\244\313\276t\213-\310ot\000" /* "unexpected-root" */
    "fo\202ign-mo\257\000" /* "foreign-mode" */
    "\037\244\363n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_REGISTER) =
    "x0\000" /* "x0" */
    "x1\000" /* "x1" */
    "x2\000" /* "x2" */
    "x3\000" /* "x3" */
    "x4\000" /* "x4" */
    "x5\000" /* "x5" */
    "x6\000" /* "x6" */
    "x7\000" /* "x7" */
    "x8\000" /* "x8" */
    "x9\000" /* "x9" */
    "x10\000" /* "x10" */
    "x11\000" /* "x11" */
    "x12\000" /* "x12" */
    "x13\000" /* "x13" */
    "x14\000" /* "x14" */
    "x15\000" /* "x15" */
    "x16\000" /* "x16" */
    "x17\000" /* "x17" */
    "x18\000" /* "x18" */
    "x19\000" /* "x19" */
    "x20\000" /* "x20" */
    "x21\000" /* "x21" */
    "x22\000" /* "x22" */
    "x23\000" /* "x23" */
    "x24\000" /* "x24" */
    "x25\000" /* "x25" */
    "x26\000" /* "x26" */
    "x27\000" /* "x27" */
    "x28\000" /* "x28" */
    "x29\000" /* "x29" */
    "x30\000" /* "x30" */
    "sp\000" /* "sp" */
    "pc\000" /* "pc" */
    "\036$\000spsr\000" /* "spsr" */
    "\037\244\363n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION_CLASS) =
    "\244\257f\203\263\203\204ruc\271\000" /* "undefined instruction" */
    "\303pp\263WFI \214 WFE\000" /* "trapped WFI or WFE" */
    "\036\007\000FP \214 SIMD \267\335\267\301l\213\000" /* "FP or SIMD is disabled" */
    "\036\015\000b\233n\261\252\370ge\333\322p\271\000" /* "branch target exception" */
    "\255\275g\224 \226\276u\271 \204\201e\000" /* "illegal execution state" */
    "\036\021\000s\262\206v\267\325\000" /* "supervisor call" */
    "hy\326v\267\325\000" /* "hypervisor call" */
    "s\276\315\200m\211\266\325\000" /* "secure monitor call" */
    "\036\025\000s\262\206v\267\325\000" /* "supervisor call" */
    "hy\326v\267\325\000" /* "hypervisor call" */
    "s\276\315\200m\211\266\325\000" /* "secure monitor call" */
    "\303pp\263sy\364m\316gi\204\376\352\000" /* "trapped system register access" */
    "SVE \267\335\267\301l\213\000" /* "SVE is disabled" */
    "\036\034\000\253\376\216th\366tic\201\217\205\336u\202\000" /* "pointer authentication failure" */
    "\036 \000\203\204ruc\271 \353\000" /* "instruction abort" */
    "\203\204ruc\271 \353\000" /* "instruction abort" */
    "P\372\224ign\265nt\225\000" /* "PC alignment fault" */
    "\036$\000d\201\274\353\000" /* "data abort" */
    "d\201\274\353\000" /* "data abort" */
    "SP \224ign\265nt\225\000" /* "SP alignment fault" */
    "\036(\000\340\201\302-\253 \322p\271\000" /* "floating-point exception" */
    "\036,\000\340\201\302-\253 \322p\271\000" /* "floating-point exception" */
    "\036/\000SErr\214\207so\252\337P\372\264\277b\200pa\204\252\337c\216se\000" /* "SError, so the PC may be past the cause" */
    "b\202ak\253\000" /* "breakpoint" */
    "b\202ak\253\000" /* "breakpoint" */
    "s\302l\200\364p\000" /* "single step" */
    "s\302l\200\364p\000" /* "single step" */
    "w\201\261\253\000" /* "watchpoint" */
    "w\201\261\253\000" /* "watchpoint" */
    "\0368\000b\202ak\253\000" /* "breakpoint" */
    "\036<\000b\202ak\253\000" /* "breakpoint" */
    "\037\322p\271" /* "exception" */;
UNSPOOL_PHRASE(CHOICE_OF_ABORT_STATUS) =
    "\273\311iz\320\220\207\000" /* "address size fault, " */
    "\273\311iz\320\220\207\000" /* "address size fault, " */
    "\273\311iz\320\220\207\000" /* "address size fault, " */
    "\273\311iz\320\220\207\000" /* "address size fault, " */
    "\303nsl\201\304\000" /* "translation fault, " */
    "\303nsl\201\304\000" /* "translation fault, " */
    "\303nsl\201\304\000" /* "translation fault, " */
    "\303nsl\201\304\000" /* "translation fault, " */
    "\352\205l\324\241\000" /* "access flag fault, " */
    "\352\205l\324\241\000" /* "access flag fault, " */
    "\352\205l\324\241\000" /* "access flag fault, " */
    "\352\205l\324\241\000" /* "access flag fault, " */
    "\326mi\210\304\000" /* "permission fault, " */
    "\326mi\210\304\000" /* "permission fault, " */
    "\326mi\210\304\000" /* "permission fault, " */
    "\326mi\210\304\000" /* "permission fault, " */
    "\226t\206n\224 \353\207\000" /* "external abort, " */
    "t\324\234h\276k\241\000" /* "tag check fault, " */
    "\036\030\000p\370\266\277\214 EC\372\341\214\207\000" /* "parity or ECC error, " */
    "\036!\000\224ign\265nt\241\000" /* "alignment fault, " */
    "\037" /* "" */;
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
