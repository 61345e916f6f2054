#include "ui/program/student-work.h"

#include "ui/document/document.h"
#include "ui/program/source-file.h"

GPtrArray *gw_student_work_open(const GwGradeRow *row, GError **error)
{
    g_autoptr(GPtrArray) works = g_ptr_array_new_with_free_func(g_object_unref);
    /* With no counterexample it gets a sample, or it would stand beside the last student's mistake. */
    const GwKind *kind = NULL;
    GwScenario *counterexample = gw_grade_row_counterexample(row);
    g_ptr_array_add(works, gw_document_new(counterexample != NULL ? counterexample
                                                                  : gw_trials_nth(row->problem, 0, 0, &kind),
                                           gw_grade_row_title(row)));
    for (int i = 0; row->files[i] != NULL; i++) {
        GwEncoding encoding;
        g_autoptr(GBytes) bytes = g_bytes_new_static(row->texts[i], strlen(row->texts[i]));
        g_autofree char *text = gw_source_check_size(g_bytes_get_size(bytes), error)
                                    ? gw_source_load(bytes, NULL, &encoding, error)
                                    : NULL;
        if (text == NULL)
            return NULL;
        GwSourceFile *source = gw_source_file_new(row->problem, row->files[i], text, encoding);
        if (g_strcmp0(row->fault.path, row->files[i]) == 0)
            gw_source_file_set_remark(source, row->fault.line, row->fault.text);
        g_ptr_array_add(works, source);
    }
    return g_steal_pointer(&works);
}
