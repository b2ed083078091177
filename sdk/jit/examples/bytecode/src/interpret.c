#include "bytecode.h"

int interpret(const instruction *program, int argument)
{
    int variables[VARIABLE_COUNT] = {argument}, stack[STACK_SIZE] = {0}, *top = stack;
    for (int next = 0;;) {
        instruction now = program[next++];
        switch (now.opcode) {
        case PUSH: *top++ = now.operand; break;
        case GET: *top++ = variables[now.operand]; break;
        case SET: variables[now.operand] = *--top; break;
        case ADD: top--, top[-1] += *top; break;
        case MULTIPLY: top--, top[-1] *= *top; break;
        case REMAINDER: top--, top[-1] %= *top; break;
        case JUMP: next = now.operand; break;
        case IF_LESS: top -= 2, next = top[0] < top[1] ? now.operand : next; break;
        case IF_ZERO: next = *--top == 0 ? now.operand : next; break;
        case PRINT: print(*--top); break;
        case RETURN: return top[-1];
        }
    }
}
