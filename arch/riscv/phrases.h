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
    "ree statedacssin0x: ro\205k"
    "  er\210\004\202\213iv \216adn\203\223\220\224\201al\200\206"
    "-- f\217 ltunn t loexno\204 en"
    "chorau, ile\206rade\246\233upiod "
    "\214(\222d\261\227ma o\252mle\230- \232ecy co"
    "t\215to\226lok\240p**gu\302\251\212m!!c\276 \207"
    "\200\222g\201f\265#\006\200p\231\304ri\245t\231\254\260\303\321\211\237\277"
    "\323\255\253\233\325a\226i p\300\227\331\256\332\235s  tk\241\336w"
    "a\250\316t \234\242\262pot\244mp\225\324\256n\207gmipa"
    "\353\311fif\254\215\212\357rgn\243v\362i\363\212\364n\365m\366\243"
    "\367\236\301* btr\250\257\247\241\042\005\376\042";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\006" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\005" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \377" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\371 " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\371\372\213\373\205e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\247bu\374" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\003" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\375\372u\374ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\247\237\222\242\203\221" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_CHECKED) = "\247\244\271k\204" /* ", checked" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\247bias\221" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\247i\263\311\377" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_FOUND_IMAGE) = "\214\214\207 i\263ge" /* "    in image" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_SIZE) = "\247siz\201\007" /* ", size {count}" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\371\270ov\215f\237w\211\232\377" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " i\334sh\245\236b\272\203 \266a\202 \007\372ytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\313\214\210" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\313 \210" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\004" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\214\005" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\210\002" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\260\200tur\235\262)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\260\200\202s\264\235a \303)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\214\214\312\201\313" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\214\214th\201cycl\201f\304 \313" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = " \275 \313" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = " \314e\203\3341\335ime\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = " \314e\203\334\007\335imes\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\214\214\312e\334\266f\236out\211\007\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\267 \005" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = ",\315\270\377\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = ",\315 \241 \337\235\217\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\305! da\263g\242\200tur\235\262\221" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\305! \202ep\231\340\242\203\221" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\267\264th\215 s\271u\341\272\202\203e\375\236w\226k\204\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\267 32-bi\236\273\253" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\267\342pr\220\250eg\242\273\253" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\375\236w\226k\204\211pc\221" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\247sp\221\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_CHECK) = "\244\271k\211\004\012" /* "check: {word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "\243d\211" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\305!\335h\201\314\317" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\305! ag\243\236\006" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\305! a ho\277" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\320\204" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\320\242\203\221" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\211" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\334\202opp\242b\272ev\243\236" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== ev\243\236" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\202om\006" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\247numb\215 \006" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\247CPU \006" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\211\377" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== label \377\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_FILE) = "=== \203 \005" /* "=== at {name}" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_LINE) = ":\006\012" /* ":{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "===\307 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \006" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = " \210\002" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\335ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\247\232\007" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\247us\242\007" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\247peak \007" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_WAITS_FOR) = "\214\214waits\231\245 " /* "    waits for " */;
