/*
 * After a failed check: finds the line at fault, and then proves the change that mends it, if there is one.
 * It emits "changed" when its state does.
 */
#pragma once

#include "ui/program/solution.h"

#define GW_TYPE_LOCATOR (gw_locator_get_type())
G_DECLARE_FINAL_TYPE(GwLocator, gw_locator, GW, LOCATOR, GObject)

GwLocator *gw_locator_new(GwSolution *solution);

/*
 * Starts afresh; with NULL, on nothing. The report is a GRcBox that gw_report_clear() empties, since a thread
 * may still be reading it when its checker lets go. What is found is added to it.
 */
void gw_locator_set_report(GwLocator *self, GwReport *report);
void gw_locator_stop(GwLocator *self);

typedef enum {
    GW_LOCATOR_IDLE,
    GW_LOCATOR_LOOKING,
    GW_LOCATOR_PROVING,
    /* These two only while the source is still the one that was checked. */
    GW_LOCATOR_OFFERS_MEND,
    GW_LOCATOR_SHOWS_MEND,
} GwLocatorState;

GwLocatorState gw_locator_state(GwLocator *self);

/* NULL until it is found. */
const GwWhere *gw_locator_where(GwLocator *self);

/* The source that has its line, unless that has been edited since; else NULL. Borrowed. */
GwSourceFile *gw_locator_source(GwLocator *self);

/* For one that is on offer. */
void gw_locator_show_mend(GwLocator *self);

void gw_shared_report_release(GwReport *report);
