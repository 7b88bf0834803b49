/* Generated from spec/ and arch/cortex_m/arch.toml by scripts/generate. */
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
    "e streacinatered\203kor\201\210n "
    "s   ivlto\213faun\212 y ssn\205\226\216"
    "\227\200--o thded lo0xt \221u\241\217\206r"
    ", buex\204g: p al\243\211lefram\233\200"
    "ad\207 \237\003\245\214 \220il\215(\202\225a e\225\231-\272 "
    "nocooki\220\263\253**maur\255\256!!ecch"
    "id\246pPU\212\247trn\232\205 b\224#\005gu\321\271 t"
    "meagit\211t \242\236\276\331u\332\251\234\217\334\270\311\267\336\277"
    "M\312\300\264\316\262\213\260\343d \202ouk\274\347ws\214\221\265\206 "
    "s\306pcp\327\204tup\266\322\361\250pongcemp\230\333"
    "on\223\335firo\301*\374 \265\235\261\342";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\005" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\004" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \042\004\042" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\375" /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\375b\210\314\203e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\244\245\376" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\002" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\244\315\245\376ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\244\236\260\377" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\244bia\214\262" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\244i\302g\200\042\004\042" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\375\223ov\206f\236w\250\223\042\004\042" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " i\214sh\211\240\317\316\254a\201 \006 bytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\320\215\237" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\320 \237" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\003" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\215\004" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\237\001" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\266\202t\303\344\267)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\266\202\201\214\220\270\322)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\215\215\304\200\320" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\215\215\257cycl\200\255om \320" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = "\323\232\320" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = "\345pe\205\2141\323i\324\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = "\345pe\205\214\006\323i\324s\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\215\215\304e\214\254f\240\346t\250\006\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\273\004" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = "\244\255om \223\042\004\042\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = "\244\255om \315\350\213\212\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\305! d\256\325\261\202t\303\344\202\351\262" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\305! \201e\251\352\377" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\273o\233\353\354\303\326\224\201\205e\244\274\240w\252k\207\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\27332-bi\240\275\234" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\273\222pr\216i\254g\261\275\234" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\244\274\240w\252k\207\250\355 \262" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\244s\251\262\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "end\250" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\305! \257\202\356" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\305! \325en\240\005" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\305! \270ho\276" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\330\207" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\330\377" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\250" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\214\201opp\261\317even\240" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== even\240" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\201om\005" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\244numb\353\005" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\244C\312 \005" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\250\042\004\042" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== label \042\004\042\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "=== \204 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \005" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = " \237\001" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\323ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\244\223\006" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\244us\261\006" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\244peak \006" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== m\211\200task\214ar\200\254f\240\346t\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\215\215\204 \320:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\003" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\215\215\342:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \002" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "=== byte\214of \324m\211\224sav\207\250\006\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== en\235of \257sav\261\202c\211d; l\205\353events\250\006\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\211\326y=\005" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",ra\364e=\005" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\005" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\222s\363ol\250" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "\257p\211\240ha\214\315wr\326e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\315i\302g\200i\214\234cla\202d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\315\223i\214\234cla\202d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\302g\200\005" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\223\005" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\202g\277\005" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " ov\206lap\214" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\214\315\275\234" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\214\315\222w\204\235tab\254s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " ha\214tab\254\214\233\316can\274\240b\200\202\260" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " ha\214tab\254\214f\211 \254\351\233a\213h\252f of \326\214\275\234" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " ha\214tab\254\214\211 n\256e\214\255om a\274\233\353\245\265d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " doe\214\274\240en\235abov\200\326\214\201art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\214\270l\204k \245\240\315en\314y_s\251\220\326" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\214\270lay\346\240wi\233 \315PC\244\270s\236\240\233\316doe\214\274\240f\326\244\211 a\213\222\252ign\261size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "c\327\246-m" /* "cortex-m" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\357\243\360\240\005" /* "interrupt {decimal}" */;
