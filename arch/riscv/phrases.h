/* Generated from spec/ and arch/riscv/arch.toml by scripts/generate. */
/* clang-format off */
#ifndef UNSPOOL_PHRASES_H
#define UNSPOOL_PHRASES_H

enum {
    PLACEHOLDER_NAME = 1,
    PLACEHOLDER_DECIMAL = 2,
    PLACEHOLDER_COUNT = 3,
    PLACEHOLDER_HEX = 4,
    PLACEHOLDER_BYTE = 5,
    PLACEHOLDER_WORD = 6,
    CHOICE_NUMBERED = 0x1e,
    CHOICE_OTHER = 0x1f,
    PHRASE_FIRST_PAIR = 0x80,
    PHRASE_MAX_PAIR_DEPTH = 8
};

/* Each is an array of its own, for the linker to drop. It keeps string literals in bulk. */
#define UNSPOOL_PHRASE(name) __attribute__((unused, aligned(1))) static const char name[]

UNSPOOL_PHRASE(PHRASE_PAIRS) =
    "s t re, e d   E_0x: nost"
    "TAATRE\210\006or\215IONleenN\221\225V\226\207"
    "acerinIN--!!alun==ite\205a\200"
    "fr tERS\214ED\230kfa \217\247C\254K\213\251 a"
    "esonEXD_SSFI\212 im\256 om h\252u"
    "\273l\274tUNOOG_amateddeof\255_\216\264"
    "C\222\310\265\311\300adag\206(th\244\271\234-\320 \235!\224\201"
    "\240=ab\272\243LEUPDENOOR\042\001\334\042**lo"
    "a\201\314\204#\002d\202\343sk\212\345w\346n\324 \231rch\277K"
    "I\222MA\262PilIDovby\344sgu\364\260\365s\206\206"
    "\244\301\245\267e\200r\241\212\201o\304via\202";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\002" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\001" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \335" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\336* " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\336* b\251tr\230e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\203bu\357\205" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\005" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\203\266bu\357\205\360" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\203\337\313\242\340\217" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\203bi\243\217" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\203\267\341\335" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\336* \270\361\231f\337w\211\270\335" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " i\200sh\220\201\362\257\201\223as\201\003 \362t\260\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\342\206\210" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\342 \210" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\006" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\206\001" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\210\004" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\315\202turn\257d\363)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\315\202\213\200\261\257 \366)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\367\370\204\342" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\367\316\204cycl\204\317 \342" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = "\245o \342" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = " \202pe\302\2001\371e\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = " \202pe\302\200\003\371\260\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\367\370\372\223f\201out\211\003\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\321\001" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = "\203\317 \270\335\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = "\203\317 \266\347 \256\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\322 d\301\314\242\202turn\257d\344\200\217" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\322 \213ep \252i\223\205\340\217" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\321o\316\231 secu\373y \213\302e\203\374w\236k\303\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\32132-bi\201c\375" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\321\237pri\376\223g\242c\375" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\203\374w\236k\303\211pc\253" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\203sp\253\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "\224d\211" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (\246R_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\322\245h\204\202p\220t" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\322\257g\323\002" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\322\257\272ook" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = " \275\303" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = " \275\242\340\217" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\211" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " w\243\213opp\242\362 ev\323" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "\350ev\323" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\213\271\002" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\203numb\231 \002" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\203CPU \002" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\211\335" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "\350l\325el \335\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "\350\232 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \002" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = " \210\004" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "\324\245ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\203\270\003" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\203us\242\003" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\203peak \003" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "\350mo\202\245ask\200\377 \223f\201out\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\367\232 \342:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\006" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\367\340\217:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \005" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "\350\362t\372\305 mem\220y sav\303\211\003\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "\350\224\205\305\245h\204sav\242\202c\220d; l\302\231 ev\224ts\211\003\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\220\241y=\002" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",range=\002" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\002" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\237spool\211" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "\316\204p\220\201h\243\266w\373e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\266\267\341i\200\304cl\377d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\266\270i\200\304cl\377d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "\267\341\002" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\270\002" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\202gi\261 \002" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " \361\231lap\200" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = "\326\266c\375" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = "\326\266\237w\232\205t\325\223s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = "\326t\325\223\200\316\340can\374b\204\202\313" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = "\326t\325\223\200f\220 \223s\200\316an\272\236f \305 \241\200c\375" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = "\326t\325\223\200\220 n\301\372\317\257\212\316\231 bu\357d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " do\372\374\224\205\325\361\204\241\200\213art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = "\326a l\232k bu\201\266\224try_sp \261 \241" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = "\326a layou\201w\241h \266PC\203a s\337\201\316\340do\372\374f\241\203\220\257n \237\236ign\242size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "riscv\002" /* "riscv{decimal}" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\232t\351up\201\002" /* "interrupt {decimal}" */;
