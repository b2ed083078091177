#include "program.h"

#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "ending.h"
#include "machine.h"

static const char *name, *bytes;
static size_t length;

static const void *part(uint64_t offset, uint64_t size)
{
    if (offset + size > length)
        end_with_error("%s is damaged or cut short\nhelp: link it again", name);
    return bytes + offset;
}

static const Elf32_Ehdr *header(void)
{
    return part(0, sizeof(Elf32_Ehdr));
}

static const Elf32_Shdr *section(unsigned index)
{
    return part(header()->e_shoff + (uint64_t)index * sizeof(Elf32_Shdr), sizeof(Elf32_Shdr));
}

static void open_file(const char *path)
{
    struct stat facts;
    int file = open(name = path, O_RDONLY);
    if (file < 0 || fstat(file, &facts) != 0)
        end_with_error("cannot read %s: %s", name, strerror(errno));
    bytes = mmap(NULL, length = facts.st_size, PROT_READ, MAP_PRIVATE, file, 0);
    if (bytes == MAP_FAILED || strncmp(bytes, ELFMAG, SELFMAG) != 0)
        end_with_error("%s is not an ELF program\nhelp: name a linked program", name);
    if (header()->e_machine != EM_MIPS || bytes[EI_CLASS] != ELFCLASS32 || header()->e_type != ET_EXEC)
        end_with_error("%s is not a program for the %s\nhelp: link it with this toolchain", name, machine_cpu_name);
}

static void load_segment(const Elf32_Phdr *segment)
{
    uint32_t first, last;
    if (!machine_translate(segment->p_vaddr, &first) ||
        !machine_translate(segment->p_vaddr + segment->p_memsz - 1, &last) || last - first != segment->p_memsz - 1)
        end_with_error("%s has a segment outside memory, at 0x%08x\nhelp: correct its linker script", name,
                       segment->p_vaddr);
    if (segment->p_filesz > 0)
        cpu_write(segment->p_vaddr, part(segment->p_offset, segment->p_filesz), segment->p_filesz);
}

uint32_t program_load(const char *path)
{
    open_file(path);
    const Elf32_Phdr *segments = part(header()->e_phoff, header()->e_phnum * sizeof *segments);
    for (unsigned i = 0; i < header()->e_phnum; i++)
        if (segments[i].p_type == PT_LOAD && segments[i].p_memsz > 0)
            load_segment(&segments[i]);
    return header()->e_entry;
}

const char *program_function_at(uint32_t address)
{
    for (unsigned i = 0; i < header()->e_shnum; i++) {
        if (section(i)->sh_type != SHT_SYMTAB)
            continue;
        const Elf32_Sym *symbol = part(section(i)->sh_offset, section(i)->sh_size);
        for (size_t left = section(i)->sh_size / sizeof *symbol; left > 0; left--, symbol++) {
            if (ELF32_ST_TYPE(symbol->st_info) != STT_FUNC || address - symbol->st_value >= symbol->st_size)
                continue;
            const char *text = part((uint64_t)section(section(i)->sh_link)->sh_offset + symbol->st_name, 1);
            return memchr(text, 0, bytes + length - text) ? text : NULL;
        }
    }
    return NULL;
}
