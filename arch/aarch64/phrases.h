/* Generated from spec/ and arch/aarch64/arch.toml by scripts/generate. */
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
    "e atreinst fer, ssonedac"
    "orltaui\211\216\215\213kiv\204\221al\205\220  ex"
    "n\201\230\222\231\200ra c0xad\202\210--\225\207 \235\223 "
    "un\203t\242\004: chloponoe\210 t\252\245il"
    "ecde\214tupmamero\212 itis\224lt\217"
    "\226(\236d\275\237a ley \234\272ab\203gt\233\217\241\240-"
    "\307 ep sok\227p**urgu\317\254 \202!!\200f"
    "o \227cidag\214\302p\206#\006t ou \243 da\257"
    "h\200f\251\274\320\206r\251\313\344\263\261\215\346\277 p\314\237\351\217\213c"
    "\353\254\303\262 bn s \205\233\266mk\253\363w\234oenp\262"
    "arovC \342\247mp\232\345\206  \244";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\006" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\005" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \042\005\042" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\315* " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\315*\356\221tr\213e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\207bu\257d " /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\003" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\207\253\356u\257d ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\207\251\236\267\201\246" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_CHECKED) = "\207\250\260k\212" /* ", checked" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\207bias\246" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\207i\264g\200\042\005\042" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_FOUND_IMAGE) = "\226\226\203 i\264ge" /* "    in image" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_SIZE) = "\207siz\200\007" /* ", size {count}" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\315*\335\371\206\341w\247\243\042\005\042" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " \271\312h\262\356\301\201 \300a\204 \007\356ytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\332\226\235" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\332\242" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\004" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\226\005" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\235\002" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\274\202t\316\357\276)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\274\202\204\360\211 \277\320)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\226 \361m\200\332" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\226\226t\340cycl\323\362 \332" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = "\255\324\332" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = "\321pe\201\3601\255i\265\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = "\321pe\201\360\007\255i\265s\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\226 \361\265\360\300f\333\334t\247\007\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\310\005" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = ",\205\362\335\042\005\042\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = ",\205\362 \253 \364\357\223\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\322!\336a\264g\267\202t\316\357\276\246" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\322! \204\311\205\337\267\201\246" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\310oth\206\312\260\316\270\301\204\201e\207\253\333w\224k\212\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\31032-b\270\365\261" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\310\244pr\222\257eg\212\365\261" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\207\253\333w\224k\212\247pc\246" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\207sp\246\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_CHECK) = "\250\260k\247\004\012" /* "check: {word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "\366d\247" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\322!\255\340\202\367" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\322! \327\366\333\006" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\322! \277ho\313" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\225\212" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\225\267\201\246" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\247" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\360\204opp\267b\301ev\366\333" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== ev\366\333" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\204om\006" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\207numb\376\006" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\207CPU \006" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\247\042\005\042" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== l\303el \042\005\042\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_FILE) = "=== \201 \005" /* "=== at {name}" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_LINE) = ":\006\012" /* ":{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "=== \203 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \006" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = "\242\002" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\255ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\207\243\007" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\207us\267\007" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\207peak \007" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_WAITS_FOR) = "\226\226wa\270s\205\214 " /* "    waits for " */;
