/* Generated from spec/ and arch/x86_64/arch.toml by scripts/generate. */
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
    "t s , e noed  E_erinrest"
    "TAorATRE0x: \216IONN\222\224V\225\207ck"
    "--!!unen== a\213alethtiIN\220\006"
    "a\201ERS\214EDd \236\227onit\246C\254KSSra"
    "faaldeEXFI\204 lo\251 ro hOOAD"
    "me\204\200co\260u\277l\300tab\210rUN\255_\217\256C\223"
    "\307\264\310G\311_ b\206(at\230-\316 \231!\234=po\271\244"
    "LEUPDENOCO\042\001\331\042**ceilIDma"
    "te#\002ssm\203\240\203k\204\345w\346n\233\200\321 \211tch"
    "\272KI\223MA_\242\263P_Pexr1\241\252g\203ovf\266"
    "i\201gu\371e\372\342\206\206f\257f\270\376m";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\002" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\001" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \332" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\333* " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\333*\313a\227t\257\334" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\202bu\335\250" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\005" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\202\265bu\335\250\336" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\202\266ad\205\235\200\243" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\202bi\244\243" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\202i\337\365\332" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\333* \267\366\210\367w\221\267\332" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " \370sh\215\200by\235\200\237as\200\003\313y\340s\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\341\206\220" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\341 \220" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\006" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\206\001" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\220\004" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\314\212turn\235dd\212\342)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\314\212\213\201\252\235 \373)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\374\375\343\341" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\374\344cycl\203\377 \341" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = " to \341" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = " \212pe\315\2011 \241\274\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = " \212pe\315\201\003 \241\274s\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\374\375\274\201\237f\200out\221\003\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\317\001" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = "\202\377 \267\332\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = "\202\377 \265\347 \251\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\320 da\337g\205 \212turn\235dd\212s\201\243" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\320 \213ep \260\335\205\235\200\243" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\317o\240\210 secur\253y \236\340\202\275w\261k\205\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\31732-bi\200\276\262" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\317\232privi\237g\205 \276\262" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\202\275w\261k\205\221pc \243" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\202sp \243\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "\233d\221" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (\245R_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\320 \344\212p\215t" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\320\235g\350\002" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\320\235\271ook" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = " \301\205" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = " \301\205\235\200\243" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\221" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " w\244\213opp\205\313y ev\350" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "\351ev\350" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\213om\002" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\202numb\210 \002" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\202CPU \002" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\221\332" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "\351l\302el \332\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "\351\211 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \002" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = " \220\004" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "\351task" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\202\267\003" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\202us\205 \003" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\202peak \003" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "\351m\215\203task\201ar\203\237f\200out\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\374\211 \341:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\006" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\374a\200\243:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \005" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "\321\313y\340\201of \274m\215y sav\205\221\003\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "\351\233\250of \344sav\205 \212c\215d; l\315\210 ev\233ts\221\003\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\215\253y=\002" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\257nge=\002" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\002" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\232s\322ol\221" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "\344p\215\200h\244\265wr\253e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\265i\337\365\370\262clar\205" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\265\267\370\262clar\205" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\337\365\002" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\267\002" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\212gi\252 \002" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " \366\210lap\201" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = "\323\265\276\262" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = "\323\265\232w\211\250t\302\237s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = "\323t\302\237\201\240a\200can\275b\203\212ad" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = "\323t\302\237\201f\215 \237s\201\240an\271\261f of \253\201\276\262" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = "\323t\302\237\201\215 na\274\201\377\235\204\240\210\313u\335d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " doe\201\275\233d\235b\366\203\253\201\236rt" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = "\323a l\211k\313u\200\265\233try_sp \252 \253" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = "\323a layou\200wi\240 \265PC\202a s\266\200\240a\200doe\201\275f\253\202\215\235n \232\261ign\205 size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "x86_64" /* "x86_64" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\352\303upt" /* "interrupt" */;
UNSPOOL_PHRASE(PHRASE_READ_OF) = "\221\212a\250of \243" /* ": read of 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_WRITE_TO) = "\221wr\253\203to \243" /* ": write to 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FETCH_FROM) = "\221fet\353 \377 \243" /* ": fetch from 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_CR2_IS) = "\221CR2 \370\243" /* ": CR2 is 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS) = " (" /* " (" */;
UNSPOOL_PHRASE(PHRASE_RESERVED_BIT) = "\212s\210v\205\313i\200set\202" /* "reserved bit set, " */;
UNSPOOL_PHRASE(PHRASE_NOT_PERMITTED) = "\275p\210m\253t\205\202" /* "not permitted, " */;
UNSPOOL_PHRASE(PHRASE_NOT_PRESENT) = "\275p\212s\233t\202" /* "not present, " */;
UNSPOOL_PHRASE(PHRASE_VECTOR) = "vect\215 \002" /* "vector {decimal}" */;
UNSPOOL_PHRASE(PHRASE_ERROR_CODE) = "\202\303\215 \276d\203\220\004" /* ", error code 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS_END) = ")" /* ")" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\314PC \266\213)\000" /* "  (PC lost)" */
    "\036\020\000\314\373\221w\335\250c\261l)\000" /* "  (guess: wild call)" */
    "\314\373\221\237af)\000" /* "  (guess: leaf)" */
    "\314\373\221\375\343\322\352\210)\000" /* "  (guess: frame pointer)" */
    "\314\373\221\267scan)\000" /* "  (guess: stack scan)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\317\267sw\253\353\000" /* "--- stack switch" */
    "\317\267\366\210\367w\000" /* "--- stack overflow" */
    "\037\317\352\303upt" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\202boo\200\241\343\000" /* ", boot time " */
    "\202mo\204t\252ic \241\343\000" /* ", monotonic time " */
    "\202\212\261 \241\343\000" /* ", real time " */
    "\037\202\232\347 \241\343" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\232\347" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\202r\232n\211g\000" /* ", running" */
    "\202r\232n\302\237\000" /* ", runnable" */
    "\202s\237ep\211g\000" /* ", sleeping" */
    "\202b\266\227\205\000" /* ", blocked" */
    "\202\213opp\205\000" /* ", stopped" */
    "\202\262ad\000" /* ", dead" */
    "\037\202\232\347" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\320 \344\212c\215\250w\244cu\200by\235 \301\012\000" /* "!!! the record was cut by a fault\n" */
    "\037\320 \344\212c\215\250w\244cu\200to f\253\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "OK\000" /* "OK" */
    "\304\217ACHAB\324\000" /* "UNREACHABLE" */
    "\305\324NGTH_\263CE\247\247\000" /* "STACK_LENGTH_EXCEEDED" */
    "EMPTY_\255\000" /* "EMPTY_STACK" */
    "\036\240\017\226L\354\325_T\263T_SECT\355\000" /* "NATIVE_LOOKUP_TEXT_SECTION" */
    "\226L\354\325_\305\326L\214_OUT\245_\356P\000" /* "NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP" */
    "\226L\354\325_\305\326L\214\357N\245_\356P\000" /* "NATIVE_LOOKUP_STACK_DELTA_INNER_MAP" */
    "\226\263CE\247\247_\326L\214_L\354\325_IT\245\222\223S\000" /* "NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS" */
    "\226L\354\325_RANGE\000" /* "NATIVE_LOOKUP_RANGE" */
    "\226\305\326L\214\357VAL\336\000" /* "NATIVE_STACK_DELTA_INVALID" */
    "\226\305\326L\214_STOP\000" /* "NATIVE_STACK_DELTA_STOP" */
    "\226PC_\217\273\000" /* "NATIVE_PC_READ" */
    "\036\251\017\226\217\273_K\245NELMOD\207\217GS\000" /* "NATIVE_READ_KERNELMODE_REGS" */
    "\226CHAS\207IRQ_\305L\242K\000" /* "NATIVE_CHASE_IRQ_STACK_LINK" */
    "\226\304\360ECT\247_K\245NEL_\273D\306\000" /* "NATIVE_UNEXPECTED_KERNEL_ADDRESS" */
    "\226\327\361\336\361AG\207\356PP\242G\000" /* "NATIVE_NO_PID_PAGE_MAPPING" */
    "\226Z\245O\361C\000" /* "NATIVE_ZERO_PC" */
    "\226S\356LL\361C\000" /* "NATIVE_SMALL_PC" */
    "\226B\273_\304W\242D\357FO\357D\263\000" /* "NATIVE_BAD_UNWIND_INFO_INDEX" */
    "\036\261\017\226X64_32BIT_\330MP\216_MO\326\000" /* "NATIVE_X64_32BIT_COMPAT_MODE" */
    "\036X\033\360\306\355\357VAL\336\000" /* "EXPRESSION_INVALID" */
    "\360\306\355_\304S\325PORT\247\000" /* "EXPRESSION_UNSUPPORTED" */
    "\360\306\355_\255\000" /* "EXPRESSION_STACK" */
    "\360\306\355_DIV\336\207BY_Z\245O\000" /* "EXPRESSION_DIVIDE_BY_ZERO" */
    "\360\306\355_T\272_L\223G\000" /* "EXPRESSION_TOO_LONG" */
    "C\264_\304S\325PORT\247\000" /* "CFI_UNSUPPORTED" */
    "C\264_T\272_L\223G\000" /* "CFI_TOO_LONG" */
    "MEMORY_\217\273\000" /* "MEMORY_READ" */
    "\304K\327WN_\217GIST\245\000" /* "UNKNOWN_REGISTER" */
    "\327\361ROG\306\000" /* "NO_PROGRESS" */
    "SP_OUTS\336\207\255S\000" /* "SP_OUTSIDE_STACKS" */
    "T\272_\356NY_CRO\256\242GS\000" /* "TOO_MANY_CROSSINGS" */
    "\305OV\245FLOW\000" /* "STACK_OVERFLOW" */
    "\327T_AFT\245_CALL\000" /* "NOT_AFTER_CALL" */
    "TRAP_FRAM\207\242\330MP\324TE\000" /* "TRAP_FRAME_INCOMPLETE" */
    "\305\330PY_END\247\000" /* "STACK_COPY_ENDED" */
    "\217TURN_\273D\306\361\216CH\247\000" /* "RETURN_ADDRESS_PATCHED" */
    "H\354_FAIL\247\000" /* "HOOK_FAILED" */
    "FAULT\357_\217PORT\000" /* "FAULT_IN_REPORT" */
    "\036!\034\217\330RD_DA\356G\247\000" /* "RECORD_DAMAGED" */
    "\036#\034\217\330RD_CUT\000" /* "RECORD_CUT" */
    "\036%\034STOR\207FAIL\247\000" /* "STORE_FAILED" */
    "\037\304K\327WN" /* "UNKNOWN" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033\312\242\330MP\324TE\000" /* "CONFIG_INCOMPLETE" */
    "\312B\273_RANGE\000" /* "CONFIG_BAD_RANGE" */
    "\312\327_\214B\324S\000" /* "CONFIG_NO_TABLES" */
    "\312\214B\324S_MI\256_\330\326\000" /* "CONFIG_TABLES_MISS_CODE" */
    "\312OV\245LAP\000" /* "CONFIG_OVERLAP" */
    "\312B\273_LAYOUT\000" /* "CONFIG_BAD_LAYOUT" */
    "\312B\273_L\242K\000" /* "CONFIG_BAD_LINK" */
    "\312\246L\207\214B\324S\000" /* "CONFIG_STALE_TABLES" */
    "\037\304K\327WN" /* "UNKNOWN" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\276mp\237\340\000" /* "complete" */
    "\212\276v\210\205\000" /* "recovered" */
    "tr\232c\315\205\000" /* "truncated" */
    "cfi-\303\215\000" /* "cfi-error" */
    "fir\213-\375\274-\303\215\000" /* "first-frame-error" */
    "\375\274-\322\352\210-\303\215\000" /* "frame-pointer-error" */
    "\211-t\257m\322l\211e\000" /* "in-trampoline" */
    "p\315\353\211g-\260\335\205\000" /* "patching-failed" */
    "\232\362pect\205-\270ot\000" /* "unexpected-root" */
    "fo\212ign-mo\262\000" /* "foreign-mode" */
    "\037\232\347" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_REGISTER) =
    "\257x\000" /* "rax" */
    "rdx\000" /* "rdx" */
    "rcx\000" /* "rcx" */
    "rbx\000" /* "rbx" */
    "rsi\000" /* "rsi" */
    "rdi\000" /* "rdi" */
    "rbp\000" /* "rbp" */
    "rsp\000" /* "rsp" */
    "r8\000" /* "r8" */
    "r9\000" /* "r9" */
    "\3630\000" /* "r10" */
    "\3631\000" /* "r11" */
    "\3632\000" /* "r12" */
    "\3633\000" /* "r13" */
    "\3634\000" /* "r14" */
    "\3635\000" /* "r15" */
    "rip\000" /* "rip" */
    "cs\000" /* "cs" */
    "rflags\000" /* "rflags" */
    "\037\232\347" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "divid\203\303\215\000" /* "divide error" */
    "\262bug \362\334p\364\000" /* "debug exception" */
    "\204n-\337sk\302l\203\352\303upt\000" /* "non-maskable interrupt" */
    "b\212ak\322\352\000" /* "breakpoint" */
    "ari\240\274\241c \366\210\367w\000" /* "arithmetic overflow" */
    "bo\232\250\257n\365\362\334\205\205\000" /* "bound range exceeded" */
    "\211v\261i\250op\276\262\000" /* "invalid opcode" */
    "FP \215 SIMD \370dis\302l\205\000" /* "FP or SIMD is disabled" */
    "doubl\203\301\000" /* "double fault" */
    "\036\012\000\211v\261i\250T\256\000" /* "invalid TSS" */
    "segm\350\275p\212s\233t\000" /* "segment not present" */
    "\251-segm\350\301\000" /* "stack-segment fault" */
    "g\233\210\261 p\270\340c\364 \301\000" /* "general protection fault" */
    "pa\365\301\000" /* "page fault" */
    "\036\020\000\367\315\211g-\322\211\200\362\334p\364\000" /* "floating-point exception" */
    "\261ignm\350\353e\227\000" /* "alignment check" */
    "\337\353\211\203\353e\227\000" /* "machine check" */
    "\367\315\211g-\322\211\200\362\334p\364\000" /* "floating-point exception" */
    "\036\025\000c\252t\270l p\270\340c\364 \301\000" /* "control protection fault" */
    "\037\362\334p\364" /* "exception" */;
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
