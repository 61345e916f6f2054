/* What a C or C++ program with many changes in it needs. mender.c chooses one. */

/* Not `int`, which people redefine. */
extern signed gridwalk_tweak;

/* In C, a global starts as a constant. So one with changes is set again before main(). */
#define GRIDWALK_SET(name, ...)                                        \
    __attribute__((constructor)) static void gridwalk_set_##name(void) \
    {                                                                  \
        __typeof__(name) gridwalk_value = __VA_ARGS__;                 \
        __builtin_memcpy(&name, &gridwalk_value, sizeof name);         \
    }
