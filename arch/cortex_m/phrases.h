/* Generated from spec/*.toml and arch/cortex_m/arch.toml by scripts/generate. */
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

#define PHRASE_PAIRS \
    "s t e , oredster  n noE_" \
    "acinthreTAun\214kRE\206\222ATON\225I" \
    "N\227\230V\231\213IN0x: le--!!fa==bu" \
    " ao\211\216\202a\200de\241u\251l\207rS\220imesER" \
    "\254C\260KED\212 \224 y \253\204\215gEXD_FIam" \
    "d \234\006fritalen\252tUNOOG_SS t" \
    "\205  hla\243\200\261_MPC\226\316\272\317\305ad\210(\256s" \
    "\237-\324 \240!co \246\242=\311\247ab\313\266LEUPNO" \
    "\223\306OR\042\001\342\042**illoag#\002atk\212\352w" \
    "\331 \333\236 \245PCY_\304KI\226DEMA\224\267ID\244\201" \
    "i\200gu\371\323\210\210\276\273ome\200cu"

#define PHRASE_NEWLINE "\012" /* "\n" */
#define PHRASE_DECIMAL "\002" /* "{decimal}" */
#define PHRASE_NAME "\001" /* "{name}" */
#define PHRASE_QUOTED " \343" /* " \"{name}\"" */
#define PHRASE_UNNAMED "\221n\273\205" /* "unnamed" */
#define PHRASE_CAUSE "\344* " /* "*** " */
#define PHRASE_NO_CAUSE "\344* b\222tr\214e" /* "*** backtrace" */
#define PHRASE_BUILD "\203\243\345\274" /* ", build " */
#define PHRASE_BUILD_BYTE "\005" /* "{byte}" */
#define PHRASE_NO_BUILD "\203\263\243\345\274\366" /* ", no build ID" */
#define PHRASE_LOADED_AT "\203\346\321\205\367\275" /* ", loaded at 0x{word}" */
#define PHRASE_BIAS "\203bi\247\275" /* ", bias 0x{word}" */
#define PHRASE_IMAGE_NAME "\203\255\347\202\343" /* ", image \"{name}\"" */
#define PHRASE_OVERFLOW "\344* \264ov\207f\346w\235\264\343" /* "*** stack overflow: stack \"{name}\"" */
#define PHRASE_SHORT_BY " \370sh\204\201by\367\236as\201\003 byt\256\012" /* " is short by at least {count} bytes\n" */
#define PHRASE_FRAME_DIGIT "\350\210\234" /* "#{decimal}  0x" */
#define PHRASE_FRAME_DIGITS "\350 \234" /* "#{decimal} 0x" */
#define PHRASE_WORD "\006" /* "{word}" */
#define PHRASE_FUNCTION "\210\001" /* "  {name}" */
#define PHRASE_FUNCTION_OFFSET "+\234\004" /* "+0x{hex}" */
#define PHRASE_RETURN_ADDRESS "\322\217tur\211\321d\217ss)" /* "  (return address)" */
#define PHRASE_RESTS_ON_GUESS "\322\217\206\200\245a \372)" /* "  (rests on a guess)" */
#define PHRASE_REPEATED_FRAME "\373\374\202\350" /* "    frame #{decimal}" */
#define PHRASE_CYCLE_FROM "\373\246cycl\202\276\375 \350" /* "    the cycle from #{decimal}" */
#define PHRASE_CYCLE_TO "\307o \350" /* " to #{decimal}" */
#define PHRASE_REPEATS_ONCE " \217pe\351\2001\307\255e\012" /* " repeats 1 time\n" */
#define PHRASE_REPEATS " \217pe\351\200\003\307\255\256\012" /* " repeats {count} times\n" */
#define PHRASE_OMISSION "\373\374\376\236f\201out\235\003\012" /* "    frames left out: {count}\n" */
#define PHRASE_NAMED_TRAP "\325\001" /* "--- {name}" */
#define PHRASE_FROM_STACK "\203\276\375 \264\343\012" /* ", from stack \"{name}\"\n" */
#define PHRASE_FROM_NO_STACK "\203\276\375 \263\353\211\224\012" /* ", from no known stack\n" */
#define PHRASE_DAMAGED_RETURN "\326 d\273\347\310\217tur\211\321d\217s\200\275" /* "!!! damaged return address 0x{word}" */
#define PHRASE_STEP_FAILED "\326 \206ep \241\345\205\367\275" /* "!!! step failed at 0x{word}" */
#define PHRASE_OTHER_SECURITY_STATE "\325o\216\207 se\377r\277\265\206\351e\203\212\201w\300k\205\012" /* "--- other security state, not walked\n" */
#define PHRASE_COMPAT_CODE "\32532-bi\201\327\250" /* "--- 32-bit code" */
#define PHRASE_UNPRIVILEGED_CODE "\325\221privi\236g\310\327\250" /* "--- unprivileged code" */
#define PHRASE_FOREIGN_PC "\203\212\201w\300k\205\235pc \275" /* ", not walked: pc 0x{word}" */
#define PHRASE_FOREIGN_SP "\203sp \275\012" /* ", sp 0x{word}\n" */
#define PHRASE_END "\301d\235" /* "end: " */
#define PHRASE_CODE_BEGINS " (\257R_" /* " (ERR_" */
#define PHRASE_CODE_ENDS ")\012" /* ")\n" */
#define PHRASE_THE_REPORT "\012\326\330\217p\204t" /* "\n!!! the report" */
#define PHRASE_THE_AGENT "\012\326\244g\301\201\002" /* "\n!!! agent {decimal}" */
#define PHRASE_A_HOOK "\012\326\244\311ook" /* "\n!!! a hook" */
#define PHRASE_FAULTED " \302\205" /* " faulted" */
#define PHRASE_FAULTED_AT " \302\205\367\275" /* " faulted at 0x{word}" */
#define PHRASE_FAULT_CAUSE "\235" /* ": " */
#define PHRASE_STOPPED_BY_EVENT " w\247\206opp\310b\265ev\301\201" /* " was stopped by event " */
#define PHRASE_EVENT "\354ev\301\201" /* "=== event " */
#define PHRASE_CUSTOM_EVENT "\377\206\375\002" /* "custom{decimal}" */
#define PHRASE_PLUS "+" /* "+" */
#define PHRASE_EVENT_NUMBER "\203numb\207 \002" /* ", number {decimal}" */
#define PHRASE_EVENT_CPU "\203CPU \002" /* ", CPU {decimal}" */
#define PHRASE_EVENT_MESSAGE "\235\343" /* ": \"{name}\"" */
#define PHRASE_LABEL "\354\312bel \343\012" /* "=== label \"{name}\"\n" */
#define PHRASE_ORIGIN "\354i\211" /* "=== in " */
#define PHRASE_SMALL_ID " \002" /* " {decimal}" */
#define PHRASE_POINTER_ID " \234\004" /* " 0x{hex}" */
#define PHRASE_TASK "\331\307ask" /* "=== task" */
#define PHRASE_TASK_STACK "\203\264\003" /* ", stack {count}" */
#define PHRASE_TASK_USED "\203us\310\003" /* ", used {count}" */
#define PHRASE_TASK_PEAK "\203peak \003" /* ", peak {count}" */
#define PHRASE_MORE_TASKS "\354m\204\202task\200ar\202\236f\201out\012" /* "=== more tasks are left out\n" */
#define PHRASE_REGISTERS "\373i\211\350:" /* "    in #{decimal}:" */
#define PHRASE_SPACE " " /* " " */
#define PHRASE_REGISTER_VALUE "=\006" /* "={word}" */
#define PHRASE_MEMORY "\373a\201\275:" /* "    at 0x{word}:" */
#define PHRASE_MEMORY_BYTE " \005" /* " {byte}" */
#define PHRASE_MEMORY_SAVED "\354byt\376of mem\204\265sav\205\235\003\012" /* "=== bytes of memory saved: {count}\n" */
#define PHRASE_END_OF_RECORD "\354\301\274of\330sav\310\217c\204d; \312t\207 ev\301ts\235\003\012" /* "=== end of the saved record; later events: {count}\n" */
#define PHRASE_FINDING "\221spool\235" /* "unspool: " */
#define PHRASE_NO_WRITE "\246p\204\201h\247\263wr\277e" /* "the port has no write" */
#define PHRASE_NO_IMAGE "\263\255\347\202\370\250c\312r\205" /* "no image is declared" */
#define PHRASE_NO_STACK "\263\264\370\250c\312r\205" /* "no stack is declared" */
#define PHRASE_THE_IMAGE "\255\347\202\002" /* "image {decimal}" */
#define PHRASE_THE_STACK "\264\002" /* "stack {decimal}" */
#define PHRASE_THE_REGION "\217gi\245\002" /* "region {decimal}" */
#define PHRASE_OVERLAPS " ov\207\312p\200" /* " overlaps " */
#define PHRASE_NO_CODE "\332\263\327\250" /* " has no code" */
#define PHRASE_NO_TABLES "\332\263\221w\215\274t\355s" /* " has no unwind tables" */
#define PHRASE_UNREADABLE_TABLES "\332t\355\200\216a\201can\212\201b\202\217\321" /* " has tables that cannot be read" */
#define PHRASE_TABLES_MISS_CODE "\332t\355\200f\204 \236s\200\216a\211h\300f of \277\200\327\250" /* " has tables for less than half of its code" */
#define PHRASE_STALE_TABLES "\332t\355\200\204 n\273\376\276\375\244\212\216\207 \243\345d" /* " has tables or names from another build" */
#define PHRASE_BAD_RANGE " do\376\212\201\301d\244bov\202\277\200\206art" /* " does not end above its start" */
#define PHRASE_BAD_LINK "\332a l\215k \243\201\263\301try_sp\356\277" /* " has a link but no entry_sp on it" */
#define PHRASE_BAD_LAYOUT "\332a \312you\201wi\216 \263\357\203a s\346\201\216a\201do\376\212\201f\277\203\204\244\211\221\300ign\310size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */
#define PHRASE_MACHINE "c\204tex-m" /* "cortex-m" */
#define PHRASE_INTERRUPT "\215t\253up\201\002" /* "interrupt {decimal}" */
#define PHRASE_FIRST_REASON "\235" /* ": " */
#define PHRASE_NEXT_REASON "; " /* "; " */
#define PHRASE_AT_ADDRESS "\367\275" /* " at 0x{word}" */
#define PHRASE_VECTOR_TABLE "\334\356\217\321\267\330vect\204\307\355" /* "bus error on reading the vector table" */
#define PHRASE_DEBUG_EVENT "b\217akpo\215\201wi\216 \263\250\243gg\207" /* "breakpoint with no debugger" */
#define PHRASE_ESCALATED "\256c\300\351\205" /* "escalated" */
#define PHRASE_STATUS " (CFSR \234\004)" /* " (CFSR 0x{hex})" */

