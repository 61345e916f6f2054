/* Steps as one looping animation. It holds two pictures at a time, however many steps there are. */
#include "ui/draw/encoders.h"

#include <gif_lib.h>
#include <math.h>

#include "core/base/error.h"
#include "ui/draw/quantiser.h"

enum { SAMPLED_FRAMES = 12, LAST_FRAME_PAUSE = 250 }; /* GIF counts time in hundredths of a second */
enum { UNCHANGED = GW_QUANTISED_COLOURS };            /* the transparent index */

typedef struct {
    const GwReel *reel;
    GifFileType *file;
    GwQuantiser *quantiser;
    int width, height;
    guint8 *shown, *next; /* an index for each pixel */
} Animation;

static cairo_surface_t *draw(const GwReel *reel, int index, GError **error)
{
    if (gw_cancelled(reel->cancel)) {
        gw_fail_cancelled(error);
        return NULL;
    }
    g_auto(GwFrame) frame = gw_frame(reel->frames, reel->first + index);
    return gw_frame_image(&frame, frame.width, error);
}

static gboolean choose_palette(Animation *self, GError **error)
{
    const int samples = MIN(self->reel->count, SAMPLED_FRAMES);
    for (int i = 0; i < samples; i++) {
        cairo_surface_t *image = draw(self->reel, i * (self->reel->count - 1) / MAX(samples - 1, 1), error);
        if (image == NULL)
            return FALSE;
        self->width = cairo_image_surface_get_width(image);
        self->height = cairo_image_surface_get_height(image);
        gw_quantiser_count(self->quantiser, image);
        cairo_surface_destroy(image);
    }
    return TRUE;
}

static gboolean write_header(Animation *self)
{
    static const char loop_name[] = "NETSCAPE2.0";
    static const guint8 for_ever[] = {1, 0, 0};
    const guint32 *palette = gw_quantiser_choose(self->quantiser);
    GifColorType colours[GW_QUANTISED_COLOURS + 1] = {{0}};
    for (int i = 0; i < GW_QUANTISED_COLOURS; i++)
        colours[i] =
            (GifColorType){(guint8)(palette[i] >> 16), (guint8)(palette[i] >> 8), (guint8)palette[i]};
    const ColorMapObject map = {G_N_ELEMENTS(colours), 8, false, colours};
    EGifSetGifVersion(self->file, true);
    return EGifPutScreenDesc(self->file, self->width, self->height, 8, 0, &map) &&
           EGifPutExtensionLeader(self->file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(self->file, sizeof loop_name - 1, loop_name) &&
           EGifPutExtensionBlock(self->file, sizeof for_ever, for_ever) &&
           EGifPutExtensionTrailer(self->file);
}

/* Makes `next` transparent where it is as shown, and returns the box about the rest: at least one pixel. */
static GwRegion keep_changes(Animation *self)
{
    GwRegion box = {{self->width, -1}, {self->height, -1}};
    for (int y = 0, at = 0; y < self->height; y++) {
        for (int x = 0; x < self->width; x++, at++) {
            if (self->next[at] == self->shown[at]) {
                self->next[at] = UNCHANGED;
                continue;
            }
            self->shown[at] = self->next[at];
            box = (GwRegion){{MIN(box.x.min, x), MAX(box.x.max, x)}, {MIN(box.y.min, y), y}};
        }
    }
    return box.x.max >= 0 ? box : (GwRegion){{0, 0}, {0, 0}};
}

static gboolean write_frame(Animation *self, gboolean is_last)
{
    const int delay = (int)lround(GW_STEP_MS / self->reel->frames->export.speed / 10);
    const GraphicsControlBlock control = {DISPOSE_DO_NOT, false, delay + (is_last ? LAST_FRAME_PAUSE : 0),
                                          UNCHANGED};
    GifByteType block[4];
    const GwRegion box = keep_changes(self);
    const int width = box.x.max - box.x.min + 1;
    gboolean written =
        EGifPutExtension(self->file, GRAPHICS_EXT_FUNC_CODE, (int)EGifGCBToExtension(&control, block),
                         block) &&
        EGifPutImageDesc(self->file, box.x.min, box.y.min, width, box.y.max - box.y.min + 1, false, NULL);
    for (int y = box.y.min; y <= box.y.max && written; y++)
        written = EGifPutLine(self->file, self->next + y * self->width + box.x.min, width);
    return written;
}

static gboolean write_frames(Animation *self, GError **error)
{
    const gsize pixels = (gsize)self->width * self->height;
    self->next = g_malloc0(pixels);
    self->shown = memset(g_malloc(pixels), UNCHANGED, pixels);
    for (int i = 0; i < self->reel->count; i++) {
        cairo_surface_t *image = draw(self->reel, i, error);
        if (image == NULL)
            return FALSE;
        gw_quantiser_map(self->quantiser, image, self->next);
        cairo_surface_destroy(image);
        if (!write_frame(self, i == self->reel->count - 1))
            return FALSE;
        g_atomic_int_inc(self->reel->done);
    }
    return TRUE;
}

static int write_bytes(GifFileType *file, const GifByteType *bytes, int length)
{
    return gw_sink_write(file->UserData, bytes, (gsize)length) ? length : 0;
}

gboolean gw_gif_encode(GwSink *sink, const GwReel *reel, GError **error)
{
    int failure = 0;
    Animation self = {reel, EGifOpen(sink, write_bytes, &failure), gw_quantiser_new()};
    g_assert(self.file != NULL); /* it fails only for want of memory */
    const gboolean written =
        choose_palette(&self, error) && write_header(&self) && write_frames(&self, error);
    const gboolean closed = EGifCloseFile(self.file, &failure);
    gw_quantiser_free(self.quantiser);
    g_free(self.shown);
    g_free(self.next);
    return written && closed;
}
