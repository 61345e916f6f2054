/* gridwalk-unpack, which is no program for users. */
#include <unistd.h>

#include "core/grade/download/extract.h"

int main(int argc, char **argv)
{
    _exit(gw_extract_main(argv + 1));
}