#define CHOICE_OF_FOUND_BY \
    "\036\005\000\322\357 \346\206)\000" /* "  (PC lost)" */ \
    "\036\020\000\322\372\235w\345\274c\300l)\000" /* "  (guess: wild call)" */ \
    "\322\372\235\236af)\000" /* "  (guess: leaf)" */ \
    "\322\372\235\374\202po\215t\207)\000" /* "  (guess: frame pointer)" */ \
    "\322\372\235\264scan)\000" /* "  (guess: stack scan)" */ \
    "\037" /* "" */

#define CHOICE_OF_CROSSING \
    "\036\002\000\325\264sw\277ch\000" /* "--- stack switch" */ \
    "\325\264ov\207f\346w\000" /* "--- stack overflow" */ \
    "\037\325\215t\253upt" /* "--- interrupt" */

#define CHOICE_OF_CLOCK \
    "\036\001\000\203boo\201t\255\202\000" /* ", boot time " */ \
    "\203mo\212tonic\307\255\202\000" /* ", monotonic time " */ \
    "\203\217\300\307\255\202\000" /* ", real time " */ \
    "\037\203\221\353\211t\255\202" /* ", unknown time " */

#define CHOICE_OF_ORIGIN_KIND \
    "\036\001\000task\000" /* "task" */ \
    "IRQ\000" /* "IRQ" */ \
    "soft-IRQ\000" /* "soft-IRQ" */ \
    "\037\221\353n" /* "unknown" */

