/* Generated from spec/*.toml and arch/aarch64/arch.toml by scripts/generate. */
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
    ", s t e orinrestfaerE_ed" \
    "  on\210u\216l\217t anotiTAATRE\225I" \
    "\220\200ac0x: N\227\234V\235\212ONunthalIN" \
    "le--!!==laraenpo\223\215 \230\232\006a\201" \
    "esatitERS\224ED\231k\204 \205t\264C\271KFI" \
    "x1x2\207\266EXD_SSis\222 \276 \213 de h" \
    "tasi\253\270UNOOG_ild lo\241\203epch" \
    "\272_\226\301C\237\326\273\327\315p\211ad\214(om\245-\335 \246!" \
    "cu\247=\341 \307\257PCc\242\345l\205gLEUPDENO" \
    "COt\251ex\042\001\357\042**ma#\002d\206\364s\260sm\203" \
    "mek\222\371w\372n \256\204t\252\202of"

#define PHRASE_NEWLINE "\012" /* "\n" */
#define PHRASE_DECIMAL "\002" /* "{decimal}" */
#define PHRASE_NAME "\001" /* "{name}" */
#define PHRASE_QUOTED " \360" /* " \"{name}\"" */
#define PHRASE_UNNAMED "\240nam\213" /* "unnamed" */
#define PHRASE_CAUSE "\361* " /* "*** " */
#define PHRASE_NO_CAUSE "\361* b\266tr\231e" /* "*** backtrace" */
#define PHRASE_BUILD "\200bu\316\317" /* ", build " */
#define PHRASE_BUILD_BYTE "\005" /* "{byte}" */
#define PHRASE_NO_BUILD "\200\303bu\316\317ID" /* ", no build ID" */
#define PHRASE_LOADED_AT "\200\320\332\213\221\202\256" /* ", loaded at 0x{word}" */
#define PHRASE_BIAS "\200bi\257\256" /* ", bias 0x{word}" */
#define PHRASE_IMAGE_NAME "\200i\362g\203\360" /* ", image \"{name}\"" */
#define PHRASE_OVERFLOW "\361* \304ov\211f\320w\233\304\360" /* "*** stack overflow: stack \"{name}\"" */
#define PHRASE_SHORT_BY " i\201sh\204\202by\221\202\244as\202\003 byt\260\012" /* " is short by at least {count} bytes\n" */
#define PHRASE_FRAME_DIGIT "\363\214\232" /* "#{decimal}  0x" */
#define PHRASE_FRAME_DIGITS "\363 \232" /* "#{decimal} 0x" */
#define PHRASE_WORD "\006" /* "{word}" */
#define PHRASE_FUNCTION "\214\001" /* "  {name}" */
#define PHRASE_FUNCTION_OFFSET "+\232\004" /* "+0x{hex}" */
#define PHRASE_RETURN_ADDRESS "\333\206turn\221d\365s)" /* "  (return address)" */
#define PHRASE_RESTS_ON_GUESS "\333\206\207\201\215\221 gu\366)" /* "  (rests on a guess)" */
#define PHRASE_REPEATED_FRAME "\214\214f\251\367\363" /* "    frame #{decimal}" */
#define PHRASE_CYCLE_FROM "\214\214\321cycl\203fr\334 \363" /* "    the cycle from #{decimal}" */
#define PHRASE_CYCLE_TO " to \363" /* " to #{decimal}" */
#define PHRASE_REPEATS_ONCE " \206pe\261\2011 \223\370\012" /* " repeats 1 time\n" */
#define PHRASE_REPEATS " \206pe\261\201\003 \223m\260\012" /* " repeats {count} times\n" */
#define PHRASE_OMISSION "\214\214f\251\370\201\244f\202out\233\003\012" /* "    frames left out: {count}\n" */
#define PHRASE_NAMED_TRAP "\336\001" /* "--- {name}" */
#define PHRASE_FROM_STACK "\200fr\334 \304\360\012" /* ", from stack \"{name}\"\n" */
#define PHRASE_FROM_NO_STACK "\200fr\334 \303\373 \276\012" /* ", from no known stack\n" */
#define PHRASE_DAMAGED_RETURN "\337 da\362g\305\206turn\221d\365\201\256" /* "!!! damaged return address 0x{word}" */
#define PHRASE_STEP_FAILED "\337 \207\322 \210\316\213\221\202\256" /* "!!! step failed at 0x{word}" */
#define PHRASE_OTHER_SECURITY_STATE "\336o\241\211 se\340r\262y \207\261e\200\222\202w\242k\213\012" /* "--- other security state, not walked\n" */
#define PHRASE_COMPAT_CODE "\33632-bi\202co\306" /* "--- 32-bit code" */
#define PHRASE_UNPRIVILEGED_CODE "\336\240privi\244g\305co\306" /* "--- unprivileged code" */
#define PHRASE_FOREIGN_PC "\200\222\202w\242k\213\233pc\374" /* ", not walked: pc 0x{word}" */
#define PHRASE_FOREIGN_SP "\200sp\374\012" /* ", sp 0x{word}\n" */
#define PHRASE_END "\252d\233" /* "end: " */
#define PHRASE_CODE_BEGINS " (\263R_" /* " (ERR_" */
#define PHRASE_CODE_ENDS ")\012" /* ")\n" */
#define PHRASE_THE_REPORT "\012\337 \321\206p\375" /* "\n!!! the report" */
#define PHRASE_THE_AGENT "\012\337\221g\376\002" /* "\n!!! agent {decimal}" */
#define PHRASE_A_HOOK "\012\337\221\307ook" /* "\n!!! a hook" */
#define PHRASE_FAULTED " \220\213" /* " faulted" */
#define PHRASE_FAULTED_AT " \220\213\221\202\256" /* " faulted at 0x{word}" */
#define PHRASE_FAULT_CAUSE "\233" /* ": " */
#define PHRASE_STOPPED_BY_EVENT " w\257\207opp\305by ev\376" /* " was stopped by event " */
#define PHRASE_EVENT "\342ev\376" /* "=== event " */
#define PHRASE_CUSTOM_EVENT "\340\207\334\002" /* "custom{decimal}" */
#define PHRASE_PLUS "+" /* "+" */
#define PHRASE_EVENT_NUMBER "\200numb\211 \002" /* ", number {decimal}" */
#define PHRASE_EVENT_CPU "\200CPU \002" /* ", CPU {decimal}" */
#define PHRASE_EVENT_MESSAGE "\233\360" /* ": \"{name}\"" */
#define PHRASE_LABEL "\342\250bel \360\012" /* "=== label \"{name}\"\n" */
#define PHRASE_ORIGIN "\342\205 " /* "=== in " */
#define PHRASE_SMALL_ID " \002" /* " {decimal}" */
#define PHRASE_POINTER_ID " \232\004" /* " 0x{hex}" */
#define PHRASE_TASK "\342\310sk" /* "=== task" */
#define PHRASE_TASK_STACK "\200\304\003" /* ", stack {count}" */
#define PHRASE_TASK_USED "\200us\305\003" /* ", used {count}" */
#define PHRASE_TASK_PEAK "\200peak \003" /* ", peak {count}" */
#define PHRASE_MORE_TASKS "\342m\204\203\310sk\201ar\203\244f\202out\012" /* "=== more tasks are left out\n" */
#define PHRASE_REGISTERS "\214\214\205 \363:" /* "    in #{decimal}:" */
#define PHRASE_SPACE " " /* " " */
#define PHRASE_REGISTER_VALUE "=\006" /* "={word}" */
#define PHRASE_MEMORY "\214\214a\202\256:" /* "    at 0x{word}:" */
#define PHRASE_MEMORY_BYTE " \005" /* " {byte}" */
#define PHRASE_MEMORY_SAVED "\342byte\201\377 \370m\204y sav\213\233\003\012" /* "=== bytes of memory saved: {count}\n" */
#define PHRASE_END_OF_RECORD "\342\252\317\377 \321sav\305\206c\204d; \250t\211 ev\252ts\233\003\012" /* "=== end of the saved record; later events: {count}\n" */
#define PHRASE_FINDING "\240s\253ol\233" /* "unspool: " */
#define PHRASE_NO_WRITE "\321p\204\202h\257\303wr\262e" /* "the port has no write" */
#define PHRASE_NO_IMAGE "\303i\362g\203i\201\306c\250\206d" /* "no image is declared" */
#define PHRASE_NO_STACK "\303\304i\201\306c\250\206d" /* "no stack is declared" */
#define PHRASE_THE_IMAGE "i\362g\203\002" /* "image {decimal}" */
#define PHRASE_THE_STACK "\304\002" /* "stack {decimal}" */
#define PHRASE_THE_REGION "\206gi\215 \002" /* "region {decimal}" */
#define PHRASE_OVERLAPS " ov\211\250p\201" /* " overlaps " */
#define PHRASE_NO_CODE "\343\303co\306" /* " has no code" */
#define PHRASE_NO_TABLES "\343\303\240w\205\317\310b\244s" /* " has no unwind tables" */
#define PHRASE_UNREADABLE_TABLES "\343\310b\244\201\241a\202can\222\202b\203\206\332" /* " has tables that cannot be read" */
#define PHRASE_TABLES_MISS_CODE "\343\310b\244\201f\267\244s\201\241an\307\242f \377 \262\201co\306" /* " has tables for less than half of its code" */
#define PHRASE_STALE_TABLES "\343\310b\244\201\267na\370\201fr\334\221\222\241\211 bu\316d" /* " has tables or names from another build" */
#define PHRASE_BAD_RANGE " doe\201\222\202\252d\221bov\203\262\201\207art" /* " does not end above its start" */
#define PHRASE_BAD_LINK "\343a l\205k bu\202\303\252try_sp \215 \262" /* " has a link but no entry_sp on it" */
#define PHRASE_BAD_LAYOUT "\343a \250you\202wi\241 \303\344\200a s\320\202\241a\202doe\201\222\202f\262\200\204\221n \240\242ign\305\311ze" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */
#define PHRASE_MACHINE "aar\32364" /* "aarch64" */
#define PHRASE_READ_OF "\233\206a\317\377\374" /* ": read of 0x{word}" */
#define PHRASE_WRITE_TO "\233wr\262\203to\374" /* ": write to 0x{word}" */
#define PHRASE_FETCH_FROM "\233fet\323 fr\334\374" /* ": fetch from 0x{word}" */
#define PHRASE_MAINTENANCE_OF "\233c\231h\203\362\270\252anc\203\377\374" /* ": cache maintenance of 0x{word}" */
#define PHRASE_DETAILS " (" /* " (" */
#define PHRASE_SYNDROME "ESR \232\004)" /* "ESR 0x{hex})" */

