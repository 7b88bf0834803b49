/* Generated from spec/ and arch/cortex_m/arch.toml by scripts/generate. */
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
    "e stinacreatederor\203k\201\211n "
    "s y   ivlto o\213fassunn\205\212 "
    "ec\226\217\231\200d --th0xuralde\223u\242\220"
    "\207r, t : lo\202gbuex\244\210\236\004rame"
    "p \230\237lero\206 coch\235\200 \222ma\216(ad"
    "e\224it\252\214il\204\224a \234-\302 nos\261oki\222"
    "\212\251\276\254**n\221gu\314\274f\256 tou!!\205 \202t"
    "on\240i\253pPU#\006s\214\275\215\210t \243b\215\272\315\336\247"
    "poce\250\306\342u\343\260\241\220\345\301\202v\347\325d\200\326\300\352\307"
    "M\327\311\270trbi\213\273\360d \204k\304\363w\223\277\322\255\207 "
    "\305\332p\333upi\214pcc\240ngmp";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\006" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\005" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \042\005\042" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\312* " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\312* b\211\356\203e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\245\252\277\233" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\003" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\245\313\252\277\233ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\245\250\273\264\366" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_CHECKED) = "\245\266\230k\206" /* ", checked" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\245\357a\214\255" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\245i\271g\200\042\005\042" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_FOUND_IMAGE) = "\216\216\202 i\271ge" /* "    in image" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_SIZE) = "\245siz\200\007" /* ", size {count}" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\312* \227ov\207f\250w\247\227\042\005\042" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " \373sh\210\246\335\322\262a\201 \007 bytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\330\216\236" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\330 \236" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\004" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\216\005" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\236\002" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\272\204t\237\361\300)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\272\204\201\214\222\301\315)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\216\216\316m\200\330" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\216\216\267cycl\200f\263m \330" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = "\317\221\330" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = "\362pe\205\2141\317i\257\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = "\362pe\205\214\007\317i\257s\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\216\216\316\257\214\262f\246\320t\247\007\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\303\005" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = "\245f\263m \227\042\005\042\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = "\245f\263m \313\364\213\212\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\321! da\271g\264\204t\237\361\204\331\255" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\321! \201e\260\365\264\366" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\303o\235\367\370\201\205e\245\304\246w\240k\206\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\30332-\357\246\265\241" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\303\225pr\217i\262g\264\265\241" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\245\304\246w\240k\206\247\374 \255" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\245s\260\255\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_CHECK) = "\266\230k\247\004\012" /* "check: {word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "end\247" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\321! \267\204\371" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\321! agen\246\006" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\321! \301ho\306" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\334\206" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\334\264\366" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\247" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\214\201opp\264\335even\246" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== even\246" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\201om\006" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\245numb\367\006" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\245C\327 \006" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\247\042\005\042" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== label \042\005\042\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_FILE) = "=== \322\005" /* "=== at {name}" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_LINE) = ":\006\012" /* ":{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "=== \202 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \006" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = " \236\002" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\317ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\245\227\007" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\245us\264\007" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\245peak \007" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_WAITS_FOR) = "\216\216wa\275\214f\210 " /* "    waits for " */;
