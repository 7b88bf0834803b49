/* Generated from spec/ and arch/x86_64/arch.toml by scripts/generate. */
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
    "e reatedinsterck  a\207\205\211iv"
    "ont , ss0xroexn\202\223\213\224\200: no"
    "lo\220\004--\212 d  \231i\214faunltrama"
    "codech\201\217mealpoup\203 ceilad"
    "\210(\237ut\206 tle\232-\265 sey \261\241ok\222\255"
    "t\236\222p p**s a gu\302e\303\217f\242!!\227\215"
    "f\230 in #\006ou \233it\204\262ecor\206\221\322r"
    "d\200o \260\304\326\226\230\272\330\253\245\241\332\301\251i\204g\275\247\336\236"
    "\042\005\340\042\254\202\342\235bi\243g\210\210ur\257d\350\247 \201f\221"
    "\353mk\227\355w\237\256\246e\360\207\252r\362t \271\201aov\366\206"
    "\367\310\370wmp\225\331\204v\374\334\337 fi";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\006" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\005" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \341" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\277* " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\277* b\211t\242\255" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\216bu\256\234" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\003" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\216\227 bu\256\234ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\216\230\257\343" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_CHECKED) = "\216\361\203" /* ", checked" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\216\344as\235" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\216i\345\200\341" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_FOUND_IMAGE) = "\346\204\311\345e" /* "    in image" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_SIZE) = "\216siz\200\007" /* ", size {count}" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\277*\315\371\226\233\341" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = "\311\300sh\321\215b\270\202 \264a\205 \007 bytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\313\210\220" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\313 \220" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\004" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\210\005" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\220\002" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\260\201t\347\312\351)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\260\201\205\300\214 \301\304)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\346\305m\200\313" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\346th\200cycl\200\354 \313" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = "\263\325\313" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = "\352pe\202\3001\263i\250\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = "\352pe\202\300\007\263i\250s\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\346\305\250\300\264f\215\314t\226\007\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\266\005" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = "\216\354\315\341\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = "\216\354 \227 \356\312\212\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\306! da\345\254\201t\347\312\351\235" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\306! \205ep \357\343" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\266oth\206 \267c\347\316\270\205\202e\216\307w\251k\203\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\26632-\344\215\244\245" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\266\240pr\213\256eg\254\244\245" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\216\307w\251k\203\226pc\235" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\216sp\235\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_CHECK) = "\361\226\004\012" /* "check: {word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "end\226" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\306!\263h\200\201\363" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\306! agen\215\006" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\306! \301ho\272" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\364\203" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\364\343" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\226" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\300\205opp\254b\270even\215" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== even\215" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\205om\006" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\216numb\206 \006" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\216CPU \006" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\226\341" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== label \341\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_FILE) = "=== \202 \005" /* "=== at {name}" */;
