/* Generated from spec/*.toml and arch/x86_64/arch.toml by scripts/generate. */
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
    "t s , e edno  E_erinrest" \
    "TAATorRE0x: \215IONN\222\224V\225\207un" \
    "ck--!!en== a\213alethtiIN\220\006" \
    "a\201ERS\214EDd \236\230on\246C\253KSSfrfa" \
    "italdeEXFIam\205 lo\251  hOOAD" \
    "\205\200co\257u\276l\277tab\210rUN\254_\217\255C\223\306\264" \
    "\307G\310_ bes\206(at\231-\316 \232!\234=po\271\244" \
    "LEUPDENOCO\042\001\331\042**ceilIDag" \
    "#\002\240\203om\241mk\205\344w\345n\233\200\321 \211tch\272K" \
    "I\223MA_\242\263P_Pexr1\241\252trovf\267i\201" \
    "as\212sgu\372\313\373s\206\206\256\265\256\342"

#define PHRASE_NEWLINE "\012" /* "\n" */
#define PHRASE_DECIMAL "\002" /* "{decimal}" */
#define PHRASE_NAME "\001" /* "{name}" */
#define PHRASE_QUOTED " \332" /* " \"{name}\"" */
#define PHRASE_UNNAMED "\227n\265\204" /* "unnamed" */
#define PHRASE_CAUSE "\333* " /* "*** " */
#define PHRASE_NO_CAUSE "\333*\312a\230\364a\334" /* "*** backtrace" */
#define PHRASE_BUILD "\202bu\335\250" /* ", build " */
#define PHRASE_BUILD_BYTE "\005" /* "{byte}" */
#define PHRASE_NO_BUILD "\202\266bu\335\250\336" /* ", no build ID" */
#define PHRASE_LOADED_AT "\202\267ad\204\235\200\243" /* ", loaded at 0x{word}" */
#define PHRASE_BIAS "\202bi\244\243" /* ", bias 0x{word}" */
#define PHRASE_IMAGE_NAME "\202im\337\203\332" /* ", image \"{name}\"" */
#define PHRASE_OVERFLOW "\333* \270\365\210\366w\221\270\332" /* "*** stack overflow: stack \"{name}\"" */
#define PHRASE_SHORT_BY " \367sh\216\200by\235\200\237\370\200\003\312yt\313\012" /* " is short by at least {count} bytes\n" */
#define PHRASE_FRAME_DIGIT "\340\206\220" /* "#{decimal}  0x" */
#define PHRASE_FRAME_DIGITS "\340 \220" /* "#{decimal} 0x" */
#define PHRASE_WORD "\006" /* "{word}" */
#define PHRASE_FUNCTION "\206\001" /* "  {name}" */
#define PHRASE_FUNCTION_OFFSET "+\220\004" /* "+0x{hex}" */
#define PHRASE_RETURN_ADDRESS "\314\212turn\235dd\371s)" /* "  (return address)" */
#define PHRASE_RESTS_ON_GUESS "\314\212\213\201\252\235 \374)" /* "  (rests on a guess)" */
#define PHRASE_REPEATED_FRAME "\375\376\203\340" /* "    frame #{decimal}" */
#define PHRASE_CYCLE_FROM "\375\341cycl\203\377 \340" /* "    the cycle from #{decimal}" */
#define PHRASE_CYCLE_TO " to \340" /* " to #{decimal}" */
#define PHRASE_REPEATS_ONCE " \212pe\315\2011 \343e\012" /* " repeats 1 time\n" */
#define PHRASE_REPEATS " \212pe\315\201\003 \343\313\012" /* " repeats {count} times\n" */
#define PHRASE_OMISSION "\375\376e\201\237f\200out\221\003\012" /* "    frames left out: {count}\n" */
#define PHRASE_NAMED_TRAP "\317\001" /* "--- {name}" */
#define PHRASE_FROM_STACK "\202\377 \270\332\012" /* ", from stack \"{name}\"\n" */
#define PHRASE_FROM_NO_STACK "\202\377 \266\346 \251\012" /* ", from no known stack\n" */
#define PHRASE_DAMAGED_RETURN "\320 d\265\337\204 \212turn\235dd\371\201\243" /* "!!! damaged return address 0x{word}" */
#define PHRASE_STEP_FAILED "\320 \213ep \257\335\204\235\200\243" /* "!!! step failed at 0x{word}" */
#define PHRASE_OTHER_SECURITY_STATE "\317o\240\210 secur\260y \236te\202\274w\261k\204\012" /* "--- other security state, not walked\n" */
#define PHRASE_COMPAT_CODE "\31732-bi\200\275\262" /* "--- 32-bit code" */
#define PHRASE_UNPRIVILEGED_CODE "\317\227privi\237g\204 \275\262" /* "--- unprivileged code" */
#define PHRASE_FOREIGN_PC "\202\274w\261k\204\221pc \243" /* ", not walked: pc 0x{word}" */
#define PHRASE_FOREIGN_SP "\202sp \243\012" /* ", sp 0x{word}\n" */
#define PHRASE_END "\233d\221" /* "end: " */
#define PHRASE_CODE_BEGINS " (\245R_" /* " (ERR_" */
#define PHRASE_CODE_ENDS ")\012" /* ")\n" */
#define PHRASE_THE_REPORT "\012\320 \341\212p\216t" /* "\n!!! the report" */
#define PHRASE_THE_AGENT "\012\320\235g\347\002" /* "\n!!! agent {decimal}" */
#define PHRASE_A_HOOK "\012\320\235\271ook" /* "\n!!! a hook" */
#define PHRASE_FAULTED " \300\204" /* " faulted" */
#define PHRASE_FAULTED_AT " \300\204\235\200\243" /* " faulted at 0x{word}" */
#define PHRASE_FAULT_CAUSE "\221" /* ": " */
#define PHRASE_STOPPED_BY_EVENT " w\244\213opp\204\312y ev\347" /* " was stopped by event " */
#define PHRASE_EVENT "\350ev\347" /* "=== event " */
#define PHRASE_CUSTOM_EVENT "cu\213\342\002" /* "custom{decimal}" */
#define PHRASE_PLUS "+" /* "+" */
#define PHRASE_EVENT_NUMBER "\202numb\210 \002" /* ", number {decimal}" */
#define PHRASE_EVENT_CPU "\202CPU \002" /* ", CPU {decimal}" */
#define PHRASE_EVENT_MESSAGE "\221\332" /* ": \"{name}\"" */
#define PHRASE_LABEL "\350l\301el \332\012" /* "=== label \"{name}\"\n" */
#define PHRASE_ORIGIN "\350\211 " /* "=== in " */
#define PHRASE_SMALL_ID " \002" /* " {decimal}" */
#define PHRASE_POINTER_ID " \220\004" /* " 0x{hex}" */
#define PHRASE_TASK "\350t\370k" /* "=== task" */
#define PHRASE_TASK_STACK "\202\270\003" /* ", stack {count}" */
#define PHRASE_TASK_USED "\202us\204 \003" /* ", used {count}" */
#define PHRASE_TASK_PEAK "\202peak \003" /* ", peak {count}" */
#define PHRASE_MORE_TASKS "\350m\216\203t\370k\201ar\203\237f\200out\012" /* "=== more tasks are left out\n" */
#define PHRASE_REGISTERS "\375\211 \340:" /* "    in #{decimal}:" */
#define PHRASE_SPACE " " /* " " */
#define PHRASE_REGISTER_VALUE "=\006" /* "={word}" */
#define PHRASE_MEMORY "\375a\200\243:" /* "    at 0x{word}:" */
#define PHRASE_MEMORY_BYTE " \005" /* " {byte}" */
#define PHRASE_MEMORY_SAVED "\321\312yte\201of mem\216y sav\204\221\003\012" /* "=== bytes of memory saved: {count}\n" */
#define PHRASE_END_OF_RECORD "\350\233\250of \341sav\204 \212c\216d; l\315\210 ev\233ts\221\003\012" /* "=== end of the saved record; later events: {count}\n" */
#define PHRASE_FINDING "\227s\322ol\221" /* "unspool: " */
#define PHRASE_NO_WRITE "\341p\216\200h\244\266wr\260e" /* "the port has no write" */
#define PHRASE_NO_IMAGE "\266im\337\203\367\262clar\204" /* "no image is declared" */
#define PHRASE_NO_STACK "\266\270\367\262clar\204" /* "no stack is declared" */
#define PHRASE_THE_IMAGE "im\337\203\002" /* "image {decimal}" */
#define PHRASE_THE_STACK "\270\002" /* "stack {decimal}" */
#define PHRASE_THE_REGION "\212gi\252 \002" /* "region {decimal}" */
#define PHRASE_OVERLAPS " \365\210lap\201" /* " overlaps " */
#define PHRASE_NO_CODE "\323\266\275\262" /* " has no code" */
#define PHRASE_NO_TABLES "\323\266\227w\211\250t\301\237s" /* " has no unwind tables" */
#define PHRASE_UNREADABLE_TABLES "\323t\301\237\201\240a\200can\274b\203\212ad" /* " has tables that cannot be read" */
#define PHRASE_TABLES_MISS_CODE "\323t\301\237\201f\216 \237s\201\240an\271\261f of \260\201\275\262" /* " has tables for less than half of its code" */
#define PHRASE_STALE_TABLES "\323t\301\237\201\216 n\265e\201\377\235\205\240\210\312u\335d" /* " has tables or names from another build" */
#define PHRASE_BAD_RANGE " doe\201\274\233d\235b\365\203\260\201\236rt" /* " does not end above its start" */
#define PHRASE_BAD_LINK "\323a l\211k\312u\200\266\233\364y_sp \252 \260" /* " has a link but no entry_sp on it" */
#define PHRASE_BAD_LAYOUT "\323a layou\200wi\240 \266PC\202a s\267\200\240a\200doe\201\274f\260\202\216\235n \227\261ign\204 size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */
#define PHRASE_MACHINE "x86_64" /* "x86_64" */
#define PHRASE_INTERRUPT "\351\302upt" /* "interrupt" */
#define PHRASE_READ_OF "\221\212a\250of \243" /* ": read of 0x{word}" */
#define PHRASE_WRITE_TO "\221wr\260\203to \243" /* ": write to 0x{word}" */
#define PHRASE_FETCH_FROM "\221fet\352 \377 \243" /* ": fetch from 0x{word}" */
#define PHRASE_CR2_IS "\221CR2 \367\243" /* ": CR2 is 0x{word}" */
#define PHRASE_DETAILS " (" /* " (" */
#define PHRASE_RESERVED_BIT "\371\210v\204\312i\200set\202" /* "reserved bit set, " */
#define PHRASE_NOT_PERMITTED "\274p\210m\260t\204\202" /* "not permitted, " */
#define PHRASE_NOT_PRESENT "\274p\371\233t\202" /* "not present, " */
#define PHRASE_VECTOR "vect\216 \002" /* "vector {decimal}" */
#define PHRASE_ERROR_CODE "\202\302\216 \275d\203\220\004" /* ", error code 0x{hex}" */
#define PHRASE_DETAILS_END ")" /* ")" */

