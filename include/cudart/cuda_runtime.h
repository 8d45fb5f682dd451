#define __CUDA_RUNTIME_H__

static inline struct cudaPitchedPtr make_cudaPitchedPtr(void *data, size_t pitch, size_t width, size_t height) {
  struct cudaPitchedPtr pointer = {data, pitch, width, height};
  return pointer;
}
static inline struct cudaPos make_cudaPos(size_t x, size_t y, size_t z) {
  struct cudaPos position = {x, y, z};
  return position;
}
static inline struct cudaExtent make_cudaExtent(size_t width, size_t height, size_t depth) {
  struct cudaExtent extent = {width, height, depth};
  return extent;
}

#ifdef __cplusplus
#include <type_traits>
#include <utility>

/* A call of an unsupported function is reported where the program makes it, not here. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

static inline cudaError_t cudaEventCreate(cudaEvent_t *event, unsigned int flags) {
  return cudaEventCreateWithFlags(event, flags);
}
static inline cudaError_t cudaMallocHost(void **pointer, size_t size, unsigned int flags) {
  return cudaHostAlloc(pointer, size, flags);
}
template <class T> static inline cudaError_t cudaMallocAsync(T **pointer, size_t size, cudaMemPool_t pool, cudaStream_t stream) {
  return cudaMallocFromPoolAsync((void **)(void *)pointer, size, pool, stream);
}

#if CUDART_VERSION >= 13000
/* The form of CUDA 12. A template, so that a null sixth argument still means the newer form. */
template <class Size, class = typename std::enable_if<std::is_same<Size, size_t>::value>::type>
static inline cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus *status, unsigned long long *id,
                                                   cudaGraph_t *graph, const cudaGraphNode_t **dependencies, Size *count) {
  return cudaStreamGetCaptureInfo(stream, status, id, graph, dependencies, nullptr, count);
}
#endif

/* Each of these takes a typed pointer, a variable or a kernel where the C function takes a void pointer. */
#define HIPSHIM_LIST(...) __VA_ARGS__
#define HIPSHIM_TYPED(name, parameters, arguments) \
  template <class T> static inline cudaError_t name parameters { return ::name arguments; }
#define HIPSHIM_OUT(pointer) ((void **)(void *)(pointer))
#define HIPSHIM_IN(pointer) ((const void *)(pointer))

HIPSHIM_TYPED(cudaMalloc, (T **p, size_t size), (HIPSHIM_OUT(p), size))
HIPSHIM_TYPED(cudaMallocHost, (T **p, size_t size, unsigned int flags = 0), (HIPSHIM_OUT(p), size, flags))
HIPSHIM_TYPED(cudaHostAlloc, (T **p, size_t size, unsigned int flags), (HIPSHIM_OUT(p), size, flags))
HIPSHIM_TYPED(cudaHostGetDevicePointer, (T **p, void *host, unsigned int flags), (HIPSHIM_OUT(p), host, flags))
HIPSHIM_TYPED(cudaMallocManaged, (T **p, size_t size, unsigned int flags = cudaMemAttachGlobal), (HIPSHIM_OUT(p), size, flags))
HIPSHIM_TYPED(cudaMallocPitch, (T **p, size_t *pitch, size_t width, size_t height), (HIPSHIM_OUT(p), pitch, width, height))
HIPSHIM_TYPED(cudaMallocAsync, (T **p, size_t size, cudaStream_t stream), (HIPSHIM_OUT(p), size, stream))
HIPSHIM_TYPED(cudaMallocFromPoolAsync, (T **p, size_t size, cudaMemPool_t pool, cudaStream_t stream), (HIPSHIM_OUT(p), size, pool, stream))
HIPSHIM_TYPED(cudaStreamAttachMemAsync, (cudaStream_t stream, T *p, size_t length = 0, unsigned int flags = cudaMemAttachSingle),
              (stream, (void *)p, length, flags))

