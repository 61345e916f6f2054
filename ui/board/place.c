#include "ui/board/place.h"

#include "core/base/text.h"

char *gw_canvas_describe_place(GwCanvas *canvas)
{
    GwDocument *document = gw_canvas_document(canvas);
    const GwProblem *problem = gw_document_problem(document);
    const GwResult *result = gw_document_result(document);
    const GwCanvasMarks marks = gw_canvas_marks(canvas);
    if (gw_canvas_refusal(canvas) != NULL)
        return g_strdup(gw_canvas_refusal(canvas));

    const GwPiece piece = marks.dragging ? gw_document_view_state(document).selected : marks.hovered;
    const GwPoint of_piece = gw_case_get(gw_document_case(document), piece);
    const GwPoint point = gw_point_exists(of_piece)       ? of_piece
                          : gw_point_exists(marks.cursor) ? marks.cursor
                                                          : marks.pointer;
    if (!gw_range_holds_point(gw_board_span(&problem->board, gw_document_case(document)->size), point))
        return g_strdup(_("Click to place, drag to move, right-click to remove, scroll to zoom."));

    GString *out = g_string_new(gw_point_exists(of_piece) ? gw_problem_piece_name(problem, piece).text : "");
    gw_append_sentence(out, "%s", gw_problem_point_name(problem, point).text);
    g_autofree char *note = NULL;
    if (result != NULL && !marks.dragging)
        note = gw_point_exists(of_piece) && gw_problem_geometry(problem)->place_width == 0
                   ? gw_result_piece_note(result, piece)
                   : gw_result_point_note(result, point);
    const GwProbe *probe =
        marks.dragging || gw_point_exists(of_piece) ? NULL : gw_document_failed_probe(document, point);
    if (probe != NULL)
        gw_append_sentence(out, _("· %s. Click to move %s here."), gw_probe_describe(probe).text,
                           gw_problem_piece_name(problem, gw_document_query(document)->sweep->piece).text);
    else if (note != NULL && *note != '\0')
        gw_append_sentence(out, "· %s", note);
    return g_string_free(out, FALSE);
}