UNSPOOL_PHRASE(PHRASE_HELD_BY) = "\245hel\233\335task" /* ", held by task" */;
UNSPOOL_PHRASE(PHRASE_WITH_TIMEOUT) = "\245wi\235 \301ti\257\320t" /* ", with a timeout" */;
UNSPOOL_PHRASE(PHRASE_CPU) = "=== C\327 \006" /* "=== CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_CPU_STACK) = "\245\222\227\042\005\042" /* ", on stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CPU_SILENT) = "\245di\233\304\246answ\207" /* ", did not answer" */;
UNSPOOL_PHRASE(PHRASE_FACT) = "=== f\203\246\042\005\042" /* "=== fact \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_FACT_VALUE) = "\247\042\005\042\012" /* ": \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== m\210\200task\214ar\200\262f\246\320t\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGE) = "\321! \267l\202k \366 \373da\271g\206\245\210 \262\273\214t\221\225d\230la\204\233RAM\012" /* "!!! the link at 0x{word} is damaged, or leads to undeclared RAM\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\216\216\202 \330:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_WITHHELD) = "\216\216wi\235hel\233\202 #0:" /* "    withheld in #0:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\004" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\216\216\366:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \003" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_TALLY) = "=== c\256sh \006" /* "=== crash {decimal}" */;
UNSPOOL_PHRASE(PHRASE_TALLY_REPEATS) = "\245\204pe\205\214\007" /* ", repeats {count}" */;
UNSPOOL_PHRASE(PHRASE_TALLY_UNSAVED) = "\245o\235\207\214\225sav\264\007" /* ", others unsaved {count}" */;
UNSPOOL_PHRASE(PHRASE_OR_MORE) = " \210 mo\204" /* " or more" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "=== byte\214of \257m\210\215sav\206\247\007\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== en\233of \267sav\264\204c\210d; l\205\367events\247\007\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\210\275y=\006" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\256\376e=\006" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\006" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\225s\340ol\247" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "\267p\210\246ha\214\313wr\275e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_TOO_MANY) = "\301\265\225\246\373abov\20065,535" /* "a count is above 65,535" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\313i\271g\200\373d\230la\204d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\313\227\373d\230la\204d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\271g\200\006" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\227\006" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\204g\307\006" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " ov\207lap\214" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_LISTED_USER_IMAGE) = " \373\301us\367i\271ge\245whi\266 \324l\215f\202d_i\271g\200\271\215g\217e" /* " is a user image, which only find_image may give" */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\214\313\265\241" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\214\313\225w\202\233tab\262s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " ha\214tab\262\214\235\322can\304\246b\200\204\273" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " ha\214tab\262\214f\210 \262\331\235a\213h\240f of \275\214\265\241" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " ha\214tab\262\214\210 na\257\214f\263m a\304\235\367\252\277d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " doe\214\304\246en\233abov\200\275\214\201art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\214\301l\202k \252\246\313en\356y_s\260\222\275" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\214\301lay\320\246wi\235 \313PC\245\301s\250\246\235\322doe\214\304\246f\275\245\210 a\213\225\325gn\264size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "c\333\253-m" /* "cortex-m" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\323\244\372\246\006" /* "interrupt {decimal}" */;
UNSPOOL_PHRASE(PHRASE_FIRST_REASON) = "\247" /* ": " */;
UNSPOOL_PHRASE(PHRASE_NEXT_REASON) = "; " /* "; " */;
UNSPOOL_PHRASE(PHRASE_AT_ADDRESS) = " \366" /* " at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STATUS) = " (CFSR \236\002)" /* " (CFSR 0x{hex})" */;
UNSPOOL_PHRASE(PHRASE_SECURITY_STATUS) = " (SFSR \236\002)" /* " (SFSR 0x{hex})" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AND_CHECKED) = "\245\250\273\264\366\245\266\230k\206" /* ", loaded at 0x{word}, checked" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW_LINE) = "\312* \227ov\207f\250w\247\227\042\005\042 \373sh\210\246\335\322\262a\201 \007 bytes\012" /* "*** stack overflow: stack \"{name}\" is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_EARLY_FRAME) = "\330\216\255" /* "#{decimal}  0x{word}" */;
UNSPOOL_PHRASE(PHRASE_LATER_FRAME) = "\330 \255" /* "#{decimal} 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_AND_OFFSET) = "\216\005+\236\002" /* "  {name}+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE) = "\216\216\267cycl\200f\263m \330\317\221\330" /* "    the cycle from #{decimal} to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PLACE) = "\245\304\246w\240k\206\247\374 \255\245s\260\255\012" /* ", not walked: pc 0x{word}, sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE) = "=== \322\005:\006\012" /* "=== at {name}:{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_TALLY_AND_REPEATS) = "=== c\256sh \006\245\204pe\205\214\007" /* "=== crash {decimal}, repeats {count}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER_AND_CPU) = "\245numb\367\006\245C\327 \006" /* ", number {decimal}, CPU {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\272PC \250\201)\000" /* "  (PC lost)" */
    "\036\020\000\337w\277\233\375l)\000" /* "  (guess: wild call)" */
    "\337\262af)\000" /* "  (guess: leaf)" */
    "\337\316m\200\340\323\207)\000" /* "  (guess: frame pointer)" */
    "\337\227scan)\000" /* "  (guess: stack scan)" */
    "\337d\320btful \263w)\000" /* "  (guess: doubtful row)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\303\227sw\275\266\000" /* "--- stack switch" */
    "\303\227ov\207f\250w\000" /* "--- stack overflow" */
    "\037\303\323\244\372t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\245boo\246tim\200\000" /* ", boot time " */
    "\245mo\304t\324ic\317im\200\000" /* ", monotonic time " */
    "\245\204\240\317im\200\000" /* ", real time " */
    "\037\245\225\364\213tim\200" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\225\364n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\245r\225n\251\000" /* ", running" */
    "\245r\225nab\262\000" /* ", runnable" */
    "\245s\262ep\251\000" /* ", sleeping" */
    "\245b\250ck\206\000" /* ", blocked" */
    "\245\201opp\206\000" /* ", stopped" */
    "\245\241\273\000" /* ", dead" */
    "\037\245\225\364n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_WAIT_KIND) =
    "\036\001\000mut\253\000" /* "mutex" */
    "se\271pho\204\000" /* "semaphore" */
    "d\205\301\202 queue\000" /* "data in queue" */
    "\263om \202 queue\000" /* "room in queue" */
    "even\246g\263\372\000" /* "event group" */
    "\304tific\205i\324\000" /* "notification" */
    "\037\225\364n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\321! \267\204c\210\233wa\214cu\246\335\301\243\012\000" /* "!!! the record was cut by a fault\n" */
    "\321! \267\204c\210\233wa\214cu\246wh\277\200i\246wa\214be\251 sav\206\012\000" /* "!!! the record was cut while it was being saved\n" */
    "\037\321! \267\204c\210\233wa\214cu\246t\221f\275\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\306\001" /* "ok" */
    "\225\204\203hab\262\001" /* "unreachable" */
    "\227\262\376\235 \253\341\206\206\001" /* "stack length exceeded" */
    "e\377t\215\212\001" /* "empty stack" */
    "\036\240\017\232\344t\253\246s\230ti\324\001" /* "native lookup text section" */
    "\232\344\227\346\320t\367\271p\001" /* "native lookup stack delta outer map" */
    "\232\344\227\346\202n\367\271p\001" /* "native lookup stack delta inner map" */
    "\232\253\341\206\264\346\344\275\207\205i\324s\001" /* "native exceeded delta lookup iterations" */
    "\232\344\256\376e\001" /* "native lookup range" */
    "\232\227\346\350d\001" /* "native stack delta invalid" */
    "\232\227\346\201op\001" /* "native stack delta stop" */
    "\232\374\362\273\001" /* "native pc read" */
    "\232lr \225w\202d\251 mi\233\356\203e\001" /* "native lr unwinding mid trace" */
    "\232\204a\233k\207nelmo\351\204gs\001" /* "native read kernelmode regs" */
    "\232\266as\200irq \227l\202k\001" /* "native chase irq stack link" */
    "\036\254\017\232\313pi\233pag\200\271pp\251\001" /* "native no pid page mapping" */
    "\232z\207\221\374\001" /* "native zero pc" */
    "\232sm\240l \374\001" /* "native small pc" */
    "\232ba\233\225w\202\233\202f\221\202\241x\001" /* "native bad unwind info index" */
    "\036X\033\353\350d\001" /* "expression invalid" */
    "\353\225s\372\371\206\001" /* "expression unsupported" */
    "\353\212\001" /* "expression stack" */
    "\353d\217i\351\335z\207o\001" /* "expression divide by zero" */
    "\353to\221\250\376\001" /* "expression too long" */
    "cfi \225s\372\371\206\001" /* "cfi unsupported" */
    "cfi\317o\221\250\376\001" /* "cfi too long" */
    "\257m\210\215\204\273\001" /* "memory read" */
    "\225\364\213\204gi\201\207\001" /* "unknown register" */
    "\313p\263g\300\001" /* "no progress" */
    "s\260\320tsi\351\212s\001" /* "sp outside stacks" */
    "to\221\271n\215c\263\224\251s\001" /* "too many crossings" */
    "\227ov\207f\250w\001" /* "stack overflow" */
    "\304\246aft\367\375l\001" /* "not after call" */
    "t\256\260\316m\200\202\265\377\262te\001" /* "trap frame incomplete" */
    "\227\265p\215end\206\001" /* "stack copy ended" */
    "\204t\237\361\204\331p\205\266\206\001" /* "return address patched" */
    "ho\306 \365\206\001" /* "hook failed" */
    "\243 \202\362\371\001" /* "fault in report" */
    "\370bo\225dary\001" /* "security boundary" */
    "\036m\033d\320btful \263w\001" /* "doubtful row" */
    "\036!\034\204c\210\233da\271g\206\001" /* "record damaged" */
    "\036#\034\204c\210\233cut\001" /* "record cut" */
    "\036%\034\201\210\200\365\206\001" /* "store failed" */
    "\037\225\364n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033\265nfig \202\265\377\262te\001" /* "config incomplete" */
    "\265nfig ba\233\256\376e\001" /* "config bad range" */
    "\265nfig \313tab\262s\001" /* "config no tables" */
    "\265nfig\317ab\262\214mi\331\265\241\001" /* "config tables miss code" */
    "\265nfig ov\207lap\001" /* "config overlap" */
    "\265nfig ba\233lay\320t\001" /* "config bad layout" */
    "\265nfig ba\233l\202k\001" /* "config bad link" */
    "\265nfig \201\240\200tab\262s\001" /* "config stale tables" */
    "\037\225\364n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\265\377\262te\000" /* "complete" */
    "\204\265ve\204d\000" /* "recovered" */
    "\356\225c\205\206\000" /* "truncated" */
    "cfi-\254\000" /* "cfi-error" */
    "fir\201-\316\257-\254\000" /* "first-frame-error" */
    "\316\257-\340\323\207-\254\000" /* "frame-pointer-error" */
    "\202-t\256m\340l\202e\000" /* "in-trampoline" */
    "p\205\266\251-\365\206\000" /* "patching-failed" */
    "\225\326\230t\206-\263ot\000" /* "unexpected-root" */
    "fo\204ign-mo\241\000" /* "foreign-mode" */
    "\037\225\364n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_REGISTER) =
    "r0\000" /* "r0" */
    "r1\000" /* "r1" */
    "r2\000" /* "r2" */
    "r3\000" /* "r3" */
    "r4\000" /* "r4" */
    "r5\000" /* "r5" */
    "r6\000" /* "r6" */
    "r7\000" /* "r7" */
    "r8\000" /* "r8" */
    "r9\000" /* "r9" */
    "r10\000" /* "r10" */
    "r11\000" /* "r11" */
    "r12\000" /* "r12" */
    "sp\000" /* "sp" */
    "lr\000" /* "lr" */
    "\374\000" /* "pc" */
    "xpsr\000" /* "xpsr" */
    "psp\000" /* "psp" */
    "\037\225\364n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "\243\000" /* "fault" */
    "\036\002\000NMI\000" /* "NMI" */
    "har\233\243\000" /* "hard fault" */
    "\257m\210\215\271nage\257n\246\243\000" /* "memory management fault" */
    "\276\243\000" /* "bus fault" */
    "usag\200\243\000" /* "usage fault" */
    "\305\200\243\000" /* "secure fault" */
    "\037\253\341pt\307\006" /* "exception {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_REASON) =
    "fet\266 f\210\357d\241\213\335\267\354\000" /* "fetch forbidden by the MPU" */
    "\203\341\331f\210\357d\241\213\335\267\354\000" /* "access forbidden by the MPU" */
    "\036\003\000\354\334\270\225\310\000" /* "MPU fault on unstacking" */
    "\354\334\270\310\000" /* "MPU fault on stacking" */
    "\354\334\270laz\215FP \310\000" /* "MPU fault on lazy FP stacking" */
    "\036\010\000\355fet\266\000" /* "bus error on fetch" */
    "\311\000" /* "bus error" */
    "i\377\204cis\200\311\245s\221\267PC \373\324l\215near \267cause\000" /* "imprecise bus error, so the PC is only near the cause" */
    "\355\225\310\000" /* "bus error on unstacking" */
    "\355\310\000" /* "bus error on stacking" */
    "\355laz\215FP \310\000" /* "bus error on lazy FP stacking" */
    "\036\020\000\225\241f\202\264\202\201ructi\324\000" /* "undefined instruction" */
    "jum\260t\221a\361\204\331wi\235\320\246\267Thumb b\275\000" /* "jump to an address without the Thumb bit" */
    "\350\233EXC_RETURN\000" /* "invalid EXC_RETURN" */
    "\267F\327 \210 \301\265p\263c\274\210 \373disabl\206\000" /* "the FPU or a coprocessor is disabled" */
    "\227limi\246\204\203h\206\000" /* "stack limit reached" */
    "\036\030\000\225\325gn\264\203c\274\000" /* "unaligned access" */
    "d\217is\307\335z\207o\000" /* "division by zero" */
    "\355\204\273\251 \267v\230t\210\317ab\262\000" /* "bus error on reading the vector table" */
    "b\204ak\340\202\246wi\235 \313\241\252gg\207\000" /* "breakpoint with no debugger" */
    "es\375\205\206\000" /* "escalated" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_SECURITY_REASON) =
    "\375l\317\221S\261\200\265\351\235\322\373\313en\356\215\340\323\000" /* "call to Secure code that is no entry point" */
    "\350\233\323egr\332sig\226u\204\000" /* "invalid integrity signature" */
    "\350\233\370\201\205\200\202 EXC_RETURN\000" /* "invalid security state in EXC_RETURN" */
    "N\324-\305\200\203\341\331t\221S\261\200\257m\210y\000" /* "Non-secure access to Secure memory" */
    "S\261\200\265\351b\256n\266\264t\221N\324-\305\200\257m\210y\000" /* "Secure code branched to Non-secure memory" */
    "\370\243\270laz\215FP \310\000" /* "security fault on lazy FP stacking" */
    "\036\007\000\254 \202 laz\215FP \201\205e\000" /* "error in lazy FP state" */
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
