/* HIP knows nothing of the shim's refusals, and before ROCm 7.0 a success wipes its last error. Weak, so that a thread
 * has one for the whole program. */
extern __thread int hipshim_last_error;
__attribute__((__weak__, __visibility__("default"))) __thread int hipshim_last_error = 0;

/* Work that is still running is no error. */
static inline cudaError_t hipshim_keep_error(cudaError_t status) {
  if (status != cudaSuccess && status != cudaErrorNotReady) hipshim_last_error = (int)status;
  return status;
}