UNSPOOL_PHRASE(PHRASE_SOURCE_LINE) = ":\006\012" /* ":{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "=== \204 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \006" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = " \220\002" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\263ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\216\233\007" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\216us\254\007" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\216peak \007" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_WAITS_FOR) = "\346wa\316\300f\321 " /* "    waits for " */;
UNSPOOL_PHRASE(PHRASE_HELD_BY) = "\216hel\234by\263ask" /* ", held by task" */;
UNSPOOL_PHRASE(PHRASE_WITH_TIMEOUT) = "\216w\316h a\263i\250\314t" /* ", with a timeout" */;
UNSPOOL_PHRASE(PHRASE_CPU) = "=== CPU \006" /* "=== CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_CPU_STACK) = "\216\214\315\341" /* ", on stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CPU_SILENT) = "\216di\234\307answ\206" /* ", did not answer" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== m\321\200task\300ar\200\264f\215\314t\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGE) = "\306!\263h\200l\204k \202\235\311\300da\345\203\216\321 \264\257s\263\325\240\245cla\201\234RAM\012" /* "!!! the link at 0x{word} is damaged, or leads to undeclared RAM\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\346\204 \313:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_WITHHELD) = "\346w\316hhel\234\204 #0:" /* "    withheld in #0:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\004" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\346\202\235:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \003" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "=== byte\300of \250m\321\270sav\203\226\007\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== en\234of\263h\200sav\254\201\244rd; l\202\206 events\226\007\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\321\316y=\006" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\242nge=\006" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\006" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\240s\252ol\226" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "th\200\362\215ha\300\227 wr\316e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_TOO_MANY) = "\301\244\240\215i\300ab\366\20065,535" /* "a count is above 65,535" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\227\311\345\200i\300\245cla\201d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\227\315i\300\245cla\201d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\345\200\006" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\233\006" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\201g\236 \006" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " \367lap\300" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_LISTED_USER_IMAGE) = "\311\300\301us\206\311\345e\216whi\246 \214l\270f\204d_i\345\200\243\270g\213e" /* " is a user image, which only find_image may give" */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\300\227 \244\245" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\300\227 \240w\204\234tab\264s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " has\263ab\264s\263h\202 can\307b\200\201\257" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " has\263ab\264\300f\321 \264\217\263ha\312h\251f of\311t\300\244\245" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " has\263ab\264\300\321 na\250\300\354 a\227th\206 bu\256d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " doe\300\307en\234ab\366\200\316\300\205art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\300\301l\204k bu\215\227 entry_sp \214\311t" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\300\301lay\314\215w\316h \227 PC\216\301s\230\215th\202 doe\300\307f\316\216\321 a\312\240\334gn\254size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "x86_64" /* "x86_64" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\317r\253t" /* "interrupt" */;
UNSPOOL_PHRASE(PHRASE_READ_OF) = "\226\365\234of\235" /* ": read of 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_WRITE_TO) = "\226wr\316\200to\235" /* ": write to 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FETCH_FROM) = "\226fet\246 \354\235" /* ": fetch from 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_CR2_IS) = "\226CR2\311s\235" /* ": CR2 is 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS) = " (" /* " (" */;
UNSPOOL_PHRASE(PHRASE_RESERVED_BIT) = "\201s\206v\254\344\215\267t\216" /* "reserved bit set, " */;
UNSPOOL_PHRASE(PHRASE_NOT_PERMITTED) = "\307p\206m\316t\203\216" /* "not permitted, " */;
UNSPOOL_PHRASE(PHRASE_NOT_PRESENT) = "\307p\201\267nt\216" /* "not present, " */;
UNSPOOL_PHRASE(PHRASE_VECTOR) = "v\320t\321 \006" /* "vector {decimal}" */;
UNSPOOL_PHRASE(PHRASE_ERROR_CODE) = "\216\323 \244\324\220\002" /* ", error code 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS_END) = ")" /* ")" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AND_CHECKED) = "\216\230\257\343\216\361\203" /* ", loaded at 0x{word}, checked" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW_LINE) = "\277*\315\371\226\233\341\311\300sh\321\215b\270\202 \264a\205 \007 bytes\012" /* "*** stack overflow: stack \"{name}\" is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_EARLY_FRAME) = "\313\210\231" /* "#{decimal}  0x{word}" */;
UNSPOOL_PHRASE(PHRASE_LATER_FRAME) = "\313\235" /* "#{decimal} 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_AND_OFFSET) = "\210\005+\220\002" /* "  {name}+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE) = "\346th\200cycl\200\354 \313\263\325\313" /* "    the cycle from #{decimal} to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PLACE) = "\216\307w\251k\203\226pc\235\216sp\235\012" /* ", not walked: pc 0x{word}, sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_SOURCE) = "=== \202 \005:\006\012" /* "=== at {name}:{decimal}\n" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER_AND_CPU) = "\216numb\206 \006\216CPU \006" /* ", number {decimal}, CPU {decimal}" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\260PC \230\205)\000" /* "  (PC lost)" */
    "\036\020\000\327w\256\234c\251l)\000" /* "  (guess: wild call)" */
    "\327\264af)\000" /* "  (guess: leaf)" */
    "\327\305m\200\252\317)\000" /* "  (guess: frame pointer)" */
    "\327\233scan)\000" /* "  (guess: stack scan)" */
    "\327d\314btful \221w)\000" /* "  (guess: doubtful row)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\266\233sw\316\246\000" /* "--- stack switch" */
    "\266\233\371\000" /* "--- stack overflow" */
    "\037\266\317r\253t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\216boo\215tim\200\000" /* ", boot time " */
    "\216m\214ot\214ic\263im\200\000" /* ", monotonic time " */
    "\216\201\251\263im\200\000" /* ", real time " */
    "\037\216\240\356n\263im\200" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\240\356n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\216r\240n\335\000" /* ", running" */
    "\216r\240nab\264\000" /* ", runnable" */
    "\216s\264ep\335\000" /* ", sleeping" */
    "\216b\230\207\203\000" /* ", blocked" */
    "\216\205opp\203\000" /* ", stopped" */
    "\216\245\257\000" /* ", dead" */
    "\037\216\240\356n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_WAIT_KIND) =
    "\036\001\000mut\222\000" /* "mutex" */
    "\267\243pho\201\000" /* "semaphore" */
    "d\202\301\204 queue\000" /* "data in queue" */
    "\221om \204 queue\000" /* "room in queue" */
    "even\215g\221\253\000" /* "event group" */
    "\227ti\377c\202\236\000" /* "notification" */
    "\037\240\356n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\306!\263h\200\201\244r\234wa\300cu\215b\270\301\271\012\000" /* "!!! the record was cut by a fault\n" */
    "\306!\263h\200\201\244r\234wa\300cu\215wh\256\200i\215wa\300be\335 sav\203\012\000" /* "!!! the record was cut while it was being saved\n" */
    "\037\306!\263h\200\201\244r\234wa\300cu\215t\325f\316\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\272\001" /* "ok" */
    "\240\365\246ab\264\001" /* "unreachable" */
    "\233\264ngth \273\203\203\001" /* "stack length exceeded" */
    "e\372t\270\212\001" /* "empty stack" */
    "\036\240\017\373\263\222\215\267c\274\001" /* "native lookup text section" */
    "\373\315\333\314\262 \243p\001" /* "native lookup stack delta outer map" */
    "\373\315\333\204n\206 \243p\001" /* "native lookup stack delta inner map" */
    "\225\273\203\254\333\331\311\262\202\236s\001" /* "native exceeded delta lookup iterations" */
    "\373 \242nge\001" /* "native lookup range" */
    "\225\233\333\375d\001" /* "native stack delta invalid" */
    "\225\233\333\205op\001" /* "native stack delta stop" */
    "\225pc\352\257\001" /* "native pc read" */
    "\036\251\017\225\365\234k\206nelmo\324\201gs\001" /* "native read kernelmode regs" */
    "\225\246as\200irq\315l\204k\001" /* "native chase irq stack link" */
    "\225\240\275\320t\254k\206nel \351\001" /* "native unexpected kernel address" */
    "\225\227\276i\234pag\200\243pp\335\001" /* "native no pid page mapping" */
    "\225z\206o\276c\001" /* "native zero pc" */
    "\225s\243ll\276c\001" /* "native small pc" */
    "\225ba\234\240w\204\234\204f\325\204d\222\001" /* "native bad unwind info index" */
    "\036\261\017\225x64 32\344\215\244\372\202 mo\245\001" /* "native x64 32bit compat mode" */
    "\036X\033\376\375d\001" /* "expression invalid" */
    "\376\240s\253\363\203\001" /* "expression unsupported" */
    "\376\212\001" /* "expression stack" */
    "\376d\213i\324b\270z\206o\001" /* "expression divide by zero" */
    "\337\263o\325l\214g\001" /* "expression too long" */
    "c\377 \240s\253\363\203\001" /* "cfi unsupported" */
    "c\377\263o\325l\214g\001" /* "cfi too long" */
    "\250m\321\270\201\257\001" /* "memory read" */
    "\240\356\312\201gi\205\206\001" /* "unknown register" */
    "\227\276\221g\247\001" /* "no progress" */
    "sp \314tsi\324\212s\001" /* "sp outside stacks" */
    "to\325\243n\270c\221\217\335s\001" /* "too many crossings" */
    "\233\371\001" /* "stack overflow" */
    "\307af\262 c\251l\001" /* "not after call" */
    "t\242p \305m\200\204\244\372\264te\001" /* "trap frame incomplete" */
    "\233\244p\270end\203\001" /* "stack copy ended" */
    "\201t\347\312\351\276\202\246\203\001" /* "return address patched" */
    "ho\272 \357\203\001" /* "hook failed" */
    "\261l\215\204\352\363\001" /* "fault in report" */
    "\036!\034\201\244r\234da\345\203\001" /* "record damaged" */
    "\036#\034\201\244r\234cut\001" /* "record cut" */
    "\036%\034\205\321\200\357\203\001" /* "store failed" */
    "\037\240\356n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033c\214\377g \204\244\372\264te\001" /* "config incomplete" */
    "c\214\377g ba\234\242nge\001" /* "config bad range" */
    "c\214\377g \227\263ab\264s\001" /* "config no tables" */
    "c\214\377g\263ab\264\300mi\217 \244\245\001" /* "config tables miss code" */
    "c\214\377g \367lap\001" /* "config overlap" */
    "c\214\377g ba\234lay\314t\001" /* "config bad layout" */
    "c\214\377g ba\234l\204k\001" /* "config bad link" */
    "c\214\377g \205\251\200tab\264s\001" /* "config stale tables" */
    "\037\240\356n\001" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\244\372\264te\000" /* "complete" */
    "\201\244ve\201d\000" /* "recovered" */
    "tr\240c\202\203\000" /* "truncated" */
    "c\377-\323\000" /* "cfi-error" */
    "\377r\205-\305\250-\323\000" /* "first-frame-error" */
    "\305\250-\252\317-\323\000" /* "frame-pointer-error" */
    "\204-t\242m\252l\204e\000" /* "in-trampoline" */
    "p\202\246\335-\357\203\000" /* "patching-failed" */
    "\240\275\320t\203-\221ot\000" /* "unexpected-root" */
    "fo\201ign-mo\245\000" /* "foreign-mode" */
    "\037\240\356n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_REGISTER) =
    "\242x\000" /* "rax" */
    "rdx\000" /* "rdx" */
    "rcx\000" /* "rcx" */
    "rbx\000" /* "rbx" */
    "rsi\000" /* "rsi" */
    "rdi\000" /* "rdi" */
    "rbp\000" /* "rbp" */
    "rsp\000" /* "rsp" */
    "r8\000" /* "r8" */
    "r9\000" /* "r9" */
    "r10\000" /* "r10" */
    "r11\000" /* "r11" */
    "r12\000" /* "r12" */
    "r13\000" /* "r13" */
    "r14\000" /* "r14" */
    "r15\000" /* "r15" */
    "rip\000" /* "rip" */
    "cs\000" /* "cs" */
    "rflags\000" /* "rflags" */
    "\037\240\356n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "d\213i\324\323\000" /* "divide error" */
    "\245bug \273p\274\000" /* "debug exception" */
    "n\214-\243skabl\200\317r\253t\000" /* "non-maskable interrupt" */
    "b\365k\252\204t\000" /* "breakpoint" */
    "ar\316h\250tic \371\000" /* "arithmetic overflow" */
    "bo\240\234\242ng\200\273\203\203\000" /* "bound range exceeded" */
    "\375\234op\244\245\000" /* "invalid opcode" */
    "FP \321 SIMD\311\300disabl\203\000" /* "FP or SIMD is disabled" */
    "d\314bl\200\271\000" /* "double fault" */
    "\036\012\000\375\234TSS\000" /* "invalid TSS" */
    "\267g\250n\215\307p\201\267nt\000" /* "segment not present" */
    "\212-\267g\250n\215\271\000" /* "stack-segment fault" */
    "gen\206\251\276\221t\320\274\364\000" /* "general protection fault" */
    "pag\200\271\000" /* "page fault" */
    "\036\020\000\310\202\335-\252\204\215\273p\274\000" /* "floating-point exception" */
    "\334gn\250n\215\361\000" /* "alignment check" */
    "\243\246\204\200\361\000" /* "machine check" */
    "\310\202\335-\252\204\215\273p\274\000" /* "floating-point exception" */
    "\036\025\000c\214t\221l\276\221t\320\274\364\000" /* "control protection fault" */
    "\037\273p\274" /* "exception" */;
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
