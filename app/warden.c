/* gridwalk-warden, which is no program for users. One starts for every run, so it links next to nothing. */
#include <unistd.h>

#include "core/build/header-cache.h"
#include "core/run/warden.h"

int main(int argc, char **argv)
{
    _exit(argc > 1 && g_str_equal(argv[1], GW_PRECOMPILE_COMMAND) ? gw_precompile_main(argv + 2)
                                                                  : gw_warden_main(argv + 1));
}
