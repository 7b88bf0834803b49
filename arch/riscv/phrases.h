/* Generated from spec/ and arch/riscv/arch.toml by scripts/generate. */
/* clang-format off */
#ifndef UNSPOOL_PHRASES_H
#define UNSPOOL_PHRASES_H

enum {
    PLACEHOLDER_HEX = 1,
    PLACEHOLDER_BYTE = 2,
    PLACEHOLDER_WORD = 3,
    PLACEHOLDER_NAME = 4,
    PLACEHOLDER_DECIMAL = 5,
    PLACEHOLDER_COUNT = 6,
    CHOICE_NUMBERED = 0x1e,
    CHOICE_OTHER = 0x1f,
    PHRASE_FIRST_PAIR = 0x80,
    PHRASE_MAX_LENGTH = 72,
    PHRASE_MAX_PAIR_DEPTH = 8
};

/* Each is an array of its own, for the linker to drop. It keeps string literals in bulk. */
#define UNSPOOL_PHRASE(name) __attribute__((unused, aligned(1))) static const char name[]

UNSPOOL_PHRASE(PHRASE_PAIRS) =
    "ree atstedacssin0xer f\205k"
    " \210\203\213ivroad\214\003n\202\222\216\223\201  al\215 "
    ": \200\206--ltunlot n exno\204 en"
    "orauilrade\245\233upio, d \220d\256\231"
    "e\206chma \227y le\225( o\247mto\232-co"
    "t\211\226lok\240p**\217m!!c\275 \207\200\220g\201is"
    "#\005gu\311\260\200p\212\301ecit\244t\212\251\235\276\321\252\250\233"
    "\323a\226i p\277\231\327\253\330\237ur\212\270thk\241\335wa\246"
    " \234\242\257\266\312\230wpomp\224\322\253n\207gpa\351\306fi"
    "f\251\211\217\355rgn\243v\360i\361\217\362n\363m\364\243\365\236\300*"
    " btr\246\255\254\241\242\202\374\221\042\004\376\042";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\005" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\004" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \377" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\367 " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\367\370\213\371\205e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\254bu\372" /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\002" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\373\370u\372ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\254\235\220\375" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\254bias\221" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\254i\262\306\377" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\367\263ov\211f\235w\230\227\377" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " \307 sh\244\236b\264\202 \265a\203 \006\370ytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\310 \214" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\310\214" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\003" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\225\004" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\210\001" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\266\200t\332\237\257)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\266\200\203s\267\237a \312)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\225 \333\201\310" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\225\225\334\201cycl\201f\301 \310" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = " \271 \310" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = " \313e\202s 1 time\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = " \313e\202s \006 times\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\225 \333es \265f\236out\230\006\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\272 \004" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = ",\314\263\377\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = ",\314 \241 \336\237\215\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\302! da\262g\242\200t\332\237\257\221" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\302! \203ep\212\337\375" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\272\267\334\211 s\315\332\316\264\203\202e\373\236w\226k\204\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\272 32-bi\236\273\250" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\272\340pr\216\246eg\242\273\250" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\373\236w\226k\204\230pc\221" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\254sp\221\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "\243d\230" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\302! \334\201\313\317" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\302! ag\243\236\005" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\302! a ho\276" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\320\204" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\320\375" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\230" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " was \203opp\242b\264ev\243\236" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== ev\243\236" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\203om\005" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\254numb\211 \005" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\254CPU \005" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\230\377" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== label \377\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "===\304 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \005" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = "\214\001" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "=== task" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\254\227\006" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\254us\242\006" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\254peak \006" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== mo\200 tasks a\200 \265f\236out\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\225\225\207 \310:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\003" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\225\225\202\221:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \002" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "===\370ytes\267f mem\244\264sav\204\230\006\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== \243\255of \334\201sav\242\200c\244d; l\202\211 ev\243ts\230\006\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\244\316y=\005" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\247nge=\005" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\005" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\234s\344ol\230" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "\334\201p\244\236has \241 wr\316e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\241 i\262\306\307 \250cla\200d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\241\263\307 \250cla\200d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\262\306\005" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\227\005" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\200g\253\237\005" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = "\267v\211laps " /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " has \241 \273\250" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " has \241\340w\207\255tab\265s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " has tab\265s \334\202 can\241\236b\201\305" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " has tab\265s\212\244 l\260 \334a\237h\226f\267f \316s \273\250" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " has tab\265s \244 names\314 a\241\334\211\370u\246d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = " does \241\236\243\255abov\201\316s \203art" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " has a l\207k\370u\236\241 \243\371y_sp\267\237\316" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " has a layou\236w\316h \241 PC\254a s\235\236\334\202 does \241t\212\316\254\244 a\237\234\325\357\242size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "r\307cv\005" /* "riscv{decimal}" */;
