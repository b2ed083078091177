// Linked ahead of libstdc++ when the link has -fno-exceptions: an operator new
// and a std::terminate that do not bring in the unwinder.
#include <stdlib.h>

#include "../libc/runtime.h"

// The SDK is built without libstdc++'s headers.
namespace std {
struct nothrow_t;
enum class align_val_t : size_t {};
using new_handler = void (*)();

// Null unless the program calls set_new_handler.
__attribute__((weak)) new_handler get_new_handler() noexcept;

[[noreturn]] REPLACEABLE void terminate() noexcept
{
    __md_crash("abort", CALLER);
}
} // namespace std

namespace {

bool ask_for_memory()
{
    std::new_handler handler = std::get_new_handler ? std::get_new_handler() : nullptr;
    if (handler)
        handler();
    return handler;
}

void *allocate(size_t size)
{
    void *memory;
    while (!(memory = malloc(size)) && ask_for_memory()) {}
    return memory;
}

void *allocate(size_t size, std::align_val_t alignment)
{
    void *memory;
    while (!(memory = aligned_alloc(size_t(alignment), size)) && ask_for_memory()) {}
    return memory;
}

void *or_crash(void *memory, uintptr_t caller)
{
    if (!memory)
        __md_crash("out of memory in operator new", caller);
    return memory;
}

} // namespace

REPLACEABLE void *operator new(size_t size)
{
    return or_crash(allocate(size), CALLER);
}

REPLACEABLE void *operator new(size_t size, std::align_val_t alignment)
{
    return or_crash(allocate(size, alignment), CALLER);
}

REPLACEABLE void *operator new(size_t size, const std::nothrow_t &) noexcept
{
    return allocate(size);
}

REPLACEABLE void *operator new[](size_t size, const std::nothrow_t &) noexcept
{
    return allocate(size);
}

REPLACEABLE void *operator new(size_t size, std::align_val_t alignment, const std::nothrow_t &) noexcept
{
    return allocate(size, alignment);
}

REPLACEABLE void *operator new[](size_t size, std::align_val_t alignment, const std::nothrow_t &) noexcept
{
    return allocate(size, alignment);
}
