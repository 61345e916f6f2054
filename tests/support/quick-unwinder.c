/*
 * For AddressSanitizer in a window's test, where tests/own-leaks needs the callers of every allocation. GTK
 * has no frame pointers, so the sanitizer asks libgcc, which works out each frame from the unwinding tables
 * every time. These stand in front of libgcc, and get the same callers from libunwind, which remembers each
 * frame's shape.
 */
#define UNW_LOCAL_ONLY
#include <libunwind.h>

#include <stdint.h>

/* As in <unwind.h>, of which libunwind and each compiler have their own. A context is here a return address.
 */
enum { _URC_NORMAL_STOP = 4, _URC_END_OF_STACK = 5 };
typedef int Visitor(void *const *context, void *data);
int _Unwind_Backtrace(Visitor *visit, void *data);
uintptr_t _Unwind_GetIP(void *const *context);
const char *__asan_default_options(void);

/* Here and not in the environment, so that the programs that a test starts do without. */
const char *__asan_default_options(void)
{
    return "fast_unwind_on_malloc=0:malloc_context_size=12:stack_trace_format='#%n %m %f %S'";
}

__attribute__((no_sanitize("address"))) int _Unwind_Backtrace(Visitor *visit, void *data)
{
    /* An allocation wants a few callers, and the report of an error wants all. The first frame is this one.
     */
    enum { FEW = 16, ALL = 256 };
    void *frames[ALL];
    int next = 1;

    for (int most = FEW; most <= ALL; most *= ALL / FEW)
        for (const int count = unw_backtrace(frames, most); next < count; next++)
            if (visit(&frames[next], data))
                return _URC_NORMAL_STOP;
    return _URC_END_OF_STACK;
}

__attribute__((no_sanitize("address"))) uintptr_t _Unwind_GetIP(void *const *context)
{
    return (uintptr_t)*context;
}
