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
    "e atreinst,  feredssonac"
    "orltaui\212\216\215  \213kiv\204\222al\206\220ex"
    "n\201\230\223\231\2000xra cad \233\202\211--\226\205lo"
    "\237\004\224 un\203t: chponoe\211 t\252\247il"
    "\210 maecde\214tupmeroitis\225lt\217"
    "\221(\236d\275\240a ley \235\272ab\203gt\234\217\242\241-"
    "\307 ep sok\227p**urgu\317\254 \202!!\200f"
    "o \227cidag\214\302p\207iz#\006t ou \245 d"
    "a\257h\200f\243\274\320\207r\243\313\345\265\263\215\347\277 p\314\240\352\217"
    "\213c\354\254\303\264\042\005\357\042 b\260\201\362\244\261gn s \206\234"
    "\267mk\253\371w\235oenp\264arov";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\006" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\005" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \360" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\315* " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\315*\361\222tr\213e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\205bu\257d " /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\003" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\205\253\361u\257d ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\205\243\236\363" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_CHECKED) = "\205\251\262k\210" /* ", checked" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\205bias\244" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\205i\364\200\360" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_FOUND_IMAGE) = "\221\221\203 i\364e" /* "    in image" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_SIZE) = "\205s\332\200\007" /* ", size {count}" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\315*\336\377\207\342w\250\245\360" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " \271\312h\264\361\301\201 \300a\204 \007\361ytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\333\221\233" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\333\237" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\004" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\221\005" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\233\002" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\274\202t\316\365\276)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\274\202\204\366\212 \277\320)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\221 \367m\200\333" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\221\221t\341cycl\323\370 \333" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = "\255\324\333" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = "\321pe\201\3661\255i\266\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = "\321pe\201\366\007\255i\266s\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\221 \367\266\366\300f\334\335t\250\007\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\310\005" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = "\205f\370\336\360\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = "\205f\370 \253 \372\365\224\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\322!\337a\364\260\202t\316\365\276\244" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\322! \204\311\206\340\363" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\310oth\207\312\262\316\270\301\204\201e\205\253\334w\225k\210\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\31032-b\270\373\263" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\310\246pr\223\257eg\210\373\263" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\205\253\334w\225k\210\250pc\244" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\205sp\244\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_CHECK) = "\251\262k\250\004\012" /* "check: {word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "\374d\250" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\322!\255\341\202\375" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\322! \327\374\334\006" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\322! \277ho\313" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\226\210" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\226\363" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\250" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\366\204opp\260b\301ev\374\334" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== ev\374\334" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\204om\006" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\205numb\207 \006" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\205CPU \006" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\250\360" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== l\303el \360\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_FILE) = "=== \201 \005" /* "=== at {name}" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_LINE) = ":\006\012" /* ":{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "=== \203 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \006" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = "\237\002" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\255ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\205\245\007" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\205us\260\007" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\205peak \007" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_WAITS_FOR) = "\221\221wa\270s\206\214 " /* "    waits for " */;