UNSPOOL_PHRASE(PHRASE_HELD_BY) = "\207held\356y\255ask" /* ", held by task" */;
UNSPOOL_PHRASE(PHRASE_WITH_TIMEOUT) = "\207w\270h a\255i\265\334t" /* ", with a timeout" */;
UNSPOOL_PHRASE(PHRASE_CPU) = "=== CPU \006" /* "=== CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_CPU_STACK) = "\207\211\335\042\005\042" /* ", on stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CPU_SILENT) = "\207d\326 \253\333answ\206" /* ", did not answer" */;
UNSPOOL_PHRASE(PHRASE_FACT) = "===\205\213\333\042\005\042" /* "=== fact \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_FACT_VALUE) = "\247\042\005\042\012" /* ": \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== m\214\200task\360\370\200\300f\333\334t\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGE) = "\322!\255\340l\203k \201\246 \271\336a\264g\212\207\214 \300\236s\255\324\244d\260la\202d RAM\012" /* "!!! the link at 0x{word} is damaged, or leads to undeclared RAM\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\226\226\203 \332:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_WITHHELD) = "\226\226w\270hheld \203 #0:" /* "    withheld in #0:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\004" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\226\226\201\246:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \003" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_TALLY) = "===\234\233sh \006" /* "=== crash {decimal}" */;
UNSPOOL_PHRASE(PHRASE_TALLY_REPEATS) = "\207\202pe\201\360\007" /* ", repeats {count}" */;
UNSPOOL_PHRASE(PHRASE_TALLY_UNSAVED) = "\207oth\206\360\244sav\267\007" /* ", others unsaved {count}" */;
UNSPOOL_PHRASE(PHRASE_OR_MORE) = " \214 mo\202" /* " or more" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "===\356yte\360of \265m\214\301sav\212\247\007\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== \366d of\255\340sav\267\202c\214d; l\201\376ev\366ts\247\007\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\214\270y=\006" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\233nge=\006" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\006" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\244s\252ol\247" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "t\340\367 ha\360\253 wr\270e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_TOO_MANY) = "a\365\244\333\271 \303\371\20065,535" /* "a count is above 65,535" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\253 i\264g\200\271\336\260la\202d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\253\335\271\336\260la\202d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\264g\200\006" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\243\006" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\202g\217 \006" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " \371\206lap\360" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_LISTED_USER_IMAGE) = " \271 \277us\376i\264ge\207whi\250 \211ly\205\203d_i\264g\200\264\301g\222e" /* " is a user image, which only find_image may give" */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\360\253\365\261" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\360\253\377w\203d\255\303\300s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " has\255\303\300s\255h\201\234an\253\333b\200\202\236" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " has\255\303\300s\205\214 l\254\255ha\357h\224f of \270s\365\261" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " has\255\303\300\360\214 na\265s\205\362 a\253th\206\356u\257d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = "\336oe\360\253\333\366d \303\371\200\270\360\204\370t" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\360\277l\203k\356u\333\253 \366try_sp \211 \270" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\360\277lay\334\333w\270h \253 PC\207\277s\251t\255h\201\336oe\360\253t\205\270\207\214 a\357\244\224ign\267size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "a\370\25064" /* "aarch64" */;
UNSPOOL_PHRASE(PHRASE_READ_OF) = "\247\202\236 of\246" /* ": read of 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_WRITE_TO) = "\247wr\270\200to\246" /* ": write to 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FETCH_FROM) = ":\205et\250\205\362\246" /* ": fetch from 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_MAINTENANCE_OF) = ":\234\213\340\264\245\366anc\200of\246" /* ": cache maintenance of 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS) = " (" /* " (" */;
UNSPOOL_PHRASE(PHRASE_SYNDROME) = "ESR\242\002)" /* "ESR 0x{hex})" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AND_CHECKED) = "\207\251\236\267\201\246\207\250\260k\212" /* ", loaded at 0x{word}, checked" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW_LINE) = "\315*\335\371\206\341w\247\243\042\005\042 \271\312h\262\356\301\201 \300a\204 \007\356ytes\012" /* "*** stack overflow: stack \"{name}\" is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_EARLY_FRAME) = "\332\226\235\004" /* "#{decimal}  0x{word}" */;
UNSPOOL_PHRASE(PHRASE_LATER_FRAME) = "\332\246" /* "#{decimal} 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_AND_OFFSET) = "\226\005+\235\002" /* "  {name}+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE) = "\226\226t\340cycl\323\362 \332\255\324\332" /* "    the cycle from #{decimal} to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PLACE) = "\207\253\333w\224k\212\247pc\246\207sp\246\012" /* ", not walked: pc 0x{word}, sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE) = "=== \201 \005:\006\012" /* "=== at {name}:{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_TALLY_AND_REPEATS) = "===\234\233sh \006\207\202pe\201\360\007" /* "=== crash {decimal}, repeats {count}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER_AND_CPU) = "\207numb\376\006\207CPU \006" /* ", number {decimal}, CPU {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\274P\372\251\204)\000" /* "  (PC lost)" */
    "\036\020\000\373w\257d\302)\000" /* "  (guess: wild call)" */
    "\373\300af)\000" /* "  (guess: leaf)" */
    "\342:\361m\200\256\206)\000" /* "  (guess: frame pointer)" */
    "\373\243scan)\000" /* "  (guess: stack scan)" */
    "\373d\334btful \266w)\000" /* "  (guess: doubtful row)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\310\243sw\270\250\000" /* "--- stack switch" */
    "\310\243\371\206\341w\000" /* "--- stack overflow" */
    "\037\310\245\343\263t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\207boot\255im\200\000" /* ", boot time " */
    "\207m\211ot\211ic\255im\200\000" /* ", monotonic time " */
    "\207\202\224\255im\200\000" /* ", real time " */
    "\037\207\244\364n\255im\200" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\244\364n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\207r\244n\304\000" /* ", running" */
    "\207r\244n\303\300\000" /* ", runnable" */
    "\207s\300\311\304\000" /* ", sleeping" */
    "\207b\251ck\212\000" /* ", blocked" */
    "\207\204opp\212\000" /* ", stopped" */
    "\207\261\236\000" /* ", dead" */
    "\037\207\244\364n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_WAIT_KIND) =
    "\036\001\000mut\227\000" /* "mutex" */
    "se\264pho\202\000" /* "semaphore" */
    "d\201\277\203 queue\000" /* "data in queue" */
    "\266om \203 queue\000" /* "room in queue" */
    "ev\366\333g\266\263\000" /* "event group" */
    "\253tific\201\217\000" /* "notification" */
    "\037\244\364n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\322!\255\340\202c\214d was\234u\333b\301a\225\012\000" /* "!!! the record was cut by a fault\n" */
    "\322!\255\340\202c\214d was\234u\333wh\257\200\270 was\356e\304\312av\212\012\000" /* "!!! the record was cut while it was being saved\n" */
    "\037\322!\255\340\202c\214d was\234ut\255o\205\270\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\313\001" /* "ok" */
    "\244\202\213h\303\300\001" /* "unreachable" */
    "\243\300ngth \325e\212\212\001" /* "stack length exceeded" */
    "e\374t\301\223\001" /* "empty stack" */
    "\036\240\017\375\255\227t\312\260\273\001" /* "native lookup text section" */
    "\375\335\347\334t\376\264p\001" /* "native lookup stack delta outer map" */
    "\375\335\347\203n\376\264p\001" /* "native lookup stack delta inner map" */
    "\232\325e\212\267\347\345 \270\206\201\217s\001" /* "native exceeded delta lookup iterations" */
    "\375 \233nge\001" /* "native lookup range" */
    "\232\243\347\203v\224\326\001" /* "native stack delta invalid" */
    "\232\243\347\204op\001" /* "native stack delta stop" */
    "\232pc\321\236\001" /* "native pc read" */
    "\232lr\377w\203d\304 m\326\255r\213e\001" /* "native lr unwinding mid trace" */
    "\232\202\236 k\206nelmod\200\202gs\001" /* "native read kernelmode regs" */
    "\232\250as\200irq\335l\203k\001" /* "native chase irq stack link" */
    "\232\244\314\260t\267k\206nel \276\001" /* "native unexpected kernel address" */
    "\232\253\350\326\350\327\200\264pp\304\001" /* "native no pid page mapping" */
    "\232z\206\324pc\001" /* "native zero pc" */
    "\232sm\272\350c\001" /* "native small pc" */
    "\232b\236\377w\203d \203f\324\203d\227\001" /* "native bad unwind info index" */
    "\232a\370\25064 32b\270\365\374\201 mo\261\001" /* "native aarch64 32bit compat mode" */
    "\036X\033\352 \203v\224\326\001" /* "expression invalid" */
    "\352\377s\263\367\212\001" /* "expression unsupported" */
    "\352 \223\001" /* "expression stack" */
    "\352\336\222\326\200b\301z\206o\001" /* "expression divide by zero" */
    "\352\255o\324l\211g\001" /* "expression too long" */
    "cfi\377s\263\367\212\001" /* "cfi unsupported" */
    "cfi\255o\324l\211g\001" /* "cfi too long" */
    "\265m\214\301\202\236\001" /* "memory read" */
    "\244\364n\321gi\204\206\001" /* "unknown register" */
    "\253\350\266g\237\001" /* "no progress" */
    "sp \334ts\326\200\223s\001" /* "sp outside stacks" */
    "to\324\264ny\234\266\210\304s\001" /* "too many crossings" */
    "\243\371\206\341w\001" /* "stack overflow" */
    "\253\333aft\206\302\001" /* "not after call" */
    "\305p\361m\200\203co\374\300te\001" /* "trap frame incomplete" */
    "\223\365p\301\366d\212\001" /* "stack copy ended" */
    "\202t\316\357\276\350\201\250\212\001" /* "return address patched" */
    "ho\313\205\337\212\001" /* "hook failed" */
    "f\220 \203\321\367\001" /* "fault in report" */
    "\036m\033d\334btful \266w\001" /* "doubtful row" */
    "\036!\034\202c\214d\336a\264g\212\001" /* "record damaged" */
    "\036#\034\202c\214d\234ut\001" /* "record cut" */
    "\036%\034\204\214\323\337\212\001" /* "store failed" */
    "\037\244\364n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033c\211fig \203co\374\300te\001" /* "config incomplete" */
    "c\211fig\356\236 \233nge\001" /* "config bad range" */
    "c\211fig \253\255\303\300s\001" /* "config no tables" */
    "c\211fig\255\303\300\360mi\210\365\261\001" /* "config tables miss code" */
    "c\211fig \371\206lap\001" /* "config overlap" */
    "c\211fig\356\236 lay\334t\001" /* "config bad layout" */
    "c\211fig\356\236 l\203k\001" /* "config bad link" */
    "c\211fig \204\224\200t\303\300s\001" /* "config stale tables" */
    "\037\244\364n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "co\374\300te\000" /* "complete" */
    "\202c\371e\202d\000" /* "recovered" */
    "tr\244c\201\212\000" /* "truncated" */
    "cfi-\343\214\000" /* "cfi-error" */
    "fir\204-f\233\265-\343\214\000" /* "first-frame-error" */
    "f\233\265-\256\206-\343\214\000" /* "frame-pointer-error" */
    "\203-\305m\252l\203e\000" /* "in-trampoline" */
    "p\201\250\304-f\337\212\000" /* "patching-failed" */
    "\244\314\260t\212-\266ot\000" /* "unexpected-root" */
    "fo\202ign-mo\261\000" /* "foreign-mode" */
    "\037\244\364n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_REGISTER) =
    "x0\000" /* "x0" */
    "x1\000" /* "x1" */
    "x2\000" /* "x2" */
    "x3\000" /* "x3" */
    "x4\000" /* "x4" */
    "x5\000" /* "x5" */
    "x6\000" /* "x6" */
    "x7\000" /* "x7" */
    "x8\000" /* "x8" */
    "x9\000" /* "x9" */
    "x10\000" /* "x10" */
    "x11\000" /* "x11" */
    "x12\000" /* "x12" */
    "x13\000" /* "x13" */
    "x14\000" /* "x14" */
    "x15\000" /* "x15" */
    "x16\000" /* "x16" */
    "x17\000" /* "x17" */
    "x18\000" /* "x18" */
    "x19\000" /* "x19" */
    "x20\000" /* "x20" */
    "x21\000" /* "x21" */
    "x22\000" /* "x22" */
    "x23\000" /* "x23" */
    "x24\000" /* "x24" */
    "x25\000" /* "x25" */
    "x26\000" /* "x26" */
    "x27\000" /* "x27" */
    "x28\000" /* "x28" */
    "x29\000" /* "x29" */
    "x30\000" /* "x30" */
    "sp\000" /* "sp" */
    "pc\000" /* "pc" */
    "\036$\000spsr\000" /* "spsr" */
    "\037\244\364n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION_CLASS) =
    "\244\261f\203\267\203\204ruc\273\000" /* "undefined instruction" */
    "\305pp\267WFI \214 WFE\000" /* "trapped WFI or WFE" */
    "\036\007\000FP \214 SIMD \271\336\271\303l\212\000" /* "FP or SIMD is disabled" */
    "\036\015\000b\233n\250\255\370ge\333\325\311\273\000" /* "branch target exception" */
    "\257\300g\224 \227\260u\273 \204\201e\000" /* "illegal execution state" */
    "\036\021\000s\263\206v\271\330\000" /* "supervisor call" */
    "hy\331v\271\330\000" /* "hypervisor call" */
    "s\260\316\200m\211\270\330\000" /* "secure monitor call" */
    "\036\025\000s\263\206v\271\330\000" /* "supervisor call" */
    "hy\331v\271\330\000" /* "hypervisor call" */
    "s\260\316\200m\211\270\330\000" /* "secure monitor call" */
    "\305pp\267sy\204em\321gi\204\376\354\000" /* "trapped system register access" */
    "SVE \271\336\271\303l\212\000" /* "SVE is disabled" */
    "\036\034\000\256\376\216th\366tic\201\217\205\337u\202\000" /* "pointer authentication failure" */
    "\036 \000\203\204ruc\273 \355\000" /* "instruction abort" */
    "\203\204ruc\273 \355\000" /* "instruction abort" */
    "P\372\224ign\265nt\225\000" /* "PC alignment fault" */
    "\036$\000d\201\277\355\000" /* "data abort" */
    "d\201\277\355\000" /* "data abort" */
    "SP \224ign\265nt\225\000" /* "SP alignment fault" */
    "\036(\000\341\201\304-\256 \325\311\273\000" /* "floating-point exception" */
    "\036,\000\341\201\304-\256 \325\311\273\000" /* "floating-point exception" */
    "\036/\000SErr\214\207so\255\340P\372\264\301b\200pa\204\255\340c\216se\000" /* "SError, so the PC may be past the cause" */
    "b\202ak\256\000" /* "breakpoint" */
    "b\202ak\256\000" /* "breakpoint" */
    "s\304l\200\204\311\000" /* "single step" */
    "s\304l\200\204\311\000" /* "single step" */
    "w\201\250\256\000" /* "watchpoint" */
    "w\201\250\256\000" /* "watchpoint" */
    "\0368\000b\202ak\256\000" /* "breakpoint" */
    "\036<\000b\202ak\256\000" /* "breakpoint" */
    "\037\325\311\273" /* "exception" */;
