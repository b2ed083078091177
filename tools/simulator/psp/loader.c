/* Loads an ELF program, a PRX or an EBOOT.PBP, and links its imports. */
#include <libgen.h>
#include <stdio.h>
#include <string.h>

#include "ending.h"
#include "program.h"
#include "psp.h"

#define ET_PRX 0xFFA0
#define SHT_PRX_REL 0x700000A0
#define PRX_BASE 0x08804000u
#define JUMP 0x08000000u
#define JUMP_FIELD 0x03FFFFFFu
#define MOST_ARGUMENT_BYTES 2048

struct pbp { char magic[4]; uint32_t version, sfo, pictures_and_sound[5], program, archive; };
struct sfo { char magic[4]; uint32_t version, keys, values, count; };
struct sfo_field { uint16_t key, type; uint32_t used, room, value; };
struct module_info { uint32_t version; char name[28]; uint32_t gp, exports, exports_end, imports, imports_end; };
struct import { uint32_t name, version; uint8_t words, variables; uint16_t count; uint32_t nids, stubs; };

static uint32_t with_field(uint32_t word, uint32_t mask, uint32_t value)
{
    return (word & ~mask) | (value & mask);
}

static void relocate(const Elf32_Rel *entries, size_t count)
{
    uint32_t whole = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t address = PRX_BASE + entries[i].r_offset, word = memory_word(address);
        size_t low = i;
        switch (entries[i].r_info) {
        case R_MIPS_NONE: break;
        case R_MIPS_32: word += PRX_BASE; break;
        case R_MIPS_26: word = with_field(word, JUMP_FIELD, word + PRX_BASE / 4); break;
        case R_MIPS_LO16: word = with_field(word, 0xFFFF, word + PRX_BASE); break;
        case R_MIPS_HI16:
            while (low + 1 < count && entries[low].r_info == R_MIPS_HI16)
                low++;
            /* The firmware may give a whole run the value of its first. */
            if (i == 0 || entries[i - 1].r_info != R_MIPS_HI16)
                whole = (word << 16) + (int16_t)memory_word(PRX_BASE + entries[low].r_offset) + PRX_BASE;
            word = with_field(word, 0xFFFF, (whole + 0x8000) >> 16);
            break;
        default: end_with_error("the simulator does not model the relocation 0x%x\nhelp: run the ELF program", entries[i].r_info);
        }
        memory_set_word(address, word);
    }
}

static uint32_t find_module_info(bool is_prx)
{
    if (is_prx)
        return PRX_BASE + program_segment(0)->p_paddr - program_segment(0)->p_offset;
    static const char name[] = ".rodata.sceModuleInfo";
    for (unsigned i = 0; i < program_header()->e_shnum; i++) {
        const Elf32_Shdr *names = program_section(program_header()->e_shstrndx), *section = program_section(i);
        uint64_t at = section->sh_name;
        if (at + sizeof name <= names->sh_size && memcmp(program_part(names->sh_offset + at, sizeof name), name, sizeof name) == 0)
            return section->sh_addr;
    }
    end_with_error("the program has no module information\nhelp: link it with this toolchain's start-up code");
}

static void link_imports(const struct module_info *module)
{
    struct import import;
    for (uint32_t at = module->imports; at < module->imports_end; at += 4 * (import.words ? import.words : 1)) {
        char library[64];
        cpu_read(at, &import, sizeof import);
        memory_string(import.name, library, sizeof library);
        for (uint32_t i = 0; i < import.count; i++) {
            uint32_t gate = gate_for(library, memory_word(import.nids + 4 * i));
            cpu_write(import.stubs + 8 * i, (uint32_t[]){JUMP | gate / 4, 0}, 8);
        }
    }
}

static size_t join_arguments(char text[MOST_ARGUMENT_BYTES], int count, char **words)
{
    size_t used = snprintf(text, MOST_ARGUMENT_BYTES, "host0:/%s", basename(words[0])) + 1;
    for (int i = 1; i < count; i++) {
        if (used + strlen(words[i]) >= MOST_ARGUMENT_BYTES)
            end_with_error("the arguments are over the limit of %d bytes\nhelp: put them in a file", MOST_ARGUMENT_BYTES);
        used += strlen(strcpy(text + used, words[i])) + 1;
    }
    return used;
}

static bool asks_for_more_memory(uint64_t start)
{
    static const char key[] = "MEMSIZE";
    struct sfo sfo;
    struct sfo_field field;
    memcpy(&sfo, program_part(start, sizeof sfo), sizeof sfo);
    for (uint64_t i = 0; i < sfo.count; i++) {
        memcpy(&field, program_part(start + sizeof sfo + i * sizeof field, sizeof field), sizeof field);
        if (memcmp(program_part(start + sfo.keys + field.key, sizeof key), key, sizeof key) == 0)
            return *(const char *)program_part(start + sfo.values + field.value, 1) == 1;
    }
    return false;
}

uint32_t machine_load(int count, char **words)
{
    const struct pbp *pbp = program_part(0, sizeof *pbp);
    if (memcmp(pbp->magic, "\0PBP", 4) == 0) {
        if (asks_for_more_memory(pbp->sfo))
            memory_enlarge();
        program_narrow(pbp->program, pbp->archive - pbp->program);
    }
    bool is_prx = program_header()->e_type == ET_PRX;
    uint32_t base = is_prx ? PRX_BASE : 0, entry = program_load(is_prx ? ET_PRX : ET_EXEC, base);
    for (unsigned i = 0; i < program_header()->e_phnum; i++)
        if (program_segment(i)->p_type == PT_LOAD)
            memory_reserve(base + program_segment(i)->p_vaddr, base + program_segment(i)->p_vaddr + program_segment(i)->p_memsz);
    for (unsigned i = 0; i < program_header()->e_shnum; i++) {
        const Elf32_Shdr *table = program_section(i);
        if (table->sh_type == SHT_PRX_REL)
            relocate(program_part(table->sh_offset, table->sh_size), table->sh_size / sizeof(Elf32_Rel));
    }
    struct module_info module;
    cpu_read(find_module_info(is_prx), &module, sizeof module);
    link_imports(&module);

    char arguments[MOST_ARGUMENT_BYTES];
    thread_boot(entry, module.gp, arguments, join_arguments(arguments, count, words));
    files_set_root(options.files ? options.files : dirname(words[0]));
    return entry;
}
