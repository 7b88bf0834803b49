/* Generated from spec/ and arch/cortex_m/arch.toml by scripts/generate. */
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
    "e stinacreaterored\203k\201\211n "
    "s y   ivlto o\213fassunn\205\212 "
    "\226\217\230\200d --th0xurecalde\223u\242\220"
    "\206rlot \202g, bu: ex\244\207\235\004rame"
    "p \237\236\210 leroco\234\200 \222adma\216(e\224"
    "it\251\214il\204\224a \233-\301 nos\261choki\222"
    "\212\247\275\254**n\221\205 gu\315\273f\256 tou!!\202t"
    "on\240i\253pPU#\006s\214\274\215\207t \243b\215\272\316\336\252"
    "poce\245\306\342u\343\260\241\220\345\300\202v\347\325d\200\326\277\352\307"
    "M\327\311\267tr\314\255bi\213\270\361d \204k\303\364w\223\276\206 "
    "\304\332p\333upi\214pcc\240ngmp";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\006" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\005" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \042\005\042" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\312* " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\312* b\211\356\203e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\250\251\276\232" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\003" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\250\313\251\276\232ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\250\245\270\262\357" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\250\360a\214\255" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\250i\271g\200\042\005\042" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\312* \227ov\206f\245w\252\227\042\005\042" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " \373sh\207\246\335\314\263a\201 \007 bytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\330\216\235" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\330 \235" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\004" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\216\005" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\235\002" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\272\204t\236\362\277)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\272\204\201\214\222\300\316)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\216\216\317m\200\330" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\216\216\266cycl\200f\264m \330" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = "\320\221\330" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = "\363pe\205\2141\320i\257\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = "\363pe\205\214\007\320i\257s\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\216\216\317\257\214\263f\246\321t\252\007\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\302\005" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = "\250f\264m \227\042\005\042\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = "\250f\264m \313\365\213\212\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\322! da\271g\262\204t\236\362\204\331\255" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\322! \201e\260\366\262\357" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\302o\234\367\370\201\205e\250\303\246w\240k\210\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\30232-\360\246\265\241" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\302\225pr\217i\263g\262\265\241" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\250\303\246w\240k\210\252\374 \255" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\250s\260\255\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "end\252" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\322! \266\204\371" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\322! agen\246\006" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\322! \300ho\306" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\334\210" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\334\262\357" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\252" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\214\201opp\262\335even\246" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== even\246" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\201om\006" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\250numb\367\006" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\250C\327 \006" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\252\042\005\042" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== label \042\005\042\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_FILE) = "=== \314\005" /* "=== at {name}" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_LINE) = ":\006\012" /* ":{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "=== \202 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \006" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = " \235\002" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\320ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\250\227\007" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\250us\262\007" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\250peak \007" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_WAITS_FOR) = "\216\216wa\274\214f\207 " /* "    waits for " */;
