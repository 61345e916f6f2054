/* From a frame to the bytes of a file. */
#pragma once

#include "ui/draw/frames.h"

typedef enum { GW_FILE_PNG, GW_FILE_SVG, GW_FILE_PDF, GW_N_FILE_TYPES } GwFileType;

/* "png", and back from a file name; -1 if its ending is none of them. */
const char *gw_file_type_suffix(GwFileType type);
int gw_file_type_of(const char *path);

GBytes *gw_encode(GwFileType type, const GwFrame *frame, const GwCancel *cancel, GError **error);
