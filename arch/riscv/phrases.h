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
    "ree edatstacssin0x  : ro"
    "\205k\210\004er \215\204\214ivadn\203\223\221\224\201al\200\206"
    "-- f\220 ltloun\202 n t ex, no"
    "enchorauile\206rade\247\233upiod "
    "ma\211(\222d\262\227 o\252mle\230- \232ecy co"
    "t\216to\226lok\241p**gu\302\251\213m!!c\276 \207"
    "\200\222g\201f\265#\006\200p\231\304ri\246t\231\254\261\303\321\212\234\277"
    "\323\255\253\233\325a\226i p\300\227\331\256\332\237\042\005\334\042\236\203\336\217"
    "\211\211s  tk\243\343wa\250\316t \235\236\263pot\245mp"
    "\225\324\256n\207gmipa\360\311fif\254\216\213\364rgn\244v"
    "\367i\370\213\371n\372m\373\244\374\240\301* b";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\006" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\005" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \335" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\376 " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\376\377\214tr\205e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\242bu\250\257" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\003" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\242\243\377u\250\257ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\242\234\222\337" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_CHECKED) = "\242\245\271k\202" /* ", checked" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\242bias\217" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\242i\260\311\335" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_FOUND_IMAGE) = "\340\207 i\260ge" /* "    in image" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_SIZE) = "\242siz\201\007" /* ", size {count}" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\376\270ov\216f\234w\212\232\335" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " i\341sh\246\240b\272\203 \266a\204 \007\377ytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\313\211\210" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\313 \210" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\004" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\211\005" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\210\002" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\261\200tur\237\263)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\261\200\204s\264\237a \303)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\340\312\201\313" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\340th\201cycl\201f\304 \313" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = " \275 \313" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = " \314e\203\3411\342ime\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = " \314e\203\341\007\342imes\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\340\312e\341\266f\240out\212\007\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\267 \005" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = ",\315\270\335\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = ",\315 \243 \344\237\220\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\305! da\260g\236\200tur\237\263\217" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\305! \204ep\231\345\337" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\267\264th\216 s\271u\346\272\204\203e\242\243\240w\226k\202\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\267 32-bi\240\273\253" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\267\347pr\221\250eg\236\273\253" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\242\243\240w\226k\202\212pc\217" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\242sp\217\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_CHECK) = "\245\271k\212\004\012" /* "check: {word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "\244d\212" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\305!\342h\201\314\317" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\305! ag\244\240\006" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\305! a ho\277" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\320\202" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\320\337" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\212" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\341\204opp\236b\272ev\244\240" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== ev\244\240" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\204om\006" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\242numb\216 \006" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\242CPU \006" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\212\335" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== label \335\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_FILE) = "=== \203 \005" /* "=== at {name}" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_LINE) = ":\006\012" /* ":{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "===\307 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \006" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = " \210\002" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\342ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\242\232\007" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\242us\236\007" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\242peak \007" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_WAITS_FOR) = "\340waits\231\246 " /* "    waits for " */;