UNSPOOL_PHRASE(CHOICE_OF_ABORT_STATUS) =
    "\276\312iz\323\220\207\000" /* "address size fault, " */
    "\276\312iz\323\220\207\000" /* "address size fault, " */
    "\276\312iz\323\220\207\000" /* "address size fault, " */
    "\276\312iz\323\220\207\000" /* "address size fault, " */
    "\305nsl\201\306\000" /* "translation fault, " */
    "\305nsl\201\306\000" /* "translation fault, " */
    "\305nsl\201\306\000" /* "translation fault, " */
    "\305nsl\201\306\000" /* "translation fault, " */
    "\354\205l\327\241\000" /* "access flag fault, " */
    "\354\205l\327\241\000" /* "access flag fault, " */
    "\354\205l\327\241\000" /* "access flag fault, " */
    "\354\205l\327\241\000" /* "access flag fault, " */
    "\331mi\210\306\000" /* "permission fault, " */
    "\331mi\210\306\000" /* "permission fault, " */
    "\331mi\210\306\000" /* "permission fault, " */
    "\331mi\210\306\000" /* "permission fault, " */
    "\227t\206n\224 \355\207\000" /* "external abort, " */
    "t\327\234h\260k\241\000" /* "tag check fault, " */
    "\036\030\000p\370\270\301\214 EC\372\343\214\207\000" /* "parity or ECC error, " */
    "\036!\000\224ign\265nt\241\000" /* "alignment fault, " */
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
