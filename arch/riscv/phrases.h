/* Generated from spec/*.toml and arch/riscv/arch.toml by scripts/generate. */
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
    "s t re, e d   E_0x: nost" \
    "TAATRE\210\006\215IONorleenN\220\225V\226\207" \
    "unacerinIN--!!al==e\205a\200fr" \
    "thERS\214ED\231kfait \217\246C\254K\213\250 a" \
    "esonEXD_SSFIamed\212 im\256 om" \
    " h\251u\275l\276tUNOOG_ tatdeof\255_" \
    "\216\264C\221\311\265\312\302adag\206(\243\273\235-\320 \236!\224\201" \
    "\240=ab\274\242LEUPDENOOR\042\001\334\042**lo" \
    "a\201\315\204#\002d\202\343s\244\204k\212\346w\347n\324 \232rch" \
    "\301KI\221MA\262PilIDovby\344sgu\365\260\366s" \
    "\206\206\243\266\303\271e\200\322 r\252\212\201o\305"

#define PHRASE_NEWLINE "\012" /* "\n" */
#define PHRASE_DECIMAL "\002" /* "{decimal}" */
#define PHRASE_NAME "\001" /* "{name}" */
#define PHRASE_QUOTED " \335" /* " \"{name}\"" */
#define PHRASE_UNNAMED "\230n\266\267" /* "unnamed" */
#define PHRASE_CAUSE "\336* " /* "*** " */
#define PHRASE_NO_CAUSE "\336* b\250tr\231e" /* "*** backtrace" */
#define PHRASE_BUILD "\203bu\360\205" /* ", build " */
#define PHRASE_BUILD_BYTE "\005" /* "{byte}" */
#define PHRASE_NO_BUILD "\203\270bu\360\205\361" /* ", no build ID" */
#define PHRASE_LOADED_AT "\203\337\314\241\340\217" /* ", loaded at 0x{word}" */
#define PHRASE_BIAS "\203bi\242\217" /* ", bias 0x{word}" */
#define PHRASE_IMAGE_NAME "\203\271\341\335" /* ", image \"{name}\"" */
#define PHRASE_OVERFLOW "\336* \272\362\232f\337w\211\272\335" /* "*** stack overflow: stack \"{name}\"" */
#define PHRASE_SHORT_BY " i\200sh\222\201\363\257\201\223as\201\003 \363t\260\012" /* " is short by at least {count} bytes\n" */
#define PHRASE_FRAME_DIGIT "\342\206\210" /* "#{decimal}  0x" */
#define PHRASE_FRAME_DIGITS "\342 \210" /* "#{decimal} 0x" */
#define PHRASE_WORD "\006" /* "{word}" */
#define PHRASE_FUNCTION "\206\001" /* "  {name}" */
#define PHRASE_FUNCTION_OFFSET "+\210\004" /* "+0x{hex}" */
#define PHRASE_RETURN_ADDRESS "\316\202turn\257d\364)" /* "  (return address)" */
#define PHRASE_RESTS_ON_GUESS "\316\202\213\200\261\257 \367)" /* "  (rests on a guess)" */
#define PHRASE_REPEATED_FRAME "\370\371\204\342" /* "    frame #{decimal}" */
#define PHRASE_CYCLE_FROM "\370\345cycl\204\317 \342" /* "    the cycle from #{decimal}" */
#define PHRASE_CYCLE_TO "\303o \342" /* " to #{decimal}" */
#define PHRASE_REPEATS_ONCE " \202pe\304\2001\372e\012" /* " repeats 1 time\n" */
#define PHRASE_REPEATS " \202pe\304\200\003\372\260\012" /* " repeats {count} times\n" */
#define PHRASE_OMISSION "\370\371\373\223f\201out\211\003\012" /* "    frames left out: {count}\n" */
#define PHRASE_NAMED_TRAP "\321\001" /* "--- {name}" */
#define PHRASE_FROM_STACK "\203\317 \272\335\012" /* ", from stack \"{name}\"\n" */
#define PHRASE_FROM_NO_STACK "\203\317 \270\350 \256\012" /* ", from no known stack\n" */
#define PHRASE_DAMAGED_RETURN "\374d\266\315\241\202turn\257d\344\200\217" /* "!!! damaged return address 0x{word}" */
#define PHRASE_STEP_FAILED "\374\213ep \251i\223\205\340\217" /* "!!! step failed at 0x{word}" */
#define PHRASE_OTHER_SECURITY_STATE "\321o\244\232 secu\375y \213\304e\203\376w\237k\267\012" /* "--- other security state, not walked\n" */
#define PHRASE_COMPAT_CODE "\32132-bi\201c\377" /* "--- 32-bit code" */
#define PHRASE_UNPRIVILEGED_CODE "\321\230privi\223g\241c\377" /* "--- unprivileged code" */
#define PHRASE_FOREIGN_PC "\203\376w\237k\267\211pc\253" /* ", not walked: pc 0x{word}" */
#define PHRASE_FOREIGN_SP "\203sp\253\012" /* ", sp 0x{word}\n" */
#define PHRASE_END "\224d\211" /* "end: " */
#define PHRASE_CODE_BEGINS " (\245R_" /* " (ERR_" */
#define PHRASE_CODE_ENDS ")\012" /* ")\n" */
#define PHRASE_THE_REPORT "\012\374\345\202p\222t" /* "\n!!! the report" */
#define PHRASE_THE_AGENT "\012\322\257g\323\002" /* "\n!!! agent {decimal}" */
#define PHRASE_A_HOOK "\012\322\257\274ook" /* "\n!!! a hook" */
#define PHRASE_FAULTED " \277\267" /* " faulted" */
#define PHRASE_FAULTED_AT " \277\241\340\217" /* " faulted at 0x{word}" */
#define PHRASE_FAULT_CAUSE "\211" /* ": " */
#define PHRASE_STOPPED_BY_EVENT " w\242\213opp\241\363 ev\323" /* " was stopped by event " */
#define PHRASE_EVENT "\351ev\323" /* "=== event " */
#define PHRASE_CUSTOM_EVENT "cu\213\273\002" /* "custom{decimal}" */
#define PHRASE_PLUS "+" /* "+" */
#define PHRASE_EVENT_NUMBER "\203numb\232 \002" /* ", number {decimal}" */
#define PHRASE_EVENT_CPU "\203CPU \002" /* ", CPU {decimal}" */
#define PHRASE_EVENT_MESSAGE "\211\335" /* ": \"{name}\"" */
#define PHRASE_LABEL "\351l\325el \335\012" /* "=== label \"{name}\"\n" */
#define PHRASE_ORIGIN "\351\233 " /* "=== in " */
#define PHRASE_SMALL_ID " \002" /* " {decimal}" */
#define PHRASE_POINTER_ID " \210\004" /* " 0x{hex}" */
#define PHRASE_TASK "\324\303ask" /* "=== task" */
#define PHRASE_TASK_STACK "\203\272\003" /* ", stack {count}" */
#define PHRASE_TASK_USED "\203us\241\003" /* ", used {count}" */
#define PHRASE_TASK_PEAK "\203peak \003" /* ", peak {count}" */
#define PHRASE_MORE_TASKS "\351mo\202\303ask\200a\202 \223f\201out\012" /* "=== more tasks are left out\n" */
#define PHRASE_REGISTERS "\370\233 \342:" /* "    in #{decimal}:" */
#define PHRASE_SPACE " " /* " " */
#define PHRASE_REGISTER_VALUE "=\006" /* "={word}" */
#define PHRASE_MEMORY "\370\340\217:" /* "    at 0x{word}:" */
#define PHRASE_MEMORY_BYTE " \005" /* " {byte}" */
#define PHRASE_MEMORY_SAVED "\351\363t\373\306 mem\222y sav\267\211\003\012" /* "=== bytes of memory saved: {count}\n" */
#define PHRASE_END_OF_RECORD "\351\224\205\306 \345sav\241\202c\222d; l\304\232 ev\224ts\211\003\012" /* "=== end of the saved record; later events: {count}\n" */
#define PHRASE_FINDING "\230spool\211" /* "unspool: " */
#define PHRASE_NO_WRITE "\345p\222\201h\242\270w\375e" /* "the port has no write" */
#define PHRASE_NO_IMAGE "\270\271\341i\200\305cla\202d" /* "no image is declared" */
#define PHRASE_NO_STACK "\270\272i\200\305cla\202d" /* "no stack is declared" */
#define PHRASE_THE_IMAGE "\271\341\002" /* "image {decimal}" */
#define PHRASE_THE_STACK "\272\002" /* "stack {decimal}" */
#define PHRASE_THE_REGION "\202gi\261 \002" /* "region {decimal}" */
#define PHRASE_OVERLAPS " \362\232lap\200" /* " overlaps " */
#define PHRASE_NO_CODE "\326\270c\377" /* " has no code" */
#define PHRASE_NO_TABLES "\326\270\230w\233\205t\325\223s" /* " has no unwind tables" */
#define PHRASE_UNREADABLE_TABLES "\326t\325\223\200\244\340can\376b\204\202\314" /* " has tables that cannot be read" */
#define PHRASE_TABLES_MISS_CODE "\326t\325\223\200f\222 \223s\200\244an\274\237f \306 \252\200c\377" /* " has tables for less than half of its code" */
#define PHRASE_STALE_TABLES "\326t\325\223\200\222 n\266\373\317\257\212\244\232 bu\360d" /* " has tables or names from another build" */
#define PHRASE_BAD_RANGE " do\373\376\224\205\325\362\204\252\200\213art" /* " does not end above its start" */
#define PHRASE_BAD_LINK "\326a l\233k bu\201\270\224try_sp \261 \252" /* " has a link but no entry_sp on it" */
#define PHRASE_BAD_LAYOUT "\326a layou\201wi\244 \270PC\203a s\337\201\244\340do\373\376f\252\203\222\257n \230\237ign\241size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */
#define PHRASE_MACHINE "riscv\002" /* "riscv{decimal}" */
#define PHRASE_INTERRUPT "\233t\352up\201\002" /* "interrupt {decimal}" */
#define PHRASE_INSTRUCTION "\211\210\004" /* ": 0x{hex}" */
#define PHRASE_UNREPORTED " \222\257n \230\202p\222t\241\314\364" /* " or an unreported address" */
#define PHRASE_CAUSE_REGISTER " (caus\204\210\004)" /* " (cause 0x{hex})" */

