#include "check.cuh"

// In place of the device library: a texture that gives back where it was read, and a surface of one texel.
typedef float Two __attribute__((ext_vector_type(2)));
typedef float Four __attribute__((ext_vector_type(4)));
typedef int TwoInts __attribute__((ext_vector_type(2)));
typedef int FourInts __attribute__((ext_vector_type(4)));
typedef unsigned int __attribute__((address_space(4))) *Image;

__device__ Four stored;
// HSA's numbers.
enum { SIGNED_8 = 8, UNSIGNED_8 = 11, UNSIGNED_32 = 13, HALF = 14, FLOAT = 15, R = 1, RG = 3, RGBA = 8 };
__device__ int channel_type, channel_order;

extern "C" {
__device__ Four __ockl_image_sample_2D(Image image, Image, Two at) { return Four{at.x, at.y, float(size_t(image)), 4}; }
__device__ Four __ockl_image_load_1Db(Image, int x) { return (Four)FourInts{x, -2, 3, 4}; }
__device__ Four __ockl_image_gather4r_2D(Image, Image, Two) { return 'r'; }
__device__ Four __ockl_image_gather4g_2D(Image, Image, Two) { return 'g'; }
__device__ Four __ockl_image_gather4b_2D(Image, Image, Two) { return 'b'; }
__device__ Four __ockl_image_gather4a_2D(Image, Image, Two) { return 'a'; }
__device__ int __ockl_image_channel_data_type_2D(Image) { return channel_type; }
__device__ int __ockl_image_channel_order_2D(Image) { return channel_order; }
__device__ Four __ockl_image_load_2D(Image, TwoInts) { return stored; }
__device__ void __ockl_image_store_2D(Image, TwoInts, Four texel) { stored = texel; }
}

extern "C" __global__ void kernel() {
  const cudaTextureObject_t texture = 64;
  const float4 four = tex2D<float4>(texture, 1, 2);
  float2 two;
  tex2D(&two, texture, 5, 6);
  CHECK(four.x == 1 && four.y == 2 && four.z == 64 && four.w == 4 && two.y == 6 && tex2D<float>(texture, 9, 0) == 9);
  const char4 bytes = tex1Dfetch<char4>(texture, 7);
  CHECK(bytes.x == 7 && bytes.y == -2 && bytes.w == 4 && tex1Dfetch<unsigned short>(texture, 60000) == 60000);
  CHECK(tex2Dgather<float4>(texture, 0, 0).x == 'r' && tex2Dgather<float4>(texture, 0, 0, 3).w == 'a');

  const cudaSurfaceObject_t surface = 64;
  channel_type = UNSIGNED_8, channel_order = RGBA;
  surf2Dwrite(make_uchar4(200, 2, 3, 4), surface, 0, 0, cudaBoundaryModeZero);
  CHECK(((FourInts)stored).x == 200 && ((FourInts)stored).w == 4);
  uchar4 texel;
  surf2Dread(&texel, surface, 0, 0);
  CHECK(texel.x == 200 && texel.y == 2 && surf2Dread<uchar4>(surface, 0, 0).z == 3);

  // A surface holds bytes, whatever its channels are.
  CHECK(surf2Dread<unsigned int>(surface, 0, 0) == 0x040302c8 && surf2Dread<unsigned char>(surface, 2, 0) == 3);
  surf2Dwrite(0xff0000feu, surface, 0, 0);
  CHECK(((FourInts)stored).x == 254 && ((FourInts)stored).y == 0 && ((FourInts)stored).w == 255);
  channel_type = SIGNED_8;
  surf2Dwrite(make_uchar4(200, 2, 3, 4), surface, 0, 0);
  CHECK(((FourInts)stored).x == -56 && surf2Dread<ushort2>(surface, 0, 0).x == 0x02c8);
  channel_type = HALF, channel_order = RG;
  surf2Dwrite(make_ushort2(0x3c00, 0xc000), surface, 0, 0);
  CHECK(stored.x == 1 && stored.y == -2 && surf2Dread<unsigned int>(surface, 0, 0) == 0xc0003c00);
  channel_type = UNSIGNED_32, channel_order = R;
  surf2Dwrite(make_uchar4(1, 2, 3, 4), surface, 0, 0);
  CHECK(((FourInts)stored).x == 0x04030201);
  channel_type = FLOAT, channel_order = RGBA;
  surf2Dwrite(make_float4(1, 2, 3, 4), surface, 0, 0);
  CHECK(stored.w == 4 && surf2Dread<float4>(surface, 0, 0).y == 2 && surf2Dread<float>(surface, 8, 0) == 3);
}
