#include "ui/program/student-work.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/grade/roster.h"
#include "ui/document/document.h"
#include "ui/program/source-file.h"

GPtrArray *gw_student_work_open(const GwProblem *problem, const GwGradeRow *row, GError **error)
{
    g_autoptr(GPtrArray) works = g_ptr_array_new_with_free_func(g_object_unref);
    /* With no counterexample it gets a sample, or it would stand beside the last student's mistake. */
    const GwKind *kind = NULL;
    g_ptr_array_add(works, gw_document_new(row->counterexample != NULL ? gw_scenario_copy(row->counterexample)
                                                                       : gw_trials_nth(problem, 0, 0, &kind),
                                           row->name));
    for (char **path = row->files; *path != NULL; path++) {
        GwEncoding encoding;
        g_autoptr(GBytes) bytes = gw_file_read(*path, NULL, error);
        g_autofree char *text = bytes != NULL && gw_source_check_size(g_bytes_get_size(bytes), error)
                                    ? gw_source_load(bytes, NULL, &encoding, error)
                                    : NULL;
        if (text == NULL)
            return NULL;
        /* Named from the folder that they are all in, they still find each other. */
        g_autofree char *name = row->files[1] == NULL
                                    ? gw_roster_name(*path)
                                    : g_filename_display_name(*path + gw_paths_shared_length(row->files));
        GwSourceFile *source = gw_source_file_new(problem, name, text, encoding);
        if (g_strcmp0(row->mark.path, *path) == 0)
            gw_source_file_set_remark(source, row->mark.line, row->mark.text);
        g_ptr_array_add(works, source);
    }
    return g_steal_pointer(&works);
}