UNSPOOL_PHRASE(PHRASE_HELD_BY) = "\250hel\232\335task" /* ", held by task" */;
UNSPOOL_PHRASE(PHRASE_WITH_TIMEOUT) = "\250wi\234 \300ti\257\321t" /* ", with a timeout" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== m\207\200task\214ar\200\263f\246\321t\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGE) = "\322! \266l\202k \357 \373da\271g\210\250\207 \263\270\214t\221\225d\237la\204\232RAM\012" /* "!!! the link at 0x{word} is damaged, or leads to undeclared RAM\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\216\216\202 \330:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_WITHHELD) = "\216\216wi\234hel\232\202 #0:" /* "    withheld in #0:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\004" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\216\216\357:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \003" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "=== byte\214of \257m\207\215sav\210\252\007\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== en\232of \266sav\262\204c\207d; l\205\367events\252\007\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\207\274y=\006" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\256\376e=\006" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\006" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\225s\340ol\252" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "\266p\207\246ha\214\313wr\274e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_TOO_MANY) = "\300\265\225\246\373abov\20065,535" /* "a count is above 65,535" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\313i\271g\200\373d\237la\204d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\313\227\373d\237la\204d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\271g\200\006" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\227\006" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\204g\307\006" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " ov\206lap\214" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\214\313\265\241" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\214\313\225w\202\232tab\263s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " ha\214tab\263\214\234\314can\303\246b\200\204\270" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " ha\214tab\263\214f\207 \263\331\234a\213h\240f of \274\214\265\241" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " ha\214tab\263\214\207 na\257\214f\264m a\303\234\367\251\276d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " doe\214\303\246en\232abov\200\274\214\201art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\214\300l\202k \251\246\313en\356y_s\260\222\274" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\214\300lay\321\246wi\234 \313PC\250\300s\245\246\234\314doe\214\303\246f\274\250\207 a\213\225\325gn\262size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "c\333\253-m" /* "cortex-m" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\323\244\372\246\006" /* "interrupt {decimal}" */;
UNSPOOL_PHRASE(PHRASE_FIRST_REASON) = "\252" /* ": " */;
UNSPOOL_PHRASE(PHRASE_NEXT_REASON) = "; " /* "; " */;
UNSPOOL_PHRASE(PHRASE_AT_ADDRESS) = " \357" /* " at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STATUS) = " (CFSR \235\002)" /* " (CFSR 0x{hex})" */;
UNSPOOL_PHRASE(PHRASE_SECURITY_STATUS) = " (SFSR \235\002)" /* " (SFSR 0x{hex})" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW_LINE) = "\312* \227ov\206f\245w\252\227\042\005\042 \373sh\207\246\335\314\263a\201 \007 bytes\012" /* "*** stack overflow: stack \"{name}\" is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_EARLY_FRAME) = "\330\216\255" /* "#{decimal}  0x{word}" */;
UNSPOOL_PHRASE(PHRASE_LATER_FRAME) = "\330 \255" /* "#{decimal} 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_AND_OFFSET) = "\216\005+\235\002" /* "  {name}+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE) = "\216\216\266cycl\200f\264m \330\320\221\330" /* "    the cycle from #{decimal} to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PLACE) = "\250\303\246w\240k\210\252\374 \255\250s\260\255\012" /* ", not walked: pc 0x{word}, sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE) = "=== \314\005:\006\012" /* "=== at {name}:{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER_AND_CPU) = "\250numb\367\006\250C\327 \006" /* ", number {decimal}, CPU {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\272PC \245\201)\000" /* "  (PC lost)" */
    "\036\020\000\337w\276\232\375l)\000" /* "  (guess: wild call)" */
    "\337\263af)\000" /* "  (guess: leaf)" */
    "\337\317m\200\340\323\206)\000" /* "  (guess: frame pointer)" */
    "\337\227scan)\000" /* "  (guess: stack scan)" */
    "\337d\321btful \264w)\000" /* "  (guess: doubtful row)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\302\227sw\274\305\000" /* "--- stack switch" */
    "\302\227ov\206f\245w\000" /* "--- stack overflow" */
    "\037\302\323\244\372t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\250boo\246tim\200\000" /* ", boot time " */
    "\250mo\303t\324ic\320im\200\000" /* ", monotonic time " */
    "\250\204\240\320im\200\000" /* ", real time " */
    "\037\250\225\365\213tim\200" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\225\365n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\250r\225n\247\000" /* ", running" */
    "\250r\225nab\263\000" /* ", runnable" */
    "\250s\263ep\247\000" /* ", sleeping" */
    "\250b\245ck\210\000" /* ", blocked" */
    "\250\201opp\210\000" /* ", stopped" */
    "\250\241\270\000" /* ", dead" */
    "\037\250\225\365n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_WAIT_KIND) =
    "\036\001\000mut\253\000" /* "mutex" */
    "se\271pho\204\000" /* "semaphore" */
    "d\205\300\202 queue\000" /* "data in queue" */
    "\264om \202 queue\000" /* "room in queue" */
    "even\246g\264\372\000" /* "event group" */
    "\303tific\205i\324\000" /* "notification" */
    "\037\225\365n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\322! \266\204c\207\232wa\214cu\246\335\300\243\012\000" /* "!!! the record was cut by a fault\n" */
    "\322! \266\204c\207\232wa\214cu\246wh\276\200i\246wa\214be\247 sav\210\012\000" /* "!!! the record was cut while it was being saved\n" */
    "\037\322! \266\204c\207\232wa\214cu\246t\221f\274\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\306\001" /* "ok" */
    "\225\204\203hab\263\001" /* "unreachable" */
    "\227\263\376\234 \253\341\210\210\001" /* "stack length exceeded" */
    "e\377t\215\212\001" /* "empty stack" */
    "\036\240\017\231\344t\253\246s\237ti\324\001" /* "native lookup text section" */
    "\231\344\227\346\321t\367\271p\001" /* "native lookup stack delta outer map" */
    "\231\344\227\346\202n\367\271p\001" /* "native lookup stack delta inner map" */
    "\231\253\341\210\262\346\344\274\206\205i\324s\001" /* "native exceeded delta lookup iterations" */
    "\231\344\256\376e\001" /* "native lookup range" */
    "\231\227\346\350d\001" /* "native stack delta invalid" */
    "\231\227\346\201op\001" /* "native stack delta stop" */
    "\231\374\363\270\001" /* "native pc read" */
    "\231lr \225w\202d\247 mi\232\356\203e\001" /* "native lr unwinding mid trace" */
    "\231\204a\232k\206nelmo\351\204gs\001" /* "native read kernelmode regs" */
    "\231\305as\200irq \227l\202k\001" /* "native chase irq stack link" */
    "\036\254\017\231\313pi\232pag\200\271pp\247\001" /* "native no pid page mapping" */
    "\231z\206\221\374\001" /* "native zero pc" */
    "\231sm\240l \374\001" /* "native small pc" */
    "\231ba\232\225w\202\232\202f\221\202\241x\001" /* "native bad unwind info index" */
    "\036X\033\353\350d\001" /* "expression invalid" */
    "\353\225s\372\371\210\001" /* "expression unsupported" */
    "\353\212\001" /* "expression stack" */
    "\353d\217i\351\335z\206o\001" /* "expression divide by zero" */
    "\353to\221\245\376\001" /* "expression too long" */
    "cfi \225s\372\371\210\001" /* "cfi unsupported" */
    "cfi\320o\221\245\376\001" /* "cfi too long" */
    "\257m\207\215\204\270\001" /* "memory read" */
    "\225\365\213\204gi\201\206\001" /* "unknown register" */
    "\313p\264g\277\001" /* "no progress" */
    "s\260\321tsi\351\212s\001" /* "sp outside stacks" */
    "to\221\271n\215c\264\224\247s\001" /* "too many crossings" */
    "\227ov\206f\245w\001" /* "stack overflow" */
    "\303\246aft\367\375l\001" /* "not after call" */
    "t\256\260\317m\200\202\265\377\263te\001" /* "trap frame incomplete" */
    "\227\265p\215end\210\001" /* "stack copy ended" */
    "\204t\236\362\204\331p\205\305\210\001" /* "return address patched" */
    "ho\306 \366\210\001" /* "hook failed" */
    "\243 \202\363\371\001" /* "fault in report" */
    "\370bo\225dary\001" /* "security boundary" */
    "\036m\033d\321btful \264w\001" /* "doubtful row" */
    "\036!\034\204c\207\232da\271g\210\001" /* "record damaged" */
    "\036#\034\204c\207\232cut\001" /* "record cut" */
    "\036%\034\201\207\200\366\210\001" /* "store failed" */
    "\037\225\365n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033\265nfig \202\265\377\263te\001" /* "config incomplete" */
    "\265nfig ba\232\256\376e\001" /* "config bad range" */
    "\265nfig \313tab\263s\001" /* "config no tables" */
    "\265nfig\320ab\263\214mi\331\265\241\001" /* "config tables miss code" */
    "\265nfig ov\206lap\001" /* "config overlap" */
    "\265nfig ba\232lay\321t\001" /* "config bad layout" */
    "\265nfig ba\232l\202k\001" /* "config bad link" */
    "\265nfig \201\240\200tab\263s\001" /* "config stale tables" */
    "\037\225\365n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\265\377\263te\000" /* "complete" */
    "\204\265ve\204d\000" /* "recovered" */
    "\356\225c\205\210\000" /* "truncated" */
    "cfi-\254\000" /* "cfi-error" */
    "fir\201-\317\257-\254\000" /* "first-frame-error" */
    "\317\257-\340\323\206-\254\000" /* "frame-pointer-error" */
    "\202-t\256m\340l\202e\000" /* "in-trampoline" */
    "p\205\305\247-\366\210\000" /* "patching-failed" */
    "\225\326\237t\210-\264ot\000" /* "unexpected-root" */
    "fo\204ign-mo\241\000" /* "foreign-mode" */
    "\037\225\365n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_REGISTER) =
    "r0\000" /* "r0" */
    "r1\000" /* "r1" */
    "r2\000" /* "r2" */
    "r3\000" /* "r3" */
    "r4\000" /* "r4" */
    "r5\000" /* "r5" */
    "r6\000" /* "r6" */
    "r7\000" /* "r7" */
    "r8\000" /* "r8" */
    "r9\000" /* "r9" */
    "r10\000" /* "r10" */
    "r11\000" /* "r11" */
    "r12\000" /* "r12" */
    "sp\000" /* "sp" */
    "lr\000" /* "lr" */
    "\374\000" /* "pc" */
    "xpsr\000" /* "xpsr" */
    "psp\000" /* "psp" */
    "\037\225\365n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "\243\000" /* "fault" */
    "\036\002\000NMI\000" /* "NMI" */
    "har\232\243\000" /* "hard fault" */
    "\257m\207\215\271nage\257n\246\243\000" /* "memory management fault" */
    "\275\243\000" /* "bus fault" */
    "usag\200\243\000" /* "usage fault" */
    "\304\200\243\000" /* "secure fault" */
    "\037\253\341pt\307\006" /* "exception {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_REASON) =
    "fet\305 f\207\360d\241\213\335\266\354\000" /* "fetch forbidden by the MPU" */
    "\203\341\331f\207\360d\241\213\335\266\354\000" /* "access forbidden by the MPU" */
    "\036\003\000\354\334\267\225\310\000" /* "MPU fault on unstacking" */
    "\354\334\267\310\000" /* "MPU fault on stacking" */
    "\354\334\267laz\215FP \310\000" /* "MPU fault on lazy FP stacking" */
    "\036\010\000\355fet\305\000" /* "bus error on fetch" */
    "\311\000" /* "bus error" */
    "i\377\204cis\200\311\250s\221\266PC \373\324l\215near \266cause\000" /* "imprecise bus error, so the PC is only near the cause" */
    "\355\225\310\000" /* "bus error on unstacking" */
    "\355\310\000" /* "bus error on stacking" */
    "\355laz\215FP \310\000" /* "bus error on lazy FP stacking" */
    "\036\020\000\225\241f\202\262\202\201ructi\324\000" /* "undefined instruction" */
    "jum\260t\221a\362\204\331wi\234\321\246\266Thumb b\274\000" /* "jump to an address without the Thumb bit" */
    "\350\232EXC_RETURN\000" /* "invalid EXC_RETURN" */
    "\266F\327 \207 \300\265p\264c\273\207 \373disabl\210\000" /* "the FPU or a coprocessor is disabled" */
    "\227limi\246\204\203h\210\000" /* "stack limit reached" */
    "\036\030\000\225\325gn\262\203c\273\000" /* "unaligned access" */
    "d\217is\307\335z\206o\000" /* "division by zero" */
    "\355\204\270\247 \266v\237t\207\320ab\263\000" /* "bus error on reading the vector table" */
    "b\204ak\340\202\246wi\234 \313\241\251gg\206\000" /* "breakpoint with no debugger" */
    "es\375\205\210\000" /* "escalated" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_SECURITY_REASON) =
    "\375l\320\221S\261\200\265\351\234\314\373\313en\356\215\340\323\000" /* "call to Secure code that is no entry point" */
    "\350\232\323egr\332sig\226u\204\000" /* "invalid integrity signature" */
    "\350\232\370\201\205\200\202 EXC_RETURN\000" /* "invalid security state in EXC_RETURN" */
    "N\324-\304\200\203\341\331t\221S\261\200\257m\207y\000" /* "Non-secure access to Secure memory" */
    "S\261\200\265\351b\256n\305\262t\221N\324-\304\200\257m\207y\000" /* "Secure code branched to Non-secure memory" */
    "\370\243\267laz\215FP \310\000" /* "security fault on lazy FP stacking" */
    "\036\007\000\254 \202 laz\215FP \201\205e\000" /* "error in lazy FP state" */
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
