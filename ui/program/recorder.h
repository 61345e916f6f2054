/* Keeps a recording on a document that is playing the story "inside". It waits for the answer, and for quiet.
 */
#pragma once

#include "ui/document/document.h"
#include "ui/program/solution.h"

#define GW_TYPE_RECORDER (gw_recorder_get_type())
G_DECLARE_FINAL_TYPE(GwRecorder, gw_recorder, GW, RECORDER, GObject)

GwRecorder *gw_recorder_new(GwSolution *solution);
void gw_recorder_set_document(GwRecorder *self, GwDocument *document);