#define CHOICE_OF_TASK_STATE \
    "\036\001\000\203r\221n\267\000" /* ", running" */ \
    "\203r\221n\355\000" /* ", runnable" */ \
    "\203s\236ep\267\000" /* ", sleeping" */ \
    "\203b\346ck\205\000" /* ", blocked" */ \
    "\203\206opp\205\000" /* ", stopped" */ \
    "\203\250\321\000" /* ", dead" */ \
    "\037\203\221\353n" /* ", unknown" */

#define CHOICE_OF_ENDING \
    "\000" /* "" */ \
    "\036\002\000\326\330\217c\204\274w\247\377\201by\244 \302\012\000" /* "!!! the record was cut by a fault\n" */ \
    "\037\326\330\217c\204\274w\247\377\201to f\277\012" /* "!!! the record was cut to fit\n" */

#define CHOICE_OF_TRACE_CODE \
    "OK\000" /* "OK" */ \
    "\303\223ACHAB\335\000" /* "UNREACHABLE" */ \
    "\314\335NGTH_\270CE\262\262\000" /* "STACK_LENGTH_EXCEEDED" */ \
    "E\315T\360\261\000" /* "EMPTY_STACK" */ \
    "\036\240\017\232L\361\336_T\270T_SECT\362\000" /* "NATIVE_LOOKUP_TEXT_SECTION" */ \
    "\232L\361\336_\314\363L\220_OUT\257_\364P\000" /* "NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP" */ \
    "\232L\361\336_\314\363L\220_\233N\257_\364P\000" /* "NATIVE_LOOKUP_STACK_DELTA_INNER_MAP" */ \
    "\232\270CE\262\262_\363L\220_L\361\336_IT\257\227\226S\000" /* "NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS" */ \
    "\232L\361\336_RANGE\000" /* "NATIVE_LOOKUP_RANGE" */ \
    "\232\314\363L\220_\233VAL\366\000" /* "NATIVE_STACK_DELTA_INVALID" */ \
    "\232\314\363L\220_STOP\000" /* "NATIVE_STACK_DELTA_STOP" */ \
    "\232\357_\223AD\000" /* "NATIVE_PC_READ" */ \
    "\232LR_\303W\233D\233\305MI\271TRACE\000" /* "NATIVE_LR_UNWINDING_MID_TRACE" */ \
    "\232\223A\271K\257NELMOD\213\223GS\000" /* "NATIVE_READ_KERNELMODE_REGS" */ \
    "\232CHAS\213IRQ_\314L\233K\000" /* "NATIVE_CHASE_IRQ_STACK_LINK" */ \
    "\036\254\017\232\337_PI\271PAG\213\364PP\233G\000" /* "NATIVE_NO_PID_PAGE_MAPPING" */ \
    "\232Z\257O_\357\000" /* "NATIVE_ZERO_PC" */ \
    "\232S\364LL_\357\000" /* "NATIVE_SMALL_PC" */ \
    "\232BA\271\303W\233\271\233FO_\233D\270\000" /* "NATIVE_BAD_UNWIND_INFO_INDEX" */ \
    "\036X\033\270P\340\362_\233VAL\366\000" /* "EXPRESSION_INVALID" */ \
    "\270P\340\362_\303S\336P\341T\262\000" /* "EXPRESSION_UNSUPPORTED" */ \
    "\270P\340\362_\261\000" /* "EXPRESSION_STACK" */ \
    "\270P\340\362_DIV\366\213B\360Z\257O\000" /* "EXPRESSION_DIVIDE_BY_ZERO" */ \
    "\270P\340\362_T\304_L\226G\000" /* "EXPRESSION_TOO_LONG" */ \
    "C\272_\303S\336P\341T\262\000" /* "CFI_UNSUPPORTED" */ \
    "C\272_T\304_L\226G\000" /* "CFI_TOO_LONG" */ \
    "MEM\341\360\223AD\000" /* "MEMORY_READ" */ \
    "\303K\337WN_\223GIST\257\000" /* "UNKNOWN_REGISTER" */ \
    "\337_PROG\340\000" /* "NO_PROGRESS" */ \
    "SP_OUTS\366\213\261S\000" /* "SP_OUTSIDE_STACKS" */ \
    "T\304_\364N\360CRO\306\233GS\000" /* "TOO_MANY_CROSSINGS" */ \
    "\314OV\257FLOW\000" /* "STACK_OVERFLOW" */ \
    "\337T_AFT\257_CALL\000" /* "NOT_AFTER_CALL" */ \
    "TRAP_FRAM\213\233CO\315\335TE\000" /* "TRAP_FRAME_INCOMPLETE" */ \
    "\314COP\360END\262\000" /* "STACK_COPY_ENDED" */ \
    "\223TURN_ADD\340_P\225CH\262\000" /* "RETURN_ADDRESS_PATCHED" */ \
    "H\361_FAIL\262\000" /* "HOOK_FAILED" */ \
    "FAULT_\233_\223P\341T\000" /* "FAULT_IN_REPORT" */ \
    "SECURIT\360BO\303DARY\000" /* "SECURITY_BOUNDARY" */ \
    "\036!\034\223C\341\271DA\364G\262\000" /* "RECORD_DAMAGED" */ \
    "\036#\034\223C\341\271CUT\000" /* "RECORD_CUT" */ \
    "\036%\034ST\341\213FAIL\262\000" /* "STORE_FAILED" */ \
    "\037\303K\337WN" /* "UNKNOWN" */

