/* Reads the systems in tests/data. Tests run in the project's root. */
#ifndef TESTS_SUPPORT_SHIPPED_H
#define TESTS_SUPPORT_SHIPPED_H

#include "client/openmm/model.h"
#include "tests/support/answer.h"

#include <jansson.h>

enum { SHIPPED_COUNT = 5 };

extern const char *const shipped_names[SHIPPED_COUNT];

struct path {
    char text[128];
};

struct path shipped_path(const char *name, const char *file);
struct model shipped_model(const char *name);
json_t *shipped_json(const char *name, const char *file);

/* Reads what `forcemux eval --json` prints. The energy counts as one part, and the rest as none. */
struct answer *answer_from_json(const json_t *object);

#endif