#define CHOICE_OF_FOUND_BY \
    "\036\005\000\316PC \337\213)\000" /* "  (PC lost)" */ \
    "\036\020\000\316\367\211w\360\205c\237l)\000" /* "  (guess: wild call)" */ \
    "\316\367\211\223af)\000" /* "  (guess: leaf)" */ \
    "\316\367\211\371\204po\233t\232)\000" /* "  (guess: frame pointer)" */ \
    "\316\367\211\272scan)\000" /* "  (guess: stack scan)" */ \
    "\037" /* "" */

#define CHOICE_OF_CROSSING \
    "\036\002\000\321\272sw\252\353\000" /* "--- stack switch" */ \
    "\321\272\362\232f\337w\000" /* "--- stack overflow" */ \
    "\037\321\233t\352upt" /* "--- interrupt" */

#define CHOICE_OF_CLOCK \
    "\036\001\000\203boo\201t\271\204\000" /* ", boot time " */ \
    "\203mo\212t\261ic\372\204\000" /* ", monotonic time " */ \
    "\203\202\237\372\204\000" /* ", real time " */ \
    "\037\203\230\350\372\204" /* ", unknown time " */

#define CHOICE_OF_ORIGIN_KIND \
    "\036\001\000task\000" /* "task" */ \
    "IRQ\000" /* "IRQ" */ \
    "s\306t-IRQ\000" /* "soft-IRQ" */ \
    "\037\230\350" /* "unknown" */

