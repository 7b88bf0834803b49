/* Generated from spec/ and arch/aarch64/arch.toml by scripts/generate. */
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
    "e atreinst fer, ssonaced"
    "orltaui\211\216\215\212kiv\204\221al\205\220exn\201"
    "\227\222\230\200  ra c0xad\202\210--\225\207 \235\223 "
    "un\203tlopono\242\003 t\247\245ceil: \214t"
    "dechup\213 maismeit\224lt\217y le"
    "\236d\274\237a ec\234\270ab\203gt\233\217\241 \243 s\232("
    "ro\240-ok\226p**ur\200fo  \202!!\226\254id"
    "ag\214\300p\206f\246#\005gu\331e\332\210h\200t \311  d"
    "a\255\206r\246\312\342\262\260\215\344\276 p\313\237\347\217\212\254\351\210\301\257"
    " bovn s \205\233\310mutk\250\363w\204e\234oen"
    "p\257arC \307\333mp\231\343\206  \244";
UNSPOOL_PHRASE(PHRASE_NEWLINE) = "\012" /* "\n" */;
UNSPOOL_PHRASE(PHRASE_DECIMAL) = "\005" /* "{decimal}" */;
UNSPOOL_PHRASE(PHRASE_NAME) = "\004" /* "{name}" */;
UNSPOOL_PHRASE(PHRASE_QUOTED) = " \042\004\042" /* " \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_CAUSE) = "\314* " /* "*** " */;
UNSPOOL_PHRASE(PHRASE_NO_CAUSE) = "\314*\354\221tr\212e" /* "*** backtrace" */;
UNSPOOL_PHRASE(PHRASE_BUILD) = "\207bu\255d " /* ", build " */;
UNSPOOL_PHRASE(PHRASE_BUILD_BYTE) = "\002" /* "{byte}" */;
UNSPOOL_PHRASE(PHRASE_NO_BUILD) = "\207\250\354u\255d ID" /* ", no build ID" */;
UNSPOOL_PHRASE(PHRASE_LOADED_AT) = "\207\246\236\263\201\251" /* ", loaded at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_BIAS) = "\207bias\251" /* ", bias 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_IMAGE_NAME) = "\207i\264g\200\042\004\042" /* ", image \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_OVERFLOW) = "\314*\305\355\206\327w\256\243\042\004\042" /* "*** stack overflow: stack \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_SHORT_BY) = " \265\306h\257\354\272\201 \273a\204 \006\354ytes\012" /* " is short by at least {count} bytes\n" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGIT) = "\330\232\235" /* "#{decimal}  0x" */;
UNSPOOL_PHRASE(PHRASE_FRAME_DIGITS) = "\330\242" /* "#{decimal} 0x" */;
UNSPOOL_PHRASE(PHRASE_WORD) = "\003" /* "{word}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION) = "\232\004" /* "  {name}" */;
UNSPOOL_PHRASE(PHRASE_FUNCTION_OFFSET) = "+\235\001" /* "+0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_RETURN_ADDRESS) = "\307\202t\315\356\275)" /* "  (return address)" */;
UNSPOOL_PHRASE(PHRASE_RESTS_ON_GUESS) = "\307\202\204\357\211 \276\333)" /* "  (rests on a guess)" */;
UNSPOOL_PHRASE(PHRASE_REPEATED_FRAME) = "\232 \360m\200\330" /* "    frame #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_FROM) = "\232\232t\334cycl\316\361 \330" /* "    the cycle from #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_CYCLE_TO) = "\252\317\330" /* " to #{decimal}" */;
UNSPOOL_PHRASE(PHRASE_REPEATS_ONCE) = "\320pe\201\3571\252i\266\012" /* " repeats 1 time\n" */;
UNSPOOL_PHRASE(PHRASE_REPEATS) = "\320pe\201\357\006\252i\266s\012" /* " repeats {count} times\n" */;
UNSPOOL_PHRASE(PHRASE_OMISSION) = "\232 \360\266\357\273f\335o\362\256\006\012" /* "    frames left out: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_NAMED_TRAP) = "\336\004" /* "--- {name}" */;
UNSPOOL_PHRASE(PHRASE_FROM_STACK) = ",\205\361\305\042\004\042\012" /* ", from stack \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_FROM_NO_STACK) = ",\205\361 \250 \364\356\223\012" /* ", from no known stack\n" */;
UNSPOOL_PHRASE(PHRASE_DAMAGED_RETURN) = "\321!\337a\264g\263\202t\315\356\275\251" /* "!!! damaged return address 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_STEP_FAILED) = "\321! \365p\205\340\263\201\251" /* "!!! step failed at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_OTHER_SECURITY_STATE) = "\336oth\206\306\277\315\267\272\204\201e\207\250\335w\224k\213\012" /* "--- other security state, not walked\n" */;
UNSPOOL_PHRASE(PHRASE_COMPAT_CODE) = "\33632-b\267\366\260" /* "--- 32-bit code" */;
UNSPOOL_PHRASE(PHRASE_UNPRIVILEGED_CODE) = "\336\244pr\222\255eg\213\366\260" /* "--- unprivileged code" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_PC) = "\207\250\335w\224k\213\256pc\251" /* ", not walked: pc 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FOREIGN_SP) = "\207sp\251\012" /* ", sp 0x{word}\n" */;
UNSPOOL_PHRASE(PHRASE_END) = "\367d\256" /* "end: " */;
UNSPOOL_PHRASE(PHRASE_CODE_BEGINS) = " (ERR_" /* " (ERR_" */;
UNSPOOL_PHRASE(PHRASE_CODE_ENDS) = ")\012" /* ")\n" */;
UNSPOOL_PHRASE(PHRASE_THE_REPORT) = "\012\321!\252\334\202\370" /* "\n!!! the report" */;
UNSPOOL_PHRASE(PHRASE_THE_AGENT) = "\012\321! \324\367\335\005" /* "\n!!! agent {decimal}" */;
UNSPOOL_PHRASE(PHRASE_A_HOOK) = "\012\321! \276ho\312" /* "\n!!! a hook" */;
UNSPOOL_PHRASE(PHRASE_FAULTED) = "\225\213" /* " faulted" */;
UNSPOOL_PHRASE(PHRASE_FAULTED_AT) = "\225\263\201\251" /* " faulted at 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FAULT_CAUSE) = "\256" /* ": " */;
UNSPOOL_PHRASE(PHRASE_STOPPED_BY_EVENT) = " wa\357\204opp\263b\272ev\367\335" /* " was stopped by event " */;
UNSPOOL_PHRASE(PHRASE_EVENT) = "=== ev\367\335" /* "=== event " */;
UNSPOOL_PHRASE(PHRASE_CUSTOM_EVENT) = "cu\204om\005" /* "custom{decimal}" */;
UNSPOOL_PHRASE(PHRASE_PLUS) = "+" /* "+" */;
UNSPOOL_PHRASE(PHRASE_EVENT_NUMBER) = "\207numb\376\005" /* ", number {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_CPU) = "\207CPU \005" /* ", CPU {decimal}" */;
UNSPOOL_PHRASE(PHRASE_EVENT_MESSAGE) = "\256\042\004\042" /* ": \"{name}\"" */;
UNSPOOL_PHRASE(PHRASE_LABEL) = "=== l\301el \042\004\042\012" /* "=== label \"{name}\"\n" */;
UNSPOOL_PHRASE(PHRASE_ORIGIN) = "=== \203 " /* "=== in " */;
UNSPOOL_PHRASE(PHRASE_SMALL_ID) = " \005" /* " {decimal}" */;
UNSPOOL_PHRASE(PHRASE_POINTER_ID) = "\242\001" /* " 0x{hex}" */;
UNSPOOL_PHRASE(PHRASE_TASK) = "===\252ask" /* "=== task" */;
UNSPOOL_PHRASE(PHRASE_TASK_STACK) = "\207\243\006" /* ", stack {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_USED) = "\207us\263\006" /* ", used {count}" */;
UNSPOOL_PHRASE(PHRASE_TASK_PEAK) = "\207peak \006" /* ", peak {count}" */;
UNSPOOL_PHRASE(PHRASE_MORE_TASKS) = "=== m\214\200task\357\371\200\273f\335o\362\012" /* "=== more tasks are left out\n" */;
UNSPOOL_PHRASE(PHRASE_REGISTERS) = "\232\232\203 \330:" /* "    in #{decimal}:" */;
UNSPOOL_PHRASE(PHRASE_SPACE) = " " /* " " */;
UNSPOOL_PHRASE(PHRASE_REGISTER_VALUE) = "=\003" /* "={word}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY) = "\232\232\201\251:" /* "    at 0x{word}:" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_BYTE) = " \002" /* " {byte}" */;
UNSPOOL_PHRASE(PHRASE_MEMORY_SAVED) = "===\354yte\357of \266m\214\272sav\213\256\006\012" /* "=== bytes of memory saved: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_END_OF_RECORD) = "=== \367d of\252\334sav\263\202c\214d; l\201\376ev\367ts\256\006\012" /* "=== end of the saved record; later events: {count}\n" */;
UNSPOOL_PHRASE(PHRASE_OPTION_PRIORITY) = ":pri\214\267y=\005" /* ":priority={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_FIRST) = ",\233nge=\005" /* ",range={decimal}" */;
UNSPOOL_PHRASE(PHRASE_OPTION_LAST) = "..\005" /* "..{decimal}" */;
UNSPOOL_PHRASE(PHRASE_FINDING) = "\244s\247ol\256" /* "unspool: " */;
UNSPOOL_PHRASE(PHRASE_NO_WRITE) = "t\334\370 ha\357\250 wr\267e" /* "the port has no write" */;
UNSPOOL_PHRASE(PHRASE_NO_IMAGE) = "\250 i\264g\200\265 \260cla\202d" /* "no image is declared" */;
UNSPOOL_PHRASE(PHRASE_NO_STACK) = "\250\305\265 \260cla\202d" /* "no stack is declared" */;
UNSPOOL_PHRASE(PHRASE_THE_IMAGE) = "i\264g\200\005" /* "image {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_STACK) = "\243\005" /* "stack {decimal}" */;
UNSPOOL_PHRASE(PHRASE_THE_REGION) = "\202g\217 \005" /* "region {decimal}" */;
UNSPOOL_PHRASE(PHRASE_OVERLAPS) = " \355\206lap\357" /* " overlaps " */;
UNSPOOL_PHRASE(PHRASE_NO_CODE) = " ha\357\250\366\260" /* " has no code" */;
UNSPOOL_PHRASE(PHRASE_NO_TABLES) = " ha\357\250\377w\203d\252\301\273s" /* " has no unwind tables" */;
UNSPOOL_PHRASE(PHRASE_UNREADABLE_TABLES) = " has\252\301\273s\252h\201\234an\250\335b\200\202\236" /* " has tables that cannot be read" */;
UNSPOOL_PHRASE(PHRASE_TABLES_MISS_CODE) = " has\252\301\273s\205\214 \273\210\252ha\356h\224f of \267s\366\260" /* " has tables for less than half of its code" */;
UNSPOOL_PHRASE(PHRASE_STALE_TABLES) = " has\252\301\273\357\214 na\266s\205\361 a\250th\206\354u\255d" /* " has tables or names from another build" */;
UNSPOOL_PHRASE(PHRASE_BAD_RANGE) = "\337oe\357\250\335\367d \301\355\200\267\357\204\371t" /* " does not end above its start" */;
UNSPOOL_PHRASE(PHRASE_BAD_LINK) = " ha\357\276l\203k\354u\335\250 \367try_sp \211 \267" /* " has a link but no entry_sp on it" */;
UNSPOOL_PHRASE(PHRASE_BAD_LAYOUT) = " ha\357\276layou\335w\267h \250 PC\207\276s\246t\252h\201\337oe\357\250t\205\267\207\214 a\356\244\224ign\263size" /* " has a layout with no PC, a slot that does not fit, or an unaligned size" */;
UNSPOOL_PHRASE(PHRASE_MACHINE) = "a\371\26164" /* "aarch64" */;
UNSPOOL_PHRASE(PHRASE_READ_OF) = "\256\202\236 of\251" /* ": read of 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_WRITE_TO) = "\256wr\267\200to\251" /* ": write to 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_FETCH_FROM) = ":\205et\261\205\361\251" /* ": fetch from 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_MAINTENANCE_OF) = ":\234\212\334\264\245\367anc\200of\251" /* ": cache maintenance of 0x{word}" */;
UNSPOOL_PHRASE(PHRASE_DETAILS) = " (" /* " (" */;
UNSPOOL_PHRASE(PHRASE_SYNDROME) = "ESR\242\001)" /* "ESR 0x{hex})" */;
UNSPOOL_PHRASE(CHOICE_OF_FOUND_BY) =
    "\036\005\000\307P\372\246\204)\000" /* "  (PC lost)" */
    "\036\020\000\373\256w\255d\300)\000" /* "  (guess: wild call)" */
    "\373\256\273af)\000" /* "  (guess: leaf)" */
    "\373:\360m\200\253\206)\000" /* "  (guess: frame pointer)" */
    "\373\256\243scan)\000" /* "  (guess: stack scan)" */
    "\037" /* "" */;
