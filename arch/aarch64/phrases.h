/* Generated from spec/ and arch/aarch64/arch.toml by scripts/generate. */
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
    ", s t e orinrestfaerE_  "
    "oned\210u\216l\217t anotiTAATRE\225I"
    "\220\200ac0x: N\227\234V\235\212ONthalINle"
    "ra--!!un==laitenpo\223\214 \230\232\006"
    "a\201esatERS\224ED\231k\204 \205t\264C\271KFI"
    "x1x2\207\266EXD_SSis\222 \276 \215 de h"
    "tasi\254\270UNOOG_ild lo\240\203epch"
    "\272_\226\301C\237\326\273\327\315p\211ad\213(om\245-\335 \246!"
    "cu\250=\341 \307\260PCc\241\345l\205gLEUPDENO"
    "COt\244ex\042\001\357\042**ma#\002d\206\364s\261sm\203"
    "mek\222\371w\372n \257\204t\253\202of";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\002" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\001" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \360" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\361* " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\361* b\266tr\231e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\200bu\316\317" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\005" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\200\303bu\316\317ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\200\320\332\215\221\202\257" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\200bi\260\257" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\200i\362g\203\360" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\361* \304ov\211f\320w\233\304\360" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " i\201sh\204\202by\221\202\243as\202\003 byt\261\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\363\213\232" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\363 \232" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\006" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\213\001" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\232\004" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\333\206turn\221d\365s)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\333\206\207\201\214\221 gu\366)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\213\213f\244\367\363" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\213\213\321cycl\203fr\334 \363" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = " to \363" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = " \206pe\262\2011 \223\370\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = " \206pe\262\201\003 \223m\261\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\213\213f\244\370\201\243f\202out\233\003\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\336\001" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = "\200fr\334 \304\360\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = "\200fr\334 \303\373 \276\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\337 da\362g\305\206turn\221d\365\201\257" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\337 \207\322 \210\316\215\221\202\257" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\336o\240\211 se\340r\252y \207\262e\200\222\202w\241k\215\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\33632-bi\202co\306" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\336\247privi\243g\305co\306" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\200\222\202w\241k\215\233pc\374" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\200sp\374\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "\253d\233" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (\263R_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\337 \321\206p\375" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\337\221g\376\002" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\337\221\307ook" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = " \220\215" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = " \220\215\221\202\257" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\233" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " w\260\207opp\305by ev\376" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "\342ev\376" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "\340\207\334\002" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\200numb\211 \002" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\200CPU \002" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\233\360" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "\342\251bel \360\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "\342\205 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \002" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = " \232\004" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "\342\310sk" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\200\304\003" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\200us\305\003" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\200peak \003" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "\342m\204\203\310sk\201ar\203\243f\202out\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\213\213\205 \363:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\006" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\213\213a\202\257:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \005" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "\342byte\201\377 \370m\204y sav\215\233\003\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "\342\253\317\377 \321sav\305\206c\204d; \251t\211 ev\253ts\233\003\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\204\252y=\002" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\244nge=\002" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\002" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\247s\254ol\233" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "\321p\204\202h\260\303wr\252e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\303i\362g\203i\201\306c\251\206d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\303\304i\201\306c\251\206d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\362g\203\002" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\304\002" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\206gi\214 \002" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " ov\211\251p\201" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = "\343\303co\306" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = "\343\303\247w\205\317\310b\243s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = "\343\310b\243\201\240a\202can\222\202b\203\206\332" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = "\343\310b\243\201f\267\243s\201\240an\307\241f \377 \252\201co\306" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = "\343\310b\243\201\267na\370\201fr\334\221\222\240\211 bu\316d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " doe\201\222\202\253d\221bov\203\252\201\207art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = "\343a l\205k bu\202\303\253try_sp \214 \252" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = "\343a \251you\202wi\240 \303\344\200a s\320\202\240a\202doe\201\222\202f\252\200\204\221n \247\241ign\305\311ze" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "aar\32364" /* "aarch64" */;
UNSPOOL_PHRASE(PHRASE_READ_OF) = "\233\206a\317\377\374" /* ": read of 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_WRITE_TO) = "\233wr\252\203to\374" /* ": write to 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FETCH_FROM) = "\233fet\323 fr\334\374" /* ": fetch from 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_MAINTENANCE_OF) = "\233c\231h\203\362\270\253anc\203\377\374" /* ": cache maintenance of 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS) = " (" /* " (" */;
UNSPOOL_PHRASE(PHRASE_SYNDROME) = "ESR \232\004)" /* "ESR 0x{hex})" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\333\344 \320\207)\000" /* "  (PC lost)" */
    "\036\020\000\333gu\366\233w\316\317\346)\000" /* "  (guess: wild call)" */
    "\333gu\366\233\243af)\000" /* "  (guess: leaf)" */
    "\333gu\366\233f\244\367\312\211)\000" /* "  (guess: frame pointer)" */
    "\333gu\366\233\304scan)\000" /* "  (guess: stack scan)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\336\304sw\252\323\000" /* "--- stack switch" */
    "\336\304ov\211f\320w\000" /* "--- stack overflow" */
    "\037\336\270\211rupt" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\200boo\202\223\367\000" /* ", boot time " */
    "\200m\214ot\214ic \223\367\000" /* ", monotonic time " */
    "\200\206\241 \223\367\000" /* ", real time " */
    "\037\200\247\373 \223\367" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000\310sk\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "s\377t-IRQ\000" /* "soft-IRQ" */
    "\037\247\373" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\200r\247n\347\000" /* ", running" */
    "\200r\247nab\243\000" /* ", runnable" */
    "\200s\243\322\347\000" /* ", sleeping" */
    "\200b\320ck\215\000" /* ", blocked" */
    "\200\207opp\215\000" /* ", stopped" */
    "\200\306\332\000" /* ", dead" */
    "\037\200\247\373" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\337 \321\206c\204\317w\260\340\202by\221 \220\012\000" /* "!!! the record was cut by a fault\n" */
    "\037\337 \321\206c\204\317w\260\340\202to f\252\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "OK\000" /* "OK" */
    "\313\226ACHAB\350\000" /* "UNREACHABLE" */
    "\324\350NGTH_\277CE\265\265\000" /* "STACK_LENGTH_EXCEEDED" */
    "EMPTY_\272\000" /* "EMPTY_STACK" */
    "\036\240\017\236L\314K\351_T\277T_SECTI\237\000" /* "NATIVE_LOOKUP_TEXT_SECTION" */
    "\236L\314K\351_\324\352L\224_OUT\263_MAP\000" /* "NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP" */
    "\236L\314K\351_\324\352L\224_\242N\263_MAP\000" /* "NATIVE_LOOKUP_STACK_DELTA_INNER_MAP" */
    "\236\277CE\265\265_\352L\224_L\314K\351_IT\263\227\237S\000" /* "NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS" */
    "\236L\314K\351_RANGE\000" /* "NATIVE_LOOKUP_RANGE" */
    "\236\324\352L\224_\242VALID\000" /* "NATIVE_STACK_DELTA_INVALID" */
    "\236\324\352L\224_STOP\000" /* "NATIVE_STACK_DELTA_STOP" */
    "\236\344_\226AD\000" /* "NATIVE_PC_READ" */
    "\236LR_\313W\242D\242\315MI\300TRACE\000" /* "NATIVE_LR_UNWINDING_MID_TRACE" */
    "\236\226A\300K\263NELMOD\212\226GS\000" /* "NATIVE_READ_KERNELMODE_REGS" */
    "\236CHAS\212IRQ_\324L\242K\000" /* "NATIVE_CHASE_IRQ_STACK_LINK" */
    "\236\313\277PECT\265_K\263NEL_ADD\325\000" /* "NATIVE_UNEXPECTED_KERNEL_ADDRESS" */
    "\236\353_PI\300PAG\212MAPP\242G\000" /* "NATIVE_NO_PID_PAGE_MAPPING" */
    "\236Z\263O_\344\000" /* "NATIVE_ZERO_PC" */
    "\236SMALL_\344\000" /* "NATIVE_SMALL_PC" */
    "\236BA\300\313W\242\300\242FO_\242D\277\000" /* "NATIVE_BAD_UNWIND_INFO_INDEX" */
    "\236AARCH64_32BIT_\354MP\225_MO\352\000" /* "NATIVE_AARCH64_32BIT_COMPAT_MODE" */
    "\036X\033\277P\325I\237_\242VALID\000" /* "EXPRESSION_INVALID" */
    "\277P\325I\237_\313S\351PORT\265\000" /* "EXPRESSION_UNSUPPORTED" */
    "\277P\325I\237_\272\000" /* "EXPRESSION_STACK" */
    "\277P\325I\237_DIVID\212BY_Z\263O\000" /* "EXPRESSION_DIVIDE_BY_ZERO" */
    "\277P\325I\237_T\314_L\237G\000" /* "EXPRESSION_TOO_LONG" */
    "C\273_\313S\351PORT\265\000" /* "CFI_UNSUPPORTED" */
    "C\273_T\314_L\237G\000" /* "CFI_TOO_LONG" */
    "MEMORY_\226AD\000" /* "MEMORY_READ" */
    "\313K\353WN_\226GIST\263\000" /* "UNKNOWN_REGISTER" */
    "\353_PROG\325\000" /* "NO_PROGRESS" */
    "SP_OUTSID\212\272S\000" /* "SP_OUTSIDE_STACKS" */
    "T\314_MANY_CRO\301\242GS\000" /* "TOO_MANY_CROSSINGS" */
    "\324OV\263FLOW\000" /* "STACK_OVERFLOW" */
    "\353T_AFT\263_CALL\000" /* "NOT_AFTER_CALL" */
    "TRAP_FRAM\212\242\354MP\350TE\000" /* "TRAP_FRAME_INCOMPLETE" */
    "\324\354PY_END\265\000" /* "STACK_COPY_ENDED" */
    "\226TURN_ADD\325_P\225CH\265\000" /* "RETURN_ADDRESS_PATCHED" */
    "H\314K_FAIL\265\000" /* "HOOK_FAILED" */
    "FAULT_\242_\226PORT\000" /* "FAULT_IN_REPORT" */
    "\036!\034\226\354R\300DAMAG\265\000" /* "RECORD_DAMAGED" */
    "\036#\034\226\354R\300CUT\000" /* "RECORD_CUT" */
    "\036%\034STOR\212FAIL\265\000" /* "STORE_FAILED" */
    "\037\313K\353WN" /* "UNKNOWN" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033\330\242\354MP\350TE\000" /* "CONFIG_INCOMPLETE" */
    "\330BA\300RANGE\000" /* "CONFIG_BAD_RANGE" */
    "\330\353_\224B\350S\000" /* "CONFIG_NO_TABLES" */
    "\330\224B\350S_MI\301_\354\352\000" /* "CONFIG_TABLES_MISS_CODE" */
    "\330OV\263LAP\000" /* "CONFIG_OVERLAP" */
    "\330BA\300LAYOUT\000" /* "CONFIG_BAD_LAYOUT" */
    "\330BA\300L\242K\000" /* "CONFIG_BAD_LINK" */
    "\330\264L\212\224B\350S\000" /* "CONFIG_STALE_TABLES" */
    "\037\313K\353WN" /* "UNKNOWN" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "c\334p\243te\000" /* "complete" */
    "\206cove\206d\000" /* "recovered" */
    "tr\247c\262\215\000" /* "truncated" */
    "cfi-\211r\204\000" /* "cfi-error" */
    "fir\207-f\244\370-\211r\204\000" /* "first-frame-error" */
    "f\244\370-\312\211-\211r\204\000" /* "frame-pointer-error" */
    "\205-\355m\254l\205e\000" /* "in-trampoline" */
    "p\262\323\347-\210\316\215\000" /* "patching-failed" */
    "\247\356pect\215-root\000" /* "unexpected-root" */
    "f\204eign-mo\306\000" /* "foreign-mode" */
    "\037\247\373" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_REGISTER) =
    "x0\000" /* "x0" */
    "\274\000" /* "x1" */
    "\275\000" /* "x2" */
    "x3\000" /* "x3" */
    "x4\000" /* "x4" */
    "x5\000" /* "x5" */
    "x6\000" /* "x6" */
    "x7\000" /* "x7" */
    "x8\000" /* "x8" */
    "x9\000" /* "x9" */
    "\2740\000" /* "x10" */
    "\2741\000" /* "x11" */
    "\2742\000" /* "x12" */
    "\2743\000" /* "x13" */
    "\2744\000" /* "x14" */
    "\2745\000" /* "x15" */
    "\2746\000" /* "x16" */
    "\2747\000" /* "x17" */
    "\2748\000" /* "x18" */
    "\2749\000" /* "x19" */
    "\2750\000" /* "x20" */
    "\2751\000" /* "x21" */
    "\2752\000" /* "x22" */
    "\2753\000" /* "x23" */
    "\2754\000" /* "x24" */
    "\2755\000" /* "x25" */
    "\2756\000" /* "x26" */
    "\2757\000" /* "x27" */
    "\2758\000" /* "x28" */
    "\2759\000" /* "x29" */
    "x30\000" /* "x30" */
    "sp\000" /* "sp" */
    "pc\000" /* "pc" */
    "\036$\000spsr\000" /* "spsr" */
    "\037\247\373" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION_CLASS) =
    "\247\306f\205\305\205\207ruc\255\000" /* "undefined instruction" */
    "\355pp\305W\273 \267WFE\000" /* "trapped WFI or WFE" */
    "\036\007\000FP \267SIMD i\201d\302abl\215\000" /* "FP or SIMD is disabled" */
    "\036\015\000b\244n\323 \310rge\202\356c\322\255\000" /* "branch target exception" */
    "\316\243g\241 \356e\340\255 \207\262e\000" /* "illegal execution state" */
    "\036\021\000su\331v\302\267\346\000" /* "supervisor call" */
    "hy\331v\302\267\346\000" /* "hypervisor call" */
    "se\340r\203m\214\252\267\346\000" /* "secure monitor call" */
    "\036\025\000su\331v\302\267\346\000" /* "supervisor call" */
    "hy\331v\302\267\346\000" /* "hypervisor call" */
    "se\340r\203m\214\252\267\346\000" /* "secure monitor call" */
    "\355pp\305sy\207em \206gi\207\211\221cc\366\000" /* "trapped system register access" */
    "SVE i\201d\302abl\215\000" /* "SVE is disabled" */
    "\036\034\000\312\211\221u\240\253\223ca\255 \210\316u\206\000" /* "pointer authentication failure" */
    "\036 \000\205\207ruc\255\221b\375\000" /* "instruction abort" */
    "\205\207ruc\255\221b\375\000" /* "instruction abort" */
    "\344\221lignm\376\220\000" /* "PC alignment fault" */
    "\036$\000d\262a\221b\375\000" /* "data abort" */
    "d\262a\221b\375\000" /* "data abort" */
    "SP\221lignm\376\220\000" /* "SP alignment fault" */
    "\036(\000f\320\262\347-\254\205\202\356c\322\255\000" /* "floating-point exception" */
    "\036,\000f\320\262\347-\254\205\202\356c\322\255\000" /* "floating-point exception" */
    "\036/\000SErr\204\200so \321\344 \362y b\203pas\202\321cause\000" /* "SError, so the PC may be past the cause" */
    "b\206ak\312\000" /* "breakpoint" */
    "b\206ak\312\000" /* "breakpoint" */
    "s\347l\203\207\322\000" /* "single step" */
    "s\347l\203\207\322\000" /* "single step" */
    "w\262\323\312\000" /* "watchpoint" */
    "w\262\323\312\000" /* "watchpoint" */
    "\0368\000b\206ak\312\000" /* "breakpoint" */
    "\036<\000b\206ak\312\000" /* "breakpoint" */
    "\037\356c\322\255" /* "exception" */;