#define CHOICE_OF_TASK_STATE \
    "\036\001\000\203r\230n\233g\000" /* ", running" */ \
    "\203r\230n\325\223\000" /* ", runnable" */ \
    "\203s\223ep\233g\000" /* ", sleeping" */ \
    "\203b\337ck\267\000" /* ", blocked" */ \
    "\203\213opp\267\000" /* ", stopped" */ \
    "\203\305\314\000" /* ", dead" */ \
    "\037\203\230\350" /* ", unknown" */

#define CHOICE_OF_ENDING \
    "\000" /* "" */ \
    "\036\002\000\374\345\202c\222\205w\242cu\201\363\257 \277\012\000" /* "!!! the record was cut by a fault\n" */ \
    "\037\374\345\202c\222\205w\242cu\201to f\252\012" /* "!!! the record was cut to fit\n" */

#define CHOICE_OF_TRACE_CODE \
    "OK\000" /* "OK" */ \
    "\300\216ACHAB\327\000" /* "UNREACHABLE" */ \
    "\307\327NGTH_\262CE\247\247\000" /* "STACK_LENGTH_EXCEEDED" */ \
    "EMPTY_\255\000" /* "EMPTY_STACK" */ \
    "\036\240\017\227L\354\330_T\262T_SECT\355\000" /* "NATIVE_LOOKUP_TEXT_SECTION" */ \
    "\227L\354\330_\307\331L\214_OUT\245_\356P\000" /* "NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP" */ \
    "\227L\354\330_\307\331L\214_\234N\245_\356P\000" /* "NATIVE_LOOKUP_STACK_DELTA_INNER_MAP" */ \
    "\227\262CE\247\247_\331L\214_L\354\330_IT\245\220\221S\000" /* "NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS" */ \
    "\227L\354\330_RANGE\000" /* "NATIVE_LOOKUP_RANGE" */ \
    "\227\307\331L\214_\234VAL\361\000" /* "NATIVE_STACK_DELTA_INVALID" */ \
    "\227\307\331L\214_STOP\000" /* "NATIVE_STACK_DELTA_STOP" */ \
    "\227PC_\216AD\000" /* "NATIVE_PC_READ" */ \
    "\227LR_\300W\234D\234\302MI\263TRACE\000" /* "NATIVE_LR_UNWINDING_MID_TRACE" */ \
    "\227\216A\263K\245NELMOD\207\216GS\000" /* "NATIVE_READ_KERNELMODE_REGS" */ \
    "\227CHAS\207IRQ_\307L\234K\000" /* "NATIVE_CHASE_IRQ_STACK_LINK" */ \
    "\227\300\357ECT\247_K\245NEL_ADD\310\000" /* "NATIVE_UNEXPECTED_KERNEL_ADDRESS" */ \
    "\227\332_PI\263PAG\207\356PP\234G\000" /* "NATIVE_NO_PID_PAGE_MAPPING" */ \
    "\227Z\245O_PC\000" /* "NATIVE_ZERO_PC" */ \
    "\227S\356LL_PC\000" /* "NATIVE_SMALL_PC" */ \
    "\227BA\263\300W\234\263\234FO_\234D\262\000" /* "NATIVE_BAD_UNWIND_INFO_INDEX" */ \
    "\036X\033\357\310\355_\234VAL\361\000" /* "EXPRESSION_INVALID" */ \
    "\357\310\355_\300S\330P\333T\247\000" /* "EXPRESSION_UNSUPPORTED" */ \
    "\357\310\355_\255\000" /* "EXPRESSION_STACK" */ \
    "\357\310\355_DIV\361\207BY_Z\245O\000" /* "EXPRESSION_DIVIDE_BY_ZERO" */ \
    "\357\310\355_T\301_L\221G\000" /* "EXPRESSION_TOO_LONG" */ \
    "C\265_\300S\330P\333T\247\000" /* "CFI_UNSUPPORTED" */ \
    "C\265_T\301_L\221G\000" /* "CFI_TOO_LONG" */ \
    "MEM\333Y_\216AD\000" /* "MEMORY_READ" */ \
    "\300K\332WN_\216GIST\245\000" /* "UNKNOWN_REGISTER" */ \
    "\332_PROG\310\000" /* "NO_PROGRESS" */ \
    "SP_OUTS\361\207\255S\000" /* "SP_OUTSIDE_STACKS" */ \
    "T\301_\356NY_CRO\264\234GS\000" /* "TOO_MANY_CROSSINGS" */ \
    "\307OV\245FLOW\000" /* "STACK_OVERFLOW" */ \
    "\332T_AFT\245_CALL\000" /* "NOT_AFTER_CALL" */ \
    "TRAP_FRAM\207\234COMP\327TE\000" /* "TRAP_FRAME_INCOMPLETE" */ \
    "\307COPY_END\247\000" /* "STACK_COPY_ENDED" */ \
    "\216TURN_ADD\310_P\215CH\247\000" /* "RETURN_ADDRESS_PATCHED" */ \
    "H\354_FAIL\247\000" /* "HOOK_FAILED" */ \
    "FAULT_\234_\216P\333T\000" /* "FAULT_IN_REPORT" */ \
    "\036l\033COMP\215_MO\331\000" /* "COMPAT_MODE" */ \
    "\036!\034\216C\333\263DA\356G\247\000" /* "RECORD_DAMAGED" */ \
    "\036#\034\216C\333\263CUT\000" /* "RECORD_CUT" */ \
    "\036%\034ST\333\207FAIL\247\000" /* "STORE_FAILED" */ \
    "\037\300K\332WN" /* "UNKNOWN" */

