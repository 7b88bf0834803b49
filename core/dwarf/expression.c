/* DWARF expressions (DWARF 5, 2.5.1). A table says what each operation needs, so one place reads
 * every operand and checks the stack, and the operations themselves only compute. */
#include "dwarf/expression.h"

#include "base/arch.h"
#include "base/number.h"
#include "dwarf/constants.h"
#include "dwarf/pointer.h"

#define EXPRESSION_MAX_DEPTH 16
#define EXPRESSION_MAX_OPERATIONS 1024

typedef struct {
    unspool_reader code;
    unspool_walk *walk;
    const uint8_t *start;
    unspool_error_code error; /* the first, which ends the expression */
    unspool_word *top;        /* the first free entry */
    unspool_word stack[EXPRESSION_MAX_DEPTH];
} stack_machine;

#define OPERAND(form) (0x20u | (form))
#define SIGNED_OPERAND(form) OPERAND(UNSPOOL_SIGNED | (form))
#define POPS(count) ((count) << 6)
/* The operations from DW_OP_regx on take the place of the literals. */
#define LATE(op) ((op) - DW_OP_regx + DW_OP_lit0)

static unsigned needs_of(unsigned op)
{
    static const uint8_t needs[] = {
        [DW_OP_deref] = POPS(1),
        [DW_OP_const1u] = OPERAND(1),
        [DW_OP_const1s] = SIGNED_OPERAND(1),
        [DW_OP_const2u] = OPERAND(2),
        [DW_OP_const2s] = SIGNED_OPERAND(2),
        [DW_OP_const4u] = OPERAND(4),
        [DW_OP_const4s] = SIGNED_OPERAND(4),
        [DW_OP_const8u] = OPERAND(8),
        [DW_OP_const8s] = SIGNED_OPERAND(8),
        [DW_OP_constu] = OPERAND(UNSPOOL_LEB128),
        [DW_OP_consts] = SIGNED_OPERAND(UNSPOOL_LEB128),
        [DW_OP_drop] = POPS(1),
        [DW_OP_pick] = OPERAND(1),
        [DW_OP_swap] = POPS(2),
        [DW_OP_rot] = POPS(3),
        [DW_OP_xderef] = POPS(2),
        [DW_OP_abs] = POPS(1),
        [DW_OP_and] = POPS(2),
        [DW_OP_div] = POPS(2),
        [DW_OP_minus] = POPS(2),
        [DW_OP_mod] = POPS(2),
        [DW_OP_mul] = POPS(2),
        [DW_OP_neg] = POPS(1),
        [DW_OP_not] = POPS(1),
        [DW_OP_or] = POPS(2),
        [DW_OP_plus] = POPS(2),
        [DW_OP_plus_uconst] = POPS(1) | OPERAND(UNSPOOL_LEB128),
        [DW_OP_shl] = POPS(2),
        [DW_OP_shr] = POPS(2),
        [DW_OP_shra] = POPS(2),
        [DW_OP_xor] = POPS(2),
        [DW_OP_bra] = POPS(1) | SIGNED_OPERAND(2),
        [DW_OP_eq] = POPS(2),
        [DW_OP_ge] = POPS(2),
        [DW_OP_gt] = POPS(2),
        [DW_OP_le] = POPS(2),
        [DW_OP_lt] = POPS(2),
        [DW_OP_ne] = POPS(2),
        [DW_OP_skip] = SIGNED_OPERAND(2),
        [LATE(DW_OP_regx)] = OPERAND(UNSPOOL_LEB128),
        [LATE(DW_OP_bregx)] = OPERAND(UNSPOOL_LEB128),
        [LATE(DW_OP_deref_size)] = POPS(1) | OPERAND(1),
        [LATE(DW_OP_xderef_size)] = POPS(2) | OPERAND(1),
    };

    if (op >= DW_OP_lit0)
        op = op >= DW_OP_regx ? LATE(op) : 0;
    return op < sizeof needs ? needs[op] : 0;
}

static UNSPOOL_NOINLINE unspool_word refuse(stack_machine *m, unspool_error_code code)
{
    if (!m->error)
        m->error = code;
    return 0;
}

static bool is_negative(unspool_word value)
{
    return (unspool_sword)value < 0;
}

static unspool_word magnitude(unspool_word value)
{
    return is_negative(value) ? -value : value;
}

