#include "program.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ending.h"
#include "machine.h"
#include "system.h"

static const char *name, *bytes;
static size_t length;

const void *program_part(uint64_t offset, uint64_t size)
{
    if (offset + size > length)
        end_with_error("%s is damaged or cut short\nhelp: link it again", name);
    return bytes + offset;
}

const Elf32_Ehdr *program_header(void)
{
    return program_part(0, sizeof(Elf32_Ehdr));
}

const Elf32_Shdr *program_section(unsigned index)
{
    return program_part(program_header()->e_shoff + (uint64_t)index * sizeof(Elf32_Shdr), sizeof(Elf32_Shdr));
}

const Elf32_Phdr *program_segment(unsigned index)
{
    return program_part(program_header()->e_phoff + (uint64_t)index * sizeof(Elf32_Phdr), sizeof(Elf32_Phdr));
}

void program_narrow(size_t offset, size_t size)
{
    bytes = program_part(offset, size);
    length = size;
}

void program_open(const char *path)
{
    struct file_facts facts;
    FILE *file = fopen(name = path, "rb");
    if (!file || system_describe(path, &facts) != 0)
        end_with_error("cannot read %s: %s", name, strerror(errno));
    char *all = facts.size <= UINT32_MAX ? malloc(facts.size) : NULL;
    if (!all || (length = fread(all, 1, facts.size, file)) == 0)
        end_with_error("%s is not an ELF program\nhelp: name a linked program", name);
    bytes = all;
    fclose(file);
}

static void load_segment(const Elf32_Phdr *segment, uint32_t address)
{
    uint32_t first, last;
    if (!machine_translate(address, &first) || !machine_translate(address + segment->p_memsz - 1, &last) ||
        last - first != segment->p_memsz - 1)
        end_with_error("%s has a segment outside memory, at 0x%08x\nhelp: correct its linker script", name, address);
    cpu_write(address, program_part(segment->p_offset, segment->p_filesz), segment->p_filesz);
}

uint32_t program_load(unsigned type, uint32_t base)
{
    if (length < SELFMAG || memcmp(bytes, ELFMAG, SELFMAG) != 0)
        end_with_error("%s is not an ELF program\nhelp: name a linked program", name);
    const Elf32_Ehdr *header = program_header();
    if (header->e_machine != EM_MIPS || bytes[EI_CLASS] != ELFCLASS32 || header->e_type != type)
        end_with_error("%s is not a program for the %s\nhelp: link it with this toolchain", name, machine_cpu_name);
    for (unsigned i = 0; i < header->e_phnum; i++)
        if (program_segment(i)->p_type == PT_LOAD && program_segment(i)->p_memsz > 0)
            load_segment(program_segment(i), base + program_segment(i)->p_vaddr);
    return base + header->e_entry;
}

const char *program_function_at(uint32_t address)
{
    for (unsigned i = 0; i < program_header()->e_shnum; i++) {
        if (program_section(i)->sh_type != SHT_SYMTAB)
            continue;
        const Elf32_Sym *symbol = program_part(program_section(i)->sh_offset, program_section(i)->sh_size);
        for (size_t left = program_section(i)->sh_size / sizeof *symbol; left > 0; left--, symbol++) {
            if (ELF32_ST_TYPE(symbol->st_info) != STT_FUNC || address - symbol->st_value >= symbol->st_size)
                continue;
            const char *text = program_part((uint64_t)program_section(program_section(i)->sh_link)->sh_offset + symbol->st_name, 1);
            return memchr(text, 0, bytes + length - text) ? text : NULL;
        }
    }
    return NULL;
}