UNSPOOL_PHRASE(CHOICE_OF_ABORT_STATUS) =
    "\332\365\201\311z\203\230\000" /* "address size fault, " */
    "\332\365\201\311z\203\230\000" /* "address size fault, " */
    "\332\365\201\311z\203\230\000" /* "address size fault, " */
    "\332\365\201\311z\203\230\000" /* "address size fault, " */
    "\355ns\251\255\256\000" /* "translation fault, " */
    "\355ns\251\255\256\000" /* "translation fault, " */
    "\355ns\251\255\256\000" /* "translation fault, " */
    "\355ns\251\255\256\000" /* "translation fault, " */
    "\231c\261\201f\251g\256\000" /* "access flag fault, " */
    "\231c\261\201f\251g\256\000" /* "access flag fault, " */
    "\231c\261\201f\251g\256\000" /* "access flag fault, " */
    "\231c\261\201f\251g\256\000" /* "access flag fault, " */
    "\331m\302\311\214\256\000" /* "permission fault, " */
    "\331m\302\311\214\256\000" /* "permission fault, " */
    "\331m\302\311\214\256\000" /* "permission fault, " */
    "\331m\302\311\214\256\000" /* "permission fault, " */
    "\356t\211n\241\221b\375\200\000" /* "external abort, " */
    "\310g \323eck\256\000" /* "tag check fault, " */
    "\036\030\000par\252y \267ECC \211r\204\200\000" /* "parity or ECC error, " */
    "\036!\000\241ignm\376\230\000" /* "alignment fault, " */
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
