/* Generated from spec/ and arch/cortex_m/arch.toml by scripts/generate. */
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
    "s t e or, steder  n noE_"
    "acinthreTA\214kRE\205\221unATON\225I"
    "N\227\230V\231\213IN0x: le--!!fa==bu"
    " ao\211\216\202a\200de\241u\251l\207rS\220imesER"
    "\254C\260KED\212 \223 ity \253\203\215gEXD_FI"
    "d \234\006fralen\252tUNOOG_SSam t"
    "\206  hla\243\200\261_MPC\226\316\273\317\304ad\210(\256s"
    "\237-\324 \240!co \246\242=\311\247ab\313\267LEUPNO"
    "\222\305OR\042\001\342\042**illoag#\002atk\212\352w"
    "\331 \333\236 \245PCY_\303KI\226DEMA\223\270ID\244\201"
    "i\200gu\371\323\210\210\276\306ome\200cu";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\002" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\001" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \343" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\344* " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\344* b\221tr\214e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\204\243\345\274" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\005" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\204\263\243\345\274\366" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\204\346\321\206\367\275" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\204bi\247\275" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\204\255\347\202\343" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\344* \264ov\207f\346w\235\264\343" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " \370sh\203\201by\367\236as\201\003 byt\256\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\350\210\234" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\350 \234" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\006" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\210\001" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\234\004" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\322\217tur\211\321d\217ss)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\322\217\205\200\245a \372)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\373\374\202\350" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\373\246cycl\202\276\375 \350" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = "\307o \350" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = " \217pe\351\2001\307\255e\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = " \217pe\351\200\003\307\255\256\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\373\374\376\236f\201out\235\003\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\325\001" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = "\204\276\375 \264\343\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = "\204\276\375 \263\353\211\223\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\326 d\306\347\310\217tur\211\321d\217s\200\275" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\326 \205ep \241\345\206\367\275" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\325o\216\207 se\377r\265\266\205\351e\204\212\201w\277k\206\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\32532-bi\201\327\250" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\325\224privi\236g\310\327\250" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\204\212\201w\277k\206\235pc \275" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\204sp \275\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "\300d\235" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (\257R_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\326\330\217p\203t" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\326\244g\300\201\002" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\326\244\311ook" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = " \301\206" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = " \301\206\367\275" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\235" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " w\247\205opp\310b\266ev\300\201" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "\354ev\300\201" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "\377\205\375\002" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\204numb\207 \002" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\204CPU \002" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\235\343" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "\354\312bel \343\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "\354i\211" /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \002" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = " \234\004" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "\331\307ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\204\264\003" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\204us\310\003" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\204peak \003" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "\354m\203\202task\200ar\202\236f\201out\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\373i\211\350:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\006" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\373a\201\275:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \005" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "\354byt\376of mem\203\266sav\206\235\003\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "\354\300\274of\330sav\310\217c\203d; \312t\207 ev\300ts\235\003\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\203\265y=\002" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",range=\002" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\002" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\224spool\235" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "\246p\203\201h\247\263wr\265e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\263\255\347\202\370\250c\312r\206" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\263\264\370\250c\312r\206" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "\255\347\202\002" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\264\002" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\217gi\245\002" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " ov\207\312p\200" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = "\332\263\327\250" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = "\332\263\224w\215\274t\355s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = "\332t\355\200\216a\201can\212\201b\202\217\321" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = "\332t\355\200f\203 \236s\200\216a\211h\277f of \265\200\327\250" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = "\332t\355\200\203 n\306\376\276\375\244\212\216\207 \243\345d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " do\376\212\201\300d\244bov\202\265\200\205art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = "\332a l\215k \243\201\263\300try_sp\356\265" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = "\332a \312you\201wi\216 \263\357\204a s\346\201\216a\201do\376\212\201f\265\204\203\244\211\224\277ign\310size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "c\203tex-m" /* "cortex-m" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\215t\253up\201\002" /* "interrupt {decimal}" */;