#define CHOICE_OF_CONFIG_CODE \
    "\036\274\033\313\234COMP\327TE\000" /* "CONFIG_INCOMPLETE" */ \
    "\313BA\263RANGE\000" /* "CONFIG_BAD_RANGE" */ \
    "\313\332_\214B\327S\000" /* "CONFIG_NO_TABLES" */ \
    "\313\214B\327S_MI\264_CO\331\000" /* "CONFIG_TABLES_MISS_CODE" */ \
    "\313OV\245LAP\000" /* "CONFIG_OVERLAP" */ \
    "\313BA\263LAYOUT\000" /* "CONFIG_BAD_LAYOUT" */ \
    "\313BA\263L\234K\000" /* "CONFIG_BAD_LINK" */ \
    "\313\246L\207\214B\327S\000" /* "CONFIG_STALE_TABLES" */ \
    "\037\300K\332WN" /* "UNKNOWN" */

#define CHOICE_OF_VERDICT \
    "c\273p\223te\000" /* "complete" */ \
    "\202c\362e\202d\000" /* "recovered" */ \
    "tr\230c\304\267\000" /* "truncated" */ \
    "cfi-\352\222\000" /* "cfi-error" */ \
    "fir\213-\371e-\352\222\000" /* "first-frame-error" */ \
    "\371e-po\233t\232-\352\222\000" /* "frame-pointer-error" */ \
    "\233-tr\266pol\233e\000" /* "in-trampoline" */ \
    "p\304\353\233g-\251i\223d\000" /* "patching-failed" */ \
    "\230expect\267-root\000" /* "unexpected-root" */ \
    "fo\202ign-m\377\000" /* "foreign-mode" */ \
    "\037\230\350" /* "unknown" */

