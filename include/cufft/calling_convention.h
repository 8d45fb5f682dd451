/* CUDA defines it as an attribute, which a snapshot does not hold. */
#ifndef CUFFTAPI
#define CUFFTAPI
#endif
