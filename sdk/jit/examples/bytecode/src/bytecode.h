/* A stack machine with 32-bit integers. Its stack is empty wherever a jump lands. */
#ifndef BYTECODE_H
#define BYTECODE_H

#include <kiln-jit.h>

enum { VARIABLE_COUNT = 8, STACK_SIZE = 8, MOST_INSTRUCTIONS = 256 };

typedef enum {
    PUSH,     /* the operand */
    GET, SET, /* the variable that the operand numbers; the first starts with the argument, and the others with 0 */
    ADD, MULTIPLY, REMAINDER,
    JUMP,     /* to the instruction that the operand numbers */
    IF_LESS,  /* pops two, and jumps if the first is less */
    IF_ZERO,  /* pops one */
    PRINT, RETURN,
} opcode;

typedef struct {
    opcode opcode;
    int operand;
} instruction;

/* What PRINT does. */
void print(int value);

int interpret(const instruction *program, int argument);

/* Gives a function that takes the argument and returns what `interpret` would. */
kj_function *translate(const instruction *program, int length);

#endif