UNSPOOL_PHRASE(PHRASE_FIRST_REASON) = "\235" /* ": " */;
UNSPOOL_PHRASE(PHRASE_NEXT_REASON) = "; " /* "; " */;
UNSPOOL_PHRASE(PHRASE_AT_ADDRESS) = "\367\275" /* " at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_VECTOR_TABLE) = "\334\356\217\321\270\330vect\203\307\355" /* "bus error on reading the vector table" */;
UNSPOOL_PHRASE(PHRASE_DEBUG_EVENT) = "b\217akpo\215\201wi\216 \263\250\243gg\207" /* "breakpoint with no debugger" */;
UNSPOOL_PHRASE(PHRASE_ESCALATED) = "\256c\277\351\206" /* "escalated" */;
UNSPOOL_PHRASE(PHRASE_STATUS) = " (CFSR \234\004)" /* " (CFSR 0x{hex})" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\322\357 \346\205)\000" /* "  (PC lost)" */
    "\036\020\000\322\372\235w\345\274c\277l)\000" /* "  (guess: wild call)" */
    "\322\372\235\236af)\000" /* "  (guess: leaf)" */
    "\322\372\235\374\202po\215t\207)\000" /* "  (guess: frame pointer)" */
    "\322\372\235\264scan)\000" /* "  (guess: stack scan)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\325\264sw\265ch\000" /* "--- stack switch" */
    "\325\264ov\207f\346w\000" /* "--- stack overflow" */
    "\037\325\215t\253upt" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\204boo\201t\255\202\000" /* ", boot time " */
    "\204mo\212tonic\307\255\202\000" /* ", monotonic time " */
    "\204\217\277\307\255\202\000" /* ", real time " */
    "\037\204\224\353\211t\255\202" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\224\353n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\204r\224n\270\000" /* ", running" */
    "\204r\224n\355\000" /* ", runnable" */
    "\204s\236ep\270\000" /* ", sleeping" */
    "\204b\346ck\206\000" /* ", blocked" */
    "\204\205opp\206\000" /* ", stopped" */
    "\204\250\321\000" /* ", dead" */
    "\037\204\224\353n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\326\330\217c\203\274w\247\377\201by\244 \301\012\000" /* "!!! the record was cut by a fault\n" */
    "\037\326\330\217c\203\274w\247\377\201to f\265\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "OK\000" /* "OK" */
    "\302\222ACHAB\335\000" /* "UNREACHABLE" */
    "\314\335NGTH_\271CE\262\262\000" /* "STACK_LENGTH_EXCEEDED" */
    "E\315T\360\261\000" /* "EMPTY_STACK" */
    "\036\240\017\232L\361\336_T\271T_SECT\362\000" /* "NATIVE_LOOKUP_TEXT_SECTION" */
    "\232L\361\336_\314\363L\220_OUT\257_\364P\000" /* "NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP" */
    "\232L\361\336_\314\363L\220_\233N\257_\364P\000" /* "NATIVE_LOOKUP_STACK_DELTA_INNER_MAP" */
    "\232\271CE\262\262_\363L\220_L\361\336_IT\257\227\226S\000" /* "NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS" */
    "\232L\361\336_RANGE\000" /* "NATIVE_LOOKUP_RANGE" */
    "\232\314\363L\220_\233VAL\366\000" /* "NATIVE_STACK_DELTA_INVALID" */
    "\232\314\363L\220_STOP\000" /* "NATIVE_STACK_DELTA_STOP" */
    "\232\357_\222AD\000" /* "NATIVE_PC_READ" */
    "\232LR_\302W\233D\233\304MI\272TRACE\000" /* "NATIVE_LR_UNWINDING_MID_TRACE" */
    "\232\222A\272K\257NELMOD\213\222GS\000" /* "NATIVE_READ_KERNELMODE_REGS" */
    "\232CHAS\213IRQ_\314L\233K\000" /* "NATIVE_CHASE_IRQ_STACK_LINK" */
    "\036\254\017\232\337_PI\272PAG\213\364PP\233G\000" /* "NATIVE_NO_PID_PAGE_MAPPING" */
    "\232Z\257O_\357\000" /* "NATIVE_ZERO_PC" */
    "\232S\364LL_\357\000" /* "NATIVE_SMALL_PC" */
    "\232BA\272\302W\233\272\233FO_\233D\271\000" /* "NATIVE_BAD_UNWIND_INFO_INDEX" */
    "\036X\033\271P\340\362_\233VAL\366\000" /* "EXPRESSION_INVALID" */
    "\271P\340\362_\302S\336P\341T\262\000" /* "EXPRESSION_UNSUPPORTED" */
    "\271P\340\362_\261\000" /* "EXPRESSION_STACK" */
    "\271P\340\362_DIV\366\213B\360Z\257O\000" /* "EXPRESSION_DIVIDE_BY_ZERO" */
    "\271P\340\362_T\303_L\226G\000" /* "EXPRESSION_TOO_LONG" */
    "C\273_\302S\336P\341T\262\000" /* "CFI_UNSUPPORTED" */
    "C\273_T\303_L\226G\000" /* "CFI_TOO_LONG" */
    "MEM\341\360\222AD\000" /* "MEMORY_READ" */
    "\302K\337WN_\222GIST\257\000" /* "UNKNOWN_REGISTER" */
    "\337_PROG\340\000" /* "NO_PROGRESS" */
    "SP_OUTS\366\213\261S\000" /* "SP_OUTSIDE_STACKS" */
    "T\303_\364N\360CRO\305\233GS\000" /* "TOO_MANY_CROSSINGS" */
    "\314OV\257FLOW\000" /* "STACK_OVERFLOW" */
    "\337T_AFT\257_CALL\000" /* "NOT_AFTER_CALL" */
    "TRAP_FRAM\213\233CO\315\335TE\000" /* "TRAP_FRAME_INCOMPLETE" */
    "\314COP\360END\262\000" /* "STACK_COPY_ENDED" */
    "\222TURN_ADD\340_P\225CH\262\000" /* "RETURN_ADDRESS_PATCHED" */
    "H\361_FAIL\262\000" /* "HOOK_FAILED" */
    "FAULT_\233_\222P\341T\000" /* "FAULT_IN_REPORT" */
    "SECURIT\360BO\302DARY\000" /* "SECURITY_BOUNDARY" */
    "\036!\034\222C\341\272DA\364G\262\000" /* "RECORD_DAMAGED" */
    "\036#\034\222C\341\272CUT\000" /* "RECORD_CUT" */
    "\036%\034ST\341\213FAIL\262\000" /* "STORE_FAILED" */
    "\037\302K\337WN" /* "UNKNOWN" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033\320\233CO\315\335TE\000" /* "CONFIG_INCOMPLETE" */
    "\320BA\272RANGE\000" /* "CONFIG_BAD_RANGE" */
    "\320\337_\220B\335S\000" /* "CONFIG_NO_TABLES" */
    "\320\220B\335S_MI\305_CO\363\000" /* "CONFIG_TABLES_MISS_CODE" */
    "\320OV\257LAP\000" /* "CONFIG_OVERLAP" */
    "\320BA\272LAYOUT\000" /* "CONFIG_BAD_LAYOUT" */
    "\320BA\272L\233K\000" /* "CONFIG_BAD_LINK" */
    "\320\254L\213\220B\335S\000" /* "CONFIG_STALE_TABLES" */
    "\037\302K\337WN" /* "UNKNOWN" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\327mp\236te\000" /* "complete" */
    "\217\327v\207\206\000" /* "recovered" */
    "tr\224c\351\206\000" /* "truncated" */
    "cfi-\267\000" /* "cfi-error" */
    "fir\205-\374e-\267\000" /* "first-frame-error" */
    "\374e-po\215t\207-\267\000" /* "frame-pointer-error" */
    "\215-tr\306pol\215e\000" /* "in-trampoline" */
    "p\351ch\270-\241\345\206\000" /* "patching-failed" */
    "\224expect\206-root\000" /* "unexpected-root" */
    "f\203eign-mo\250\000" /* "foreign-mode" */
    "\037\224\353n" /* "unknown" */;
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
    "\037\224\353n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "\301\000" /* "fault" */
    "\036\002\000NMI\000" /* "NMI" */
    "har\274\301\000" /* "hard fault" */
    "mem\203\266man\347em\300\201\301\000" /* "memory management fault" */
    "\313\301\000" /* "bus fault" */
    "us\347\202\301\000" /* "usage fault" */
    "se\377r\202\301\000" /* "secure fault" */
    "\037excepti\245\002" /* "exception {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_CFSR_BIT) =
    "fetch f\203bid\250\211b\266\246\315U\000" /* "fetch forbidden by the MPU" */
    "\214c\256\200f\203bid\250\211b\266\246\315U\000" /* "access forbidden by the MPU" */
    "\036\003\000\315U \252\201\245\224\365\000" /* "MPU fault on unstacking" */
    "\315U \252\201\245\365\000" /* "MPU fault on stacking" */
    "\315U \252\201\245\312z\266FP \365\000" /* "MPU fault on lazy FP stacking" */
    "\036\010\000\334\356fetch\000" /* "bus error on fetch" */
    "\334\000" /* "bus error" */
    "\255p\217cis\202\334\204so\330\357 \370onl\266near\330cause\000" /* "imprecise bus error, so the PC is only near the cause" */
    "\334\356\224\365\000" /* "bus error on unstacking" */
    "\334\356\365\000" /* "bus error on stacking" */
    "\334\356\312z\266FP \365\000" /* "bus error on lazy FP stacking" */
    "\036\020\000\224\250f\215\310\215\205ruction\000" /* "undefined instruction" */
    "jump\307o\244\211\321d\217s\200wi\216ou\201\246Thumb b\265\000" /* "jump to an address without the Thumb bit" */
    "\215v\277i\274\271C_\222TURN\000" /* "invalid EXC_RETURN" */
    "\246FPU \203\244 \327proc\323\203 \370dis\333l\206\000" /* "the FPU or a coprocessor is disabled" */
    "\264l\255i\201\217\214h\206\000" /* "stack limit reached" */
    "\036\030\000\224\277ign\310\214c\323\000" /* "unaligned access" */
    "divisi\245b\266z\207o\000" /* "division by zero" */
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
