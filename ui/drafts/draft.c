/*
 * A document's draft is a plain .gridwalk file. Its first line, a comment, says where the work belongs. A
 * second may hold judge text that was being typed. That of a source or of marks has a like first line, and
 * then its file.
 */
#include "ui/drafts/draft.h"

#include "core/formats/native.h"
#include "core/problems/catalog.h"

#define HEADING_TYPE "(sayus)"
#define SOURCE_HEADING_TYPE "(sayssbbs)"
#define TYPED_PREFIX "\n# typed "

GwDraft *gw_draft_new(gpointer work)
{
    GwDraft *draft = g_new(GwDraft, 1);
    *draft = (GwDraft){gw_work_number(work), NULL, g_strdup(gw_work_name(work)),
                       gw_origin_copy(gw_work_origin(work))};
    if (GW_IS_DOCUMENT(work)) {
        draft->problem = gw_document_problem(work);
        draft->scenario = gw_document_snapshot(work);
        /* A draft cannot hold undecoded bytes, so saving it over their file will ask first. */
        if (gw_notes_are_undecoded(&draft->scenario->notes))
            g_clear_pointer(&draft->origin.digest, g_free);
        draft->text = g_strdup(gw_work_typed_text(work));
    } else if (GW_IS_MARKING(work)) {
        draft->grades = gw_grades_copy(gw_marking_grades(work));
        draft->problem = draft->grades->problem;
    } else {
        draft->problem = gw_source_file_problem(work);
        draft->text = g_strdup(gw_source_file_text(work));
        draft->encoding = gw_source_file_encoding(work);
        draft->is_source = TRUE;
    }
    return draft;
}

void gw_draft_free(GwDraft *draft)
{
    g_free(draft->name);
    g_free(draft->text);
    gw_origin_clear(&draft->origin);
    g_clear_pointer(&draft->scenario, gw_scenario_free);
    g_clear_pointer(&draft->grades, gw_grades_free);
    g_free(draft);
}

GPtrArray *gw_drafts_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)gw_draft_free);
}

GwWork *gw_draft_open(const GwDraft *draft)
{
    gpointer work = NULL;
    if (draft->scenario != NULL) {
        work = gw_document_new(gw_scenario_copy(draft->scenario), draft->name);
        gw_work_set_typed_text(work, draft->text);
    } else if (draft->grades != NULL) {
        work = gw_marking_new(gw_grades_copy(draft->grades));
    } else if (draft->problem == NULL) {
        work = gw_problem_file_new(draft->name, draft->text, draft->encoding);
    } else {
        work = gw_source_file_new(draft->problem, draft->name, draft->text, draft->encoding);
    }
    if (draft->origin.path != NULL && g_path_is_absolute(draft->origin.path))
        gw_work_set_origin(work, &draft->origin);
    return work;
}

const char *gw_draft_suffix(const GwDraft *draft)
{
    return draft->is_source        ? GW_SOURCE_DRAFT_SUFFIX
           : draft->grades != NULL ? GW_GRADES_SUFFIX
                                   : GW_NATIVE_SUFFIX;
}

GBytes *gw_draft_write(const GwDraft *draft)
{
    const char *path = draft->origin.path != NULL ? draft->origin.path : "";
    const char *digest = draft->origin.digest != NULL ? draft->origin.digest : "";
    const GwEncoding *encoding = &draft->encoding;
    g_autoptr(GVariant) heading = g_variant_ref_sink(
        !draft->is_source
            ? g_variant_new("(s^ayus)", draft->name, path, draft->origin.format, digest)
            : g_variant_new("(s^ayssbbs)", draft->name, path, digest, encoding->charset, encoding->has_mark,
                            encoding->has_returns, draft->problem != NULL ? draft->problem->id : ""));
    GString *out = g_variant_print_string(heading, g_string_new("# "), FALSE);
    if (draft->scenario != NULL && draft->text != NULL) {
        g_autofree char *typed = g_base64_encode((const guchar *)draft->text, strlen(draft->text));
        g_string_append_printf(out, TYPED_PREFIX "%s", typed);
    }
    g_autofree char *body = draft->scenario != NULL ? gw_native_write(draft->scenario)
                            : draft->grades != NULL ? gw_grades_write(draft->grades)
                                                    : NULL;
    g_string_append(g_string_append_c(out, '\n'), body != NULL ? body : draft->text);
    return g_string_free_to_bytes(out);
}

