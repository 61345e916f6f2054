/* Steps as one looping animation. It holds two pictures at a time, however many steps there are. */
#pragma once

#include "ui/draw/encoders.h"

gboolean gw_gif_encode(GwSink *sink, const GwReel *reel, GError **error);
