#include "ui/dialogs/proof-dialog.h"

#include "ui/board/sketches.h"
#include "ui/draw/scene/painter.h"
#include "ui/widgets/stock.h"
#include "ui/widgets/widgets.h"

#define GW_TYPE_PROOF_DIALOG (gw_proof_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwProofDialog, gw_proof_dialog, GW, PROOF_DIALOG, GwDialog)

struct _GwProofDialog {
    GwDialog parent;
    GwChecker *checker;
    GtkWidget *picture, *says, *open;
};

G_DEFINE_FINAL_TYPE(GwProofDialog, gw_proof_dialog, GW_TYPE_DIALOG)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const GwProof *proof = gw_checker_proof(GW_PROOF_DIALOG(data)->checker);
    g_auto(GwPen) pen = gw_pen(cr, gw_widget_palette(GTK_WIDGET(area)));
    gw_pen_colour(&pen, pen.palette->paper);
    cairo_paint(cr);
    gw_painter_for(proof->cases->problem)->proof->paint(&pen, proof, (GwRect){0, 0, width, height});
}

static void checker_changed(GwProofDialog *self)
{
    if (gw_checker_proof(self->checker) == NULL)
        gtk_window_destroy(GTK_WINDOW(self));
}

static void open_cases(GwProofDialog *self)
{
    g_autoptr(GwChecker) checker = g_object_ref(self->checker);
    GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));
    gtk_window_destroy(GTK_WINDOW(self));
    gw_checker_show_proof(checker);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.focus-board", NULL);
    gw_widget_notify(window, _("This is the first of its cases. Alt+Down shows the next."));
}

void gw_proof_dialog_show(GtkWindow *window, GwChecker *checker)
{
    const GwWhere *where = gw_locator_where(gw_checker_locator(checker));
    const GwProofPainter *painter = gw_painter_for(where->blame.proof->cases->problem)->proof;
    GwProofDialog *self =
        g_object_new(GW_TYPE_PROOF_DIALOG, "transient-for", window, "title", _(painter->title), NULL);
    self->checker = g_object_ref(checker);
    g_signal_connect_object(checker, "changed", G_CALLBACK(checker_changed), self, G_CONNECT_SWAPPED);
    gw_label_show(self->says, where->blame.says);
    gtk_button_set_label(GTK_BUTTON(self->open), _(painter->open));
    gtk_widget_grab_focus(self->open);
    gtk_window_present(GTK_WINDOW(self));
}

static void gw_proof_dialog_dispose(GObject *object)
{
    GwProofDialog *self = GW_PROOF_DIALOG(object);
    if (self->checker != NULL)
        g_signal_handlers_disconnect_by_data(self->checker, self);
    g_clear_object(&self->checker);
    G_OBJECT_CLASS(gw_proof_dialog_parent_class)->dispose(object);
}

static void gw_proof_dialog_class_init(GwProofDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gw_proof_dialog_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/proof-dialog.ui"));
    GW_BIND_CHILDREN(widget_class, GwProofDialog, picture, says, open);
    gtk_widget_class_bind_template_callback(widget_class, open_cases);
}

static void gw_proof_dialog_init(GwProofDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->picture), draw, self, NULL);
}
