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
    "e instacreatederor\203k\202\211n "
    "s   y ivlto o\213fassunn\205\212 "
    "ec\226\217\231\200, d 0x--thlouralde"
    "\223u\244\220\207rt : \201gbu\235\004ex\246\210\206 ra"
    "mep \230\241admalerococh\237\200 \222\215("
    "e\224it\252\214il\205 \204\224a \236-\303 nos\262ok"
    "i\222\212\251\276\255**n\221gu\315\274f\257 tou!!\201t"
    "on\242i\254pPU\300\253#\006s\214\275\216\210t \245b\216\273\316"
    "\337\250poce\240\307\343u\344\261\243\220\346\302\201v\350\325d\200\326\301"
    "\353\310M\327\312\272\042\005\357\042tr\256\330bi\264g\215\215\201 \213\263"
    "\367d\204pk\305\372w\223\277\207 \306\333up";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\006" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\005" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \360" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\313* " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\313* b\211\361\203e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\233\252\277\234" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\003" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\233\314\252\277\234ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\233\240\263\362" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_CHECKED) = "\233\270\230k\206" /* ", checked" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\233\363a\214\253" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\233i\364\200\360" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_FOUND_IMAGE) = "\365\366i\364e" /* "    in image" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_SIZE) = "\233siz\200\007" /* ", size {count}" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\313* \227ov\207f\240w\250\227\360" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " i\214sh\210\247\336\300\265a\202 \007 bytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\331\215\235" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\331 \235" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\004" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\215\005" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\235\002" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\273\204t\241\370\301)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\273\204\202\214\222\302\316)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\365\317m\200\331" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\365\271cycl\200f\266m \331" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = "\320\221\331" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = " \371e\205\2141\320i\260\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = " \371e\205\214\007\320i\260s\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\365\317\260\214\265f\247\321t\250\007\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\304\005" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = "\233f\266m \227\360\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = "\233f\266m \314\373\213\212\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\322! da\364\256\204t\241\370\204\332\253" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\322! \202e\261\374\362" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\304o\237\375\376\202\205e\233\305\247w\242k\206\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\30432-\363\247\267\243" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\304\225pr\217i\265g\256\267\243" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\233\305\247w\242k\206\250pc \253" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\233s\261\253\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_CHECK) = "\270\230k\250\004\012" /* "check: {word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "end\250" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\322! \271\371\334" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\322! agen\247\006" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\322! \302ho\307" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\335\206" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\335\362" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\250" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\214\202opp\256\336even\247" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== even\247" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\202om\006" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\233numb\375\006" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\233C\327 \006" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\250\360" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== label \360\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_FILE) = "=== \300\005" /* "=== at {name}" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_LINE) = ":\006\012" /* ":{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "=== \366" /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \006" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = " \235\002" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\320ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\233\227\007" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\233us\256\007" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\233peak \007" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_WAITS_FOR) = "\365wa\275\214f\210 " /* "    waits for " */;
