/* cuRAND's device API, by hipRAND. The distributions are the same, and the numbers for a seed are not. */
#if !defined(__cplusplus)
#error "hipshim: curand_kernel.h needs C++"
#elif !__has_include(<hiprand/hiprand_kernel.h>)
#error "hipshim: curand_kernel.h needs hipRAND and rocRAND, which this ROCm lacks"
#else
#define CURAND_KERNEL_H_
#include <cuda_fp16.h>
#include <stdio.h> /* rocRAND calls printf without it. */

#include <hipshim/hip_names_begin.inc>
#include <hiprand/hiprand_kernel.h>
#include <hipshim/hip_names_end.inc>

#include <curand.h>

/* Macros, since programs write these with `struct` too. HIP has two types where CUDA has one. */
#define curandStateXORWOW hiprandStateXORWOW
#define curandStateMRG32k3a hiprandStateMRG32k3a
#define curandStatePhilox4_32_10 hiprandStatePhilox4_32_10
#define curandStateSobol32 hiprandStateSobol32
#define curandStateScrambledSobol32 hiprandStateScrambledSobol32
typedef struct curandStateXORWOW curandStateXORWOW_t, curandState_t, curandState;
typedef struct curandStateMRG32k3a curandStateMRG32k3a_t;
typedef struct curandStatePhilox4_32_10 curandStatePhilox4_32_10_t;
typedef struct curandStateSobol32 curandStateSobol32_t;
typedef struct curandStateScrambledSobol32 curandStateScrambledSobol32_t;

/* Host code only needs the states' sizes. */
#ifdef __HIP__
#include <hipshim/device_base.h>

template <class State>
HIPSHIM_DEVICE void curand_init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset, State *state) {
  hiprand_init(seed, subsequence, offset, state);
}
HIPSHIM_ADDED void curand_init(unsigned int *directions, unsigned int offset, curandStateSobol32 *state) {
  hiprand_init(directions, offset, state);
}
HIPSHIM_ADDED void curand_init(unsigned int *directions, unsigned int scramble, unsigned int offset, curandStateScrambledSobol32 *state) {
  hiprand_init(directions, scramble, offset, state);
}

/* The result is copied, since the vectors are HIP's. */
#define HIPSHIM_DRAW(T, name) \
  template <class State> HIPSHIM_DEVICE T cu##name(State *state) { return hipshim::bits_as<T>(hip##name(state)); }
#define HIPSHIM_DRAW_LOG_NORMAL(T, Real, name)                                           \
  template <class State> HIPSHIM_DEVICE T cu##name(State *state, Real mean, Real deviation) { \
    return hipshim::bits_as<T>(hip##name(state, mean, deviation));                       \
  }
#define HIPSHIM_DRAW_POISSON(T, name) \
  template <class State> HIPSHIM_DEVICE T cu##name(State *state, double lambda) { return hipshim::bits_as<T>(hip##name(state, lambda)); }
HIPSHIM_DRAW(unsigned int, rand)
HIPSHIM_DRAW(uint4, rand4)
HIPSHIM_DRAW(float, rand_uniform)
HIPSHIM_DRAW(float4, rand_uniform4)
HIPSHIM_DRAW(double, rand_uniform_double)
HIPSHIM_DRAW(double2, rand_uniform2_double)
HIPSHIM_DRAW(double4, rand_uniform4_double)
HIPSHIM_DRAW(float, rand_normal)
HIPSHIM_DRAW(float2, rand_normal2)
HIPSHIM_DRAW(float4, rand_normal4)
HIPSHIM_DRAW(double, rand_normal_double)
HIPSHIM_DRAW(double2, rand_normal2_double)
HIPSHIM_DRAW(double4, rand_normal4_double)
HIPSHIM_DRAW_LOG_NORMAL(float, float, rand_log_normal)
HIPSHIM_DRAW_LOG_NORMAL(float2, float, rand_log_normal2)
HIPSHIM_DRAW_LOG_NORMAL(float4, float, rand_log_normal4)
HIPSHIM_DRAW_LOG_NORMAL(double, double, rand_log_normal_double)
HIPSHIM_DRAW_LOG_NORMAL(double2, double, rand_log_normal2_double)
HIPSHIM_DRAW_LOG_NORMAL(double4, double, rand_log_normal4_double)
HIPSHIM_DRAW_POISSON(unsigned int, rand_poisson)
HIPSHIM_DRAW_POISSON(uint4, rand_poisson4)
#endif
#endif