#define CHOICE_OF_FOUND_BY \
    "\036\005\000\333\344 \320\207)\000" /* "  (PC lost)" */ \
    "\036\020\000\333gu\366\233w\316\317\346)\000" /* "  (guess: wild call)" */ \
    "\333gu\366\233\244af)\000" /* "  (guess: leaf)" */ \
    "\333gu\366\233f\251\367\312\211)\000" /* "  (guess: frame pointer)" */ \
    "\333gu\366\233\304scan)\000" /* "  (guess: stack scan)" */ \
    "\037" /* "" */

#define CHOICE_OF_CROSSING \
    "\036\002\000\336\304sw\262\323\000" /* "--- stack switch" */ \
    "\336\304ov\211f\320w\000" /* "--- stack overflow" */ \
    "\037\336\270\211rupt" /* "--- interrupt" */

#define CHOICE_OF_CLOCK \
    "\036\001\000\200boo\202\223\367\000" /* ", boot time " */ \
    "\200m\215ot\215ic \223\367\000" /* ", monotonic time " */ \
    "\200\206\242 \223\367\000" /* ", real time " */ \
    "\037\200\240\373 \223\367" /* ", unknown time " */

#define CHOICE_OF_ORIGIN_KIND \
    "\036\001\000\310sk\000" /* "task" */ \
    "IRQ\000" /* "IRQ" */ \
    "s\377t-IRQ\000" /* "soft-IRQ" */ \
    "\037\240\373" /* "unknown" */