UNSPOOL_PHRASE(PHRASE_FIRST_REASON) = "\250" /* ": " */;
UNSPOOL_PHRASE(PHRASE_NEXT_REASON) = "; " /* "; " */;
UNSPOOL_PHRASE(PHRASE_AT_ADDRESS) = " \342" /* " at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STATUS) = " (CFSR \237\001)" /* " (CFSR 0x{hex})" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\266PC \236\201)\000" /* "  (PC lost)" */
    "\036\020\000\362w\376c\252l)\000" /* "  (guess: wild call)" */
    "\362\254af)\000" /* "  (guess: leaf)" */
    "\362\304\200\363\357\206)\000" /* "  (guess: frame pointer)" */
    "\362\223scan)\000" /* "  (guess: stack scan)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\273\223sw\326\307\000" /* "--- stack switch" */
    "\273\223ov\206f\236w\000" /* "--- stack overflow" */
    "\037\273\357\243\360t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\244boo\240tim\200\000" /* ", boot time " */
    "\244mo\274t\370ic\323im\200\000" /* ", monotonic time " */
    "\244\202\252\323im\200\000" /* ", real time " */
    "\037\244\222\350\213tim\200" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\222\350n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\244r\222n\247\000" /* ", running" */
    "\244r\222nab\254\000" /* ", runnable" */
    "\244s\254ep\247\000" /* ", sleeping" */
    "\244b\236ck\207\000" /* ", blocked" */
    "\244\201opp\207\000" /* ", stopped" */
    "\244\234\260\000" /* ", dead" */
    "\037\244\222\350n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\305! \257\202c\211\235wa\214cu\240\317\270\242\012\000" /* "!!! the record was cut by a fault\n" */
    "\037\305! \257\202c\211\235wa\214cu\240t\232f\326\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\276\000" /* "ok" */
    "\222\202\203hab\254\000" /* "unreachable" */
    "\223\254\364\233 \246\365\207\207\000" /* "stack length exceeded" */
    "e\366t\224\212\000" /* "empty stack" */
    "\036\240\017\367t\246\240\354ti\370\000" /* "native lookup text section" */
    "\367\371\346t\353\302p\000" /* "native lookup stack delta outer map" */
    "\367\371\204n\353\302p\000" /* "native lookup stack delta inner map" */
    "\230\246\365\207\261\335\333\326\206\205i\370s\000" /* "native exceeded delta lookup iterations" */
    "\367ra\364e\000" /* "native lookup range" */
    "\230\371\204v\252\310\000" /* "native stack delta invalid" */
    "\230\371\201op\000" /* "native stack delta stop" */
    "\230\355\345\260\000" /* "native pc read" */
    "\230lr \222w\204d\247 mi\235\314\203e\000" /* "native lr unwinding mid trace" */
    "\230\202a\235k\206nelmod\200\202gs\000" /* "native read kernelmode regs" */
    "\230\307as\200irq \223l\204k\000" /* "native chase irq stack link" */
    "\036\254\017\230\315pi\235p\325\200\302pp\247\000" /* "native no pid page mapping" */
    "\230z\206\232\355\000" /* "native zero pc" */
    "\230sm\252l \355\000" /* "native small pc" */
    "\230ba\235\222w\204\235\204f\232\204\234x\000" /* "native bad unwind info index" */
    "\036X\033\337\204v\252\310\000" /* "expression invalid" */
    "\337\222s\360\356\207\000" /* "expression unsupported" */
    "\337\212\000" /* "expression stack" */
    "\337d\216\310\200\317z\206o\000" /* "expression divide by zero" */
    "\337to\232\236\364\000" /* "expression too long" */
    "c\372 \222s\360\356\207\000" /* "cfi unsupported" */
    "c\372\323o\232\236\364\000" /* "cfi too long" */
    "\324m\211\224\202\260\000" /* "memory read" */
    "\222\350\213\202gi\201\206\000" /* "unknown register" */
    "\315p\373g\267\000" /* "no progress" */
    "s\251\346ts\310\200\212s\000" /* "sp outside stacks" */
    "to\232\302n\224c\373\225\247s\000" /* "too many crossings" */
    "\223ov\206f\236w\000" /* "stack overflow" */
    "\274\240aft\353c\252l\000" /* "not after call" */
    "\314a\251\304\200\204\275\366\254te\000" /* "trap frame incomplete" */
    "\223\275p\224end\207\000" /* "stack copy ended" */
    "\202t\303\344\202\351p\205\307\207\000" /* "return address patched" */
    "ho\276 \352\207\000" /* "hook failed" */
    "\242 \204\345\356\000" /* "fault in report" */
    "\354\303\326\224bo\222dary\000" /* "security boundary" */
    "\036!\034\202c\211\235d\256\325\207\000" /* "record damaged" */
    "\036#\034\202c\211\235cut\000" /* "record cut" */
    "\036%\034\201\211\200\352\207\000" /* "store failed" */
    "\037\222\350n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033\275n\372g \204\275\366\254te\000" /* "config incomplete" */
    "\275n\372g ba\235ra\364e\000" /* "config bad range" */
    "\275n\372g \315tab\254s\000" /* "config no tables" */
    "\275n\372g\323ab\254\214mi\351\275\234\000" /* "config tables miss code" */
    "\275n\372g ov\206lap\000" /* "config overlap" */
    "\275n\372g ba\235lay\346t\000" /* "config bad layout" */
    "\275n\372g ba\235l\204k\000" /* "config bad link" */
    "\275n\372g \201\252\200tab\254s\000" /* "config stale tables" */
    "\037\222\350n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\275\366\254te\000" /* "complete" */
    "\202\275ve\202d\000" /* "recovered" */
    "\314\222c\205\207\000" /* "truncated" */
    "c\372-\253\000" /* "cfi-error" */
    "\372r\201-\304e-\253\000" /* "first-frame-error" */
    "\304e-\363\357\206-\253\000" /* "frame-pointer-error" */
    "\204-\314\256\363l\204e\000" /* "in-trampoline" */
    "p\205\307\247-\352\207\000" /* "patching-failed" */
    "\222\311\306t\207-\373ot\000" /* "unexpected-root" */
    "fo\202ign-mo\234\000" /* "foreign-mode" */
    "\037\222\350n" /* "unknown" */;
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
    "\355\000" /* "pc" */
    "xpsr\000" /* "xpsr" */
    "psp\000" /* "psp" */
    "\037\222\350n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "\242\000" /* "fault" */
    "\036\002\000NMI\000" /* "NMI" */
    "har\235\242\000" /* "hard fault" */
    "\324m\211\224\302n\325e\324n\240\242\000" /* "memory management fault" */
    "\263\242\000" /* "bus fault" */
    "us\325\200\242\000" /* "usage fault" */
    "\354\303\200\242\000" /* "secure fault" */
    "\037\246\365pt\277\005" /* "exception {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_REASON) =
    "fet\307 f\211b\310\234\213\317\257\340\000" /* "fetch forbidden by the MPU" */
    "\203\365\351f\211b\310\234\213\317\257\340\000" /* "access forbidden by the MPU" */
    "\036\003\000\340\330\264\222\313\000" /* "MPU fault on unstacking" */
    "\340\330\264\313\000" /* "MPU fault on stacking" */
    "\340\330\264laz\224FP \313\000" /* "MPU fault on lazy FP stacking" */
    "\036\010\000\341fet\307\000" /* "bus error on fetch" */
    "\300\000" /* "bus error" */
    "i\366\202cis\200\300\244s\232\257PC i\214\370l\224near \257cause\000" /* "imprecise bus error, so the PC is only near the cause" */
    "\341\222\313\000" /* "bus error on unstacking" */
    "\341\313\000" /* "bus error on stacking" */
    "\341laz\224FP \313\000" /* "bus error on lazy FP stacking" */
    "\036\020\000\222\234f\204\261\204\201ructi\370\000" /* "undefined instruction" */
    "jum\251t\232a\344\202\351wi\233\346\240\257Thumb b\326\000" /* "jump to an address without the Thumb bit" */
    "\204v\252i\235EXC_RETURN\000" /* "invalid EXC_RETURN" */
    "\257F\312 \211 \270\275p\373c\271\211 i\214disabl\207\000" /* "the FPU or a coprocessor is disabled" */
    "\223limi\240\202\203h\207\000" /* "stack limit reached" */
    "\036\030\000\222\252ign\261\203c\271\000" /* "unaligned access" */
    "d\216is\277\317z\206o\000" /* "division by zero" */
    "\341\202\260\247 \257v\306t\211\323ab\254\000" /* "bus error on reading the vector table" */
    "b\202ak\363\204\240wi\233 \315\234\245gg\206\000" /* "breakpoint with no debugger" */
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

#endif