#define CHOICE_OF_FOUND_BY \
    "\036\005\000\314PC \267\213)\000" /* "  (PC lost)" */ \
    "\036\020\000\314\374\221w\335\250c\261l)\000" /* "  (guess: wild call)" */ \
    "\314\374\221\237af)\000" /* "  (guess: leaf)" */ \
    "\314\374\221\376\203\322\351\210)\000" /* "  (guess: frame pointer)" */ \
    "\314\374\221\270scan)\000" /* "  (guess: stack scan)" */ \
    "\037" /* "" */

#define CHOICE_OF_CROSSING \
    "\036\002\000\317\270sw\260\352\000" /* "--- stack switch" */ \
    "\317\270\365\210\366w\000" /* "--- stack overflow" */ \
    "\037\317\351\302upt" /* "--- interrupt" */

#define CHOICE_OF_CLOCK \
    "\036\001\000\202boo\200\343\203\000" /* ", boot time " */ \
    "\202mo\205t\252ic \343\203\000" /* ", monotonic time " */ \
    "\202\212\261 \343\203\000" /* ", real time " */ \
    "\037\202\227\346 \343\203" /* ", unknown time " */

#define CHOICE_OF_ORIGIN_KIND \
    "\036\001\000t\370k\000" /* "task" */ \
    "IRQ\000" /* "IRQ" */ \
    "soft-IRQ\000" /* "soft-IRQ" */ \
    "\037\227\346" /* "unknown" */