UNSPOOL_PHRASE(PHRASE_INSTRUCTION) = "\211\210\004" /* ": 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_UNREPORTED) = " \220\257n \237\202p\220t\242\313\363" /* " or an unreported address" */;
UNSPOOL_PHRASE(PHRASE_CAUSE_REGISTER) = " (caus\204\210\004)" /* " (cause 0x{hex})" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\315PC \337\213)\000" /* "  (PC lost)" */
    "\036\020\000\315\366\211w\357\205c\236l)\000" /* "  (guess: wild call)" */
    "\315\366\211\223af)\000" /* "  (guess: leaf)" */
    "\315\366\211\370\204po\232t\231)\000" /* "  (guess: frame pointer)" */
    "\315\366\211\270scan)\000" /* "  (guess: stack scan)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\321\270sw\241\352\000" /* "--- stack switch" */
    "\321\270\361\231f\337w\000" /* "--- stack overflow" */
    "\037\321\232t\351upt" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\203boo\201t\267\204\000" /* ", boot time " */
    "\203mo\212t\261ic\371\204\000" /* ", monotonic time " */
    "\203\202\236\371\204\000" /* ", real time " */
    "\037\203\237\347\371\204" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "s\305t-IRQ\000" /* "soft-IRQ" */
    "\037\237\347" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\203r\237n\232g\000" /* ", running" */
    "\203r\237n\325\223\000" /* ", runnable" */
    "\203s\223ep\232g\000" /* ", sleeping" */
    "\203b\337ck\303\000" /* ", blocked" */
    "\203\213opp\303\000" /* ", stopped" */
    "\203\304\313\000" /* ", dead" */
    "\037\203\237\347" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\322\245h\204\202c\220\205w\243cu\201\362\257 \275\012\000" /* "!!! the record was cut by a fault\n" */
    "\037\322\245h\204\202c\220\205w\243cu\201to f\241\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "OK\000" /* "OK" */
    "\276\216ACHAB\327\000" /* "UNREACHABLE" */
    "\306\327NGTH_\262CE\250\250\000" /* "STACK_LENGTH_EXCEEDED" */
    "EMPTY_\255\000" /* "EMPTY_STACK" */
    "\036\240\017\227L\353\330_T\262T_SECT\354\000" /* "NATIVE_LOOKUP_TEXT_SECTION" */
    "\227L\353\330_\306\331L\214_OUT\246_\355P\000" /* "NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP" */
    "\227L\353\330_\306\331L\214_\233N\246_\355P\000" /* "NATIVE_LOOKUP_STACK_DELTA_INNER_MAP" */
    "\227\262CE\250\250_\331L\214_L\353\330_IT\246\221\222S\000" /* "NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS" */
    "\227L\353\330_RANGE\000" /* "NATIVE_LOOKUP_RANGE" */
    "\227\306\331L\214_\233VAL\360\000" /* "NATIVE_STACK_DELTA_INVALID" */
    "\227\306\331L\214_STOP\000" /* "NATIVE_STACK_DELTA_STOP" */
    "\227PC_\216AD\000" /* "NATIVE_PC_READ" */
    "\227LR_\276W\233D\233\300MI\263TRACE\000" /* "NATIVE_LR_UNWINDING_MID_TRACE" */
    "\227\216A\263K\246NELMOD\207\216GS\000" /* "NATIVE_READ_KERNELMODE_REGS" */
    "\227CHAS\207IRQ_\306L\233K\000" /* "NATIVE_CHASE_IRQ_STACK_LINK" */
    "\227\276\356ECT\250_K\246NEL_ADD\307\000" /* "NATIVE_UNEXPECTED_KERNEL_ADDRESS" */
    "\227\332_PI\263PAG\207\355PP\233G\000" /* "NATIVE_NO_PID_PAGE_MAPPING" */
    "\227Z\246O_PC\000" /* "NATIVE_ZERO_PC" */
    "\227S\355LL_PC\000" /* "NATIVE_SMALL_PC" */
    "\227BA\263\276W\233\263\233FO_\233D\262\000" /* "NATIVE_BAD_UNWIND_INFO_INDEX" */
    "\036X\033\356\307\354_\233VAL\360\000" /* "EXPRESSION_INVALID" */
    "\356\307\354_\276S\330P\333T\250\000" /* "EXPRESSION_UNSUPPORTED" */
    "\356\307\354_\255\000" /* "EXPRESSION_STACK" */
    "\356\307\354_DIV\360\207BY_Z\246O\000" /* "EXPRESSION_DIVIDE_BY_ZERO" */
    "\356\307\354_T\277_L\222G\000" /* "EXPRESSION_TOO_LONG" */
    "C\265_\276S\330P\333T\250\000" /* "CFI_UNSUPPORTED" */
    "C\265_T\277_L\222G\000" /* "CFI_TOO_LONG" */
    "MEM\333Y_\216AD\000" /* "MEMORY_READ" */
    "\276K\332WN_\216GIST\246\000" /* "UNKNOWN_REGISTER" */
    "\332_PROG\307\000" /* "NO_PROGRESS" */
    "SP_OUTS\360\207\255S\000" /* "SP_OUTSIDE_STACKS" */
    "T\277_\355NY_CRO\264\233GS\000" /* "TOO_MANY_CROSSINGS" */
    "\306OV\246FLOW\000" /* "STACK_OVERFLOW" */
    "\332T_AFT\246_CALL\000" /* "NOT_AFTER_CALL" */
    "TRAP_FRAM\207\233COMP\327TE\000" /* "TRAP_FRAME_INCOMPLETE" */
    "\306COPY_END\250\000" /* "STACK_COPY_ENDED" */
    "\216TURN_ADD\307_P\215CH\250\000" /* "RETURN_ADDRESS_PATCHED" */
    "H\353_FAIL\250\000" /* "HOOK_FAILED" */
    "FAULT_\233_\216P\333T\000" /* "FAULT_IN_REPORT" */
    "\036l\033COMP\215_MO\331\000" /* "COMPAT_MODE" */
    "\036!\034\216C\333\263DA\355G\250\000" /* "RECORD_DAMAGED" */
    "\036#\034\216C\333\263CUT\000" /* "RECORD_CUT" */
    "\036%\034ST\333\207FAIL\250\000" /* "STORE_FAILED" */
    "\037\276K\332WN" /* "UNKNOWN" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033\312\233COMP\327TE\000" /* "CONFIG_INCOMPLETE" */
    "\312BA\263RANGE\000" /* "CONFIG_BAD_RANGE" */
    "\312\332_\214B\327S\000" /* "CONFIG_NO_TABLES" */
    "\312\214B\327S_MI\264_CO\331\000" /* "CONFIG_TABLES_MISS_CODE" */
    "\312OV\246LAP\000" /* "CONFIG_OVERLAP" */
    "\312BA\263LAYOUT\000" /* "CONFIG_BAD_LAYOUT" */
    "\312BA\263L\233K\000" /* "CONFIG_BAD_LINK" */
    "\312\247L\207\214B\327S\000" /* "CONFIG_STALE_TABLES" */
    "\037\276K\332WN" /* "UNKNOWN" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "c\271p\223te\000" /* "complete" */
    "\202c\361e\202d\000" /* "recovered" */
    "tr\237c\302\303\000" /* "truncated" */
    "cfi-\351\220\000" /* "cfi-error" */
    "fir\213-\370e-\351\220\000" /* "first-frame-error" */
    "\370e-po\232t\231-\351\220\000" /* "frame-pointer-error" */
    "\232-tr\301pol\232e\000" /* "in-trampoline" */
    "p\302\352\232g-\252i\223d\000" /* "patching-failed" */
    "\237expect\303-root\000" /* "unexpected-root" */
    "fo\202ign-m\375\000" /* "foreign-mode" */
    "\037\237\347" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_REGISTER) =
    "\036\001\000ra\000" /* "ra" */
    "sp\000" /* "sp" */
    "gp\000" /* "gp" */
    "tp\000" /* "tp" */
    "t0\000" /* "t0" */
    "t1\000" /* "t1" */
    "t2\000" /* "t2" */
    "s0\000" /* "s0" */
    "s1\000" /* "s1" */
    "a0\000" /* "a0" */
    "a1\000" /* "a1" */
    "a2\000" /* "a2" */
    "a3\000" /* "a3" */
    "a4\000" /* "a4" */
    "a5\000" /* "a5" */
    "a6\000" /* "a6" */
    "a7\000" /* "a7" */
    "s2\000" /* "s2" */
    "s3\000" /* "s3" */
    "s4\000" /* "s4" */
    "s5\000" /* "s5" */
    "s6\000" /* "s6" */
    "s7\000" /* "s7" */
    "s8\000" /* "s8" */
    "s9\000" /* "s9" */
    "s10\000" /* "s10" */
    "s11\000" /* "s11" */
    "t3\000" /* "t3" */
    "t4\000" /* "t4" */
    "t5\000" /* "t5" */
    "t6\000" /* "t6" */
    "pc\000" /* "pc" */
    "m\213\302us\000" /* "mstatus" */
    "s\213\302us\000" /* "sstatus" */
    "\037\237\347" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "mis\236ign\242\313\363\000" /* "misaligned address" */
    "\230c\260\200\275\000" /* "access fault" */
    "\357\223g\236 \232\213ructi\261\000" /* "illegal instruction" */
    "b\202akpo\232t\000" /* "breakpoint" */
    "mis\236ign\242\313\363\000" /* "misaligned address" */
    "\230c\260\200\275\000" /* "access fault" */
    "mis\236ign\242\313\363\000" /* "misaligned address" */
    "\230c\260\200\275\000" /* "access fault" */
    "\224\376r\261m\323c\236l\000" /* "environment call" */
    "\224\376r\261m\323c\236l\000" /* "environment call" */
    "\224\376r\261m\323c\236l\000" /* "environment call" */
    "\224\376r\261m\323c\236l\000" /* "environment call" */
    "p\341\275\000" /* "page fault" */
    "p\341\275\000" /* "page fault" */
    "\036\017\000p\341\275\000" /* "page fault" */
    "\036\022\000s\305tw\377 \352eck\000" /* "software check" */
    "hardw\377 \351\220\000" /* "hardware error" */
    "\037excepti\261" /* "exception" */;
UNSPOOL_PHRASE(CHOICE_OF_ACCESS) =
    "\211fet\352 \317\253\000" /* ": fetch from 0x{word}" */
    "\211fet\352 \317\253\000" /* ": fetch from 0x{word}" */
    "\036\004\000\211\202a\205\305\253\000" /* ": read of 0x{word}" */
    "\211\202a\205\305\253\000" /* ": read of 0x{word}" */
    "\211w\373\204to\253\000" /* ": write to 0x{word}" */
    "\211w\373\204to\253\000" /* ": write to 0x{word}" */
    "\036\014\000\211fet\352 \317\253\000" /* ": fetch from 0x{word}" */
    "\211\202a\205\305\253\000" /* ": read of 0x{word}" */
    "\036\017\000\211w\373\204to\253\000" /* ": write to 0x{word}" */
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