#define CHOICE_OF_REGISTER \
    "\036\001\000ra\000" /* "ra" */ \
    "sp\000" /* "sp" */ \
    "gp\000" /* "gp" */ \
    "tp\000" /* "tp" */ \
    "t0\000" /* "t0" */ \
    "t1\000" /* "t1" */ \
    "t2\000" /* "t2" */ \
    "s0\000" /* "s0" */ \
    "s1\000" /* "s1" */ \
    "a0\000" /* "a0" */ \
    "a1\000" /* "a1" */ \
    "a2\000" /* "a2" */ \
    "a3\000" /* "a3" */ \
    "a4\000" /* "a4" */ \
    "a5\000" /* "a5" */ \
    "a6\000" /* "a6" */ \
    "a7\000" /* "a7" */ \
    "s2\000" /* "s2" */ \
    "s3\000" /* "s3" */ \
    "s4\000" /* "s4" */ \
    "s5\000" /* "s5" */ \
    "s6\000" /* "s6" */ \
    "s7\000" /* "s7" */ \
    "s8\000" /* "s8" */ \
    "s9\000" /* "s9" */ \
    "s10\000" /* "s10" */ \
    "s11\000" /* "s11" */ \
    "t3\000" /* "t3" */ \
    "t4\000" /* "t4" */ \
    "t5\000" /* "t5" */ \
    "t6\000" /* "t6" */ \
    "pc\000" /* "pc" */ \
    "m\213\304us\000" /* "mstatus" */ \
    "s\213\304us\000" /* "sstatus" */ \
    "\037\230\350" /* "unknown" */

#define CHOICE_OF_EXCEPTION \
    "mis\237ign\241\314\364\000" /* "misaligned address" */ \
    "\231c\260\200\277\000" /* "access fault" */ \
    "\360\223g\237 \233\213ructi\261\000" /* "illegal instruction" */ \
    "b\202akpo\233t\000" /* "breakpoint" */ \
    "mis\237ign\241\314\364\000" /* "misaligned address" */ \
    "\231c\260\200\277\000" /* "access fault" */ \
    "mis\237ign\241\314\364\000" /* "misaligned address" */ \
    "\231c\260\200\277\000" /* "access fault" */ \
    "\224vir\261m\323c\237l\000" /* "environment call" */ \
    "\224vir\261m\323c\237l\000" /* "environment call" */ \
    "\224vir\261m\323c\237l\000" /* "environment call" */ \
    "\224vir\261m\323c\237l\000" /* "environment call" */ \
    "p\341\277\000" /* "page fault" */ \
    "p\341\277\000" /* "page fault" */ \
    "\036\017\000p\341\277\000" /* "page fault" */ \
    "\036\022\000s\306twa\202 \353eck\000" /* "software check" */ \
    "hardwa\202 \352\222\000" /* "hardware error" */ \
    "\037excepti\261" /* "exception" */

#define CHOICE_OF_ACCESS \
    "\211fet\353 \317\253\000" /* ": fetch from 0x{word}" */ \
    "\211fet\353 \317\253\000" /* ": fetch from 0x{word}" */ \
    "\036\004\000\211\202a\205\306\253\000" /* ": read of 0x{word}" */ \
    "\211\202a\205\306\253\000" /* ": read of 0x{word}" */ \
    "\211w\375\204to\253\000" /* ": write to 0x{word}" */ \
    "\211w\375\204to\253\000" /* ": write to 0x{word}" */ \
    "\036\014\000\211fet\353 \317\253\000" /* ": fetch from 0x{word}" */ \
    "\211\202a\205\306\253\000" /* ": read of 0x{word}" */ \
    "\036\017\000\211w\375\204to\253\000" /* ": write to 0x{word}" */ \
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
