#include "dwarf/expression.h"

#include "base/arch.h"
#include "dwarf/constants.h"
#include "dwarf/pointer.h"

#define EXPRESSION_MAX_DEPTH 16
#define EXPRESSION_MAX_OPERATIONS 1024

/* The first error sticks, and the operation in hand finishes harmlessly on zeros. */
typedef struct {
    unspool_scope *scope;
    unspool_reader code;
    unspool_word start;
    unspool_error_code error;
    unsigned depth;
    unspool_word stack[EXPRESSION_MAX_DEPTH];
} stack_machine;

static void raise_error(stack_machine *m, unspool_error_code error)
{
    if (!m->error)
        m->error = m->code.failed ? UNSPOOL_ERR_EXPRESSION_INVALID : error;
}

static void push(stack_machine *m, unspool_word value)
{
    if (m->depth == EXPRESSION_MAX_DEPTH)
        raise_error(m, UNSPOOL_ERR_EXPRESSION_STACK);
    else
        m->stack[m->depth++] = value;
}

static unspool_word pick(stack_machine *m, unsigned index)
{
    if (index < m->depth)
        return m->stack[m->depth - 1 - index];
    raise_error(m, UNSPOOL_ERR_EXPRESSION_STACK);
    return 0;
}

static unspool_word pop(stack_machine *m)
{
    unspool_word top = pick(m, 0);

    if (m->depth > 0)
        m->depth--;
    return top;
}

/* Moves the top entry below the `count` entries under it. */
static void sink(stack_machine *m, unsigned count)
{
    unspool_word top = pick(m, 0);

    pick(m, count);
    if (m->error)
        return;
    for (unsigned i = 1; i <= count; i++)
        m->stack[m->depth - i] = m->stack[m->depth - i - 1];
    m->stack[m->depth - 1 - count] = top;
}

static void push_register(stack_machine *m, unspool_word column, bool has_offset)
{
    unspool_word offset = has_offset ? unspool_read_sleb128(&m->code) : 0;
    unspool_word value = 0;

    if (unspool_rule_register(m->scope, unspool_arch_register(column), &value))
        raise_error(m, UNSPOOL_ERR_UNKNOWN_REGISTER);
    push(m, value + offset);
}

static void push_constant(stack_machine *m, uint8_t op)
{
    unsigned index = op - (unsigned)DW_OP_const1u;
    unsigned size = 1u << index / 2;

    push(m,
         index % 2 ? unspool_read_signed(&m->code, size) : unspool_read_unsigned(&m->code, size));
}

static void push_address(stack_machine *m, uint8_t encoding)
{
    unspool_bases bases;

    unspool_bases_init(&bases, m->scope->config, m->scope->image);
    if (unspool_is_pointer_encoding(encoding))
        push(m, unspool_read_pointer(&m->code, encoding, &bases));
    else
        raise_error(m, UNSPOOL_ERR_EXPRESSION_INVALID);
}

/* Every target has a single address space, which DW_OP_xderef must call 0. */
static void dereference(stack_machine *m, unspool_word size, bool has_address_space)
{
    unspool_word address = pop(m);
    unspool_word value = 0;

    if (has_address_space && pop(m) != 0)
        raise_error(m, UNSPOOL_ERR_EXPRESSION_UNSUPPORTED);
    if (size == 0 || size > UNSPOOL_WORD_SIZE)
        raise_error(m, UNSPOOL_ERR_EXPRESSION_INVALID);
    if (!m->error && !unspool_read_data(m->scope->config, address, size, &value))
        m->error = unspool_fail(m->scope, UNSPOOL_ERR_MEMORY_READ, address);
    push(m, value);
}

static void branch(stack_machine *m, bool taken)
{
    unspool_word distance = unspool_read_signed(&m->code, 2);
    unspool_word target = m->code.at + distance;

    if (!taken)
        return;
    if (target < m->start || target > m->code.end)
        unspool_reader_fail(&m->code);
    else
        m->code.at = target;
}

static bool is_negative(unspool_word value)
{
    return (unspool_sword)value < 0;
}

static unspool_word magnitude(unspool_word value)
{
    return is_negative(value) ? -value : value;
}

/* Long division, because some targets have no divide instruction and others trap in it. */
static unspool_word divide(stack_machine *m, unspool_word dividend, unspool_word divisor,
                           bool want_remainder)
{
    unspool_word remainder = 0;

    if (divisor == 0)
        raise_error(m, UNSPOOL_ERR_EXPRESSION_DIVIDE_BY_ZERO);
    for (unsigned i = 0; i < UNSPOOL_WORD_BITS; i++) {
        remainder = remainder << 1 | dividend >> (UNSPOOL_WORD_BITS - 1);
        dividend <<= 1;
        if (remainder >= divisor) {
            remainder -= divisor;
            dividend |= 1;
        }
    }
    return want_remainder ? remainder : dividend;
}

static unspool_word shift_right(unspool_word value, unspool_word count)
{
    return count < UNSPOOL_WORD_BITS ? value >> count : 0;
}