static char *read_typed_text(const char *rest)
{
    if (!g_str_has_prefix(rest, TYPED_PREFIX))
        return NULL;
    rest += strlen(TYPED_PREFIX);
    g_autofree char *encoded = g_strndup(rest, strcspn(rest, "\n"));
    gsize length = 0;
    g_autofree guchar *typed = g_base64_decode(encoded, &length);
    return g_utf8_make_valid((const char *)typed, (gssize)length);
}

/* NULL if the first line is none. */
static GVariant *read_heading(const char *text, const char *type)
{
    const char *end = strchr(text, '\n');
    return end != NULL && end > text ? g_variant_parse(G_VARIANT_TYPE(type), text + 1, end, NULL, NULL)
                                     : NULL;
}

/* These two return the id of the problem that it names, or NULL. */
static char *read_file(GwDraft *draft, GBytes *bytes, const char *text)
{
    if (gw_is_grades_file(bytes, NULL))
        draft->grades = gw_grades_read(bytes, &gw_catalog, NULL);
    else
        draft->scenario = gw_scenario_read(bytes, &gw_catalog, NULL, NULL, NULL);
    draft->problem = draft->scenario != NULL ? draft->scenario->problem
                     : draft->grades != NULL ? draft->grades->problem
                                             : NULL;
    g_autoptr(GVariant) heading = read_heading(text, HEADING_TYPE);
    if (heading != NULL)
        g_variant_get(heading, "(s^ayus)", &draft->name, &draft->origin.path, &draft->origin.format,
                      &draft->origin.digest);
    else
        draft->name = g_strdup(_("Untitled"));
    draft->text = read_typed_text(text + strcspn(text, "\n"));
    const char *line = strstr(text, "\nproblem");
    const char *id = line != NULL ? line + 1 + strcspn(line + 1, " =\n") : "";
    return *id == ' ' || *id == '=' ? g_strndup(id + 1, strcspn(id + 1, "\n")) : NULL;
}

static char *read_source(GwDraft *draft, const char *text)
{
    g_autoptr(GVariant) heading = read_heading(text, SOURCE_HEADING_TYPE);
    const char *charset = NULL;
    const char *problem = NULL;
    if (heading == NULL)
        return NULL;
    g_variant_get(heading, "(s^ays&sbb&s)", &draft->name, &draft->origin.path, &draft->origin.digest,
                  &charset, &draft->encoding.has_mark, &draft->encoding.has_returns, &problem);
    draft->encoding.charset = g_intern_string(charset);
    draft->problem = gw_catalog_find(&gw_catalog, problem, NULL);
    draft->text = g_strdup(strchr(text, '\n') + 1);
    return g_strdup(problem);
}

GwDraft *gw_draft_read(const char *name, GBytes *bytes, char **awaited)
{
    GwDraft *draft = g_new0(GwDraft, 1);
    g_autofree char *text = g_utf8_make_valid(
        g_bytes_get_size(bytes) > 0 ? g_bytes_get_data(bytes, NULL) : "", (gssize)g_bytes_get_size(bytes));
    draft->is_source = g_str_has_suffix(name, GW_SOURCE_DRAFT_SUFFIX);
    g_autofree char *id = draft->is_source ? read_source(draft, text) : read_file(draft, bytes, text);
    if (draft->problem != NULL || (draft->is_source && g_strcmp0(id, "") == 0))
        return draft;
    if (awaited != NULL && id != NULL && gw_catalog_find(&gw_catalog, id, NULL) == NULL)
        *awaited = g_steal_pointer(&id);
    gw_draft_free(draft);
    return NULL;
}
