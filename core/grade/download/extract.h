/*
 * gridwalk-unpack, which is the only program that links libarchive. An archive is someone else's file, so it
 * is read in a sandbox and under a warden's limits. And no other command waits for the library to load.
 */
#pragma once

#include <glib.h>

#define GW_UNPACKER "gridwalk-unpack"

/* No link is made. In its place is a folder with a file of this name. */
#define GW_LINK_MARK ".gridwalk-link"

typedef struct {
    gint64 entries, bytes;
} GwRoom;

typedef enum {
    GW_EXTRACTED,
    GW_EXTRACT_DAMAGED,
    GW_EXTRACT_ENCRYPTED,
    GW_EXTRACT_PAST_ENTRIES,
    GW_EXTRACT_PAST_BYTES,
    GW_EXTRACT_UNWRITTEN,
} GwExtraction;

/* Unpacks standard input into the working folder. The arguments are a GwRoom. Prints the room that it took,
 * and errno. */
GwExtraction gw_extract_main(char **arguments);
