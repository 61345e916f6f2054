#include "core/grade/roster.h"

#include <errno.h>

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/grade/download/layout.h"
#include "core/grade/download/sources.h"

enum { MOST_VERSIONS = 10, LONGEST_PREFIX = 220 };

typedef struct {
    GwRoster *roster;
    GwUnpacking unpacking;
    int level; /* of archives */
    const char *const *parts;
    GHashTable *feedback_names;
} Reading;

char *gw_roster_name(const char *path)
{
    g_autofree char *bytes = g_path_get_basename(path);
    g_autofree char *name = gw_name_decode(bytes);
    return gw_one_line(name);
}

static void entry_free(gpointer data)
{
    GwRosterEntry *entry = data;
    char *const texts[] = {entry->name,   entry->student, entry->id,  entry->feedback,
                           entry->remark, entry->refusal, entry->path};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_strfreev(entry->left_out);
    g_free(entry);
}

static char *name_feedback(Reading *self, const char *prefix)
{
    g_autofree char *plain = gw_one_line(prefix);
    if (strlen(plain) > LONGEST_PREFIX)
        *g_utf8_prev_char(plain + LONGEST_PREFIX) = '\0';
    char *name = g_strconcat(plain, "feedback.html", NULL);
    for (int number = 2; g_hash_table_contains(self->feedback_names, name); number++) {
        g_free(name);
        name = g_strdup_printf("%sfeedback-%d.html", plain, number);
    }
    g_hash_table_add(self->feedback_names, name);
    return name;
}

/* `origin` may be NULL, or is that of the program. `says` may be NULL too. */
static GwRosterEntry *add_entry(Reading *self, const GPtrArray *uploads, const GwGathered *work,
                                const char *origin, const char *says)
{
    const GwUpload *upload = uploads->pdata[0];
    const GwUpload *returned = upload; /* Canvas takes feedback back only for a file */
    for (guint i = 0; i < uploads->len; i++) {
        const GwUpload *other = uploads->pdata[i];
        const gsize length = strlen(other->name);
        if (origin != NULL && strncmp(origin, other->name, length) == 0 &&
            strchr("/", origin[length]) != NULL)
            upload = other;
        returned = other->says.order > returned->says.order ? other : returned;
    }
    g_autoptr(GString) remark = g_string_new(upload->says.is_late ? _("Handed in late.") : NULL);
    const char *const sentences[] = {says, work->versions->str, work->troubles->str};
    g_auto(GwSubmission) unused = {0};
    const gboolean is_refused = work->troubles->len > 0 && !gw_sources_find(work->path, NULL, &unused, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(sentences) - is_refused; i++)
        if (sentences[i] != NULL && *sentences[i] != '\0')
            gw_append_sentence(remark, "%s", sentences[i]);
    const GwRosterEntry entry = {
        gw_one_line(upload->name),
        gw_one_line(upload->says.student),
        g_strdup(upload->says.id),
        upload->says.site,
        name_feedback(self, returned->says.prefix),
        remark->len > 0 ? gw_one_line(remark->str) : NULL,
        work->is_too_much ? g_strdup(_("It has too many files to be one program."))
        : is_refused      ? gw_one_line(work->troubles->str)
                          : NULL,
        g_strdup(work->path != NULL ? work->path : upload->path),
    };
    g_ptr_array_add(self->roster->entries, g_memdup2(&entry, sizeof entry));
    self->roster->is_from_site |= entry.site != GW_SITE_NONE;
    return self->roster->entries->pdata[self->roster->entries->len - 1];
}

/* The other programs, each with the folder that it has to itself. */
static GStrv rivals_of(const GArray *programs, const GwFoundProgram *program)
{
    g_autoptr(GStrvBuilder) rivals = g_strv_builder_new();
    for (guint i = 0; i < programs->len; i++) {
        char *other = g_array_index(programs, GwFoundProgram, i).path;
        const gsize shared = gw_paths_shared_length((char *const[]){program->path, other, NULL});
        g_autofree char *top = g_strndup(other, shared + strcspn(other + shared, "/"));
        if (other != program->path)
            g_strv_builder_add(rivals, top);
    }
    return g_strv_builder_end(rivals);
}

