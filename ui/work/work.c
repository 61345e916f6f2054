#include "ui/work/work.h"

typedef struct {
    guint number, revision;
    char *name, *typed_text;
    GwOrigin origin;
    guint64 saved_state;
    GQueue saves;
    gboolean is_closing, was_found;
} GwWorkPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(GwWork, gw_work, G_TYPE_OBJECT)

static guint touched_signal, closed_signal;

static GwWorkPrivate *state_of(gpointer work)
{
    return gw_work_get_instance_private(GW_WORK(work));
}

static void file_changed(gpointer work)
{
    GW_WORK_GET_CLASS(work)->file_changed(work);
    g_signal_emit(work, touched_signal, 0);
}

guint gw_work_number(gpointer work)
{
    return state_of(work)->number;
}

const char *gw_work_name(gpointer work)
{
    return state_of(work)->name;
}

void gw_work_set_name(gpointer work, const char *name)
{
    g_free(state_of(work)->name);
    state_of(work)->name = g_strdup(name);
}

const char *gw_work_heading(gpointer work)
{
    const GwWorkClass *class = GW_WORK_GET_CLASS(work);
    const char *heading = class->heading != NULL ? class->heading(work) : NULL;
    return heading != NULL ? heading : gw_work_name(work);
}

char *gw_work_title(gpointer work)
{
    return g_strconcat(gw_work_is_modified(work) ? "• " : "", gw_work_heading(work), NULL);
}

const GwOrigin *gw_work_origin(gpointer work)
{
    return &state_of(work)->origin;
}

void gw_work_set_origin(gpointer work, const GwOrigin *origin)
{
    GwWorkPrivate *self = state_of(work);
    const GwOrigin copy = gw_origin_copy(origin);
    gw_origin_clear(&self->origin);
    self->origin = copy;
    g_free(self->name);
    self->name = g_filename_display_basename(self->origin.path);
    file_changed(work);
}

const char *gw_work_typed_text(gpointer work)
{
    return state_of(work)->typed_text;
}

void gw_work_set_typed_text(gpointer work, const char *text)
{
    GwWorkPrivate *self = state_of(work);
    if (g_strcmp0(text, self->typed_text) == 0)
        return;
    g_free(self->typed_text);
    self->typed_text = g_strdup(text);
    self->revision++;
    file_changed(work);
}

gboolean gw_work_is_modified(gpointer work)
{
    return GW_WORK_GET_CLASS(work)->state(work) != state_of(work)->saved_state ||
           state_of(work)->typed_text != NULL;
}

void gw_work_mark_found(gpointer work)
{
    state_of(work)->was_found = TRUE;
}

gboolean gw_work_was_found(gpointer work)
{
    return state_of(work)->was_found;
}

void gw_work_mark_saved(gpointer work, guint64 state)
{
    state_of(work)->saved_state = state;
    file_changed(work);
}

guint gw_work_revision(gpointer work)
{
    return state_of(work)->revision;
}

void gw_work_count_edit(gpointer work)
{
    state_of(work)->revision++;
    g_signal_emit(work, touched_signal, 0);
}

GQueue *gw_work_saves(gpointer work)
{
    return &state_of(work)->saves;
}

gboolean gw_work_begin_closing(gpointer work)
{
    const gboolean had_begun = state_of(work)->is_closing;
    state_of(work)->is_closing = TRUE;
    return !had_begun;
}

void gw_work_end_closing(gpointer work, gboolean closed)
{
    state_of(work)->is_closing = closed;
    if (closed)
        g_signal_emit(work, closed_signal, 0);
}

static void gw_work_finalize(GObject *object)
{
    g_free(state_of(object)->name);
    g_free(state_of(object)->typed_text);
    gw_origin_clear(&state_of(object)->origin);
    G_OBJECT_CLASS(gw_work_parent_class)->finalize(object);
}

static void gw_work_class_init(GwWorkClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_work_finalize;
    touched_signal = GW_SIGNAL_NEW(class, "touched", 0);
    closed_signal = GW_SIGNAL_NEW(class, "closed", 0);
}

static void gw_work_init(GwWork *self)
{
    static guint last_number;
    state_of(self)->number = ++last_number;
}
