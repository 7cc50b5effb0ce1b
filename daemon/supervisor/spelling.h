/* Finds the word that a misspelt one was meant to be. */
#ifndef DAEMON_SUPERVISOR_SPELLING_H
#define DAEMON_SUPERVISOR_SPELLING_H

#include <stddef.h>

/* `known` gives the words in turn, and then NULL. Returns NULL if none of them is near. */
const char *spelling_suggest(const char *word, const char *(*known)(size_t index));

#endif
