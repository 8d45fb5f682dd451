//! `hipshim nvcc` and `hipshim flags`.

mod builds;
mod cache;
mod capability;
mod command_line;
mod flags;
mod interruption;
mod kernels;
mod launches;
mod phases;

/// What `examples/saxpy` prints on the stand-in, where the kernel is found but does not run.
const SAXPY_OUTPUT: &str =
    "hipLaunchKernel _Z12saxpy_kernelifPKfPf<<<4, 256>>> on gfx1100\nsum = 1000\n";

const PROGRAM_WITH_KERNEL: &str =
    "extern \"C\" __global__ void k() {}\nint main() { k<<<2, 3>>>(); }\n";

const PROGRAM_WITH_CUBLAS: &str = "#include <cublas_v2.h>
#include <stdio.h>
int main(void) {
  cublasHandle_t blas;
  float x[] = {1, -2}, sum;
  if (cublasCreate(&blas) || cublasSasum(blas, 2, x, 1, &sum)) return 1;
  printf(\"%g\\n\", sum);
}
";
