#include "core/base/install.h"

#include <locale.h>

#include "core/base/text.h"

/* Programs are one folder below the prefix, and one below the top of the build folder. */
static char *find(const char *built_folder, const char *installed_folder, const char *name)
{
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *here = self != NULL ? g_path_get_dirname(self) : g_strdup(GW_BINDIR);
    g_autofree char *built = g_build_filename(here, built_folder, name, NULL);
    return g_file_test(built, G_FILE_TEST_EXISTS) ? g_steal_pointer(&built)
                                                  : g_build_filename(here, installed_folder, name, NULL);
}

char *gw_install_program(const char *name)
{
    return find("../app", ".", name);
}

char *gw_install_data(const char *name)
{
    return find("../data", "../share", name);
}

void gw_install_translations(void)
{
    setlocale(LC_ALL, "");
    g_autofree char *folder = gw_install_data("locale");
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
