/* The stack exists only while translating: it holds the registers and constants that the code will use. */
#include "bytecode.h"

kj_function *translate(const instruction *program, int length)
{
    static const kj_binary_operator operators[] = {[ADD] = KJ_ADD, [MULTIPLY] = KJ_MUL, [REMAINDER] = KJ_REM};
    kj_function *f = kj_function_new((kj_type[]){KJ_I32}, 1, KJ_I32);

    kj_value variables[VARIABLE_COUNT] = {kj_parameter(f, 0)}, stack[STACK_SIZE] = {0}, *top = stack;
    for (int i = 1; i < VARIABLE_COUNT; i++) {
        variables[i] = kj_register(f, KJ_I32);
        kj_move(f, variables[i], kj_i32(f, 0));
    }
    /* Labels that nothing goes to cost nothing, and so do most copies. */
    kj_label labels[MOST_INSTRUCTIONS];
    for (int i = 0; i < length; i++)
        labels[i] = kj_new_label(f);

    for (int i = 0; i < length; i++) {
        int operand = program[i].operand;
        kj_value result = kj_register(f, KJ_I32);
        kj_bind(f, labels[i]);
        switch (program[i].opcode) {
        case PUSH: *top++ = kj_i32(f, operand); break;
        case GET: kj_move(f, *top++ = result, variables[operand]); break;
        case SET: kj_move(f, variables[operand], *--top); break;
        case ADD:
        case MULTIPLY:
        case REMAINDER:
            top -= 2;
            kj_binary(f, operators[program[i].opcode], result, top[0], top[1]);
            *top++ = result;
            break;
        case JUMP: kj_jump(f, labels[operand]); break;
        case IF_LESS: top -= 2, kj_branch(f, KJ_LT, top[0], top[1], labels[operand]); break;
        case IF_ZERO: kj_branch(f, KJ_EQ, *--top, kj_i32(f, 0), labels[operand]); break;
        case PRINT: kj_call(f, kj_pointer(f, print), --top, 1, KJ_NONE); break;
        case RETURN: kj_return(f, *--top); break;
        }
    }
    return f;
}