#define CHOICE_OF_TASK_STATE \
    "\036\001\000\202r\227n\211g\000" /* ", running" */ \
    "\202r\227n\301\237\000" /* ", runnable" */ \
    "\202s\237ep\211g\000" /* ", sleeping" */ \
    "\202b\267\230\204\000" /* ", blocked" */ \
    "\202\213opp\204\000" /* ", stopped" */ \
    "\202\262ad\000" /* ", dead" */ \
    "\037\202\227\346" /* ", unknown" */

#define CHOICE_OF_ENDING \
    "\000" /* "" */ \
    "\036\002\000\320 \341\212c\216\250w\244cu\200by\235 \300\012\000" /* "!!! the record was cut by a fault\n" */ \
    "\037\320 \341\212c\216\250w\244cu\200to f\260\012" /* "!!! the record was cut to fit\n" */

#define CHOICE_OF_TRACE_CODE \
    "OK\000" /* "OK" */ \
    "\303\217ACHAB\324\000" /* "UNREACHABLE" */ \
    "\304\324NGTH_\263CE\247\247\000" /* "STACK_LENGTH_EXCEEDED" */ \
    "EMPTY_\254\000" /* "EMPTY_STACK" */ \
    "\036\240\017\226L\353\325_T\263T_SECT\354\000" /* "NATIVE_LOOKUP_TEXT_SECTION" */ \
    "\226L\353\325_\304\326L\214_OUT\245_\355P\000" /* "NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP" */ \
    "\226L\353\325_\304\326L\214\356N\245_\355P\000" /* "NATIVE_LOOKUP_STACK_DELTA_INNER_MAP" */ \
    "\226\263CE\247\247_\326L\214_L\353\325_IT\245\222\223S\000" /* "NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS" */ \
    "\226L\353\325_RANGE\000" /* "NATIVE_LOOKUP_RANGE" */ \
    "\226\304\326L\214\356VAL\336\000" /* "NATIVE_STACK_DELTA_INVALID" */ \
    "\226\304\326L\214_STOP\000" /* "NATIVE_STACK_DELTA_STOP" */ \
    "\226PC_\217\273\000" /* "NATIVE_PC_READ" */ \
    "\036\251\017\226\217\273_K\245NELMOD\207\217GS\000" /* "NATIVE_READ_KERNELMODE_REGS" */ \
    "\226CHAS\207IRQ_\304L\242K\000" /* "NATIVE_CHASE_IRQ_STACK_LINK" */ \
    "\226\303\357ECT\247_K\245NEL_\273D\305\000" /* "NATIVE_UNEXPECTED_KERNEL_ADDRESS" */ \
    "\226\327\360\336\360AG\207\355PP\242G\000" /* "NATIVE_NO_PID_PAGE_MAPPING" */ \
    "\226Z\245O\360C\000" /* "NATIVE_ZERO_PC" */ \
    "\226S\355LL\360C\000" /* "NATIVE_SMALL_PC" */ \
    "\226B\273_\303W\242D\356FO\356D\263\000" /* "NATIVE_BAD_UNWIND_INFO_INDEX" */ \
    "\036\261\017\226X64_32BIT_\330MP\215_MO\326\000" /* "NATIVE_X64_32BIT_COMPAT_MODE" */ \
    "\036X\033\357\305\354\356VAL\336\000" /* "EXPRESSION_INVALID" */ \
    "\357\305\354_\303S\325PORT\247\000" /* "EXPRESSION_UNSUPPORTED" */ \
    "\357\305\354_\254\000" /* "EXPRESSION_STACK" */ \
    "\357\305\354_DIV\336\207BY_Z\245O\000" /* "EXPRESSION_DIVIDE_BY_ZERO" */ \
    "\357\305\354_T\272_L\223G\000" /* "EXPRESSION_TOO_LONG" */ \
    "C\264_\303S\325PORT\247\000" /* "CFI_UNSUPPORTED" */ \
    "C\264_T\272_L\223G\000" /* "CFI_TOO_LONG" */ \
    "MEMORY_\217\273\000" /* "MEMORY_READ" */ \
    "\303K\327WN_\217GIST\245\000" /* "UNKNOWN_REGISTER" */ \
    "\327\360ROG\305\000" /* "NO_PROGRESS" */ \
    "SP_OUTS\336\207\254S\000" /* "SP_OUTSIDE_STACKS" */ \
    "T\272_\355NY_CRO\255\242GS\000" /* "TOO_MANY_CROSSINGS" */ \
    "\304OV\245FLOW\000" /* "STACK_OVERFLOW" */ \
    "\327T_AFT\245_CALL\000" /* "NOT_AFTER_CALL" */ \
    "TRAP_FRAM\207\242\330MP\324TE\000" /* "TRAP_FRAME_INCOMPLETE" */ \
    "\304\330PY_END\247\000" /* "STACK_COPY_ENDED" */ \
    "\217TURN_\273D\305\360\215CH\247\000" /* "RETURN_ADDRESS_PATCHED" */ \
    "H\353_FAIL\247\000" /* "HOOK_FAILED" */ \
    "FAULT\356_\217PORT\000" /* "FAULT_IN_REPORT" */ \
    "\036!\034\217\330RD_DA\355G\247\000" /* "RECORD_DAMAGED" */ \
    "\036#\034\217\330RD_CUT\000" /* "RECORD_CUT" */ \
    "\036%\034STOR\207FAIL\247\000" /* "STORE_FAILED" */ \
    "\037\303K\327WN" /* "UNKNOWN" */