UNSPOOL_PHRASE(PHRASE_HELD_BY) = "\233hel\234\336task" /* ", held by task" */;
UNSPOOL_PHRASE(PHRASE_WITH_TIMEOUT) = "\233wi\237 \302ti\260\321t" /* ", with a timeout" */;
UNSPOOL_PHRASE(PHRASE_CPU) = "=== C\327 \006" /* "=== CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_CPU_STACK) = "\233\222\227\360" /* ", on stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CPU_SILENT) = "\233di\234\305\247answ\207" /* ", did not answer" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== m\210\200task\214ar\200\265f\247\321t\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGE) = "\322! \271l\201k \330 i\214da\364\206\233\210 \265\263\214t\221\225d\230la\204\234RAM\012" /* "!!! the link at 0x{word} is damaged, or leads to undeclared RAM\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\365\366\331:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_WITHHELD) = "\365wi\237hel\234\366#0:" /* "    withheld in #0:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\004" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\365\330:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \003" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "=== byte\214of \260m\210\216sav\206\250\007\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== en\234of \271sav\256\204c\210d; l\205\375events\250\007\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\210\275y=\006" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\257nge=\006" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\006" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\225s\341ol\250" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "\271p\210\247ha\214\314wr\275e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_TOO_MANY) = "\302\267\225\247i\214abov\20065,535" /* "a count is above 65,535" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\314i\364\200i\214d\230la\204d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\314\227i\214d\230la\204d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\364\200\006" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\227\006" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\204g\310\006" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " ov\207lap\214" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_LISTED_USER_IMAGE) = " i\214\302us\375i\364e\233whi\270 \324l\216f\201d_i\364\200\264\216g\217e" /* " is a user image, which only find_image may give" */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\214\314\267\243" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\214\314\225w\201\234tab\265s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " ha\214tab\265\214\237\300can\305\247b\200\204\263" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " ha\214tab\265\214f\210 \265\332\237a\213h\242f of \275\214\267\243" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " ha\214tab\265\214\210 na\260\214f\266m a\305\237\375\252\277d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " doe\214\305\247en\234abov\200\275\214\202art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\214\302l\201k \252\247\314en\361y_s\261\222\275" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\214\302lay\321\247wi\237 \314PC\233\302s\240\247\237\300doe\214\305\247f\275\233\210 a\213\225\325gn\256size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "c\334\254-m" /* "cortex-m" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\323\246\377\247\006" /* "interrupt {decimal}" */;
UNSPOOL_PHRASE(PHRASE_FIRST_REASON) = "\250" /* ": " */;
UNSPOOL_PHRASE(PHRASE_NEXT_REASON) = "; " /* "; " */;
UNSPOOL_PHRASE(PHRASE_AT_ADDRESS) = " \330" /* " at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STATUS) = " (CFSR \235\002)" /* " (CFSR 0x{hex})" */;
UNSPOOL_PHRASE(PHRASE_SECURITY_STATUS) = " (SFSR \235\002)" /* " (SFSR 0x{hex})" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AND_CHECKED) = "\233\240\263\362\233\270\230k\206" /* ", loaded at 0x{word}, checked" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW_LINE) = "\313* \227ov\207f\240w\250\227\360 i\214sh\210\247\336\300\265a\202 \007 bytes\012" /* "*** stack overflow: stack \"{name}\" is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_EARLY_FRAME) = "\331\215\253" /* "#{decimal}  0x{word}" */;
UNSPOOL_PHRASE(PHRASE_LATER_FRAME) = "\331 \253" /* "#{decimal} 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_AND_OFFSET) = "\215\005+\235\002" /* "  {name}+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE) = "\365\271cycl\200f\266m \331\320\221\331" /* "    the cycle from #{decimal} to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PLACE) = "\233\305\247w\242k\206\250pc \253\233s\261\253\012" /* ", not walked: pc 0x{word}, sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE) = "=== \300\005:\006\012" /* "=== at {name}:{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER_AND_CPU) = "\233numb\375\006\233C\327 \006" /* ", number {decimal}, CPU {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\273PC \240\202)\000" /* "  (PC lost)" */
    "\036\020\000\340w\277\234c\242l)\000" /* "  (guess: wild call)" */
    "\340\265af)\000" /* "  (guess: leaf)" */
    "\340\317m\200\341\323\207)\000" /* "  (guess: frame pointer)" */
    "\340\227scan)\000" /* "  (guess: stack scan)" */
    "\340d\321btful \266w)\000" /* "  (guess: doubtful row)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\304\227sw\275\270\000" /* "--- stack switch" */
    "\304\227ov\207f\240w\000" /* "--- stack overflow" */
    "\037\304\323\246\377t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\233boo\247tim\200\000" /* ", boot time " */
    "\233mo\305t\324ic\320im\200\000" /* ", monotonic time " */
    "\233\204\242\320im\200\000" /* ", real time " */
    "\037\233\225\373\213tim\200" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\225\373n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\233r\225n\251\000" /* ", running" */
    "\233r\225nab\265\000" /* ", runnable" */
    "\233s\265ep\251\000" /* ", sleeping" */
    "\233b\240ck\206\000" /* ", blocked" */
    "\233\202opp\206\000" /* ", stopped" */
    "\233\243\263\000" /* ", dead" */
    "\037\233\225\373n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_WAIT_KIND) =
    "\036\001\000mut\254\000" /* "mutex" */
    "se\264pho\204\000" /* "semaphore" */
    "d\205\302\366queue\000" /* "data in queue" */
    "\266om \366queue\000" /* "room in queue" */
    "even\247g\266\377\000" /* "event group" */
    "\305tific\205i\324\000" /* "notification" */
    "\037\225\373n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\322! \271\204c\210\234wa\214cu\247\336\302\245\012\000" /* "!!! the record was cut by a fault\n" */
    "\322! \271\204c\210\234wa\214cu\247wh\277\200i\247wa\214be\251 sav\206\012\000" /* "!!! the record was cut while it was being saved\n" */
    "\037\322! \271\204c\210\234wa\214cu\247t\221f\275\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\307\001" /* "ok" */
    "\225\204\203hab\265\001" /* "unreachable" */
    "\227\265ng\237 \254\342\206\206\001" /* "stack length exceeded" */
    "empt\216\212\001" /* "empty stack" */
    "\036\240\017\232\345t\254\247s\230ti\324\001" /* "native lookup text section" */
    "\232\345\227\347\321t\375\264p\001" /* "native lookup stack delta outer map" */
    "\232\345\227\347\201n\375\264p\001" /* "native lookup stack delta inner map" */
    "\232\254\342\206\256\347\345\275\207\205i\324s\001" /* "native exceeded delta lookup iterations" */
    "\232\345\257nge\001" /* "native lookup range" */
    "\232\227\347\351d\001" /* "native stack delta invalid" */
    "\232\227\347\202op\001" /* "native stack delta stop" */
    "\232pc \204\263\001" /* "native pc read" */
    "\232lr \225w\201d\251 mi\234\361\203e\001" /* "native lr unwinding mid trace" */
    "\232\204a\234k\207nelmo\352\204gs\001" /* "native read kernelmode regs" */
    "\232\270as\200irq \227l\201k\001" /* "native chase irq stack link" */
    "\036\254\017\232\314pi\234pag\200\264pp\251\001" /* "native no pid page mapping" */
    "\232z\207\221pc\001" /* "native zero pc" */
    "\232sm\242l pc\001" /* "native small pc" */
    "\232ba\234\225w\201\234\201f\221\201\243x\001" /* "native bad unwind info index" */
    "\036X\033\354\351d\001" /* "expression invalid" */
    "\354\225s\377p\334\206\001" /* "expression unsupported" */
    "\354\212\001" /* "expression stack" */
    "\354d\217i\352\336z\207o\001" /* "expression divide by zero" */
    "\354to\221\240ng\001" /* "expression too long" */
    "cfi \225s\377p\334\206\001" /* "cfi unsupported" */
    "cfi\320o\221\240ng\001" /* "cfi too long" */
    "\260m\210\216\204\263\001" /* "memory read" */
    "\225\373\213\204gi\202\207\001" /* "unknown register" */
    "\314p\266g\301\001" /* "no progress" */
    "s\261\321tsi\352\212s\001" /* "sp outside stacks" */
    "to\221\264n\216c\266\224\251s\001" /* "too many crossings" */
    "\227ov\207f\240w\001" /* "stack overflow" */
    "\305\247aft\375c\242l\001" /* "not after call" */
    "t\257\261\317m\200\201\267mp\265te\001" /* "trap frame incomplete" */
    "\227\267p\216end\206\001" /* "stack copy ended" */
    "\204t\241\370\204\332p\205\270\206\001" /* "return address patched" */
    "ho\307 \374\206\001" /* "hook failed" */
    "\245 \366\371\334\001" /* "fault in report" */
    "\376bo\225dary\001" /* "security boundary" */
    "\036m\033d\321btful \266w\001" /* "doubtful row" */
    "\036!\034\204c\210\234da\364\206\001" /* "record damaged" */
    "\036#\034\204c\210\234cut\001" /* "record cut" */
    "\036%\034\202\210\200\374\206\001" /* "store failed" */
    "\037\225\373n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033\267nfig \201\267mp\265te\001" /* "config incomplete" */
    "\267nfig ba\234\257nge\001" /* "config bad range" */
    "\267nfig \314tab\265s\001" /* "config no tables" */
    "\267nfig\320ab\265\214mi\332\267\243\001" /* "config tables miss code" */
    "\267nfig ov\207lap\001" /* "config overlap" */
    "\267nfig ba\234lay\321t\001" /* "config bad layout" */
    "\267nfig ba\234l\201k\001" /* "config bad link" */
    "\267nfig \202\242\200tab\265s\001" /* "config stale tables" */
    "\037\225\373n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\267mp\265te\000" /* "complete" */
    "\204\267ve\204d\000" /* "recovered" */
    "\361\225c\205\206\000" /* "truncated" */
    "cfi-\255\000" /* "cfi-error" */
    "fir\202-\317\260-\255\000" /* "first-frame-error" */
    "\317\260-\341\323\207-\255\000" /* "frame-pointer-error" */
    "\201-t\257m\341l\201e\000" /* "in-trampoline" */
    "p\205\270\251-\374\206\000" /* "patching-failed" */
    "\225\326\230t\206-\266ot\000" /* "unexpected-root" */
    "fo\204ign-mo\243\000" /* "foreign-mode" */
    "\037\225\373n" /* "unknown" */;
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
    "pc\000" /* "pc" */
    "xpsr\000" /* "xpsr" */
    "psp\000" /* "psp" */
    "\037\225\373n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "\245\000" /* "fault" */
    "\036\002\000NMI\000" /* "NMI" */
    "har\234\245\000" /* "hard fault" */
    "\260m\210\216\264nage\260n\247\245\000" /* "memory management fault" */
    "\276\245\000" /* "bus fault" */
    "usag\200\245\000" /* "usage fault" */
    "\306\200\245\000" /* "secure fault" */
    "\037\254\342pt\310\006" /* "exception {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_REASON) =
    "fet\270 f\210\363d\243\213\336\271\355\000" /* "fetch forbidden by the MPU" */
    "\203\342\332f\210\363d\243\213\336\271\355\000" /* "access forbidden by the MPU" */
    "\036\003\000\355\335\272\225\311\000" /* "MPU fault on unstacking" */
    "\355\335\272\311\000" /* "MPU fault on stacking" */
    "\355\335\272laz\216FP \311\000" /* "MPU fault on lazy FP stacking" */
    "\036\010\000\356fet\270\000" /* "bus error on fetch" */
    "\312\000" /* "bus error" */
    "imp\204cis\200\312\233s\221\271PC i\214\324l\216near \271cause\000" /* "imprecise bus error, so the PC is only near the cause" */
    "\356\225\311\000" /* "bus error on unstacking" */
    "\356\311\000" /* "bus error on stacking" */
    "\356laz\216FP \311\000" /* "bus error on lazy FP stacking" */
    "\036\020\000\225\243f\201\256\201\202ructi\324\000" /* "undefined instruction" */
    "jum\261t\221a\370\204\332wi\237\321\247\271Thumb b\275\000" /* "jump to an address without the Thumb bit" */
    "\351\234EXC_RETURN\000" /* "invalid EXC_RETURN" */
    "\271F\327 \210 \302\267p\266c\274\210 i\214disabl\206\000" /* "the FPU or a coprocessor is disabled" */
    "\227limi\247\204\203h\206\000" /* "stack limit reached" */
    "\036\030\000\225\325gn\256\203c\274\000" /* "unaligned access" */
    "d\217is\310\336z\207o\000" /* "division by zero" */
    "\356\204\263\251 \271v\230t\210\320ab\265\000" /* "bus error on reading the vector table" */
    "b\204ak\341\201\247wi\237 \314\243\252gg\207\000" /* "breakpoint with no debugger" */
    "esc\242\205\206\000" /* "escalated" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_SECURITY_REASON) =
    "c\242l\320\221S\262\200\267\352\237\300i\214\314en\361\216\341\323\000" /* "call to Secure code that is no entry point" */
    "\351\234\323egr\333sig\226u\204\000" /* "invalid integrity signature" */
    "\351\234\376\202\205\200\366EXC_RETURN\000" /* "invalid security state in EXC_RETURN" */
    "N\324-\306\200\203\342\332t\221S\262\200\260m\210y\000" /* "Non-secure access to Secure memory" */
    "S\262\200\267\352b\257n\270\256t\221N\324-\306\200\260m\210y\000" /* "Secure code branched to Non-secure memory" */
    "\376\245\272laz\216FP \311\000" /* "security fault on lazy FP stacking" */
    "\036\007\000\255 \366laz\216FP \202\205e\000" /* "error in lazy FP state" */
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
    "cpus\000" /* "cpus" */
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
