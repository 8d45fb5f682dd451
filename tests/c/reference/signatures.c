#include "libraries.h"

/* The initializer takes the address, picks among overloads, and is refused if the types differ. */
#define FUNCTION(id, name, ...) __typeof__(__VA_ARGS__) *address_##id = &name;
#define TYPEDEF(name, ...) __typeof__(__VA_ARGS__) *same_as_##name = (name *)0;
#include "list.h"