static void add_versions(Reading *self, const GPtrArray *uploads, const GwGathered *work,
                         const GArray *programs)
{
    const GwFoundProgram *first = (const GwFoundProgram *)programs->data;
    g_autoptr(GPtrArray) versions = g_ptr_array_new();
    const GwFoundProgram *latest = NULL;
    for (const GwFoundProgram *program = first; program < first + programs->len; program++) {
        gboolean is_new = TRUE;
        gboolean is_latest = TRUE;
        for (const GwFoundProgram *other = first; other < first + programs->len; other++) {
            const gboolean is_same = g_str_equal(program->essence, other->essence);
            is_new &= !is_same || other >= program;
            is_latest &=
                is_same || gw_date_is_clearly_later(gw_file_date(program->path), gw_file_date(other->path));
        }
        if (is_new)
            g_ptr_array_add(versions, (gpointer)program);
        latest = latest == NULL && is_latest ? program : latest;
    }
    const guint count = latest != NULL ? 1 : versions->len;
    for (guint i = 0; i < count; i++) {
        const GwFoundProgram *program = latest != NULL ? latest : versions->pdata[i];
        const char *origin = g_hash_table_lookup(work->origins, program->path);
        const char *form = latest != NULL
                               ? _(GW_LATEST_WAS_JUDGED)
                               : _("Judged “%s”, one of %d versions of which the latest cannot be told.");
        g_autofree char *says = versions->len > 1
                                    ? g_strdup_printf(form, gw_name_within_upload(origin), (int)versions->len)
                                    : NULL;
        GwRosterEntry *entry = add_entry(self, uploads, work, origin, says);
        entry->left_out = rivals_of(programs, program);
        if (count > 1) {
            g_free(entry->name);
            entry->name = gw_one_line(origin);
        }
    }
}

/* A plain submission that is one program as it lies is judged there, whatever else is beside it. */
static gboolean is_ready(const Reading *self, const GwUpload *upload)
{
    if (upload->says.site == GW_SITE_MOODLE || upload->says.site == GW_SITE_CANVAS)
        return FALSE;
    g_autoptr(GArray) programs =
        gw_is_real_folder(upload->path) ? gw_sources_find_programs(upload->path, self->parts) : NULL;
    const guint count = programs != NULL ? programs->len : 0;
    return count <= 1 && !gw_needs_gathering(upload->path, count == 0);
}

static gboolean add_student(Reading *self, const GPtrArray *uploads, GError **error)
{
    g_autoptr(GString) versions = g_string_new(NULL);
    g_autoptr(GString) troubles = g_string_new(NULL);
    g_autoptr(GHashTable) origins = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (is_ready(self, uploads->pdata[0])) {
        add_entry(self, uploads, &(GwGathered){NULL, origins, versions, troubles}, NULL, NULL);
        return TRUE;
    }
    g_autofree char *folder = gw_unpacking_add_folder(&self->unpacking, error);
    if (folder == NULL)
        return FALSE;
    GwGathered work = {folder, origins, versions, troubles};
    gw_gather(&self->unpacking, uploads, self->level, &work);
    g_autoptr(GArray) programs = gw_sources_find_programs(folder, self->parts);
    if (programs->len > 0 && programs->len <= MOST_VERSIONS)
        add_versions(self, uploads, &work, programs);
    else
        add_entry(self, uploads, &work, NULL, NULL);
    return TRUE;
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    const GwRosterEntry *one = *(GwRosterEntry *const *)a;
    const GwRosterEntry *other = *(GwRosterEntry *const *)b;
    g_autofree char *key = g_utf8_collate_key_for_filename(one->name, -1);
    g_autofree char *other_key = g_utf8_collate_key_for_filename(other->name, -1);
    return strcmp(key, other_key);
}

