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
    PHRASE_MAX_LENGTH = 74,
    PHRASE_MAX_PAIR_DEPTH = 8
};

/* Each is an array of its own, since a linker drops string literals only in bulk. */
/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-string-literal-with-embedded-nul) */
#define UNSPOOL_PHRASE(name) __attribute__((unused, aligned(1))) static const char name[]

UNSPOOL_PHRASE(PHRASE_PAIRS) =
    "ree atstedacssin0xro f\205k"
    " \210er\214\004\203\213ivad  n\202\223\220\224\201: al"
    "\200\206--\217 ltunlon t exno\204 en"
    "orauile\206rade\245\233upio, d \222("
    "\221d\260\230chma o\250mle\231- \232y cot\215"
    "to\227lok\240p**gu\301\247\211m!!c\275 \207\200\221"
    "g\201#\006\200p\212\303ecri\244t\212\252\257\302\235\276\321\253\251\233"
    "\323a\227i p\277\230\327\254\330\236\212\265s  tk\241\335wa\246"
    "\315t \234\242\261\320\226pot\262mp\225\322\254n\207gmipa"
    "\353\310fif\252\215\211\357rgn\243v\362i\363\211\364n\365m\366\243"
    "\367\237\300* btr\246\256\255\241\242\202\376\216";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\006" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\005" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \042\005\042" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\371 " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\371\372\213\373\205e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\255bu\374" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\003" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\375\372u\374ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\255\235\221\377" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\255bias\216" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\255i\263\310\042\005\042" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\371\270ov\215f\235w\226\232\042\005\042" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " i\333sh\244\237b\271\202 \266a\203 \007\372ytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\311 \214" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\311\214" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\004" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\222\005" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\210\002" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\257\200tur\236\261)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\257\200\203s\264\236a \302)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\222 \332\201\311" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\222\222th\201cycl\201f\303 \311" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = " \274 \311" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = " \312e\202\3331\334ime\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = " \312e\202\333\007\334imes\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\222 \332e\333\266f\237out\226\007\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\267 \005" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = ",\313\270\042\005\042\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = ",\313 \241 \336\236\217\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\304! da\263g\242\200tur\236\261\216" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\304! \203ep\212\337\377" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\267\264th\215 s\314u\340\271\203\202e\375\237w\227k\204\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\267 32-bi\237\272\251" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\267\341pr\220\246eg\242\272\251" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\375\237w\227k\204\226pc\216" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\255sp\216\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "\243d\226" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\304!\334h\201\312\316" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\304! ag\243\237\006" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\304! a ho\276" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\317\204" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\317\377" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\226" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\333\203opp\242b\271ev\243\237" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== ev\243\237" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\203om\006" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\255numb\215 \006" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\255CPU \006" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\226\042\005\042" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== label \042\005\042\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_FILE) = "=== \202 \005" /* "=== at {name}" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_LINE) = ":\006\012" /* ":{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "===\306 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \006" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = "\214\002" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\334ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\255\232\007" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\255us\242\007" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\255peak \007" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_WAITS_FOR) = "\222\222waits\212\244 " /* "    waits for " */;
