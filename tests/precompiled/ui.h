/*
 * Precompiled for ui/ under -Db_pch=true, since reading GTK's headers is most of the time that a file takes.
 * Only the sanitizers' builds ask for that, so a missing include is still an error in the usual one.
 */
#include <adwaita.h>
#include <gtksourceview/gtksource.h>