UNSPOOL_PHRASE(CHOICE_OF_CROSSING) =
    "\036\002\000\311\305sw\267\261\000" /* "--- stack switch" */
    "\311\305\355\206\327w\000" /* "--- stack overflow" */
    "\037\336\245\341\262t" /* "--- interrupt" */;
UNSPOOL_PHRASE(CHOICE_OF_CLOCK) =
    "\036\001\000\207boot\252im\200\000" /* ", boot time " */
    "\207m\211ot\211ic\252im\200\000" /* ", monotonic time " */
    "\207\202\224\252im\200\000" /* ", real time " */
    "\037\207\244\364n\252im\200" /* ", unknown time " */;
UNSPOOL_PHRASE(CHOICE_OF_ORIGIN_KIND) =
    "\036\001\000task\000" /* "task" */
    "IRQ\000" /* "IRQ" */
    "soft-IRQ\000" /* "soft-IRQ" */
    "\037\244\364n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_TASK_STATE) =
    "\036\001\000\207r\244n\302\000" /* ", running" */
    "\207r\244n\301\273\000" /* ", runnable" */
    "\207s\273ep\302\000" /* ", sleeping" */
    "\207b\246ck\213\000" /* ", blocked" */
    "\207\204opp\213\000" /* ", stopped" */
    "\207\260\236\000" /* ", dead" */
    "\037\207\244\364n" /* ", unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_ENDING) =
    "\000" /* "" */
    "\036\002\000\321!\252\334\202c\214d was\234u\335b\272a\225\012\000" /* "!!! the record was cut by a fault\n" */
    "\037\321!\252\334\202c\214d was\234\362\252o\205\267\012" /* "!!! the record was cut to fit\n" */;
