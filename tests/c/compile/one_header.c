/* Twice, to try its include guard. */
#include HEADER
#include HEADER
