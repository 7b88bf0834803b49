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
    PHRASE_MAX_LENGTH = 72,
    PHRASE_MAX_PAIR_DEPTH = 8
};

/* Each is an array of its own, since a linker drops string literals only in bulk. */
/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-string-literal-with-embedded-nul) */
#define UNSPOOL_PHRASE(name) __attribute__((unused, aligned(1))) static const char name[]

UNSPOOL_PHRASE(PHRASE_PAIRS) =
    "e streacinatered\203kor\201\210n "
    "s   ivlto\213faunss t\212 n\205\226\216"
    "\227\200--y denolo0x\221u\237\217\206r, bu"
    "d t ex\204g\236\004: al\241\211framleh\200"
    "upad\207 \243\214 \220il \250\215(\202\223a e\223\231-"
    "\273 itco\224\257o okidi\220\263\253**maur"
    "\254\255!!ecch\246pPU\212\247\234 gu\320\272#\006me"
    "ut \225ag\211t \240mp\235\301\332\260\233\217\334\271\314\270\336\303"
    "M\315\304\264tr\205\266\213\261\344d \202o\324k\234\350ws\214\221\265"
    "\206 s\312p\327\204tpc\267\321\361\251pongce\230\333on"
    "firo\305* b\265\244\262\343\042\005\376\042";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\006" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\005" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \377" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\372 " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\372\373\210\342\203e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\242\243\374" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\003" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\242\317\243\374ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\242\235\261\375" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\242bia\214\250" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\242i\306g\200\377" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\372\325ov\206f\235w\251\225\377" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " i\214sh\211\245b\232\205 \256a\201 \007\373ytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\322\215\236" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\322 \236" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\004" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\215\005" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\236\002" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\267\202t\307\345\270)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\267\202\201\214\220\271\321)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\215\215\310\200\322" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\215\215t\257cycl\200\254om \322" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = "\224\300\322" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = "\346pe\205\2141\224i\323\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = "\346pe\205\214\007\224i\323s\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\215\215\310e\214\256f\245\347\251\007\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\274\005" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = "\242\254om\325\377\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = "\242\254om \317\351\213\212\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\311! d\255\326\262\202t\307\345\202\352\250" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\311! \201ep \353\375" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\274oth\354\355\307\275\232\201\205e\242\234\245w\252k\207\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\27432-bi\245\276\233" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\274\222pr\216i\256g\262\276\233" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\242\234\245w\252k\207\251\360\266" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\242sp\266\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "end\251" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\311!\277\202\356" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\311! \326en\245\006" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\311! \271ho\301" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\330\207" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\330\375" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\251" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\214\201opp\262b\232even\245" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== even\245" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\201om\006" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\242numb\354\006" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\242C\315 \006" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\251\377" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== label \377\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "=== \204 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \006" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = " \236\002" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\224ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\242\225\007" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\242us\262\007" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\242peak \007" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== m\211\200task\214ar\200\256f\245\347\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\215\215\204 \322:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\004" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\215\215\343:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \003" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "===\373yte\214of \323m\211\232sav\207\251\007\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== en\244of\277sav\262\202c\211d; l\205\354events\251\007\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\211\275y=\006" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",ra\364e=\006" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\006" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\222s\363ol\251" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "t\257p\211\245ha\214\317wr\275e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\317i\306g\200i\214\233cla\202d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\317\225i\214\233cla\202d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\306g\200\006" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\225\006" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\202g\303\006" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " ov\206lap\214" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\214\317\276\233" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\214\317\222w\204d\224ab\256s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " ha\214tab\256\214th\205 can\234\245b\200\202\261" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " ha\214tab\256\214f\211 \256\352tha\213h\252f of \275\214\276\233" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " ha\214tab\256\214\211 n\255e\214\254om a\234th\354\243\265d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " doe\214\234\245en\244abov\200\275\214\201art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\214\271l\204k \243\245\317en\342y_sp\264\275" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\214\271layou\245w\275h \317PC\242\271s\235t\224h\205 doe\214\234\245f\275\242\211 a\213\222\252ign\262size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "c\327\246-m" /* "cortex-m" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\357\241\260\245\006" /* "interrupt {decimal}" */;