#define CHOICE_OF_TASK_STATE \
    "\036\001\000\200r\240n\347\000" /* ", running" */ \
    "\200r\240nab\244\000" /* ", runnable" */ \
    "\200s\244\322\347\000" /* ", sleeping" */ \
    "\200b\320ck\213\000" /* ", blocked" */ \
    "\200\207opp\213\000" /* ", stopped" */ \
    "\200\306\332\000" /* ", dead" */ \
    "\037\200\240\373" /* ", unknown" */

#define CHOICE_OF_ENDING \
    "\000" /* "" */ \
    "\036\002\000\337 \321\206c\204\317w\257\340\202by\221 \220\012\000" /* "!!! the record was cut by a fault\n" */ \
    "\037\337 \321\206c\204\317w\257\340\202to f\262\012" /* "!!! the record was cut to fit\n" */

#define CHOICE_OF_TRACE_CODE \
    "OK\000" /* "OK" */ \
    "\313\226ACHAB\350\000" /* "UNREACHABLE" */ \
    "\324\350NGTH_\277CE\265\265\000" /* "STACK_LENGTH_EXCEEDED" */ \
    "EMPTY_\272\000" /* "EMPTY_STACK" */ \
    "\036\240\017\236L\314K\351_T\277T_SECTI\237\000" /* "NATIVE_LOOKUP_TEXT_SECTION" */ \
    "\236L\314K\351_\324\352L\224_OUT\263_MAP\000" /* "NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP" */ \
    "\236L\314K\351_\324\352L\224_\243N\263_MAP\000" /* "NATIVE_LOOKUP_STACK_DELTA_INNER_MAP" */ \
    "\236\277CE\265\265_\352L\224_L\314K\351_IT\263\227\237S\000" /* "NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS" */ \
    "\236L\314K\351_RANGE\000" /* "NATIVE_LOOKUP_RANGE" */ \
    "\236\324\352L\224_\243VALID\000" /* "NATIVE_STACK_DELTA_INVALID" */ \
    "\236\324\352L\224_STOP\000" /* "NATIVE_STACK_DELTA_STOP" */ \
    "\236\344_\226AD\000" /* "NATIVE_PC_READ" */ \
    "\236LR_\313W\243D\243\315MI\300TRACE\000" /* "NATIVE_LR_UNWINDING_MID_TRACE" */ \
    "\236\226A\300K\263NELMOD\212\226GS\000" /* "NATIVE_READ_KERNELMODE_REGS" */ \
    "\236CHAS\212IRQ_\324L\243K\000" /* "NATIVE_CHASE_IRQ_STACK_LINK" */ \
    "\236\313\277PECT\265_K\263NEL_ADD\325\000" /* "NATIVE_UNEXPECTED_KERNEL_ADDRESS" */ \
    "\236\353_PI\300PAG\212MAPP\243G\000" /* "NATIVE_NO_PID_PAGE_MAPPING" */ \
    "\236Z\263O_\344\000" /* "NATIVE_ZERO_PC" */ \
    "\236SMALL_\344\000" /* "NATIVE_SMALL_PC" */ \
    "\236BA\300\313W\243\300\243FO_\243D\277\000" /* "NATIVE_BAD_UNWIND_INFO_INDEX" */ \
    "\236AARCH64_32BIT_\354MP\225_MO\352\000" /* "NATIVE_AARCH64_32BIT_COMPAT_MODE" */ \
    "\036X\033\277P\325I\237_\243VALID\000" /* "EXPRESSION_INVALID" */ \
    "\277P\325I\237_\313S\351PORT\265\000" /* "EXPRESSION_UNSUPPORTED" */ \
    "\277P\325I\237_\272\000" /* "EXPRESSION_STACK" */ \
    "\277P\325I\237_DIVID\212BY_Z\263O\000" /* "EXPRESSION_DIVIDE_BY_ZERO" */ \
    "\277P\325I\237_T\314_L\237G\000" /* "EXPRESSION_TOO_LONG" */ \
    "C\273_\313S\351PORT\265\000" /* "CFI_UNSUPPORTED" */ \
    "C\273_T\314_L\237G\000" /* "CFI_TOO_LONG" */ \
    "MEMORY_\226AD\000" /* "MEMORY_READ" */ \
    "\313K\353WN_\226GIST\263\000" /* "UNKNOWN_REGISTER" */ \
    "\353_PROG\325\000" /* "NO_PROGRESS" */ \
    "SP_OUTSID\212\272S\000" /* "SP_OUTSIDE_STACKS" */ \
    "T\314_MANY_CRO\301\243GS\000" /* "TOO_MANY_CROSSINGS" */ \
    "\324OV\263FLOW\000" /* "STACK_OVERFLOW" */ \
    "\353T_AFT\263_CALL\000" /* "NOT_AFTER_CALL" */ \
    "TRAP_FRAM\212\243\354MP\350TE\000" /* "TRAP_FRAME_INCOMPLETE" */ \
    "\324\354PY_END\265\000" /* "STACK_COPY_ENDED" */ \
    "\226TURN_ADD\325_P\225CH\265\000" /* "RETURN_ADDRESS_PATCHED" */ \
    "H\314K_FAIL\265\000" /* "HOOK_FAILED" */ \
    "FAULT_\243_\226PORT\000" /* "FAULT_IN_REPORT" */ \
    "\036!\034\226\354R\300DAMAG\265\000" /* "RECORD_DAMAGED" */ \
    "\036#\034\226\354R\300CUT\000" /* "RECORD_CUT" */ \
    "\036%\034STOR\212FAIL\265\000" /* "STORE_FAILED" */ \
    "\037\313K\353WN" /* "UNKNOWN" */

