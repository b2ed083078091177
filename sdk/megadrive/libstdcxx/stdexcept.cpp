// The classes of <stdexcept>. libstdc++'s own would bring its older std::string with them.
#include <cstring>
#include <stdexcept>

namespace {

// Copies share a message, as they must not throw. Its text follows this.
struct Shared {
    unsigned long users;
};

Shared *shared(const char *text)
{
    return reinterpret_cast<Shared *>(const_cast<char *>(text)) - 1;
}

} // namespace

namespace std {

__cow_string::__cow_string(const char *text, size_t length)
{
    Shared *message = new (operator new(sizeof(Shared) + length + 1)) Shared{1};
    char *copy = static_cast<char *>(memcpy(message + 1, text, length));
    copy[length] = 0;
    _M_p = copy;
}

__cow_string::__cow_string(const __cow_string &other) noexcept : _M_p(other._M_p)
{
    shared(_M_p)->users++;
}

__cow_string::~__cow_string()
{
    if (--shared(_M_p)->users == 0)
        operator delete(shared(_M_p));
}

__cow_string &__cow_string::operator=(const __cow_string &other) noexcept
{
    __cow_string copy(other);
    swap(_M_p, copy._M_p);
    return *this;
}

// From C++26 on, the classes' members are inline, and call the string's. Older standards do not declare them all.
#if _GLIBCXX_RELEASE >= 16
__cow_string::__cow_string(__cow_string &&other) noexcept : __cow_string(other) {}

__cow_string &__cow_string::operator=(__cow_string &&other) noexcept
{
    return *this = other;
}

extern "C" void _ZNSt12__cow_stringC2EPKc(__cow_string *self, const char *text)
{
    new (self) __cow_string(text, strlen(text));
}

extern "C" const char *_ZNKSt12__cow_string5c_strEv(const __cow_string *self) noexcept
{
    return self->_M_p;
}
#endif

#define DEFINE_BASE(name)                                                         \
    name::name(const string &text) : _M_msg(text.data(), text.size()) {}          \
    name::name(const char *text) : _M_msg(text, strlen(text)) {}                  \
    name::name(const name &) noexcept = default;                                  \
    name::name(name &&other) noexcept : name(other) {}                            \
    name &name::operator=(const name &) noexcept = default;                       \
    name &name::operator=(name &&other) noexcept { return *this = other; }        \
    name::~name() noexcept = default;                                             \
    const char *name::what() const noexcept { return _M_msg._M_p; }

#define DEFINE_DERIVED(name, base)                 \
    name::name(const string &text) : base(text) {} \
    name::name(const char *text) : base(text) {}   \
    name::~name() noexcept = default;

DEFINE_BASE(logic_error)
DEFINE_DERIVED(domain_error, logic_error)
DEFINE_DERIVED(invalid_argument, logic_error)
DEFINE_DERIVED(length_error, logic_error)
DEFINE_DERIVED(out_of_range, logic_error)

DEFINE_BASE(runtime_error)
DEFINE_DERIVED(overflow_error, runtime_error)
DEFINE_DERIVED(range_error, runtime_error)
DEFINE_DERIVED(underflow_error, runtime_error)

} // namespace std