UNSPOOL_PHRASE(PHRASE_HELD_BY) = "\255hel\256b\271task" /* ", held by task" */;
UNSPOOL_PHRASE(PHRASE_WITH_TIMEOUT) = "\255with a\334imeout" /* ", with a timeout" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== mo\200\334ask\333a\200 \266f\237out\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGE) = "\304!\334h\201l\207k \202\216 i\333da\263g\204\255\244 \266\221\333\274\341\251cla\200\256RAM\012" /* "!!! the link at 0x{word} is damaged, or leads to undeclared RAM\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\222\222\207 \311:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_WITHHELD) = "\222\222withhel\256\207 #0:" /* "    withheld in #0:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\004" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\222\222\202\216:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \003" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "===\372ytes\264f mem\244\271sav\204\226\007\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== \243\256of\334h\201sav\242\200c\244d; l\202\215 ev\243ts\226\007\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":p\315\244ity=\006" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\250nge=\006" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\006" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\234s\344ol\226" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "th\201p\244\237ha\333\241 w\340e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_TOO_MANY) = "a \272\234\237i\333abov\20165,535" /* "a count is above 65,535" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\241 i\263\310i\333\251cla\200d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\241\270i\333\251cla\200d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\263\310\006" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\232\006" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\200g\254\236\006" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = "\264v\215lap\333" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\333\241 \272\251" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\333\241\341w\207\256tab\266s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " ha\333tab\266\333th\202 can\241\237b\201\307" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " ha\333tab\266s\212\244 l\247\334ha\236h\227f\264f it\333\272\251" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " ha\333tab\266\333\244 names\313 a\241th\215\372u\246d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " doe\333\241\237\243\256abov\201it\333\203art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\333a l\207k\372u\237\241 \243\373y_sp\264\236it" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\333a layou\237with \241 PC\255a s\235\237th\202 doe\333\241t\212it\255\244 a\236\234\325\361\242size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "\315scv\006" /* "riscv{decimal}" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\207\273r\253\237\006" /* "interrupt {decimal}" */;
UNSPOOL_PHRASE(PHRASE_INSTRUCTION) = ":\214\002" /* ": 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_UNREPORTED) = " \244 a\236\234\312\316\342" /* " or an unreported address" */;
UNSPOOL_PHRASE(PHRASE_CAUSE_REGISTER) = " (c\245s\201\210\002)" /* " (cause 0x{hex})" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW_LINE) = "\371\270ov\215f\235w\226\232\042\005\042 i\333sh\244\237b\271\202 \266a\203 \007\372ytes\012" /* "*** stack overflow: stack \"{name}\" is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_EARLY_FRAME) = "\311 \216" /* "#{decimal}  0x{word}" */;
UNSPOOL_PHRASE(PHRASE_LATER_FRAME) = "\311\216" /* "#{decimal} 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_AND_OFFSET) = "\222\005+\210\002" /* "  {name}+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE) = "\222\222th\201cycl\201f\303 \311 \274 \311" /* "    the cycle from #{decimal} to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PLACE) = "\375\237w\227k\204\226pc\216\255sp\216\012" /* ", not walked: pc 0x{word}, sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE) = "=== \202 \005:\006\012" /* "=== at {name}:{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER_AND_CPU) = "\255numb\215 \006\255CPU \006" /* ", number {decimal}, CPU {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\257PC \235\203)\000" /* "  (PC lost)" */
    "\036\020\000\343w\374\305)\000" /* "  (guess: wild call)" */
    "\343\266af)\000" /* "  (guess: leaf)" */
    "\320:\332\201\344\207\273)\000" /* "  (guess: frame pointer)" */
    "\343\232scan)\000" /* "  (guess: stack scan)" */
    "\343doubtful \211w)\000" /* "  (guess: doubtful row)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\267\270swi\345\000" /* "--- stack switch" */
    "\267\270ov\215f\235w\000" /* "--- stack overflow" */
    "\037\267\306\273r\253t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\255boo\237tim\201\000" /* ", boot time " */
    "\255mo\241\274nic\334im\201\000" /* ", monotonic time " */
    "\255\200\227\334im\201\000" /* ", real time " */
    "\037\255\234\336\236tim\201" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\234\336n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\255r\234n\351\000" /* ", running" */
    "\255r\234nab\266\000" /* ", runnable" */
    "\255s\266ep\351\000" /* ", sleeping" */
    "\255b\235ck\204\000" /* ", blocked" */
    "\255\203opp\204\000" /* ", stopped" */
    "\255\251\221\000" /* ", dead" */
    "\037\255\234\336n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_WAIT_KIND) =
    "\036\001\000mut\240\000" /* "mutex" */
    "se\263pho\200\000" /* "semaphore" */
    "d\202a\306 queue\000" /* "data in queue" */
    "\211om\306 queue\000" /* "room in queue" */
    "ev\243\237g\211\253\000" /* "event group" */
    "\241ti\355c\202\350\000" /* "notification" */
    "\037\234\336n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\304!\334h\201\200c\244\256wa\333cu\237b\271a\317\012\000" /* "!!! the record was cut by a fault\n" */
    "\304!\334h\201\200c\244\256wa\333cu\237wh\246\201i\237wa\333be\351 sav\204\012\000" /* "!!! the record was cut while it was being saved\n" */
    "\037\304!\334h\201\200c\244\256wa\333cu\237\274\212it\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\276\001" /* "ok" */
    "\234\200\205hab\266\001" /* "unreachable" */
    "\232l\243gth \240ce\204\204\001" /* "stack length exceeded" */
    "e\346t\271\217\001" /* "empty stack" */
    "\036\240\017\347\334\240\237s\314t\350\001" /* "native lookup text section" */
    "\347\270\324\264u\273 \263p\001" /* "native lookup stack delta outer map" */
    "\347\270\324\306n\215 \263p\001" /* "native lookup stack delta inner map" */
    "\225\240ce\204\242\324 \322 i\273\202\350s\001" /* "native exceeded delta lookup iterations" */
    "\347 \250nge\001" /* "native lookup range" */
    "\225\232\324\306v\325d\001" /* "native stack delta invalid" */
    "\225\232\324 \203op\001" /* "native stack delta stop" */
    "\225pc \307\001" /* "native pc read" */
    "\225lr\341w\207d\351 \352\256\373\205e\001" /* "native lr unwinding mid trace" */
    "\225\307 k\215nelmod\201\200gs\001" /* "native read kernelmode regs" */
    "\225\262as\201irq\270l\207k\001" /* "native chase irq stack link" */
    "\225\234\277\314t\242k\215nel \261\001" /* "native unexpected kernel address" */
    "\225\241\326i\256\354\263pp\351\001" /* "native no pid page mapping" */
    "\225ze\211\326c\001" /* "native zero pc" */
    "\225sm\275\326c\001" /* "native small pc" */
    "\225b\221\341w\207\256\207fo\306d\240\001" /* "native bad unwind info index" */
    "\036X\033\331\207v\325d\001" /* "expression invalid" */
    "\331\234s\253p\316\204\001" /* "expression unsupported" */
    "\331\217\001" /* "expression stack" */
    "\331d\220id\201b\271ze\211\001" /* "expression divide by zero" */
    "\331\274o \235ng\001" /* "expression too long" */
    "c\355\341s\253p\316\204\001" /* "cfi unsupported" */
    "c\355 \274o \235ng\001" /* "cfi too long" */
    "mem\244\271\307\001" /* "memory read" */
    "\234\336\236\200gi\203\215\001" /* "unknown register" */
    "\241\326\211g\230\001" /* "no progress" */
    "sp\264utsid\201\217s\001" /* "sp outside stacks" */
    "\274o \263n\271c\211\206\351s\001" /* "too many crossings" */
    "\232ov\215f\235w\001" /* "stack overflow" */
    "\241\237af\273 \305\001" /* "not after call" */
    "t\250p\332\201\207\272\346\266te\001" /* "trap frame incomplete" */
    "\232\272p\271\243d\204\001" /* "stack copy ended" */
    "\200tur\236\261\326\202\262\204\001" /* "return address patched" */
    "ho\276\212\337\204\001" /* "hook failed" */
    "\356\306 \312\316\001" /* "fault in report" */
    "\036l\033\272\346\202 mo\251\001" /* "compat mode" */
    "doubtful \211w\001" /* "doubtful row" */
    "\036!\034\200c\244\256da\263g\204\001" /* "record damaged" */
    "\036#\034\200c\244\256cut\001" /* "record cut" */
    "\036%\034\203o\200\212\337\204\001" /* "store failed" */
    "\037\234\336n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033\272n\355g\306\272\346\266te\001" /* "config incomplete" */
    "\272n\355g\372\221 \250nge\001" /* "config bad range" */
    "\272n\355g \241\334ab\266s\001" /* "config no tables" */
    "\272n\355g\334ab\266\333\352\206 \272\251\001" /* "config tables miss code" */
    "\272n\355g\264v\215lap\001" /* "config overlap" */
    "\272n\355g\372\221 layout\001" /* "config bad layout" */
    "\272n\355g\372\221 l\207k\001" /* "config bad link" */
    "\272n\355g \203\227\201tab\266s\001" /* "config stale tables" */
    "\037\234\336n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\272\346\266te\000" /* "complete" */
    "\200\272ve\200d\000" /* "recovered" */
    "\373\234c\202\204\000" /* "truncated" */
    "c\355-\360\000" /* "cfi-error" */
    "\355r\203-f\265e-\360\000" /* "first-frame-error" */
    "f\265e-\344\207\273-\360\000" /* "frame-pointer-error" */
    "\207-t\265\344l\207e\000" /* "in-trampoline" */
    "p\202\262\351-f\337\204\000" /* "patching-failed" */
    "\234\277\314t\204-\211ot\000" /* "unexpected-root" */
    "fo\200i\361-mo\251\000" /* "foreign-mode" */
    "\037\234\336n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_REGISTER) =
    "\036\001\000\250\000" /* "ra" */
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
    "\037\234\336n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "\352s\325\361\342\000" /* "misaligned address" */
    "\205c\247\317\000" /* "access fault" */
    "\246\266g\227\306\203ruct\350\000" /* "illegal instruction" */
    "b\200ak\344\207t\000" /* "breakpoint" */
    "\352s\325\361\342\000" /* "misaligned address" */
    "\205c\247\317\000" /* "access fault" */
    "\352s\325\361\342\000" /* "misaligned address" */
    "\205c\247\317\000" /* "access fault" */
    "\370\305\000" /* "environment call" */
    "\370\305\000" /* "environment call" */
    "\370\305\000" /* "environment call" */
    "\370\305\000" /* "environment call" */
    "\354\356\000" /* "page fault" */
    "\354\356\000" /* "page fault" */
    "\036\017\000\354\356\000" /* "page fault" */
    "\036\022\000softwa\200 \262\314k\000" /* "software check" */
    "hardwa\200 \360\000" /* "hardware error" */
    "\037\240cept\350" /* "exception" */;
UNSPOOL_PHRASE(CHOICE_OF_ACCESS) =
    ":\212e\345\313\216\000" /* ": fetch from 0x{word}" */
    ":\212e\345\313\216\000" /* ": fetch from 0x{word}" */
    "\036\004\000\226\307\264f\216\000" /* ": read of 0x{word}" */
    "\226\307\264f\216\000" /* ": read of 0x{word}" */
    "\226w\340\201\274\216\000" /* ": write to 0x{word}" */
    "\226w\340\201\274\216\000" /* ": write to 0x{word}" */
    "\036\014\000:\212e\345\313\216\000" /* ": fetch from 0x{word}" */
    "\226\307\264f\216\000" /* ": read of 0x{word}" */
    "\036\017\000\226w\340\201\274\216\000" /* ": write to 0x{word}" */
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