#define CHOICE_OF_CONFIG_CODE \
    "\036\274\033\320\233CO\315\335TE\000" /* "CONFIG_INCOMPLETE" */ \
    "\320BA\271RANGE\000" /* "CONFIG_BAD_RANGE" */ \
    "\320\337_\220B\335S\000" /* "CONFIG_NO_TABLES" */ \
    "\320\220B\335S_MI\306_CO\363\000" /* "CONFIG_TABLES_MISS_CODE" */ \
    "\320OV\257LAP\000" /* "CONFIG_OVERLAP" */ \
    "\320BA\271LAYOUT\000" /* "CONFIG_BAD_LAYOUT" */ \
    "\320BA\271L\233K\000" /* "CONFIG_BAD_LINK" */ \
    "\320\254L\213\220B\335S\000" /* "CONFIG_STALE_TABLES" */ \
    "\037\303K\337WN" /* "UNKNOWN" */

#define CHOICE_OF_VERDICT \
    "\327mp\236te\000" /* "complete" */ \
    "\217\327v\207\205\000" /* "recovered" */ \
    "tr\221c\351\205\000" /* "truncated" */ \
    "cfi-\266\000" /* "cfi-error" */ \
    "fir\206-\374e-\266\000" /* "first-frame-error" */ \
    "\374e-po\215t\207-\266\000" /* "frame-pointer-error" */ \
    "\215-tr\273pol\215e\000" /* "in-trampoline" */ \
    "p\351ch\267-\241\345\205\000" /* "patching-failed" */ \
    "\221expect\205-root\000" /* "unexpected-root" */ \
    "f\204eign-mo\250\000" /* "foreign-mode" */ \
    "\037\221\353n" /* "unknown" */

