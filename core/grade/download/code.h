/* Programs that do not come as source files. Both take UTF-8, and return NULL if they find no code. */
#pragma once

#include "core/source/languages.h"

/* The code cells of a Jupyter notebook, in order, without the lines that only a notebook understands. */
char *gw_notebook_code(const char *json, const GwLanguage **language);

/* The program in the HTML page that a course site makes of its text box. */
char *gw_typed_code(const char *html, const GwLanguage **language);
