/* Generated from spec/ and arch/riscv/arch.toml by scripts/generate. */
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
    "ree atstedacssin0xer f\205k"
    " \210\214\004\203\213ivroadn\202\222\217\223\201  al\200\206"
    ": --\216 ltunlon t exno\204 en"
    "orauilrade\245\233upio, d \221d\256\227"
    "e\206chma\225( o\247mle\231- \232y cot\211"
    "to\226lok\240p**\220m!!c\275 \207\200\221g\201gu"
    "\307\260#\006\200p\212\301ecri\244t\212\251\235\276\320\252\250\233\322a"
    "\226i p\277\227\326\253\327\236\212\265s  tk\241\334wa\246\315t"
    " \234\242\257\263\310\230wpot\261mp\224\321\253n\207gmipa"
    "\353\306fif\251\211\220\357rgn\243v\362i\363\220\364n\365m\366\243"
    "\367\237\300* btr\246\255\254\241\242\202\376\215";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\006" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\005" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \042\005\042" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\371 " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\371\372\213\373\205e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\254bu\374" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\003" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\375\372u\374ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\254\235\221\377" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\254bias\215" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\254i\262\306\042\005\042" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\371\270ov\211f\235w\230\232\042\005\042" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " i\332sh\244\237b\271\202 \266a\203 \007\372ytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\311 \214" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\311\214" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\004" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\225\005" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\210\002" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\263\200tur\236\257)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\263\200\203s\264\236a \310)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\225 \331\201\311" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\225\225th\201cycl\201f\301 \311" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = " \274 \311" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = " \312e\202\3321\333ime\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = " \312e\202\332\007\333imes\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\225 \331e\332\266f\237out\230\007\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\267 \005" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = ",\313\270\042\005\042\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = ",\313 \241 \335\236\216\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\302! da\262g\242\200tur\236\257\215" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\302! \203ep\212\336\377" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\267\264th\211 s\314u\337\271\203\202e\375\237w\226k\204\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\267 32-bi\237\272\250" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\267\340pr\217\246eg\242\272\250" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\375\237w\226k\204\230pc\215" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\254sp\215\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "\243d\230" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\302!\333h\201\312\316" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\302! ag\243\237\006" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\302! a ho\276" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\317\204" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\317\377" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\230" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\332\203opp\242b\271ev\243\237" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== ev\243\237" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\203om\006" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\254numb\211 \006" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\254CPU \006" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\230\042\005\042" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== label \042\005\042\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_FILE) = "=== \202 \005" /* "=== at {name}" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_LINE) = ":\006\012" /* ":{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "===\304 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \006" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = "\214\002" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\333ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\254\232\007" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\254us\242\007" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\254peak \007" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== mo\200\333ask\332a\200 \266f\237out\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\225\225\207 \311:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_WITHHELD) = "\225\225withhel\255\207 #0:" /* "    withheld in #0:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\004" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\225\225\202\215:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \003" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "===\372ytes\264f mem\244\271sav\204\230\007\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== \243\255of\333h\201sav\242\200c\244d; l\202\211 ev\243ts\230\007\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":p\315\244ity=\006" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\247nge=\006" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\006" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\234s\344ol\230" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "th\201p\244\237ha\332\241 w\337e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_TOO_MANY) = "a \272\234\237i\332abov\20165,535" /* "a count is above 65,535" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\241 i\262\306i\332\250cla\200d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\241\270i\332\250cla\200d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\262\306\006" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\232\006" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\200g\253\236\006" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = "\264v\211lap\332" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\332\241 \272\250" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\332\241\340w\207\255tab\266s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " ha\332tab\266\332th\202 can\241\237b\201\305" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " ha\332tab\266s\212\244 l\260\333ha\236h\226f\264f it\332\272\250" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " ha\332tab\266\332\244 names\313 a\241th\211\372u\246d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " doe\332\241\237\243\255abov\201it\332\203art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\332a l\207k\372u\237\241 \243\373y_sp\264\236it" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\332a layou\237with \241 PC\254a s\235\237th\202 doe\332\241t\212it\254\244 a\236\234\324\361\242size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "\315scv\006" /* "riscv{decimal}" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\207\273r\252\237\006" /* "interrupt {decimal}" */;