UNSPOOL_PHRASE(PHRASE_HELD_BY) = "\242hel\257b\272task" /* ", held by task" */;
UNSPOOL_PHRASE(PHRASE_WITH_TIMEOUT) = "\242with a\342imeout" /* ", with a timeout" */;
UNSPOOL_PHRASE(PHRASE_CPU) = "=== CPU \006" /* "=== CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_CPU_STACK) = "\242o\237\232\335" /* ", on stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CPU_SILENT) = "\242di\257\243\240answ\216" /* ", did not answer" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== mo\200\342ask\341a\200 \266f\240out\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGE) = "\305!\342h\201l\207k \203\217 i\341da\260g\202\242\246 \266\222\341\275\347\253cla\200\257RAM\012" /* "!!! the link at 0x{word} is damaged, or leads to undeclared RAM\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\340\207 \313:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_WITHHELD) = "\340withhel\257\207 #0:" /* "    withheld in #0:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\004" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\340\203\217:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \003" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "===\377ytes\264f mem\246\272sav\202\212\007\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== \244\257of\342h\201sav\236\200c\246d; l\203\216 ev\244ts\212\007\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":p\316\246ity=\006" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\252nge=\006" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\006" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\235s\351ol\212" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "th\201p\246\240ha\341\243 w\346e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_TOO_MANY) = "a \273\235\240i\341abov\20165,535" /* "a count is above 65,535" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\243 i\260\311i\341\253cla\200d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\243\270i\341\253cla\200d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\260\311\006" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\232\006" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\200g\256\237\006" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = "\264v\216lap\341" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_LISTED_USER_IMAGE) = " i\341a us\216 i\260ge\242whi\245\264nly\231\207d_i\260\311\260\272g\221e" /* " is a user image, which only find_image may give" */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\341\243 \273\253" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\341\243\347w\207\257tab\266s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " ha\341tab\266\341th\203 can\243\240b\201\310" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " ha\341tab\266s\231\246 l\251\342ha\237h\226f\264f it\341\273\253" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " ha\341tab\266\341\246 names\315 a\243th\216\377u\250d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " doe\341\243\240\244\257abov\201it\341\204art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\341a l\207k\377u\240\243 \244try_sp\264\237it" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\341a layou\240with \243 PC\242a s\234\240th\203 doe\341\243t\231it\242\246 a\237\235\327\366\236size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "\316scv\006" /* "riscv{decimal}" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\207\274r\255\240\006" /* "interrupt {decimal}" */;
UNSPOOL_PHRASE(PHRASE_INSTRUCTION) = "\212\210\002" /* ": 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_UNREPORTED) = " \246 a\237\235\314\317\350" /* " or an unreported address" */;
UNSPOOL_PHRASE(PHRASE_CAUSE_REGISTER) = " (c\247s\201\210\002)" /* " (cause 0x{hex})" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AND_CHECKED) = "\242\234\222\337\242\245\271k\202" /* ", loaded at 0x{word}, checked" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW_LINE) = "\376\270ov\216f\234w\212\232\335 i\341sh\246\240b\272\203 \266a\204 \007\377ytes\012" /* "*** stack overflow: stack \"{name}\" is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_EARLY_FRAME) = "\313\211\215" /* "#{decimal}  0x{word}" */;
UNSPOOL_PHRASE(PHRASE_LATER_FRAME) = "\313\217" /* "#{decimal} 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_AND_OFFSET) = "\211\005+\210\002" /* "  {name}+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE) = "\340th\201cycl\201f\304 \313 \275 \313" /* "    the cycle from #{decimal} to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PLACE) = "\242\243\240w\226k\202\212pc\217\242sp\217\012" /* ", not walked: pc 0x{word}, sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE) = "=== \203 \005:\006\012" /* "=== at {name}:{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER_AND_CPU) = "\242numb\216 \006\242CPU \006" /* ", number {decimal}, CPU {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\261PC \234\204)\000" /* "  (PC lost)" */
    "\036\020\000\322w\250\257\306)\000" /* "  (guess: wild call)" */
    "\322\266af)\000" /* "  (guess: leaf)" */
    "\322\312\201\351\207\274)\000" /* "  (guess: frame pointer)" */
    "\322\232scan)\000" /* "  (guess: stack scan)" */
    "\322doubtful \213w)\000" /* "  (guess: doubtful row)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\267\270swi\352\000" /* "--- stack switch" */
    "\267\270ov\216f\234w\000" /* "--- stack overflow" */
    "\037\267\307\274r\255t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\242boo\240tim\201\000" /* ", boot time " */
    "\242mo\243\275nic\342im\201\000" /* ", monotonic time " */
    "\242\200\226\342im\201\000" /* ", real time " */
    "\037\242\235\344\237tim\201" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\235\344n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\242r\235n\356\000" /* ", running" */
    "\242r\235nab\266\000" /* ", runnable" */
    "\242s\266ep\356\000" /* ", sleeping" */
    "\242b\234ck\202\000" /* ", blocked" */
    "\242\204opp\202\000" /* ", stopped" */
    "\242\253\222\000" /* ", dead" */
    "\037\242\235\344n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_WAIT_KIND) =
    "\036\001\000mut\241\000" /* "mutex" */
    "se\260pho\200\000" /* "semaphore" */
    "d\203a\307 queue\000" /* "data in queue" */
    "\213om\307 queue\000" /* "room in queue" */
    "ev\244\240g\213\255\000" /* "event group" */
    "\243ti\362c\203\355\000" /* "notification" */
    "\037\235\344n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\305!\342h\201\200c\246\257wa\341cu\240b\272a\320\012\000" /* "!!! the record was cut by a fault\n" */
    "\305!\342h\201\200c\246\257wa\341cu\240wh\250\201i\240wa\341be\356 sav\202\012\000" /* "!!! the record was cut while it was being saved\n" */
    "\037\305!\342h\201\200c\246\257wa\341cu\240\275\231it\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\277\001" /* "ok" */
    "\235\200\205hab\266\001" /* "unreachable" */
    "\232l\244gth \241ce\202\202\001" /* "stack length exceeded" */
    "e\353t\272\220\001" /* "empty stack" */
    "\036\240\017\354\342\241\240s\271t\355\001" /* "native lookup text section" */
    "\354\270\326\264u\274 \260p\001" /* "native lookup stack delta outer map" */
    "\354\270\326\307n\216 \260p\001" /* "native lookup stack delta inner map" */
    "\225\241ce\202\236\326 \324 i\274\203\355s\001" /* "native exceeded delta lookup iterations" */
    "\354 \252nge\001" /* "native lookup range" */
    "\225\232\326\307v\327d\001" /* "native stack delta invalid" */
    "\225\232\326 \204op\001" /* "native stack delta stop" */
    "\225pc \310\001" /* "native pc read" */
    "\225lr\347w\207d\356 \357\257tr\205e\001" /* "native lr unwinding mid trace" */
    "\225\310 k\216nelmod\201\200gs\001" /* "native read kernelmode regs" */
    "\225\245as\201irq\270l\207k\001" /* "native chase irq stack link" */
    "\225\235\300\271t\236k\216nel \263\001" /* "native unexpected kernel address" */
    "\225\243\330i\257\361\260pp\356\001" /* "native no pid page mapping" */
    "\225ze\213\330c\001" /* "native zero pc" */
    "\225sm\276\330c\001" /* "native small pc" */
    "\225b\222\347w\207\257\207fo\307d\241\001" /* "native bad unwind info index" */
    "\036X\033\333\207v\327d\001" /* "expression invalid" */
    "\333\235s\255p\317\202\001" /* "expression unsupported" */
    "\333\220\001" /* "expression stack" */
    "\333d\221id\201b\272ze\213\001" /* "expression divide by zero" */
    "\333\275o \234ng\001" /* "expression too long" */
    "c\362\347s\255p\317\202\001" /* "cfi unsupported" */
    "c\362 \275o \234ng\001" /* "cfi too long" */
    "mem\246\272\310\001" /* "memory read" */
    "\235\344\237\200gi\204\216\001" /* "unknown register" */
    "\243\330\213g\227\001" /* "no progress" */
    "sp\264utsid\201\220s\001" /* "sp outside stacks" */
    "\275o \260n\272c\213\206\356s\001" /* "too many crossings" */
    "\232ov\216f\234w\001" /* "stack overflow" */
    "\243\240af\274 \306\001" /* "not after call" */
    "t\252p\231\265\201\207\273\353\266te\001" /* "trap frame incomplete" */
    "\232\273p\272\244d\202\001" /* "stack copy ended" */
    "\200tur\237\263\330\203\245\202\001" /* "return address patched" */
    "ho\277\231\345\202\001" /* "hook failed" */
    "\363\307 \314\317\001" /* "fault in report" */
    "\036l\033\273\353\203 mo\253\001" /* "compat mode" */
    "doubtful \213w\001" /* "doubtful row" */
    "\036!\034\200c\246\257da\260g\202\001" /* "record damaged" */
    "\036#\034\200c\246\257cut\001" /* "record cut" */
    "\036%\034\204o\200\231\345\202\001" /* "store failed" */
    "\037\235\344n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033\273n\362g\307\273\353\266te\001" /* "config incomplete" */
    "\273n\362g\377\222 \252nge\001" /* "config bad range" */
    "\273n\362g \243\342ab\266s\001" /* "config no tables" */
    "\273n\362g\342ab\266\341\357\206 \273\253\001" /* "config tables miss code" */
    "\273n\362g\264v\216lap\001" /* "config overlap" */
    "\273n\362g\377\222 layout\001" /* "config bad layout" */
    "\273n\362g\377\222 l\207k\001" /* "config bad link" */
    "\273n\362g \204\226\201tab\266s\001" /* "config stale tables" */
    "\037\235\344n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\273\353\266te\000" /* "complete" */
    "\200\273ve\200d\000" /* "recovered" */
    "tr\235c\203\202\000" /* "truncated" */
    "c\362-\365\000" /* "cfi-error" */
    "\362r\204-\312e-\365\000" /* "first-frame-error" */
    "\312e-\351\207\274-\365\000" /* "frame-pointer-error" */
    "\207-t\265\351l\207e\000" /* "in-trampoline" */
    "p\203\245\356-f\345\202\000" /* "patching-failed" */
    "\235\300\271t\202-\213ot\000" /* "unexpected-root" */
    "fo\200i\366-mo\253\000" /* "foreign-mode" */
    "\037\235\344n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_REGISTER) =
    "\036\001\000\252\000" /* "ra" */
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
    "m\204\203us\000" /* "mstatus" */
    "s\204\203us\000" /* "sstatus" */
    "\037\235\344n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "\357s\327\366\350\000" /* "misaligned address" */
    "\205c\251\320\000" /* "access fault" */
    "\250\266g\226\307\204ruct\355\000" /* "illegal instruction" */
    "b\200ak\351\207t\000" /* "breakpoint" */
    "\357s\327\366\350\000" /* "misaligned address" */
    "\205c\251\320\000" /* "access fault" */
    "\357s\327\366\350\000" /* "misaligned address" */
    "\205c\251\320\000" /* "access fault" */
    "\375\306\000" /* "environment call" */
    "\375\306\000" /* "environment call" */
    "\375\306\000" /* "environment call" */
    "\375\306\000" /* "environment call" */
    "\361\363\000" /* "page fault" */
    "\361\363\000" /* "page fault" */
    "\036\017\000\361\363\000" /* "page fault" */
    "\036\022\000softwa\200 \245\271k\000" /* "software check" */
    "hardwa\200 \365\000" /* "hardware error" */
    "\037\241cept\355" /* "exception" */;
UNSPOOL_PHRASE(CHOICE_OF_ACCESS) =
    "\212fe\352\315\217\000" /* ": fetch from 0x{word}" */
    "\212fe\352\315\217\000" /* ": fetch from 0x{word}" */
    "\036\004\000\212\310\264f\217\000" /* ": read of 0x{word}" */
    "\212\310\264f\217\000" /* ": read of 0x{word}" */
    "\212w\346\201\275\217\000" /* ": write to 0x{word}" */
    "\212w\346\201\275\217\000" /* ": write to 0x{word}" */
    "\036\014\000\212fe\352\315\217\000" /* ": fetch from 0x{word}" */
    "\212\310\264f\217\000" /* ": read of 0x{word}" */
    "\036\017\000\212w\346\201\275\217\000" /* ": write to 0x{word}" */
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
    "cpus\000" /* "cpus" */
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