#define CHOICE_OF_REGISTER \
    "r0\000" /* "r0" */ \
    "r1\000" /* "r1" */ \
    "r2\000" /* "r2" */ \
    "r3\000" /* "r3" */ \
    "r4\000" /* "r4" */ \
    "r5\000" /* "r5" */ \
    "r6\000" /* "r6" */ \
    "r7\000" /* "r7" */ \
    "r8\000" /* "r8" */ \
    "r9\000" /* "r9" */ \
    "r10\000" /* "r10" */ \
    "r11\000" /* "r11" */ \
    "r12\000" /* "r12" */ \
    "sp\000" /* "sp" */ \
    "lr\000" /* "lr" */ \
    "pc\000" /* "pc" */ \
    "xpsr\000" /* "xpsr" */ \
    "psp\000" /* "psp" */ \
    "\037\221\353n" /* "unknown" */

#define CHOICE_OF_EXCEPTION \
    "\302\000" /* "fault" */ \
    "\036\002\000NMI\000" /* "NMI" */ \
    "har\274\302\000" /* "hard fault" */ \
    "mem\204\265man\347em\301\201\302\000" /* "memory management fault" */ \
    "\313\302\000" /* "bus fault" */ \
    "us\347\202\302\000" /* "usage fault" */ \
    "se\377r\202\302\000" /* "secure fault" */ \
    "\037excepti\245\002" /* "exception {decimal}" */