#define CHOICE_OF_CONFIG_CODE \
    "\036\274\033\311\242\330MP\324TE\000" /* "CONFIG_INCOMPLETE" */ \
    "\311B\273_RANGE\000" /* "CONFIG_BAD_RANGE" */ \
    "\311\327_\214B\324S\000" /* "CONFIG_NO_TABLES" */ \
    "\311\214B\324S_MI\255_\330\326\000" /* "CONFIG_TABLES_MISS_CODE" */ \
    "\311OV\245LAP\000" /* "CONFIG_OVERLAP" */ \
    "\311B\273_LAYOUT\000" /* "CONFIG_BAD_LAYOUT" */ \
    "\311B\273_L\242K\000" /* "CONFIG_BAD_LINK" */ \
    "\311\246L\207\214B\324S\000" /* "CONFIG_STALE_TABLES" */ \
    "\037\303K\327WN" /* "UNKNOWN" */

#define CHOICE_OF_VERDICT \
    "\275mp\237te\000" /* "complete" */ \
    "\212\275v\210\204\000" /* "recovered" */ \
    "\364\227c\315\204\000" /* "truncated" */ \
    "cfi-\302\216\000" /* "cfi-error" */ \
    "fir\213-\376e-\302\216\000" /* "first-frame-error" */ \
    "\376e-\322\351\210-\302\216\000" /* "frame-pointer-error" */ \
    "\211-\364\265\322l\211e\000" /* "in-trampoline" */ \
    "p\315\352\211g-\257\335\204\000" /* "patching-failed" */ \
    "\227\361pect\204-root\000" /* "unexpected-root" */ \
    "fo\212ign-mo\262\000" /* "foreign-mode" */ \
    "\037\227\346" /* "unknown" */

