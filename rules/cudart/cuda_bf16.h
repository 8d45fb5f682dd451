#define __CUDA_BF16_H__

/* HIP's own bfloat16 header is missing from older releases, and does not compile with g++ 12. */
#ifdef __cplusplus
struct __nv_bfloat16 {
  __nv_bfloat16() = default;
  __host__ __device__ __nv_bfloat16(float value) {
    unsigned int bits;
    __builtin_memcpy(&bits, &value, sizeof bits);
    bool is_nan = (bits & 0x7fffffffu) > 0x7f800000u;
    unsigned int to_nearest_even = bits + 0x7fffu + (bits >> 16 & 1u);
    __x = static_cast<unsigned short>(is_nan ? 0x7fffu : to_nearest_even >> 16);
  }
  __host__ __device__ operator float() const {
    unsigned int bits = static_cast<unsigned int>(__x) << 16;
    float value;
    __builtin_memcpy(&value, &bits, sizeof value);
    return value;
  }

protected:
  unsigned short __x;
};
typedef __nv_bfloat16 nv_bfloat16;

__host__ __device__ inline __nv_bfloat16 __float2bfloat16(float value) { return value; }
__host__ __device__ inline __nv_bfloat16 __float2bfloat16_rn(float value) { return value; }
__host__ __device__ inline float __bfloat162float(__nv_bfloat16 value) { return value; }
#endif