UNSPOOL_PHRASE(PHRASE_INTERRUPT) = "\207\274r\252\236\005" /* "interrupt {decimal}" */;
UNSPOOL_PHRASE(PHRASE_INSTRUCTION) = ":\214\001" /* ": 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_UNREPORTED) = " \244 a\237\234\313\317\341" /* " or an unreported address" */;
UNSPOOL_PHRASE(PHRASE_CAUSE_REGISTER) = " (c\245s\201\210\001)" /* " (cause 0x{hex})" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\266PC \235\203)\000" /* "  (PC lost)" */
    "\036\020\000\342\343\372\303)\000" /* "  (guess: wild call)" */
    "\342\230\265af)\000" /* "  (guess: leaf)" */
    "\342:\333\201\344\207\274)\000" /* "  (guess: frame pointer)" */
    "\342\230\227scan)\000" /* "  (guess: stack scan)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\272\263sw\316\261\000" /* "--- stack switch" */
    "\272\263ov\211f\235w\000" /* "--- stack overflow" */
    "\037\272\304\274r\252t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\254boo\236tim\201\000" /* ", boot time " */
    "\254mo\241\271nic tim\201\000" /* ", monotonic time " */
    "\254\200\226 tim\201\000" /* ", real time " */
    "\037\254\234\336\237tim\201" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\234\336n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\254r\234n\350\000" /* ", running" */
    "\254r\234nab\265\000" /* ", runnable" */
    "\254s\265ep\350\000" /* ", sleeping" */
    "\254b\235ck\204\000" /* ", blocked" */
    "\254\203opp\204\000" /* ", stopped" */
    "\254\250\220\000" /* ", dead" */
    "\037\254\234\336n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\302! \334\201\200c\244\255was cu\236b\264a\320\012\000" /* "!!! the record was cut by a fault\n" */
    "\037\302! \334\201\200c\244\255was cu\236\271\212\316\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\276\000" /* "ok" */
    "\234\200\205hab\265\000" /* "unreachable" */
    "\227l\243g\334 \240ce\204\204\000" /* "stack length exceeded" */
    "e\345t\264\215\000" /* "empty stack" */
    "\036\240\017\346 t\240\236s\315t\347\000" /* "native lookup text section" */
    "\346\263\324\267u\274 \262p\000" /* "native lookup stack delta outer map" */
    "\346\263\324\304n\211 \262p\000" /* "native lookup stack delta inner map" */
    "\224\240ce\204\242\324 \322 i\274\202\347s\000" /* "native exceeded delta lookup iterations" */
    "\346 \247nge\000" /* "native lookup range" */
    "\224\227\324\304v\325d\000" /* "native stack delta invalid" */
    "\224\227\324 \203op\000" /* "native stack delta stop" */
    "\224pc \305\000" /* "native pc read" */
    "\224lr\340w\207d\350 mi\255\371\205e\000" /* "native lr unwinding mid trace" */
    "\224\305 k\211nelmod\201\200gs\000" /* "native read kernelmode regs" */
    "\224\261as\201irq\263l\207k\000" /* "native chase irq stack link" */
    "\224\234\277\315t\242k\211nel \257\000" /* "native unexpected kernel address" */
    "\224\241\326i\255\352\262pp\350\000" /* "native no pid page mapping" */
    "\224z\211o\326c\000" /* "native zero pc" */
    "\224sm\275\326c\000" /* "native small pc" */
    "\224b\220\340w\207\255\207fo\304d\240\000" /* "native bad unwind info index" */
    "\036X\033\331\207v\325d\000" /* "expression invalid" */
    "\331\234s\252p\317\204\000" /* "expression unsupported" */
    "\331\215\000" /* "expression stack" */
    "\331d\216id\201b\264z\211o\000" /* "expression divide by zero" */
    "\331\271o \235ng\000" /* "expression too long" */
    "c\353\340s\252p\317\204\000" /* "cfi unsupported" */
    "c\353 \271o \235ng\000" /* "cfi too long" */
    "mem\244\264\305\000" /* "memory read" */
    "\234\336\237\200gi\203\211\000" /* "unknown register" */
    "\241\326\217g\231\000" /* "no progress" */
    "sp\267utsid\201\215s\000" /* "sp outside stacks" */
    "\271o \262n\264c\217\206\350s\000" /* "too many crossings" */
    "\227ov\211f\235w\000" /* "stack overflow" */
    "\241\236af\274 \303\000" /* "not after call" */
    "t\247p\333\201\207\273\345\265te\000" /* "trap frame incomplete" */
    "\227\273p\264\243d\204\000" /* "stack copy ended" */
    "\200t\332\237\257\326\202\261\204\000" /* "return address patched" */
    "ho\276\212\337\204\000" /* "hook failed" */
    "\354\304 \313\317\000" /* "fault in report" */
    "\036l\033\273\345\202 mo\250\000" /* "compat mode" */
    "\036!\034\200c\244\255da\262g\204\000" /* "record damaged" */
    "\036#\034\200c\244\255cut\000" /* "record cut" */
    "\036%\034\203o\200\212\337\204\000" /* "store failed" */
    "\037\234\336n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033\273n\353g\304\273\345\265te\000" /* "config incomplete" */
    "\273n\353g\370\220 \247nge\000" /* "config bad range" */
    "\273n\353g \241 tab\265s\000" /* "config no tables" */
    "\273n\353g tab\265s mi\206 \273\250\000" /* "config tables miss code" */
    "\273n\353g\267v\211lap\000" /* "config overlap" */
    "\273n\353g\370\220 layout\000" /* "config bad layout" */
    "\273n\353g\370\220 l\207k\000" /* "config bad link" */
    "\273n\353g \203\226\201tab\265s\000" /* "config stale tables" */
    "\037\234\336n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "\273\345\265te\000" /* "complete" */
    "\200\273ve\200d\000" /* "recovered" */
    "\371\234c\202\204\000" /* "truncated" */
    "c\353-\356\000" /* "cfi-error" */
    "\353r\203-f\270e-\356\000" /* "first-frame-error" */
    "f\270e-\344\207\274-\356\000" /* "frame-pointer-error" */
    "\207-t\270\344l\207e\000" /* "in-trampoline" */
    "p\202\261\350-f\337\204\000" /* "patching-failed" */
    "\234\277\315t\204-\217ot\000" /* "unexpected-root" */
    "fo\200i\357-mo\250\000" /* "foreign-mode" */
    "\037\234\336n" /* "unknown" */;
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
    "\037\234\336n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_EXCEPTION) =
    "m\307\325\357\341\000" /* "misaligned address" */
    "\205c\260\320\000" /* "access fault" */
    "\246\265g\226\304\203ruct\347\000" /* "illegal instruction" */
    "b\200ak\344\207t\000" /* "breakpoint" */
    "m\307\325\357\341\000" /* "misaligned address" */
    "\205c\260\320\000" /* "access fault" */
    "m\307\325\357\341\000" /* "misaligned address" */
    "\205c\260\320\000" /* "access fault" */
    "\366\303\000" /* "environment call" */
    "\366\303\000" /* "environment call" */
    "\366\303\000" /* "environment call" */
    "\366\303\000" /* "environment call" */
    "\352\354\000" /* "page fault" */
    "\352\354\000" /* "page fault" */
    "\036\017\000\352\354\000" /* "page fault" */
    "\036\022\000softwa\200 \261\315k\000" /* "software check" */
    "hardwa\200 \356\000" /* "hardware error" */
    "\037\240cept\347" /* "exception" */;
UNSPOOL_PHRASE(CHOICE_OF_ACCESS) =
    ":\212et\261\314\221\000" /* ": fetch from 0x{word}" */
    ":\212et\261\314\221\000" /* ": fetch from 0x{word}" */
    "\036\004\000\230\305\267f\221\000" /* ": read of 0x{word}" */
    "\230\305\267f\221\000" /* ": read of 0x{word}" */
    "\343r\316\201\271\221\000" /* ": write to 0x{word}" */
    "\343r\316\201\271\221\000" /* ": write to 0x{word}" */
    "\036\014\000:\212et\261\314\221\000" /* ": fetch from 0x{word}" */
    "\230\305\267f\221\000" /* ": read of 0x{word}" */
    "\036\017\000\343r\316\201\271\221\000" /* ": write to 0x{word}" */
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