UNSPOOL_PHRASE(PHRASE_INSTRUCTION) = ":\214\002" /* ": 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_UNREPORTED) = " \244 a\236\234\312\316\341" /* " or an unreported address" */;
UNSPOOL_PHRASE(PHRASE_CAUSE_REGISTER) = " (c\245s\201\210\002)" /* " (cause 0x{hex})" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW_LINE) = "\371\270ov\211f\235w\230\232\042\005\042 i\332sh\244\237b\271\202 \266a\203 \007\372ytes\012" /* "*** stack overflow: stack \"{name}\" is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_EARLY_FRAME) = "\311 \215" /* "#{decimal}  0x{word}" */;
UNSPOOL_PHRASE(PHRASE_LATER_FRAME) = "\311\215" /* "#{decimal} 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_AND_OFFSET) = "\225\005+\210\002" /* "  {name}+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE) = "\225\225th\201cycl\201f\301 \311 \274 \311" /* "    the cycle from #{decimal} to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PLACE) = "\375\237w\226k\204\230pc\215\254sp\215\012" /* ", not walked: pc 0x{word}, sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE) = "=== \202 \005:\006\012" /* "=== at {name}:{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER_AND_CPU) = "\254numb\211 \006\254CPU \006" /* ", number {decimal}, CPU {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\263PC \235\203)\000" /* "  (PC lost)" */
    "\036\020\000\342\343\374\303)\000" /* "  (guess: wild call)" */
    "\342\230\266af)\000" /* "  (guess: leaf)" */
    "\342:\331\201\344\207\273)\000" /* "  (guess: frame pointer)" */
    "\342\230\232scan)\000" /* "  (guess: stack scan)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\267\270swi\345\000" /* "--- stack switch" */
    "\267\270ov\211f\235w\000" /* "--- stack overflow" */
    "\037\267\304\273r\252t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\254boo\237tim\201\000" /* ", boot time " */
    "\254mo\241\274nic\333im\201\000" /* ", monotonic time " */
    "\254\200\226\333im\201\000" /* ", real time " */
    "\037\254\234\335\236tim\201" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\234\335n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\254r\234n\351\000" /* ", running" */
    "\254r\234nab\266\000" /* ", runnable" */
    "\254s\266ep\351\000" /* ", sleeping" */
    "\254b\235ck\204\000" /* ", blocked" */
    "\254\203opp\204\000" /* ", stopped" */
    "\254\250\221\000" /* ", dead" */
    "\037\254\234\335n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\302!\333h\201\200c\244\255wa\332cu\237b\271a\317\012\000" /* "!!! the record was cut by a fault\n" */
    "\302!\333h\201\200c\244\255wa\332cu\237wh\246\201i\237wa\332be\351 sav\204\012\000" /* "!!! the record was cut while it was being saved\n" */
    "\037\302!\333h\201\200c\244\255wa\332cu\237\274\212it\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\276\001" /* "ok" */
    "\234\200\205hab\266\001" /* "unreachable" */
    "\232l\243gth \240ce\204\204\001" /* "stack length exceeded" */
    "e\346t\271\216\001" /* "empty stack" */
    "\036\240\017\347\333\240\237s\314t\350\001" /* "native lookup text section" */
    "\347\270\323\264u\273 \262p\001" /* "native lookup stack delta outer map" */
    "\347\270\323\304n\211 \262p\001" /* "native lookup stack delta inner map" */
    "\224\240ce\204\242\323 \321 i\273\202\350s\001" /* "native exceeded delta lookup iterations" */
    "\347 \247nge\001" /* "native lookup range" */
    "\224\232\323\304v\324d\001" /* "native stack delta invalid" */
    "\224\232\323 \203op\001" /* "native stack delta stop" */
    "\224pc \305\001" /* "native pc read" */
    "\224lr\340w\207d\351 \352\255\373\205e\001" /* "native lr unwinding mid trace" */
    "\224\305 k\211nelmod\201\200gs\001" /* "native read kernelmode regs" */
    "\224\261as\201irq\270l\207k\001" /* "native chase irq stack link" */
    "\224\234\277\314t\242k\211nel \257\001" /* "native unexpected kernel address" */
    "\224\241\325i\255\354\262pp\351\001" /* "native no pid page mapping" */
    "\224z\211o\325c\001" /* "native zero pc" */
    "\224sm\275\325c\001" /* "native small pc" */
    "\224b\221\340w\207\255\207fo\304d\240\001" /* "native bad unwind info index" */
    "\036X\033\330\207v\324d\001" /* "expression invalid" */
    "\330\234s\252p\316\204\001" /* "expression unsupported" */
    "\330\216\001" /* "expression stack" */
    "\330d\217id\201b\271z\211o\001" /* "expression divide by zero" */
    "\330\274o \235ng\001" /* "expression too long" */
    "c\355\340s\252p\316\204\001" /* "cfi unsupported" */
    "c\355 \274o \235ng\001" /* "cfi too long" */
    "mem\244\271\305\001" /* "memory read" */
    "\234\335\236\200gi\203\211\001" /* "unknown register" */
    "\241\325\220g\227\001" /* "no progress" */
    "sp\264utsid\201\216s\001" /* "sp outside stacks" */
    "\274o \262n\271c\220\206\351s\001" /* "too many crossings" */
    "\232ov\211f\235w\001" /* "stack overflow" */
    "\241\237af\273 \303\001" /* "not after call" */
    "t\247p\331\201\207\272\346\266te\001" /* "trap frame incomplete" */
    "\232\272p\271\243d\204\001" /* "stack copy ended" */
    "\200tur\236\257\325\202\261\204\001" /* "return address patched" */
    "ho\276\212\336\204\001" /* "hook failed" */
    "\356\304 \312\316\001" /* "fault in report" */
    "\036l\033\272\346\202 mo\250\001" /* "compat mode" */
    "\036!\034\200c\244\255da\262g\204\001" /* "record damaged" */
    "\036#\034\200c\244\255cut\001" /* "record cut" */
    "\036%\034\203o\200\212\336\204\001" /* "store failed" */
    "\037\234\335n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033\272n\355g\304\272\346\266te\001" /* "config incomplete" */
    "\272n\355g\372\221 \247nge\001" /* "config bad range" */
    "\272n\355g \241\333ab\266s\001" /* "config no tables" */
    "\272n\355g\333ab\266\332\352\206 \272\250\001" /* "config tables miss code" */
    "\272n\355g\264v\211lap\001" /* "config overlap" */
    "\272n\355g\372\221 layout\001" /* "config bad layout" */
    "\272n\355g\372\221 l\207k\001" /* "config bad link" */
    "\272n\355g \203\226\201tab\266s\001" /* "config stale tables" */
    "\037\234\335n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\272\346\266te\000" /* "complete" */
    "\200\272ve\200d\000" /* "recovered" */
    "\373\234c\202\204\000" /* "truncated" */
    "c\355-\360\000" /* "cfi-error" */
    "\355r\203-f\265e-\360\000" /* "first-frame-error" */
    "f\265e-\344\207\273-\360\000" /* "frame-pointer-error" */
    "\207-t\265\344l\207e\000" /* "in-trampoline" */
    "p\202\261\351-f\336\204\000" /* "patching-failed" */
    "\234\277\314t\204-\220ot\000" /* "unexpected-root" */
    "fo\200i\361-mo\250\000" /* "foreign-mode" */
    "\037\234\335n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_REGISTER) =
    "\036\001\000\247\000" /* "ra" */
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
    "m\203\202us\000" /* "mstatus" */
    "s\203\202us\000" /* "sstatus" */
    "\037\234\335n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "\352s\324\361\341\000" /* "misaligned address" */
    "\205c\260\317\000" /* "access fault" */
    "\246\266g\226\304\203ruct\350\000" /* "illegal instruction" */
    "b\200ak\344\207t\000" /* "breakpoint" */
    "\352s\324\361\341\000" /* "misaligned address" */
    "\205c\260\317\000" /* "access fault" */
    "\352s\324\361\341\000" /* "misaligned address" */
    "\205c\260\317\000" /* "access fault" */
    "\370\303\000" /* "environment call" */
    "\370\303\000" /* "environment call" */
    "\370\303\000" /* "environment call" */
    "\370\303\000" /* "environment call" */
    "\354\356\000" /* "page fault" */
    "\354\356\000" /* "page fault" */
    "\036\017\000\354\356\000" /* "page fault" */
    "\036\022\000softwa\200 \261\314k\000" /* "software check" */
    "hardwa\200 \360\000" /* "hardware error" */
    "\037\240cept\350" /* "exception" */;
UNSPOOL_PHRASE(CHOICE_OF_ACCESS) =
    ":\212e\345\313\215\000" /* ": fetch from 0x{word}" */
    ":\212e\345\313\215\000" /* ": fetch from 0x{word}" */
    "\036\004\000\230\305\264f\215\000" /* ": read of 0x{word}" */
    "\230\305\264f\215\000" /* ": read of 0x{word}" */
    "\343\337\201\274\215\000" /* ": write to 0x{word}" */
    "\343\337\201\274\215\000" /* ": write to 0x{word}" */
    "\036\014\000:\212e\345\313\215\000" /* ": fetch from 0x{word}" */
    "\230\305\264f\215\000" /* ": read of 0x{word}" */
    "\036\017\000\343\337\201\274\215\000" /* ": write to 0x{word}" */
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
    "registers\000" /* "registers" */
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