#define CHOICE_OF_CONFIG_CODE \
    "\036\274\033\330\243\354MP\350TE\000" /* "CONFIG_INCOMPLETE" */ \
    "\330BA\300RANGE\000" /* "CONFIG_BAD_RANGE" */ \
    "\330\353_\224B\350S\000" /* "CONFIG_NO_TABLES" */ \
    "\330\224B\350S_MI\301_\354\352\000" /* "CONFIG_TABLES_MISS_CODE" */ \
    "\330OV\263LAP\000" /* "CONFIG_OVERLAP" */ \
    "\330BA\300LAYOUT\000" /* "CONFIG_BAD_LAYOUT" */ \
    "\330BA\300L\243K\000" /* "CONFIG_BAD_LINK" */ \
    "\330\264L\212\224B\350S\000" /* "CONFIG_STALE_TABLES" */ \
    "\037\313K\353WN" /* "UNKNOWN" */

#define CHOICE_OF_VERDICT \
    "c\334p\244te\000" /* "complete" */ \
    "\206cove\206d\000" /* "recovered" */ \
    "tr\240c\261\213\000" /* "truncated" */ \
    "cfi-\211r\204\000" /* "cfi-error" */ \
    "fir\207-f\251\370-\211r\204\000" /* "first-frame-error" */ \
    "f\251\370-\312\211-\211r\204\000" /* "frame-pointer-error" */ \
    "\205-\355m\253l\205e\000" /* "in-trampoline" */ \
    "p\261\323\347-\210\316\213\000" /* "patching-failed" */ \
    "\240\356pect\213-root\000" /* "unexpected-root" */ \
    "f\204eign-mo\306\000" /* "foreign-mode" */ \
    "\037\240\373" /* "unknown" */

