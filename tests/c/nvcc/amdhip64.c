/* A HIP runtime with no GPU. It runs no kernel, but reports each launch, and refuses one whose kernel is not in
   the code object that was registered with it. */
#define _GNU_SOURCE
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { uint32_t x, y, z; } dim3;
typedef struct { uint32_t magic, version; const char *bundle; } Wrapper;
typedef struct { const Wrapper *wrapper; const void *stub; const char *name; } Kernel;

static Kernel kernels[64];
static int kernel_count;
static struct { dim3 grid, block; size_t shared; void *stream; } pushed;

const void *__hipRegisterFatBinary(const Wrapper *wrapper) { return wrapper; }
void __hipUnregisterFatBinary(void) {}
void __hipRegisterVar(void) {}

void __hipRegisterFunction(const Wrapper *wrapper, const void *stub, const char *name) {
  kernels[kernel_count++] = (Kernel){wrapper, stub, name};
}

int __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared, void *stream) {
  pushed.grid = grid, pushed.block = block, pushed.shared = shared, pushed.stream = stream;
  return 0;
}

int __hipPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared, void **stream) {
  *grid = pushed.grid, *block = pushed.block, *shared = pushed.shared, *stream = pushed.stream;
  return 0;
}

/* A bundle is a magic string and a count, then for each entry an offset, a size and a counted target name. */
static int report(const char *function, const Kernel *kernel, dim3 grid, dim3 block, void *stream) {
  const char *bundle = kernel->wrapper->bundle, *at = bundle + 32;
  char descriptor[256];
  uint64_t count, entry[3];
  int found = 0;
  memcpy(&count, bundle + 24, sizeof count);
  snprintf(descriptor, sizeof descriptor, "%s.kd", kernel->name);
  for (; count--; at += sizeof entry + entry[2]) {
    memcpy(entry, at, sizeof entry);
    const char *code = bundle + entry[0], *target = at + sizeof entry;
    if (!entry[1] || memcmp(code, "\177ELF", 4) || !memmem(code, entry[1], descriptor, strlen(descriptor))) continue;
    const char *gpu = memmem(target, entry[2], "gfx", 3);
    printf("%s %s<<<%u, %u>>>", function, kernel->name, grid.x, block.x);
    if (stream) printf(" in stream %d", (int)(intptr_t)stream);
    printf(" on %.*s\n", (int)(target + entry[2] - gpu), gpu);
    found = 1;
  }
  return found;
}

enum { INVALID_CONFIGURATION = 9 };
static int last_error;

int hipLaunchKernel(const void *stub, dim3 grid, dim3 block, void **arguments, size_t shared, void *stream) {
  if (block.x > 1024) return last_error = INVALID_CONFIGURATION;
  for (int i = 0; i < kernel_count; i++)
    if (kernels[i].stub == stub && report(__func__, &kernels[i], grid, block, stream)) return 0;
  abort();
}

int hipPeekAtLastError(void) { return last_error; }
int hipGetLastError(void) {
  const int error = last_error;
  last_error = 0;
  return error;
}

int hipMalloc(void **memory, size_t size) { return *memory = malloc(size), 0; }
int hipMemcpy(void *to, const void *from, size_t size) { return memcpy(to, from, size), 0; }
int hipGetDeviceCount(int *count) { return *count = 0, 0; }
int hipGetDevicePropertiesR0600(void) { return 1; }
const char *hipGetErrorString(void) { return "an error"; }
