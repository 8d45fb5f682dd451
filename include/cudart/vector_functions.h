/* The make_ functions stand beside their types, in vector_types.h. */
#define __VECTOR_FUNCTIONS_H__