UNSPOOL_PHRASE(PHRASE_FIRST_REASON) = "\251" /* ": " */;
UNSPOOL_PHRASE(PHRASE_NEXT_REASON) = "; " /* "; " */;
UNSPOOL_PHRASE(PHRASE_AT_ADDRESS) = " \343" /* " at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STATUS) = " (CFSR \236\002)" /* " (CFSR 0x{hex})" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW_LINE) = "\372\325ov\206f\235w\251\225\377 i\214sh\211\245b\232\205 \256a\201 \007\373ytes\012" /* "*** stack overflow: stack \"{name}\" is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_EARLY_FRAME) = "\322\215\250" /* "#{decimal}  0x{word}" */;
UNSPOOL_PHRASE(PHRASE_LATER_FRAME) = "\322\266" /* "#{decimal} 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_AND_OFFSET) = "\215\005+\236\002" /* "  {name}+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE) = "\215\215t\257cycl\200\254om \322\224\300\322" /* "    the cycle from #{decimal} to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PLACE) = "\242\234\245w\252k\207\251\360\266\242sp\266\012" /* ", not walked: pc 0x{word}, sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER_AND_CPU) = "\242numb\354\006\242C\315 \006" /* ", number {decimal}, CPU {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\267PC \235\201)\000" /* "  (PC lost)" */
    "\036\020\000\362w\374c\252l)\000" /* "  (guess: wild call)" */
    "\362\256af)\000" /* "  (guess: leaf)" */
    "\362\310\200\363\357\206)\000" /* "  (guess: frame pointer)" */
    "\362\225scan)\000" /* "  (guess: stack scan)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\274\225sw\275\313\000" /* "--- stack switch" */
    "\274\225ov\206f\235w\000" /* "--- stack overflow" */
    "\037\274\357\241\260t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\242boot\224im\200\000" /* ", boot time " */
    "\242mo\234t\367ic\224im\200\000" /* ", monotonic time " */
    "\242\202\252\224im\200\000" /* ", real time " */
    "\037\242\222\351\213tim\200" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\222\351n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\242r\222n\247\000" /* ", running" */
    "\242r\222nab\256\000" /* ", runnable" */
    "\242s\256ep\247\000" /* ", sleeping" */
    "\242b\235ck\207\000" /* ", blocked" */
    "\242\201opp\207\000" /* ", stopped" */
    "\242\233\261\000" /* ", dead" */
    "\037\242\222\351n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\311!\277\202c\211\244wa\214cu\245b\232\271\240\012\000" /* "!!! the record was cut by a fault\n" */
    "\037\311!\277\202c\211\244wa\214c\324\224\300f\275\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\301\001" /* "ok" */
    "\222\202\203hab\256\001" /* "unreachable" */
    "\225\256\364th \246\365\207\207\001" /* "stack length exceeded" */
    "e\331t\232\212\001" /* "empty stack" */
    "\036\240\017\366\224\246\245\355ti\367\001" /* "native lookup text section" */
    "\366\325\335\347\354\306p\001" /* "native lookup stack delta outer map" */
    "\366\325\335\204n\354\306p\001" /* "native lookup stack delta inner map" */
    "\230\246\365\207\262\335\333 \275\206\205i\367s\001" /* "native exceeded delta lookup iterations" */
    "\366 ra\364e\001" /* "native lookup range" */
    "\230\225\335\204v\252\302\001" /* "native stack delta invalid" */
    "\230\225\335\201op\001" /* "native stack delta stop" */
    "\230\360\346\261\001" /* "native pc read" */
    "\230lr \222w\204d\247 m\302\224r\203e\001" /* "native lr unwinding mid trace" */
    "\230\202a\244k\206nelmod\200\202gs\001" /* "native read kernelmode regs" */
    "\230\313as\200irq\325l\204k\001" /* "native chase irq stack link" */
    "\036\254\017\230\317pi\244p\326\200\306pp\247\001" /* "native no pid page mapping" */
    "\230z\206\300\360\001" /* "native zero pc" */
    "\230sm\252l \360\001" /* "native small pc" */
    "\230ba\244\222w\204\244\204f\300\204\233x\001" /* "native bad unwind info index" */
    "\036X\033\337\204v\252\302\001" /* "expression invalid" */
    "\337\222s\260\356\207\001" /* "expression unsupported" */
    "\337\212\001" /* "expression stack" */
    "\337d\216\302\200b\232z\206o\001" /* "expression divide by zero" */
    "\337to\300\235\364\001" /* "expression too long" */
    "c\370 \222s\260\356\207\001" /* "cfi unsupported" */
    "c\370\224o\300\235\364\001" /* "cfi too long" */
    "\323m\211\232\202\261\001" /* "memory read" */
    "\222\351\213\202gi\201\206\001" /* "unknown register" */
    "\317p\371g\270\001" /* "no progress" */
    "sp \347s\302\200\212s\001" /* "sp outside stacks" */
    "to\300\306n\232c\371\223\247s\001" /* "too many crossings" */
    "\225ov\206f\235w\001" /* "stack overflow" */
    "\234\245aft\354c\252l\001" /* "not after call" */
    "\342ap \310\200\204\276\331\256te\001" /* "trap frame incomplete" */
    "\225\276p\232end\207\001" /* "stack copy ended" */
    "\202t\307\345\202\352p\205\313\207\001" /* "return address patched" */
    "ho\301 \353\207\001" /* "hook failed" */
    "\240 \204\346\356\001" /* "fault in report" */
    "\355\307\275\232bo\222dary\001" /* "security boundary" */
    "\036!\034\202c\211\244d\255\326\207\001" /* "record damaged" */
    "\036#\034\202c\211\244c\324\001" /* "record cut" */
    "\036%\034\201\211\200\353\207\001" /* "store failed" */
    "\037\222\351n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033\276n\370g \204\276\331\256te\001" /* "config incomplete" */
    "\276n\370g\373a\244ra\364e\001" /* "config bad range" */
    "\276n\370g \234\224ab\256s\001" /* "config no tables" */
    "\276n\370g\224ab\256\214mi\352\276\233\001" /* "config tables miss code" */
    "\276n\370g ov\206lap\001" /* "config overlap" */
    "\276n\370g\373a\244lay\347\001" /* "config bad layout" */
    "\276n\370g\373a\244l\204k\001" /* "config bad link" */
    "\276n\370g \201\252\200tab\256s\001" /* "config stale tables" */
    "\037\222\351n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\276\331\256te\000" /* "complete" */
    "\202\276ve\202d\000" /* "recovered" */
    "\342\222c\205\207\000" /* "truncated" */
    "c\370-\253\000" /* "cfi-error" */
    "\370r\201-\310e-\253\000" /* "first-frame-error" */
    "\310e-\363\357\206-\253\000" /* "frame-pointer-error" */
    "\204-\342\255\363l\204e\000" /* "in-trampoline" */
    "p\205\313\247-\353\207\000" /* "patching-failed" */
    "\222\314\312t\207-\371ot\000" /* "unexpected-root" */
    "fo\202ign-mo\233\000" /* "foreign-mode" */
    "\037\222\351n" /* "unknown" */;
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
    "\360\000" /* "pc" */
    "xpsr\000" /* "xpsr" */
    "psp\000" /* "psp" */
    "\037\222\351n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "\240\000" /* "fault" */
    "\036\002\000NMI\000" /* "NMI" */
    "har\244\240\000" /* "hard fault" */
    "\323m\211\232\306n\326e\323n\245\240\000" /* "memory management fault" */
    "\263\240\000" /* "bus fault" */
    "us\326\200\240\000" /* "usage fault" */
    "\355\307\200\240\000" /* "secure fault" */
    "\037\246\365pt\303\006" /* "exception {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_REASON) =
    "fet\313 f\211b\302\233\213by\277\340\000" /* "fetch forbidden by the MPU" */
    "\203\365\352f\211b\302\233\213by\277\340\000" /* "access forbidden by the MPU" */
    "\036\003\000\340\330\264\222\316\000" /* "MPU fault on unstacking" */
    "\340\330\264\316\000" /* "MPU fault on stacking" */
    "\340\330\264laz\232FP \316\000" /* "MPU fault on lazy FP stacking" */
    "\036\010\000\341fet\313\000" /* "bus error on fetch" */
    "\304\000" /* "bus error" */
    "i\331\202cis\200\304\242so\277PC i\214\367l\232near\277cause\000" /* "imprecise bus error, so the PC is only near the cause" */
    "\341\222\316\000" /* "bus error on unstacking" */
    "\341\316\000" /* "bus error on stacking" */
    "\341laz\232FP \316\000" /* "bus error on lazy FP stacking" */
    "\036\020\000\222\233f\204\262\204\201ructi\367\000" /* "undefined instruction" */
    "ju\331\224\300a\345\202\352w\275h\347\277Thumb\373\275\000" /* "jump to an address without the Thumb bit" */
    "\204v\252i\244EXC_RETURN\000" /* "invalid EXC_RETURN" */
    "t\257F\315 \211 \271\276p\371c\272\211 i\214disabl\207\000" /* "the FPU or a coprocessor is disabled" */
    "\225limi\245\202\203h\207\000" /* "stack limit reached" */
    "\036\030\000\222\252ign\262\203c\272\000" /* "unaligned access" */
    "d\216is\303b\232z\206o\000" /* "division by zero" */
    "\341\202\261\247\277v\312t\211\224ab\256\000" /* "bus error on reading the vector table" */
    "b\202ak\363\204\245w\275h \317\233\243gg\206\000" /* "breakpoint with no debugger" */
    "esc\252\205\207\000" /* "escalated" */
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
