#include "ui/draw/scene/swept-counts.h"

#include <math.h>

#include "ui/draw/scene/pieces.h"
#include "ui/draw/tools/lettering.h"

enum { CELL_FOR_BOTH = 30 };

void gw_paint_swept_counts(GwPen *pen, const GwSweep *sweep, GwCellBlock cells, GwPoint target)
{
    const double cell = pen->viewport.camera.scale;
    const GwColour paper = pen->palette->paper;
    const double shift = cell >= CELL_FOR_BOTH ? cell : 0;
    GwNumbers agreed =
        gw_numbers(pen, (GwFont){round(CLAMP(0.24 * cell, 8, 18)), FALSE,
                                 gw_colour_mix(pen->palette->faint_ink, pen->palette->ink, 0.4)});
    GwNumbers yours = gw_numbers(pen, (GwFont){round(CLAMP(0.34 * cell, 9, 26)), TRUE, pen->palette->ink});
    GwNumbers right = gw_numbers(pen, (GwFont){round(CLAMP(0.22 * cell, 8, 16)), FALSE, pen->palette->ink});
    g_autoptr(GArray) silent = gw_pixels_new();
    for (GwPoint square = {0, cells.rows.min}; square.y <= cells.rows.max; square.y++) {
        for (square.x = cells.columns.min; square.x <= cells.columns.max; square.x++) {
            const GwProbe *probe = gw_sweep_at(sweep, square);
            if (probe == NULL || probe->kind == GW_PROBE_SKIPPED || !gw_point_equal(probe->place, square) ||
                gw_point_equal(square, target))
                continue;
            const GwPixel at = gw_viewport_project(&pen->viewport, square);
            const GwPixel raised = {at.x - 0.08 * shift, at.y - 0.1 * shift};
            if (!gw_probe_failed(probe))
                gw_numbers_add_word(&agreed, probe->yours, at, cell, paper);
            else if (!gw_numbers_add_word(&yours, probe->yours, raised, 0.9 * cell, paper))
                gw_pixels_add(silent, raised);
            if (gw_probe_failed(probe) && shift > 0)
                gw_numbers_add_word(&right, probe->right, (GwPixel){at.x + 0.24 * cell, at.y + 0.29 * cell},
                                    cell / 2, paper);
        }
    }
    gw_stamp(pen, silent, 0.13 * cell, gw_sketch_no_count, &pen->palette->ink);
    gw_numbers_flush(pen, &agreed);
    gw_numbers_flush(pen, &yours);
    gw_numbers_flush(pen, &right);
}