UNSPOOL_PHRASE(PHRASE_HELD_BY) = "\205held\361y\255ask" /* ", held by task" */;
UNSPOOL_PHRASE(PHRASE_WITH_TIMEOUT) = "\205w\270h a\255i\266\335t" /* ", with a timeout" */;
UNSPOOL_PHRASE(PHRASE_CPU) = "=== CPU \006" /* "=== CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_CPU_STACK) = "\205\212\336\360" /* ", on stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CPU_SILENT) = "\205d\326 \253\334answ\207" /* ", did not answer" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== m\214\200task\366\376\200\300f\334\335t\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGE) = "\322!\255\341l\203k \201\244 \271\337a\364\210\205\214 \300\236s\255\324\246d\262la\202d RAM\012" /* "!!! the link at 0x{word} is damaged, or leads to undeclared RAM\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\221\221\203 \333:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_WITHHELD) = "\221\221w\270hheld \203 #0:" /* "    withheld in #0:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\004" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\221\221\201\244:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \003" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "===\361yte\366of \266m\214\301sav\210\250\007\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== \374d of\255\341sav\260\202c\214d; l\201\207 ev\374ts\250\007\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\214\270y=\006" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\234nge=\006" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\006" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\246s\252ol\250" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "t\341\375 ha\366\253 wr\270e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_TOO_MANY) = "a\373\246\334\271 \303\377\20065,535" /* "a count is above 65,535" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\253 i\364\200\271\337\262la\202d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\253\336\271\337\262la\202d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\364\200\006" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\245\006" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\202g\217 \006" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " \377\207lap\366" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_LISTED_USER_IMAGE) = " \271 \277us\207 i\364e\205whi\251 \212ly\206\203d_i\364\200\261\301g\223e" /* " is a user image, which only find_image may give" */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\366\253\373\263" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\366\253 \246w\203d\255\303\300s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " has\255\303\300s\255h\201\235an\253\334b\200\202\236" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " has\255\303\300s\206\214 l\254\255ha\365h\225f of \270s\373\263" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " has\255\303\300\366\214 na\266s\206\370 a\253th\207\361u\257d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = "\337oe\366\253\334\374d \303\377\200\270\366\204\376t" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\366\277l\203k\361u\334\253 \374try_sp \212 \270" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\366\277lay\335\334w\270h \253 PC\205\277s\243t\255h\201\337oe\366\253t\206\270\205\214 a\365\246\225ign\260s\332e" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "a\376\25164" /* "aarch64" */;
UNSPOOL_PHRASE(PHRASE_READ_OF) = "\250\202\236 of\244" /* ": read of 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_WRITE_TO) = "\250wr\270\200to\244" /* ": write to 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FETCH_FROM) = ":\206et\251\206\370\244" /* ": fetch from 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_MAINTENANCE_OF) = ":\235\213\341\261\247\374anc\200of\244" /* ": cache maintenance of 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS) = " (" /* " (" */;
UNSPOOL_PHRASE(PHRASE_SYNDROME) = "ESR\237\002)" /* "ESR 0x{hex})" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AND_CHECKED) = "\205\243\236\363\205\251\262k\210" /* ", loaded at 0x{word}, checked" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW_LINE) = "\315*\336\377\207\342w\250\245\360 \271\312h\264\361\301\201 \300a\204 \007\361ytes\012" /* "*** stack overflow: stack \"{name}\" is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_EARLY_FRAME) = "\333\221\233\004" /* "#{decimal}  0x{word}" */;
UNSPOOL_PHRASE(PHRASE_LATER_FRAME) = "\333\244" /* "#{decimal} 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_AND_OFFSET) = "\221\005+\233\002" /* "  {name}+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE) = "\221\221t\341cycl\323\370 \333\255\324\333" /* "    the cycle from #{decimal} to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PLACE) = "\205\253\334w\225k\210\250pc\244\205sp\244\012" /* ", not walked: pc 0x{word}, sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE) = "=== \201 \005:\006\012" /* "=== at {name}:{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER_AND_CPU) = "\205numb\207 \006\205CPU \006" /* ", number {decimal}, CPU {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\274PC \243\204)\000" /* "  (PC lost)" */
    "\036\020\000\343\250w\257d\302)\000" /* "  (guess: wild call)" */
    "\343\250\300af)\000" /* "  (guess: leaf)" */
    "\343:\367m\200\256\207)\000" /* "  (guess: frame pointer)" */
    "\343\250\245scan)\000" /* "  (guess: stack scan)" */
    "\343\250d\335btful \267w)\000" /* "  (guess: doubtful row)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\310\245sw\270\251\000" /* "--- stack switch" */
    "\310\245\377\207\342w\000" /* "--- stack overflow" */
    "\037\310\247\344\265t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\205boot\255im\200\000" /* ", boot time " */
    "\205m\212ot\212ic\255im\200\000" /* ", monotonic time " */
    "\205\202\225\255im\200\000" /* ", real time " */
    "\037\205\246\372n\255im\200" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\246\372n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\205r\246n\304\000" /* ", running" */
    "\205r\246n\303\300\000" /* ", runnable" */
    "\205s\300\311\304\000" /* ", sleeping" */
    "\205b\243ck\210\000" /* ", blocked" */
    "\205\204opp\210\000" /* ", stopped" */
    "\205\263\236\000" /* ", dead" */
    "\037\205\246\372n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_WAIT_KIND) =
    "\036\001\000mut\227\000" /* "mutex" */
    "se\261pho\202\000" /* "semaphore" */
    "d\201\277\203 queue\000" /* "data in queue" */
    "\267om \203 queue\000" /* "room in queue" */
    "ev\374\334g\267\265\000" /* "event group" */
    "\253tific\201\217\000" /* "notification" */
    "\037\246\372n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\322!\255\341\202c\214d was\235u\334b\301a\226\012\000" /* "!!! the record was cut by a fault\n" */
    "\322!\255\341\202c\214d was\235u\334wh\257\200\270 was\361e\304\312av\210\012\000" /* "!!! the record was cut while it was being saved\n" */
    "\037\322!\255\341\202c\214d was\235ut\255o\206\270\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\313\001" /* "ok" */
    "\246\202\213h\303\300\001" /* "unreachable" */
    "\245\300ngth \325e\210\210\001" /* "stack length exceeded" */
    "empt\301\224\001" /* "empty stack" */
    "\036\240\017\232\346\255\227t\312\262\273\001" /* "native lookup text section" */
    "\232\346\336\350\335t\207 \261p\001" /* "native lookup stack delta outer map" */
    "\232\346\336\350\203n\207 \261p\001" /* "native lookup stack delta inner map" */
    "\232\325e\210\260\350\346 \270\207\201\217s\001" /* "native exceeded delta lookup iterations" */
    "\232\346 \234nge\001" /* "native lookup range" */
    "\232\245\350\203v\225\326\001" /* "native stack delta invalid" */
    "\232\245\350\204op\001" /* "native stack delta stop" */
    "\232pc\321\236\001" /* "native pc read" */
    "\232lr \246w\203d\304 m\326\255r\213e\001" /* "native lr unwinding mid trace" */
    "\232\202\236 k\207nelmod\200\202gs\001" /* "native read kernelmode regs" */
    "\232\251as\200irq\336l\203k\001" /* "native chase irq stack link" */
    "\232\246\314\262t\260k\207nel \276\001" /* "native unexpected kernel address" */
    "\232\253\351\326\351\327\200\261pp\304\001" /* "native no pid page mapping" */
    "\232z\207\324pc\001" /* "native zero pc" */
    "\232sm\272\351c\001" /* "native small pc" */
    "\232b\236 \246w\203d \203f\324\203d\227\001" /* "native bad unwind info index" */
    "\232a\376\25164 32b\270\373mp\201 mo\263\001" /* "native aarch64 32bit compat mode" */
    "\036X\033\353 \203v\225\326\001" /* "expression invalid" */
    "\353 \246s\265\375\210\001" /* "expression unsupported" */
    "\353 \224\001" /* "expression stack" */
    "\353\337\223\326\200b\301z\207o\001" /* "expression divide by zero" */
    "\353\255o\324l\212g\001" /* "expression too long" */
    "cfi \246s\265\375\210\001" /* "cfi unsupported" */
    "cfi\255o\324l\212g\001" /* "cfi too long" */
    "\266m\214\301\202\236\001" /* "memory read" */
    "\246\372n\321gi\204\207\001" /* "unknown register" */
    "\253\351\267g\240\001" /* "no progress" */
    "sp \335ts\326\200\224s\001" /* "sp outside stacks" */
    "to\324\261ny\235\267\211\304s\001" /* "too many crossings" */
    "\245\377\207\342w\001" /* "stack overflow" */
    "\253\334aft\207\302\001" /* "not after call" */
    "\305p\367m\200\203comp\300te\001" /* "trap frame incomplete" */
    "\224\373p\301\374d\210\001" /* "stack copy ended" */
    "\202t\316\365\276\351\201\251\210\001" /* "return address patched" */
    "ho\313\206\340\210\001" /* "hook failed" */
    "f\220 \203\321\375\001" /* "fault in report" */
    "\036m\033d\335btful \267w\001" /* "doubtful row" */
    "\036!\034\202c\214d\337a\364\210\001" /* "record damaged" */
    "\036#\034\202c\214d\235ut\001" /* "record cut" */
    "\036%\034\204\214\323\340\210\001" /* "store failed" */
    "\037\246\372n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033c\212fig \203comp\300te\001" /* "config incomplete" */
    "c\212fig\361\236 \234nge\001" /* "config bad range" */
    "c\212fig \253\255\303\300s\001" /* "config no tables" */
    "c\212fig\255\303\300\366mi\211\373\263\001" /* "config tables miss code" */
    "c\212fig \377\207lap\001" /* "config overlap" */
    "c\212fig\361\236 lay\335t\001" /* "config bad layout" */
    "c\212fig\361\236 l\203k\001" /* "config bad link" */
    "c\212fig \204\225\200t\303\300s\001" /* "config stale tables" */
    "\037\246\372n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "comp\300te\000" /* "complete" */
    "\202c\377e\202d\000" /* "recovered" */
    "tr\246c\201\210\000" /* "truncated" */
    "cfi-\344\214\000" /* "cfi-error" */
    "fir\204-f\234\266-\344\214\000" /* "first-frame-error" */
    "f\234\266-\256\207-\344\214\000" /* "frame-pointer-error" */
    "\203-\305m\252l\203e\000" /* "in-trampoline" */
    "p\201\251\304-f\340\210\000" /* "patching-failed" */
    "\246\314\262t\210-\267ot\000" /* "unexpected-root" */
    "fo\202ign-mo\263\000" /* "foreign-mode" */
    "\037\246\372n" /* "unknown" */;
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
    "\037\246\372n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION_CLASS) =
    "\246\263f\203\260\203\204ruc\273\000" /* "undefined instruction" */
    "\305pp\260WFI \214 WFE\000" /* "trapped WFI or WFE" */
    "\036\007\000FP \214 SIMD \271\337\271\303l\210\000" /* "FP or SIMD is disabled" */
    "\036\015\000b\234n\251\255\376ge\334\325\311\273\000" /* "branch target exception" */
    "\257\300g\225 \227\262u\273 \204\201e\000" /* "illegal execution state" */
    "\036\021\000s\265\207v\271\330\000" /* "supervisor call" */
    "hy\331v\271\330\000" /* "hypervisor call" */
    "s\262\316\200m\212\270\330\000" /* "secure monitor call" */
    "\036\025\000s\265\207v\271\330\000" /* "supervisor call" */
    "hy\331v\271\330\000" /* "hypervisor call" */
    "s\262\316\200m\212\270\330\000" /* "secure monitor call" */
    "\305pp\260sy\204em\321gi\204\207 \355\000" /* "trapped system register access" */
    "SVE \271\337\271\303l\210\000" /* "SVE is disabled" */
    "\036\034\000\256\207 \216th\374tic\201\217\206\340u\202\000" /* "pointer authentication failure" */
    "\036 \000\203\204ruc\273 \356\000" /* "instruction abort" */
    "\203\204ruc\273 \356\000" /* "instruction abort" */
    "PC \225ign\266nt\226\000" /* "PC alignment fault" */
    "\036$\000d\201\277\356\000" /* "data abort" */
    "d\201\277\356\000" /* "data abort" */
    "SP \225ign\266nt\226\000" /* "SP alignment fault" */
    "\036(\000\342\201\304-\256 \325\311\273\000" /* "floating-point exception" */
    "\036,\000\342\201\304-\256 \325\311\273\000" /* "floating-point exception" */
    "\036/\000SErr\214\205so\255\341PC \261\301b\200pa\204\255\341c\216se\000" /* "SError, so the PC may be past the cause" */
    "b\202ak\256\000" /* "breakpoint" */
    "b\202ak\256\000" /* "breakpoint" */
    "s\304l\200\204\311\000" /* "single step" */
    "s\304l\200\204\311\000" /* "single step" */
    "w\201\251\256\000" /* "watchpoint" */
    "w\201\251\256\000" /* "watchpoint" */
    "\0368\000b\202ak\256\000" /* "breakpoint" */
    "\036<\000b\202ak\256\000" /* "breakpoint" */
    "\037\325\311\273" /* "exception" */;