/* As in libgcc, comparisons are signed. */
static bool compare(unsigned op, unspool_word a, unspool_word b)
{
    enum {
        LESS = 1,
        EQUAL = 2,
        GREATER = 4
    };
    /* From DW_OP_eq on: eq, ge, gt, le, lt, ne. */
    static const uint8_t holds_if[] = {EQUAL, GREATER | EQUAL, GREATER, LESS | EQUAL,
                                       LESS,  LESS | GREATER};

    return holds_if[op - DW_OP_eq] & (a == b                                ? EQUAL
                                      : (unspool_sword)a < (unspool_sword)b ? LESS
                                                                            : GREATER);
}

/* For an operation on one entry, `b` is its operand. Division is signed and the modulus is not. */
static unspool_word calculate(unsigned op, unspool_word a, unspool_word b)
{
    unspool_word sign = op == DW_OP_shra && is_negative(a) ? ~(unspool_word)0 : 0;

    switch (op) {
    case DW_OP_abs:
        return magnitude(a);
    case DW_OP_and:
        return a & b;
    case DW_OP_div:
        sign = is_negative(a ^ b) ? ~(unspool_word)0 : 0;
        return (unspool_divide(magnitude(a), magnitude(b)) ^ sign) - sign;
    case DW_OP_minus:
        return a - b;
    case DW_OP_mod:
        return a - unspool_divide(a, b) * b;
    case DW_OP_mul:
        return a * b;
    case DW_OP_neg:
        return -a;
    case DW_OP_not:
        return ~a;
    case DW_OP_or:
        return a | b;
    case DW_OP_plus:
    case DW_OP_plus_uconst:
        return a + b;
    case DW_OP_shl:
        return b < UNSPOOL_WORD_BITS ? a << b : 0;
    case DW_OP_shr:
    case DW_OP_shra:
        return (b < UNSPOOL_WORD_BITS ? (a ^ sign) >> b : 0) ^ sign;
    case DW_OP_xor:
        return a ^ b;
    default:
        return compare(op, a, b);
    }
}

/* The analyser does not read the table, which says how many entries were popped.
 * NOLINTBEGIN(clang-analyzer-core.CallAndMessage,clang-analyzer-core.UndefinedBinary*) */

/* Every target has a single address space, which DW_OP_xderef must call 0. */
static unspool_word dereference(stack_machine *m, unsigned popped, unspool_word size)
{
    unspool_word address = m->top[popped - 1], value;

    if (popped == 2 && m->top[0] != 0)
        return refuse(m, UNSPOOL_ERR_EXPRESSION_UNSUPPORTED);
    if (size == 0 || size > UNSPOOL_WORD_SIZE)
        return refuse(m, UNSPOOL_ERR_EXPRESSION_INVALID);
    if (!unspool_read_data(&m->walk->memory, address, size, &value))
        return refuse(m, unspool_fail_at(m->walk, UNSPOOL_ERR_MEMORY_READ, address));
    return value;
}

/* DW_OP_reg names a location, but libgcc pushes the value. */
static unspool_word read_register(stack_machine *m, unsigned op, unspool_word column)
{
    unspool_word offset = 0, value;

    if (op < DW_OP_regx)
        column = (op - DW_OP_reg0) % 32;
    if (op >= DW_OP_breg0 && op != DW_OP_regx)
        offset = unspool_read_sleb128(&m->code);
    if (m->code.failed)
        return 0;
    if (!unspool_regs_get(&m->walk->regs, unspool_arch_register(column), &value))
        return refuse(m, UNSPOOL_ERR_UNKNOWN_REGISTER);
    return value + offset;
}

static unspool_word pick(stack_machine *m, unspool_word index)
{
    return index < (unspool_word)(m->top - m->stack) ? *(m->top - 1 - index)
                                                     : refuse(m, UNSPOOL_ERR_EXPRESSION_STACK);
}

/* Puts `count` popped entries back with the top one below the rest, and gives the new top. */
static unspool_word rotate(stack_machine *m, unsigned count)
{
    unspool_word carried = m->top[count - 1];

    while (--count > 0) {
        unspool_word displaced = *m->top;

        *m->top++ = carried;
        carried = displaced;
    }
    return carried;
}

