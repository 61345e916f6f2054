/* No judge of the ICPC's kind calls two functions in two processes, so this has the contest's own shape. */
#include "core/grade/package.h"

#include "core/model/statement.h"
#include "core/problems/navigation/navigation.h"
#include "core/source/starters.h"

void gw_navigation_pack(GwPackage *package)
{
    static const char *const names[] = {"Anna.h",   "Bruno.h",   "navigation2.h",
                                        "Anna.cpp", "Bruno.cpp", "grader.cpp"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        gw_package_add(package, names[i], gw_package_source(names[i]));
    g_autofree char *statement = gw_statement_markdown(&gw_navigation);
    gw_package_add(package, "statement.md", statement);
    gw_package_add(package, "secret/model.cpp",
                   gw_starter(&gw_navigation, gw_language_find("c++"), TRUE, NULL));
    gw_package_add_inputs(package, "samples", "secret", FALSE);
}