/* As in libgcc, division and comparisons are signed and the modulus is unsigned. */
static unspool_word binary_operation(stack_machine *m, uint8_t op)
{
    unspool_word b = pop(m);
    unspool_word a = pop(m);

    switch (op) {
    case DW_OP_and:
        return a & b;
    case DW_OP_or:
        return a | b;
    case DW_OP_xor:
        return a ^ b;
    case DW_OP_plus:
        return a + b;
    case DW_OP_minus:
        return a - b;
    case DW_OP_mul:
        return a * b;
    case DW_OP_div: {
        unspool_word quotient = divide(m, magnitude(a), magnitude(b), false);

        return is_negative(a ^ b) ? -quotient : quotient;
    }
    case DW_OP_mod:
        return divide(m, a, b, true);
    case DW_OP_shl:
        return b < UNSPOOL_WORD_BITS ? a << b : 0;
    case DW_OP_shr:
        return shift_right(a, b);
    case DW_OP_shra:
        return is_negative(a) ? ~shift_right(~a, b) : shift_right(a, b);
    case DW_OP_eq:
        return a == b;
    case DW_OP_ne:
        return a != b;
    case DW_OP_lt:
        return (unspool_sword)a < (unspool_sword)b;
    case DW_OP_le:
        return (unspool_sword)a <= (unspool_sword)b;
    case DW_OP_gt:
        return (unspool_sword)a > (unspool_sword)b;
    default: /* DW_OP_ge */
        return (unspool_sword)a >= (unspool_sword)b;
    }
}

/* The operations that come in runs of opcodes, once execute_operation has taken the others out. */
static void execute_from_run(stack_machine *m, uint8_t op)
{
    if (op >= DW_OP_const1u && op <= DW_OP_const8s)
        push_constant(m, op);
    else if (op >= DW_OP_and && op <= DW_OP_ne)
        push(m, binary_operation(m, op));
    else if (op >= DW_OP_lit0 && op <= DW_OP_lit31)
        push(m, op - (unsigned)DW_OP_lit0);
    else if (op >= DW_OP_reg0 && op <= DW_OP_reg31) /* a location, but libgcc pushes the value */
        push_register(m, op - (unsigned)DW_OP_reg0, false);
    else if (op >= DW_OP_breg0 && op <= DW_OP_breg31)
        push_register(m, op - (unsigned)DW_OP_breg0, true);
    else if ((op >= DW_OP_fbreg && op <= DW_OP_reinterpret) || op >= DW_OP_lo_user)
        raise_error(m, UNSPOOL_ERR_EXPRESSION_UNSUPPORTED); /* they need debug info or a thread */
    else
        raise_error(m, UNSPOOL_ERR_EXPRESSION_INVALID);
}

static void execute_operation(stack_machine *m, uint8_t op)
{
    switch (op) {
    case DW_OP_addr:
    case DW_OP_GNU_encoded_addr:
        push_address(m, op == DW_OP_addr ? DW_EH_PE_absptr : unspool_read_u8(&m->code));
        break;
    case DW_OP_constu:
    case DW_OP_consts:
        push(m, unspool_read_leb128(&m->code, op == DW_OP_consts));
        break;
    case DW_OP_regx:
    case DW_OP_bregx:
        push_register(m, unspool_read_uleb128(&m->code), op == DW_OP_bregx);
        break;

    case DW_OP_dup:
    case DW_OP_over:
        push(m, pick(m, op == DW_OP_dup ? 0 : 1));
        break;
    case DW_OP_pick:
        push(m, pick(m, unspool_read_u8(&m->code)));
        break;
    case DW_OP_drop:
        pop(m);
        break;
    case DW_OP_swap:
    case DW_OP_rot:
        sink(m, op == DW_OP_swap ? 1 : 2);
        break;

    case DW_OP_deref:
    case DW_OP_xderef:
        dereference(m, UNSPOOL_WORD_SIZE, op == DW_OP_xderef);
        break;
    case DW_OP_deref_size:
    case DW_OP_xderef_size:
        dereference(m, unspool_read_u8(&m->code), op == DW_OP_xderef_size);
        break;

    case DW_OP_abs:
        push(m, magnitude(pop(m)));
        break;
    case DW_OP_neg:
        push(m, -pop(m));
        break;
    case DW_OP_not:
        push(m, ~pop(m));
        break;
    case DW_OP_plus_uconst: {
        unspool_word addend = unspool_read_uleb128(&m->code);

        push(m, pop(m) + addend);
        break;
    }

    case DW_OP_skip:
    case DW_OP_bra:
        branch(m, op == DW_OP_skip || pop(m) != 0);
        break;
    case DW_OP_nop:
        break;
    default:
        execute_from_run(m, op);
        break;
    }
}

unspool_error_code unspool_evaluate_expression(unspool_scope *scope, unspool_word expression,
                                               const unspool_word *cfa, unspool_word *value)
{
    stack_machine m;

    m.scope = scope;
    m.error = UNSPOOL_ERR_OK;
    m.depth = 0;
    unspool_reader_open(&m.code, &scope->image->tables, expression);
    unspool_reader_limit(&m.code, unspool_read_uleb128(&m.code));
    m.start = m.code.at;
    if (cfa)
        push(&m, *cfa);

    for (unsigned count = 0; !m.error && unspool_reader_left(&m.code) > 0; count++) {
        if (count == EXPRESSION_MAX_OPERATIONS)
            return UNSPOOL_ERR_EXPRESSION_TOO_LONG;
        execute_operation(&m, unspool_read_u8(&m.code));
    }
    if (m.code.failed)
        raise_error(&m, UNSPOOL_ERR_EXPRESSION_INVALID);
    *value = pop(&m);
    return m.error;
}