/* A number that several people have in their files' names is a date, or the problem's. */
static void forget_shared_ids(const GPtrArray *entries)
{
    g_autoptr(GPtrArray) shared = g_ptr_array_new();
    for (guint i = 0; i < entries->len; i++) {
        const GwRosterEntry *entry = entries->pdata[i];
        gboolean is_shared = FALSE;
        for (guint k = 0; k < entries->len && entry->site == GW_SITE_NONE && *entry->id != '\0'; k++) {
            const GwRosterEntry *other = entries->pdata[k];
            is_shared |= g_str_equal(other->id, entry->id) && !g_str_equal(other->student, entry->student);
        }
        if (is_shared)
            g_ptr_array_add(shared, entry->id);
    }
    for (guint i = 0; i < shared->len; i++)
        *(char *)shared->pdata[i] = '\0';
}

static gboolean read_class(Reading *self, const char *path, const char *const *ignored, GError **error)
{
    self->level = g_file_test(path, G_FILE_TEST_IS_REGULAR);
    g_autofree char *folder =
        self->level > 0 ? gw_unpack(&self->unpacking, path, 0, FALSE, error) : gw_path_absolute(path);
    g_autoptr(GDir) listing = folder != NULL ? g_dir_open(folder, 0, NULL) : NULL;
    if (listing == NULL)
        return folder != NULL && gw_fail_errno(error, errno, _("cannot be read"));
    g_autofree char *name = gw_roster_name(self->level > 0 ? path : folder);
    g_autoptr(GPtrArray) students = gw_layout_read(folder, name, self->level > 0, ignored);
    if (students->len == 0)
        return gw_fail(error, GW_ERROR_INPUT, _("there is no submission in it"));
    if (students->len > GW_LARGEST_CLASS)
        return gw_fail(error, GW_ERROR_INPUT,
                       _("there are more than %s submissions, which is the limit for a class"),
                       gw_number(GW_LARGEST_CLASS).text);
    for (guint i = 0; i < students->len && !gw_cancelled(self->unpacking.cancel); i++)
        if (!add_student(self, students->pdata[i], error))
            return FALSE;
    g_ptr_array_sort(self->roster->entries, compare_entries);
    forget_shared_ids(self->roster->entries);
    return !gw_cancelled(self->unpacking.cancel) || gw_fail_cancelled(error);
}

GwRoster *gw_roster_read(const char *path, const char *const *parts, const char *const *ignored,
                         const GwCancel *cancel, GError **error)
{
    g_autoptr(GwRoster) roster = g_atomic_rc_box_new0(GwRoster);
    g_autoptr(GHashTable) feedback_names = g_hash_table_new(g_str_hash, g_str_equal);
    roster->entries = g_ptr_array_new_with_free_func(entry_free);
    Reading self = {roster, {cancel}, .parts = parts, .feedback_names = feedback_names};
    const gboolean is_read = read_class(&self, path, ignored, error);
    roster->unpacked = self.unpacking.folder;
    return is_read ? g_steal_pointer(&roster) : NULL;
}

GwRoster *gw_roster_ref(GwRoster *roster)
{
    return g_atomic_rc_box_acquire(roster);
}

static void roster_clear(gpointer data)
{
    GwRoster *roster = data;
    g_ptr_array_unref(roster->entries);
    g_clear_pointer(&roster->unpacked, gw_temp_folder_free);
}

void gw_roster_unref(GwRoster *roster)
{
    g_atomic_rc_box_release_full(roster, roster_clear);
}

gboolean gw_roster_find_sources(const GwRosterEntry *entry, GwSubmission *submission, GError **error)
{
    return entry->refusal == NULL ? gw_sources_find(entry->path, entry->left_out, submission, error)
                                  : gw_fail(error, GW_ERROR_INPUT, "%s", entry->refusal);
}