#define CHOICE_OF_REGISTER \
    "rax\000" /* "rax" */ \
    "rdx\000" /* "rdx" */ \
    "rcx\000" /* "rcx" */ \
    "rbx\000" /* "rbx" */ \
    "rsi\000" /* "rsi" */ \
    "rdi\000" /* "rdi" */ \
    "rbp\000" /* "rbp" */ \
    "rsp\000" /* "rsp" */ \
    "r8\000" /* "r8" */ \
    "r9\000" /* "r9" */ \
    "\3620\000" /* "r10" */ \
    "\3621\000" /* "r11" */ \
    "\3622\000" /* "r12" */ \
    "\3623\000" /* "r13" */ \
    "\3624\000" /* "r14" */ \
    "\3625\000" /* "r15" */ \
    "rip\000" /* "rip" */ \
    "cs\000" /* "cs" */ \
    "rfl\337s\000" /* "rflags" */ \
    "\037\227\346" /* "unknown" */

#define CHOICE_OF_EXCEPTION \
    "divid\203\302\216\000" /* "divide error" */ \
    "\262bug \361\334p\363\000" /* "debug exception" */ \
    "\205n-m\370k\301l\203\351\302upt\000" /* "non-maskable interrupt" */ \
    "b\212ak\322\351\000" /* "breakpoint" */ \
    "ari\240me\241c \365\210\366w\000" /* "arithmetic overflow" */ \
    "bo\227\250rang\203\361\334\204\204\000" /* "bound range exceeded" */ \
    "\211v\261i\250op\275\262\000" /* "invalid opcode" */ \
    "FP \216 SIMD \367dis\301l\204\000" /* "FP or SIMD is disabled" */ \
    "doubl\203\300\000" /* "double fault" */ \
    "\036\012\000\211v\261i\250T\255\000" /* "invalid TSS" */ \
    "segm\347\274p\371\233t\000" /* "segment not present" */ \
    "\251-segm\347\300\000" /* "stack-segment fault" */ \
    "g\233\210\261 protec\363 \300\000" /* "general protection fault" */ \
    "p\337\203\300\000" /* "page fault" */ \
    "\036\020\000\366\315\211g-\322\211\200\361\334p\363\000" /* "floating-point exception" */ \
    "\261ignm\347\352e\230\000" /* "alignment check" */ \
    "ma\352\211\203\352e\230\000" /* "machine check" */ \
    "\366\315\211g-\322\211\200\361\334p\363\000" /* "floating-point exception" */ \
    "\036\025\000c\252\364ol protec\363 \300\000" /* "control protection fault" */ \
    "\037\361\334p\363" /* "exception" */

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