HIPSHIM_TYPED(cudaGetSymbolAddress, (void **p, const T &symbol), (p, HIPSHIM_IN(&symbol)))
HIPSHIM_TYPED(cudaGetSymbolSize, (size_t *size, const T &symbol), (size, HIPSHIM_IN(&symbol)))
#define HIPSHIM_SPAN(direction) size_t count, size_t offset = 0, enum cudaMemcpyKind kind = direction
HIPSHIM_TYPED(cudaMemcpyToSymbol, (const T &symbol, const void *from, HIPSHIM_SPAN(cudaMemcpyHostToDevice)),
              (HIPSHIM_IN(&symbol), from, count, offset, kind))
HIPSHIM_TYPED(cudaMemcpyToSymbolAsync, (const T &symbol, const void *from, HIPSHIM_SPAN(cudaMemcpyHostToDevice), cudaStream_t stream = 0),
              (HIPSHIM_IN(&symbol), from, count, offset, kind, stream))
HIPSHIM_TYPED(cudaMemcpyFromSymbol, (void *to, const T &symbol, HIPSHIM_SPAN(cudaMemcpyDeviceToHost)),
              (to, HIPSHIM_IN(&symbol), count, offset, kind))
HIPSHIM_TYPED(cudaMemcpyFromSymbolAsync, (void *to, const T &symbol, HIPSHIM_SPAN(cudaMemcpyDeviceToHost), cudaStream_t stream = 0),
              (to, HIPSHIM_IN(&symbol), count, offset, kind, stream))

#define HIPSHIM_SYMBOL_NODE(to_symbol, from_symbol, parameters, arguments)                                              \
  HIPSHIM_TYPED(to_symbol, (HIPSHIM_LIST parameters, const T &symbol, const void *from, size_t count, size_t offset,    \
                            enum cudaMemcpyKind kind), (HIPSHIM_LIST arguments, HIPSHIM_IN(&symbol), from, count, offset, kind)) \
  HIPSHIM_TYPED(from_symbol, (HIPSHIM_LIST parameters, void *to, const T &symbol, size_t count, size_t offset,          \
                              enum cudaMemcpyKind kind), (HIPSHIM_LIST arguments, to, HIPSHIM_IN(&symbol), count, offset, kind))
HIPSHIM_SYMBOL_NODE(cudaGraphAddMemcpyNodeToSymbol, cudaGraphAddMemcpyNodeFromSymbol,
                    (cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *after, size_t after_count),
                    (node, graph, after, after_count))
HIPSHIM_SYMBOL_NODE(cudaGraphMemcpyNodeSetParamsToSymbol, cudaGraphMemcpyNodeSetParamsFromSymbol, (cudaGraphNode_t node), (node))
HIPSHIM_SYMBOL_NODE(cudaGraphExecMemcpyNodeSetParamsToSymbol, cudaGraphExecMemcpyNodeSetParamsFromSymbol,
                    (cudaGraphExec_t graph, cudaGraphNode_t node), (graph, node))

HIPSHIM_TYPED(cudaLaunchKernel, (T *kernel, dim3 grid, dim3 block, void **args, size_t shared = 0, cudaStream_t stream = 0),
              (HIPSHIM_IN(kernel), grid, block, args, shared, stream))
HIPSHIM_TYPED(cudaLaunchCooperativeKernel, (T *kernel, dim3 grid, dim3 block, void **args, size_t shared = 0, cudaStream_t stream = 0),
              (HIPSHIM_IN(kernel), grid, block, args, shared, stream))
HIPSHIM_TYPED(cudaFuncSetCacheConfig, (T *kernel, enum cudaFuncCache config), (HIPSHIM_IN(kernel), config))
HIPSHIM_TYPED(cudaFuncSetSharedMemConfig, (T *kernel, enum cudaSharedMemConfig config), (HIPSHIM_IN(kernel), config))
HIPSHIM_TYPED(cudaFuncGetAttributes, (struct cudaFuncAttributes *attributes, T *kernel), (attributes, HIPSHIM_IN(kernel)))
HIPSHIM_TYPED(cudaFuncSetAttribute, (T *kernel, enum cudaFuncAttribute attribute, int value), (HIPSHIM_IN(kernel), attribute, value))
HIPSHIM_TYPED(cudaOccupancyMaxActiveBlocksPerMultiprocessor, (int *blocks, T kernel, int block_size, size_t shared),
              (blocks, HIPSHIM_IN(kernel), block_size, shared))