#define CHOICE_OF_CFSR_BIT \
    "fetch f\204bid\250\211b\265\246\315U\000" /* "fetch forbidden by the MPU" */ \
    "\214c\256\200f\204bid\250\211b\265\246\315U\000" /* "access forbidden by the MPU" */ \
    "\036\003\000\315U \252\201\245\221\365\000" /* "MPU fault on unstacking" */ \
    "\315U \252\201\245\365\000" /* "MPU fault on stacking" */ \
    "\315U \252\201\245\312z\265FP \365\000" /* "MPU fault on lazy FP stacking" */ \
    "\036\010\000\334\356fetch\000" /* "bus error on fetch" */ \
    "\334\000" /* "bus error" */ \
    "\255p\217cis\202\334\203so\330\357 \370onl\265near\330cause\000" /* "imprecise bus error, so the PC is only near the cause" */ \
    "\334\356\221\365\000" /* "bus error on unstacking" */ \
    "\334\356\365\000" /* "bus error on stacking" */ \
    "\334\356\312z\265FP \365\000" /* "bus error on lazy FP stacking" */ \
    "\036\020\000\221\250f\215\310\215\206ruction\000" /* "undefined instruction" */ \
    "jump\307o\244\211\321d\217s\200wi\216ou\201\246Thumb b\277\000" /* "jump to an address without the Thumb bit" */ \
    "\215v\300i\274\270C_\223TURN\000" /* "invalid EXC_RETURN" */ \
    "\246FPU \204\244 \327proc\323\204 \370dis\333l\205\000" /* "the FPU or a coprocessor is disabled" */ \
    "\264l\255i\201\217\214h\205\000" /* "stack limit reached" */ \
    "\036\030\000\221\300ign\310\214c\323\000" /* "unaligned access" */ \
    "divisi\245b\265z\207o\000" /* "division by zero" */ \
    "\037" /* "" */

#define KEYWORDS_OF_EVENT \
    "fault\000" /* "fault" */ \
    "assert\000" /* "assert" */ \
    "watchdog\000" /* "watchdog" */ \
    "stack-overflow\000" /* "stack-overflow" */ \
    "out-of-memory\000" /* "out-of-memory" */ \
    "user\000" /* "user" */ \
    "\037unknown" /* "unknown" */

#define KEYWORDS_OF_REQUEST \
    "tasks\000" /* "tasks" */ \
    "stack\000" /* "stack" */ \
    "memory\000" /* "memory" */ \
    "halt\000" /* "halt" */ \
    "\037unknown" /* "unknown" */

#define KEYWORDS_OF_TOKEN \
    "seq\000" /* "seq" */ \
    "event\000" /* "event" */ \
    "cpu\000" /* "cpu" */ \
    "time\000" /* "time" */ \
    "\037unknown" /* "unknown" */

#define KEYWORDS_OF_OPTION \
    "events\000" /* "events" */ \
    "filter\000" /* "filter" */ \
    "range\000" /* "range" */ \
    "priority\000" /* "priority" */ \
    "label\000" /* "label" */ \
    "request\000" /* "request" */ \
    "sink\000" /* "sink" */ \
    "failover\000" /* "failover" */ \
    "\037unknown" /* "unknown" */

#endif