#define CHOICE_OF_REGISTER \
    "x0\000" /* "x0" */ \
    "\274\000" /* "x1" */ \
    "\275\000" /* "x2" */ \
    "x3\000" /* "x3" */ \
    "x4\000" /* "x4" */ \
    "x5\000" /* "x5" */ \
    "x6\000" /* "x6" */ \
    "x7\000" /* "x7" */ \
    "x8\000" /* "x8" */ \
    "x9\000" /* "x9" */ \
    "\2740\000" /* "x10" */ \
    "\2741\000" /* "x11" */ \
    "\2742\000" /* "x12" */ \
    "\2743\000" /* "x13" */ \
    "\2744\000" /* "x14" */ \
    "\2745\000" /* "x15" */ \
    "\2746\000" /* "x16" */ \
    "\2747\000" /* "x17" */ \
    "\2748\000" /* "x18" */ \
    "\2749\000" /* "x19" */ \
    "\2750\000" /* "x20" */ \
    "\2751\000" /* "x21" */ \
    "\2752\000" /* "x22" */ \
    "\2753\000" /* "x23" */ \
    "\2754\000" /* "x24" */ \
    "\2755\000" /* "x25" */ \
    "\2756\000" /* "x26" */ \
    "\2757\000" /* "x27" */ \
    "\2758\000" /* "x28" */ \
    "\2759\000" /* "x29" */ \
    "x30\000" /* "x30" */ \
    "sp\000" /* "sp" */ \
    "pc\000" /* "pc" */ \
    "\036$\000spsr\000" /* "spsr" */ \
    "\037\240\373" /* "unknown" */

