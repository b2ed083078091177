# Newlib's work a byte or a word at a time. Its memcpy and memset are near the CPU's limit.
replaced_in_libc += memchr memcmp memmove strchr strcpy strlen strnlen
added_to_libc += $(call objects,allegrex)

# Or a loop becomes a call of the function that it is in.
objects/allegrex/%.o: flags = -fno-builtin -fno-tree-loop-distribute-patterns
