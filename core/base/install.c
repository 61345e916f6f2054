#include "core/base/install.h"

#include <libintl.h>
#include <locale.h>

#include "bindir.inc"

/* Programs are one folder below the prefix, and one below the top of the build folder, which meson marks. */
static char *find(const char *built_folder, const char *installed_folder, const char *name)
{
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *here = self != NULL ? g_path_get_dirname(self) : g_strdup(GW_BINDIR);
    g_autofree char *mark = g_build_filename(here, "..", "meson-info", NULL);
    return g_build_filename(here, g_file_test(mark, G_FILE_TEST_IS_DIR) ? built_folder : installed_folder,
                            name, NULL);
}

char *gw_install_program(const char *name)
{
    return find("../app", "../libexec", name);
}

char *gw_install_command(const char *name)
{
    return find("../app", ".", name);
}

char *gw_install_data(const char *name)
{
    return find("../data", "../share", name);
}

void gw_install_translations(void)
{
    /* Each category is a file to load, and a command takes two milliseconds in all. */
    static const int categories[] = {LC_CTYPE, LC_MESSAGES, LC_NUMERIC, LC_COLLATE};
    for (gsize i = 0; i < G_N_ELEMENTS(categories); i++)
        setlocale(categories[i], "");
    g_autofree char *folder = gw_install_data("locale");
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