UNSPOOL_PHRASE(PHRASE_HELD_BY) = "\247hel\257b\272task" /* ", held by task" */;
UNSPOOL_PHRASE(PHRASE_WITH_TIMEOUT) = "\247with a\335imeout" /* ", with a timeout" */;
UNSPOOL_PHRASE(PHRASE_CPU) = "=== CPU \006" /* "=== CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_CPU_STACK) = "\247o\235\232\377" /* ", on stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CPU_SILENT) = "\247di\257\241\236answ\215" /* ", did not answer" */;
UNSPOOL_PHRASE(PHRASE_FACT) = "===\231\205\236\377" /* "=== fact \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_FACT_VALUE) = "\211\377\012" /* ": \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== mo\200\335ask\334a\200 \266f\236out\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGE) = "\305!\335h\201l\207k \203\221 i\334da\263g\204\247\245 \266\222\334\275\342\253cla\200\257RAM\012" /* "!!! the link at 0x{word} is damaged, or leads to undeclared RAM\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\214\214\207 \313:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_WITHHELD) = "\214\214withhel\257\207 #0:" /* "    withheld in #0:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\004" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\214\214\203\221:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \003" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_TALLY) = "=== c\252sh \006" /* "=== crash {decimal}" */;
UNSPOOL_PHRASE(PHRASE_TALLY_REPEATS) = "\247\314e\203\334\007" /* ", repeats {count}" */;
UNSPOOL_PHRASE(PHRASE_TALLY_UNSAVED) = "\247oth\215\334\234sav\242\007" /* ", others unsaved {count}" */;
UNSPOOL_PHRASE(PHRASE_OR_MORE) = " \245 mo\200" /* " or more" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "===\372ytes\264f mem\245\272sav\204\211\007\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== \243\257of\335h\201sav\242\200c\245d; l\203\215 ev\243ts\211\007\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":p\316\245ity=\006" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\252nge=\006" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\006" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\234s\344ol\211" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "th\201p\245\236ha\334\241 w\341e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_TOO_MANY) = "a \273\234\236i\334abov\20165,535" /* "a count is above 65,535" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\241 i\263\311i\334\253cla\200d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\241\270i\334\253cla\200d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\263\311\006" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\232\006" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\200g\256\235\006" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = "\264v\215lap\334" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_LISTED_USER_IMAGE) = " i\334a us\215 i\263ge\247whi\244\264nly\231\207d_i\263\311\263\272g\220e" /* " is a user image, which only find_image may give" */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\334\241 \273\253" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\334\241\342w\207\257tab\266s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " ha\334tab\266\334th\203 can\241\236b\201\310" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " ha\334tab\266s\231\245 l\251\335ha\235h\226f\264f it\334\273\253" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " ha\334tab\266\334\245 names\315 a\241th\215\372u\250d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " doe\334\241\236\243\257abov\201it\334\202art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\334a l\207k\372u\236\241 \243\373y_sp\264\235it" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\334a layou\236with \241 PC\247a s\237\236th\203 doe\334\241t\231it\247\245 a\235\234\327\361\242size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "\316scv\006" /* "riscv{decimal}" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\207\274r\255\236\006" /* "interrupt {decimal}" */;
UNSPOOL_PHRASE(PHRASE_INSTRUCTION) = "\211\210\002" /* ": 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_UNREPORTED) = " \245 a\235\234\314\317\343" /* " or an unreported address" */;
UNSPOOL_PHRASE(PHRASE_CAUSE_REGISTER) = " (c\246s\201\210\002)" /* " (cause 0x{hex})" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AND_CHECKED) = "\247\237\222\242\203\221\247\244\271k\204" /* ", loaded at 0x{word}, checked" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW_LINE) = "\371\270ov\215f\237w\211\232\377 i\334sh\245\236b\272\203 \266a\202 \007\372ytes\012" /* "*** stack overflow: stack \"{name}\" is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_EARLY_FRAME) = "\313\214\216" /* "#{decimal}  0x{word}" */;
UNSPOOL_PHRASE(PHRASE_LATER_FRAME) = "\313\221" /* "#{decimal} 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_AND_OFFSET) = "\214\005+\210\002" /* "  {name}+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE) = "\214\214th\201cycl\201f\304 \313 \275 \313" /* "    the cycle from #{decimal} to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PLACE) = "\375\236w\226k\204\211pc\221\247sp\221\012" /* ", not walked: pc 0x{word}, sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE) = "=== \203 \005:\006\012" /* "=== at {name}:{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_TALLY_AND_REPEATS) = "=== c\252sh \006\247\314e\203\334\007" /* "=== crash {decimal}, repeats {count}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER_AND_CPU) = "\247numb\215 \006\247CPU \006" /* ", number {decimal}, CPU {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\260PC \237\202)\000" /* "  (PC lost)" */
    "\036\020\000\322w\374\306)\000" /* "  (guess: wild call)" */
    "\322\266af)\000" /* "  (guess: leaf)" */
    "\322\312\201\344\207\274)\000" /* "  (guess: frame pointer)" */
    "\322\232scan)\000" /* "  (guess: stack scan)" */
    "\322doubtful \212w)\000" /* "  (guess: doubtful row)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\267\270swi\345\000" /* "--- stack switch" */
    "\267\270ov\215f\237w\000" /* "--- stack overflow" */
    "\037\267\307\274r\255t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\247boo\236tim\201\000" /* ", boot time " */
    "\247mo\241\275nic\335im\201\000" /* ", monotonic time " */
    "\247\200\226\335im\201\000" /* ", real time " */
    "\037\247\234\337\235tim\201" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\234\337n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\247r\234n\351\000" /* ", running" */
    "\247r\234nab\266\000" /* ", runnable" */
    "\247s\266ep\351\000" /* ", sleeping" */
    "\247b\237ck\204\000" /* ", blocked" */
    "\247\202opp\204\000" /* ", stopped" */
    "\247\253\222\000" /* ", dead" */
    "\037\247\234\337n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_WAIT_KIND) =
    "\036\001\000mut\240\000" /* "mutex" */
    "se\263pho\200\000" /* "semaphore" */
    "d\203a\307 queue\000" /* "data in queue" */
    "\212om\307 queue\000" /* "room in queue" */
    "ev\243\236g\212\255\000" /* "event group" */
    "\241ti\355c\203\350\000" /* "notification" */
    "\037\234\337n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\305!\335h\201\200c\245\257wa\334cu\236b\272a\320\012\000" /* "!!! the record was cut by a fault\n" */
    "\305!\335h\201\200c\245\257wa\334cu\236wh\250\201i\236wa\334be\351 sav\204\012\000" /* "!!! the record was cut while it was being saved\n" */
    "\037\305!\335h\201\200c\245\257wa\334cu\236\275\231it\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\277\001" /* "ok" */
    "\234\200\205hab\266\001" /* "unreachable" */
    "\232l\243gth \240ce\204\204\001" /* "stack length exceeded" */
    "e\346t\272\217\001" /* "empty stack" */
    "\036\240\017\347\335\240\236s\271t\350\001" /* "native lookup text section" */
    "\347\270\326\264u\274 \263p\001" /* "native lookup stack delta outer map" */
    "\347\270\326\307n\215 \263p\001" /* "native lookup stack delta inner map" */
    "\225\240ce\204\242\326 \324 i\274\203\350s\001" /* "native exceeded delta lookup iterations" */
    "\347 \252nge\001" /* "native lookup range" */
    "\225\232\326\307v\327d\001" /* "native stack delta invalid" */
    "\225\232\326 \202op\001" /* "native stack delta stop" */
    "\225pc \310\001" /* "native pc read" */
    "\225lr\342w\207d\351 \352\257\373\205e\001" /* "native lr unwinding mid trace" */
    "\225\310 k\215nelmod\201\200gs\001" /* "native read kernelmode regs" */
    "\225\244as\201irq\270l\207k\001" /* "native chase irq stack link" */
    "\225\234\300\271t\242k\215nel \262\001" /* "native unexpected kernel address" */
    "\225\241\330i\257\354\263pp\351\001" /* "native no pid page mapping" */
    "\225ze\212\330c\001" /* "native zero pc" */
    "\225sm\276\330c\001" /* "native small pc" */
    "\225b\222\342w\207\257\207fo\307d\240\001" /* "native bad unwind info index" */
    "\036X\033\333\207v\327d\001" /* "expression invalid" */
    "\333\234s\255p\317\204\001" /* "expression unsupported" */
    "\333\217\001" /* "expression stack" */
    "\333d\220id\201b\272ze\212\001" /* "expression divide by zero" */
    "\333\275o \237ng\001" /* "expression too long" */
    "c\355\342s\255p\317\204\001" /* "cfi unsupported" */
    "c\355 \275o \237ng\001" /* "cfi too long" */
    "mem\245\272\310\001" /* "memory read" */
    "\234\337\235\200gi\202\215\001" /* "unknown register" */
    "\241\330\212g\227\001" /* "no progress" */
    "sp\264utsid\201\217s\001" /* "sp outside stacks" */
    "\275o \263n\272c\212\206\351s\001" /* "too many crossings" */
    "\232ov\215f\237w\001" /* "stack overflow" */
    "\241\236af\274 \306\001" /* "not after call" */
    "t\252p\231\265\201\207\273\346\266te\001" /* "trap frame incomplete" */
    "\232\273p\272\243d\204\001" /* "stack copy ended" */
    "\200tur\235\262\330\203\244\204\001" /* "return address patched" */
    "ho\277\231\340\204\001" /* "hook failed" */
    "\356\307 \314\317\001" /* "fault in report" */
    "\036l\033\273\346\203 mo\253\001" /* "compat mode" */
    "doubtful \212w\001" /* "doubtful row" */
    "\036!\034\200c\245\257da\263g\204\001" /* "record damaged" */
    "\036#\034\200c\245\257cut\001" /* "record cut" */
    "\036%\034\202o\200\231\340\204\001" /* "store failed" */
    "\037\234\337n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033\273n\355g\307\273\346\266te\001" /* "config incomplete" */
    "\273n\355g\372\222 \252nge\001" /* "config bad range" */
    "\273n\355g \241\335ab\266s\001" /* "config no tables" */
    "\273n\355g\335ab\266\334\352\206 \273\253\001" /* "config tables miss code" */
    "\273n\355g\264v\215lap\001" /* "config overlap" */
    "\273n\355g\372\222 layout\001" /* "config bad layout" */
    "\273n\355g\372\222 l\207k\001" /* "config bad link" */
    "\273n\355g \202\226\201tab\266s\001" /* "config stale tables" */
    "\037\234\337n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\273\346\266te\000" /* "complete" */
    "\200\273ve\200d\000" /* "recovered" */
    "\373\234c\203\204\000" /* "truncated" */
    "c\355-\360\000" /* "cfi-error" */
    "\355r\202-\312e-\360\000" /* "first-frame-error" */
    "\312e-\344\207\274-\360\000" /* "frame-pointer-error" */
    "\207-t\265\344l\207e\000" /* "in-trampoline" */
    "p\203\244\351-f\340\204\000" /* "patching-failed" */
    "\234\300\271t\204-\212ot\000" /* "unexpected-root" */
    "fo\200i\361-mo\253\000" /* "foreign-mode" */
    "\037\234\337n" /* "unknown" */;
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
    "m\202\203us\000" /* "mstatus" */
    "s\202\203us\000" /* "sstatus" */
    "\037\234\337n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "\352s\327\361\343\000" /* "misaligned address" */
    "\205c\251\320\000" /* "access fault" */
    "\250\266g\226\307\202ruct\350\000" /* "illegal instruction" */
    "b\200ak\344\207t\000" /* "breakpoint" */
    "\352s\327\361\343\000" /* "misaligned address" */
    "\205c\251\320\000" /* "access fault" */
    "\352s\327\361\343\000" /* "misaligned address" */
    "\205c\251\320\000" /* "access fault" */
    "\370\306\000" /* "environment call" */
    "\370\306\000" /* "environment call" */
    "\370\306\000" /* "environment call" */
    "\370\306\000" /* "environment call" */
    "\354\356\000" /* "page fault" */
    "\354\356\000" /* "page fault" */
    "\036\017\000\354\356\000" /* "page fault" */
    "\036\022\000softwa\200 \244\271k\000" /* "software check" */
    "hardwa\200 \360\000" /* "hardware error" */
    "\037\240cept\350" /* "exception" */;