UNSPOOL_PHRASE(CHOICE_OF_ABORT_STATUS) =
    "\276\312\332\323\220\205\000" /* "address size fault, " */
    "\276\312\332\323\220\205\000" /* "address size fault, " */
    "\276\312\332\323\220\205\000" /* "address size fault, " */
    "\276\312\332\323\220\205\000" /* "address size fault, " */
    "\305nsl\201\306\000" /* "translation fault, " */
    "\305nsl\201\306\000" /* "translation fault, " */
    "\305nsl\201\306\000" /* "translation fault, " */
    "\305nsl\201\306\000" /* "translation fault, " */
    "\355\206l\327\242\000" /* "access flag fault, " */
    "\355\206l\327\242\000" /* "access flag fault, " */
    "\355\206l\327\242\000" /* "access flag fault, " */
    "\355\206l\327\242\000" /* "access flag fault, " */
    "\331mi\211\306\000" /* "permission fault, " */
    "\331mi\211\306\000" /* "permission fault, " */
    "\331mi\211\306\000" /* "permission fault, " */
    "\331mi\211\306\000" /* "permission fault, " */
    "\227t\207n\225 \356\205\000" /* "external abort, " */
    "t\327\235h\262k\242\000" /* "tag check fault, " */
    "\036\030\000p\376\270\301\214 ECC \344\214\205\000" /* "parity or ECC error, " */
    "\036!\000\225ign\266nt\242\000" /* "alignment fault, " */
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
