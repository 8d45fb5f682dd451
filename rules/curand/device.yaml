# The names of curand_kernel.h. docs/kernels.md has the keys.
- names: curandState{,_t} curandState{XORWOW,MRG32k3a,Philox4_32_10,Sobol32,ScrambledSobol32}{,_t}
  shim: adds
  host: true
  from: cu*
  hip: hip$1
  reason: It is hipRAND's state.
- names: curand curand4 curand_init curand_poisson{,4} curand_uniform{,4,_double,2_double,4_double}
    curand_{,log_}normal{,2,4}{,_double}
  shim: adds
  from: cu*
  hip: hip$1
  kind: note
  reason: hipRAND draws from the same distribution, but gives other numbers for a seed.
- names: curandState{Mtgp32,Sobol64,ScrambledSobol64}{,_t} curand_discrete{,4}
  shim: lacks
  from: cu*
  hip: hip$1
  reason: The shim lacks MTGP32, 64-bit Sobol and discrete distributions.
- {names: CURAND_KERNEL_H_, shim: adds, host: true, kind: arch, reason: HIP does not define this include guard., advice: Test __HIPCC__ too.}