#define CHOICE_OF_EXCEPTION_CLASS \
    "\240\306f\205\305\205\207ruc\254\000" /* "undefined instruction" */ \
    "\355pp\305W\273 \267WFE\000" /* "trapped WFI or WFE" */ \
    "\036\007\000FP \267SIMD i\201d\302abl\213\000" /* "FP or SIMD is disabled" */ \
    "\036\015\000b\251n\323 \310rge\202\356c\322\254\000" /* "branch target exception" */ \
    "\316\244g\242 \356e\340\254 \207\261e\000" /* "illegal execution state" */ \
    "\036\021\000su\331v\302\267\346\000" /* "supervisor call" */ \
    "hy\331v\302\267\346\000" /* "hypervisor call" */ \
    "se\340r\203m\215\262\267\346\000" /* "secure monitor call" */ \
    "\036\025\000su\331v\302\267\346\000" /* "supervisor call" */ \
    "hy\331v\302\267\346\000" /* "hypervisor call" */ \
    "se\340r\203m\215\262\267\346\000" /* "secure monitor call" */ \
    "\355pp\305sy\207em \206gi\207\211\221cc\366\000" /* "trapped system register access" */ \
    "SVE i\201d\302abl\213\000" /* "SVE is disabled" */ \
    "\036\034\000\312\211\221u\241\252\223ca\254 \210\316u\206\000" /* "pointer authentication failure" */ \
    "\036 \000\205\207ruc\254\221b\375\000" /* "instruction abort" */ \
    "\205\207ruc\254\221b\375\000" /* "instruction abort" */ \
    "\344\221lignm\376\220\000" /* "PC alignment fault" */ \
    "\036$\000d\261a\221b\375\000" /* "data abort" */ \
    "d\261a\221b\375\000" /* "data abort" */ \
    "SP\221lignm\376\220\000" /* "SP alignment fault" */ \
    "\036(\000f\320\261\347-\253\205\202\356c\322\254\000" /* "floating-point exception" */ \
    "\036,\000f\320\261\347-\253\205\202\356c\322\254\000" /* "floating-point exception" */ \
    "\036/\000SErr\204\200so \321\344 \362y b\203pas\202\321cause\000" /* "SError, so the PC may be past the cause" */ \
    "b\206ak\312\000" /* "breakpoint" */ \
    "b\206ak\312\000" /* "breakpoint" */ \
    "s\347l\203\207\322\000" /* "single step" */ \
    "s\347l\203\207\322\000" /* "single step" */ \
    "w\261\323\312\000" /* "watchpoint" */ \
    "w\261\323\312\000" /* "watchpoint" */ \
    "\0368\000b\206ak\312\000" /* "breakpoint" */ \
    "\036<\000b\206ak\312\000" /* "breakpoint" */ \
    "\037\356c\322\254" /* "exception" */

#define CHOICE_OF_ABORT_STATUS \
    "\332\365\201\311z\203\230\000" /* "address size fault, " */ \
    "\332\365\201\311z\203\230\000" /* "address size fault, " */ \
    "\332\365\201\311z\203\230\000" /* "address size fault, " */ \
    "\332\365\201\311z\203\230\000" /* "address size fault, " */ \
    "\355ns\250\254\255\000" /* "translation fault, " */ \
    "\355ns\250\254\255\000" /* "translation fault, " */ \
    "\355ns\250\254\255\000" /* "translation fault, " */ \
    "\355ns\250\254\255\000" /* "translation fault, " */ \
    "\231c\260\201f\250g\255\000" /* "access flag fault, " */ \
    "\231c\260\201f\250g\255\000" /* "access flag fault, " */ \
    "\231c\260\201f\250g\255\000" /* "access flag fault, " */ \
    "\231c\260\201f\250g\255\000" /* "access flag fault, " */ \
    "\331m\302\311\215\255\000" /* "permission fault, " */ \
    "\331m\302\311\215\255\000" /* "permission fault, " */ \
    "\331m\302\311\215\255\000" /* "permission fault, " */ \
    "\331m\302\311\215\255\000" /* "permission fault, " */ \
    "\356t\211n\242\221b\375\200\000" /* "external abort, " */ \
    "\310g \323eck\255\000" /* "tag check fault, " */ \
    "\036\030\000par\262y \267ECC \211r\204\200\000" /* "parity or ECC error, " */ \
    "\036!\000\242ignm\376\230\000" /* "alignment fault, " */ \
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
