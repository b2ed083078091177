/* No include guard: each inclusion follows NDEBUG anew. */
#include <sys/cdefs.h>

__BEGIN_DECLS
void __md_assert_failed(const char *) __NOTHROW __NORETURN;
__END_DECLS

#define __ASSERT_QUOTE(text) #text
#define __ASSERT_LINE(line) __ASSERT_QUOTE(line)

#undef assert
#ifdef NDEBUG
#define assert(...) ((void)0)
#else
#define assert(...) \
    ((__VA_ARGS__) ? (void)0 : __md_assert_failed(__FILE__ ":" __ASSERT_LINE(__LINE__) ": assertion failed: " #__VA_ARGS__ "\n"))
#endif

#if !defined __cplusplus && __STDC_VERSION__ >= 201112L && __STDC_VERSION__ <= 201710L
#define static_assert _Static_assert
#endif