HIPSHIM_TYPED(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, (int *blocks, T kernel, int block_size, size_t shared, unsigned int flags),
              (blocks, HIPSHIM_IN(kernel), block_size, shared, flags))

template <class... Parameters, class... Arguments>
static inline cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *config, void (*kernel)(Parameters...), Arguments &&...arguments) {
  /* The kernel reads each argument as its parameter's type. */
  return [&](Parameters... values) {
    void *pointers[] = {(void *)&values..., nullptr};
    return cudaLaunchKernelExC(config, HIPSHIM_IN(kernel), pointers);
  }(std::forward<Arguments>(arguments)...);
}

template <class T>
static inline cudaError_t cudaOccupancyMaxPotentialBlockSize(int *grid_size, int *block_size, T kernel, size_t shared = 0, int limit = 0) {
  const hipError_t status = hipOccupancyMaxPotentialBlockSize(grid_size, block_size, HIPSHIM_IN(kernel), shared, limit);
  return hipshim_keep_error(hipshim_from_hipError(status));
}

template <class T> static inline cudaError_t cudaUserObjectCreate(cudaUserObject_t *object, T *owned, unsigned int references, unsigned int flags) {
  return cudaUserObjectCreate(object, owned, [](void *it) { delete static_cast<T *>(it); }, references, flags);
}

template <class T> static inline cudaChannelFormatDesc cudaCreateChannelDesc() {
  return cudaCreateChannelDesc(0, 0, 0, 0, cudaChannelFormatKindNone);
}
#define HIPSHIM_CHANNEL(V, T, count, kind)                                                                     \
  template <> inline cudaChannelFormatDesc cudaCreateChannelDesc<V>() {                                        \
    const int bits = 8 * sizeof(T);                                                                            \
    return cudaCreateChannelDesc(bits, count > 1 ? bits : 0, count > 2 ? bits : 0, count > 2 ? bits : 0, kind); \
  }
#define HIPSHIM_CHANNELS(name, T, kind)                                   \
  HIPSHIM_CHANNEL(T, T, 1, kind) HIPSHIM_CHANNEL(name##1, T, 1, kind) \
  HIPSHIM_CHANNEL(name##2, T, 2, kind) HIPSHIM_CHANNEL(name##4, T, 4, kind)
HIPSHIM_CHANNEL(char, char, 1, char(-1) < 0 ? cudaChannelFormatKindSigned : cudaChannelFormatKindUnsigned)
HIPSHIM_CHANNELS(char, signed char, cudaChannelFormatKindSigned)
HIPSHIM_CHANNELS(uchar, unsigned char, cudaChannelFormatKindUnsigned)
HIPSHIM_CHANNELS(short, short, cudaChannelFormatKindSigned)
HIPSHIM_CHANNELS(ushort, unsigned short, cudaChannelFormatKindUnsigned)
HIPSHIM_CHANNELS(int, int, cudaChannelFormatKindSigned)
HIPSHIM_CHANNELS(uint, unsigned int, cudaChannelFormatKindUnsigned)
HIPSHIM_CHANNELS(float, float, cudaChannelFormatKindFloat)
static inline cudaChannelFormatDesc cudaCreateChannelDescHalf() { return cudaCreateChannelDesc(16, 0, 0, 0, cudaChannelFormatKindFloat); }
static inline cudaChannelFormatDesc cudaCreateChannelDescHalf1() { return cudaCreateChannelDescHalf(); }
static inline cudaChannelFormatDesc cudaCreateChannelDescHalf2() { return cudaCreateChannelDesc(16, 16, 0, 0, cudaChannelFormatKindFloat); }
static inline cudaChannelFormatDesc cudaCreateChannelDescHalf4() { return cudaCreateChannelDesc(16, 16, 16, 16, cudaChannelFormatKindFloat); }

#pragma GCC diagnostic pop
#endif
