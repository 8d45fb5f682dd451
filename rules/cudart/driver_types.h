/* Programs declare the stream type themselves, to keep CUDA out of their headers. */
#define CUstream_st ihipStream_t