UNSPOOL_PHRASE(CHOICE_OF_TRACE_CODE) =
    "\312\000" /* "ok" */
    "\244\202\212h\301\273\000" /* "unreachable" */
    "\243\273ngth \322\213\213\000" /* "stack length exceeded" */
    "e\374t\272\223\000" /* "empty stack" */
    "\036\240\017\375\252\226t\306\277\271\000" /* "native lookup text section" */
    "\375\305\345o\362\376\264p\000" /* "native lookup stack delta outer map" */
    "\375\305\345\203n\376\264p\000" /* "native lookup stack delta inner map" */
    "\231\322\213\263\345\343 \267\206\201\217s\000" /* "native exceeded delta lookup iterations" */
    "\375 \233nge\000" /* "native lookup range" */
    "\231\243\345\203v\224\323\000" /* "native stack delta invalid" */
    "\231\243\345\204op\000" /* "native stack delta stop" */
    "\231pc\320\236\000" /* "native pc read" */
    "\231lr\377w\203d\302 m\323\252r\212e\000" /* "native lr unwinding mid trace" */
    "\231\202\236 k\206nelmod\200\202gs\000" /* "native read kernelmode regs" */
    "\231\261as\200irq\305l\203k\000" /* "native chase irq stack link" */
    "\231\244\313\277t\263k\206nel \275\000" /* "native unexpected kernel address" */
    "\231\250\346\323\346\324\200\264pp\302\000" /* "native no pid page mapping" */
    "\231z\206\317pc\000" /* "native zero pc" */
    "\231sm\270\346c\000" /* "native small pc" */
    "\231b\236\377w\203d \203f\317\203d\226\000" /* "native bad unwind info index" */
    "\231a\371\26164 32b\267\366\374\201 mo\260\000" /* "native aarch64 32bit compat mode" */
    "\036X\033\350 \203v\224\323\000" /* "expression invalid" */
    "\350\377s\262\370\213\000" /* "expression unsupported" */
    "\350 \223\000" /* "expression stack" */
    "\350\337\222\323\200b\272z\206o\000" /* "expression divide by zero" */
    "\350\252o\317l\211g\000" /* "expression too long" */
    "cfi\377s\262\370\213\000" /* "cfi unsupported" */
    "cfi\252o\317l\211g\000" /* "cfi too long" */
    "\266m\214\272\202\236\000" /* "memory read" */
    "\244\364n\320gi\204\206\000" /* "unknown register" */
    "\250\346\310g\237\000" /* "no progress" */
    "sp o\362s\323\200\223s\000" /* "sp outside stacks" */
    "to\317\264ny\234\310\210\302s\000" /* "too many crossings" */
    "\243\355\206\327w\000" /* "stack overflow" */
    "\250\335aft\206\300\000" /* "not after call" */
    "\303p\360m\200\203co\374\273te\000" /* "trap frame incomplete" */
    "\223\366p\272\367d\213\000" /* "stack copy ended" */
    "\202t\315\356\275\346\201\261\213\000" /* "return address patched" */
    "ho\312\205\340\213\000" /* "hook failed" */
    "f\220 \203\320\370\000" /* "fault in report" */
    "\036!\034\202c\214d\337a\264g\213\000" /* "record damaged" */
    "\036#\034\202c\214d\234\362\000" /* "record cut" */
    "\036%\034\204\214\316\340\213\000" /* "store failed" */
    "\037\244\364n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_CONFIG_CODE) =
    "\036\274\033c\211fig \203co\374\273te\000" /* "config incomplete" */
    "c\211fig\354\236 \233nge\000" /* "config bad range" */
    "c\211fig \250\252\301\273s\000" /* "config no tables" */
    "c\211fig\252\301\273\357mi\210\366\260\000" /* "config tables miss code" */
    "c\211fig \355\206lap\000" /* "config overlap" */
    "c\211fig\354\236 layo\362\000" /* "config bad layout" */
    "c\211fig\354\236 l\203k\000" /* "config bad link" */
    "c\211fig \204\224\200t\301\273s\000" /* "config stale tables" */
    "\037\244\364n" /* "unknown" */;