UNSPOOL_PHRASE(CHOICE_OF_ACCESS) =
    "\211fe\345\315\221\000" /* ": fetch from 0x{word}" */
    "\211fe\345\315\221\000" /* ": fetch from 0x{word}" */
    "\036\004\000\211\310\264f\221\000" /* ": read of 0x{word}" */
    "\211\310\264f\221\000" /* ": read of 0x{word}" */
    "\211w\341\201\275\221\000" /* ": write to 0x{word}" */
    "\211w\341\201\275\221\000" /* ": write to 0x{word}" */
    "\036\014\000\211fe\345\315\221\000" /* ": fetch from 0x{word}" */
    "\211\310\264f\221\000" /* ": read of 0x{word}" */
    "\036\017\000\211w\341\201\275\221\000" /* ": write to 0x{word}" */
    "\037" /* "" */;
UNSPOOL_PHRASE(KEYWORDS_OF_EVENT) =
    "fault\000" /* "fault" */
    "assert\000" /* "assert" */
    "watchdog\000" /* "watchdog" */
    "stack-overflow\000" /* "stack-overflow" */
    "out-of-memory\000" /* "out-of-memory" */
    "user\000" /* "user" */
    "reset\000" /* "reset" */
    "\037unknown" /* "unknown" */;
UNSPOOL_PHRASE(KEYWORDS_OF_REQUEST) =
    "tasks\000" /* "tasks" */
    "stack\000" /* "stack" */
    "memory\000" /* "memory" */
    "halt\000" /* "halt" */
    "registers\000" /* "registers" */
    "cpus\000" /* "cpus" */
    "timeline\000" /* "timeline" */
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