/* Gives the value to push. The popped entries are at `top`, the deepest first. */
static unspool_word produce(stack_machine *m, unsigned op, unsigned popped, unspool_word operand)
{
    if (op == DW_OP_deref || op == DW_OP_xderef || op == DW_OP_deref_size ||
        op == DW_OP_xderef_size)
        return dereference(m, popped, op < DW_OP_deref_size ? UNSPOOL_WORD_SIZE : operand);
    if (op == DW_OP_addr || op == DW_OP_GNU_encoded_addr)
        return unspool_read_pointer(&m->code,
                                    op == DW_OP_addr ? DW_EH_PE_absptr : unspool_read_u8(&m->code),
                                    &m->walk->table, 0);
    if (op < DW_OP_const1u)
        return refuse(m, UNSPOOL_ERR_EXPRESSION_INVALID);
    if (op <= DW_OP_consts)
        return operand;
    if (op <= DW_OP_pick)
        return pick(m, op == DW_OP_over ? 1 : operand);
    if (op <= DW_OP_rot)
        return rotate(m, popped);
    if (op <= DW_OP_ne) {
        unspool_word b = popped == 2 ? m->top[1] : operand;

        if (b == 0 && (op == DW_OP_div || op == DW_OP_mod))
            return refuse(m, UNSPOOL_ERR_EXPRESSION_DIVIDE_BY_ZERO);
        return calculate(op, m->top[0], b);
    }
    if (op <= DW_OP_lit31)
        return op - DW_OP_lit0;
    if (op <= DW_OP_regx || op == DW_OP_bregx)
        return read_register(m, op, operand);
    /* Those that are defined need debug information or a thread. */
    return refuse(m, op <= DW_OP_reinterpret || op >= DW_OP_lo_user
                         ? UNSPOOL_ERR_EXPRESSION_UNSUPPORTED
                         : UNSPOOL_ERR_EXPRESSION_INVALID);
}

static void branch(stack_machine *m, unspool_word distance)
{
    unspool_word target = (unspool_word)(m->code.at - m->start) + distance;

    m->code.at = m->start;
    unspool_skip(&m->code, target);
}

static void execute_operation(stack_machine *m)
{
    unsigned op = unspool_read_u8(&m->code), needs = needs_of(op), popped = needs / POPS(1);
    unspool_word value = needs & OPERAND(0) ? unspool_read_number(&m->code, needs % OPERAND(0)) : 0;

    if (m->code.failed)
        return;
    if (m->top < m->stack + popped) {
        refuse(m, UNSPOOL_ERR_EXPRESSION_STACK);
        return;
    }
    m->top -= popped;
    if (op == DW_OP_skip || (op == DW_OP_bra && *m->top != 0)) {
        branch(m, value);
    } else if (op != DW_OP_bra && op != DW_OP_drop && op != DW_OP_nop) {
        value = produce(m, op, popped, value);
        if (m->top == m->stack + EXPRESSION_MAX_DEPTH)
            refuse(m, UNSPOOL_ERR_EXPRESSION_STACK);
        else
            *m->top++ = value;
    }
}

/* NOLINTEND(clang-analyzer-core.CallAndMessage,clang-analyzer-core.UndefinedBinary*) */

unspool_error_code unspool_run_expression(unspool_walk *walk, const unspool_range *bounds,
                                          unspool_word address, const unspool_word *cfa,
                                          unspool_word *value)
{
    stack_machine m;

    m.walk = walk;
    m.error = UNSPOOL_ERR_OK;
    m.top = m.stack;
    unspool_reader_open(&m.code, bounds, address);
    unspool_reader_limit(&m.code, unspool_read_uleb128(&m.code));
    m.start = m.code.at;
    if (cfa)
        *m.top++ = *cfa;

    for (unsigned count = 0; !m.error && unspool_reader_left(&m.code) > 0; count++) {
        if (count == EXPRESSION_MAX_OPERATIONS)
            return UNSPOOL_ERR_EXPRESSION_TOO_LONG;
        execute_operation(&m);
    }
    *value = m.code.failed ? refuse(&m, UNSPOOL_ERR_EXPRESSION_INVALID) : pick(&m, 0);
    return m.error;
}

unspool_error_code unspool_evaluate_expression(unspool_walk *walk, int32_t expression,
                                               const unspool_word *cfa, unspool_word *value)
{
    const unspool_table *table = &walk->table;
    unsigned tag = unspool_expression_tag(expression);
    unspool_word number = unspool_expression_number(expression);
    const uint8_t *instructions = tag == UNSPOOL_EXPRESSION_IN_CIE
                                      ? table->open.eh_frame.cie.instructions
                                      : table->open.eh_frame.instructions;

    if (tag == UNSPOOL_EXPRESSION_FAR_SLOT && cfa) {
        *value = *cfa + table->open.eh_frame.far_offset + number;
        return UNSPOOL_ERR_OK;
    }
    return unspool_run_expression(walk, &table->image->tables,
                                  UNSPOOL_ADDRESS(instructions) + number, cfa, value);
}