UNSPOOL_PHRASE(CHOICE_OF_VERDICT) =
    "co\374\273te\000" /* "complete" */
    "\202c\355e\202d\000" /* "recovered" */
    "tr\244c\201\213\000" /* "truncated" */
    "cfi-\341\214\000" /* "cfi-error" */
    "fir\204-f\233\266-\341\214\000" /* "first-frame-error" */
    "f\233\266-\253\206-\341\214\000" /* "frame-pointer-error" */
    "\203-\303m\247l\203e\000" /* "in-trampoline" */
    "p\201\261\302-f\340\213\000" /* "patching-failed" */
    "\244\313\277t\213-\310ot\000" /* "unexpected-root" */
    "fo\202ign-mo\260\000" /* "foreign-mode" */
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
    "\244\260f\203\263\203\204ruc\271\000" /* "undefined instruction" */
    "\303pp\263WFI \214 WFE\000" /* "trapped WFI or WFE" */
    "\036\007\000FP \214 SIMD \265\337\265\301l\213\000" /* "FP or SIMD is disabled" */
    "\036\015\000b\233n\261\252\371ge\335\322p\271\000" /* "branch target exception" */
    "\255\273g\224 \226\277u\271 \204\201e\000" /* "illegal execution state" */
    "\036\021\000s\262\206v\265\325\000" /* "supervisor call" */
    "hy\326v\265\325\000" /* "hypervisor call" */
    "s\277\315\200m\211\267\325\000" /* "secure monitor call" */
    "\036\025\000s\262\206v\265\325\000" /* "supervisor call" */
    "hy\326v\265\325\000" /* "hypervisor call" */
    "s\277\315\200m\211\267\325\000" /* "secure monitor call" */
    "\303pp\263sy\365m\320gi\204\376\352\000" /* "trapped system register access" */
    "SVE \265\337\265\301l\213\000" /* "SVE is disabled" */
    "\036\034\000\253\376\216th\367tic\201\217\205\340u\202\000" /* "pointer authentication failure" */
    "\036 \000\203\204ruc\271 \353\000" /* "instruction abort" */
    "\203\204ruc\271 \353\000" /* "instruction abort" */
    "P\372\224ign\266nt\225\000" /* "PC alignment fault" */
    "\036$\000d\201\276\353\000" /* "data abort" */
    "d\201\276\353\000" /* "data abort" */
    "SP \224ign\266nt\225\000" /* "SP alignment fault" */
    "\036(\000\327\201\302-\253 \322p\271\000" /* "floating-point exception" */
    "\036,\000\327\201\302-\253 \322p\271\000" /* "floating-point exception" */
    "\036/\000SErr\214\207so\252\334P\372\264\272b\200pa\204\252\334c\216se\000" /* "SError, so the PC may be past the cause" */
    "b\202ak\253\000" /* "breakpoint" */
    "b\202ak\253\000" /* "breakpoint" */
    "s\302l\200\365p\000" /* "single step" */
    "s\302l\200\365p\000" /* "single step" */
    "w\201\261\253\000" /* "watchpoint" */
    "w\201\261\253\000" /* "watchpoint" */
    "\0368\000b\202ak\253\000" /* "breakpoint" */
    "\036<\000b\202ak\253\000" /* "breakpoint" */
    "\037\322p\271" /* "exception" */;
UNSPOOL_PHRASE(CHOICE_OF_ABORT_STATUS) =
    "\275\306iz\316\220\207\000" /* "address size fault, " */
    "\275\306iz\316\220\207\000" /* "address size fault, " */
    "\275\306iz\316\220\207\000" /* "address size fault, " */
    "\275\306iz\316\220\207\000" /* "address size fault, " */
    "\303nsl\201\304\000" /* "translation fault, " */
    "\303nsl\201\304\000" /* "translation fault, " */
    "\303nsl\201\304\000" /* "translation fault, " */
    "\303nsl\201\304\000" /* "translation fault, " */
    "\352\205l\324\241\000" /* "access flag fault, " */
    "\352\205l\324\241\000" /* "access flag fault, " */
    "\352\205l\324\241\000" /* "access flag fault, " */
    "\352\205l\324\241\000" /* "access flag fault, " */
    "\326mi\210\304\000" /* "permission fault, " */
    "\326mi\210\304\000" /* "permission fault, " */
    "\326mi\210\304\000" /* "permission fault, " */
    "\326mi\210\304\000" /* "permission fault, " */
    "\226t\206n\224 \353\207\000" /* "external abort, " */
    "t\324\234h\277k\241\000" /* "tag check fault, " */
    "\036\030\000p\371\267\272\214 EC\372\341\214\207\000" /* "parity or ECC error, " */
    "\036!\000\224ign\266nt\241\000" /* "alignment fault, " */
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
