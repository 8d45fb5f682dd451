// CUDA's complex types have no operators, so programs bring their own. HIP's multiply element by element.
#include "check.h"

#include <hip/hip_complex.h>
#include <type_traits>

#include "complex_by_value.c"

static_assert(std::is_same<cuComplex, float2>::value, "");
static_assert(std::is_same<cuFloatComplex, float2>::value, "");
static_assert(std::is_same<cuDoubleComplex, double2>::value, "");
static_assert(std::is_trivial<cuComplex>::value && std::is_standard_layout<cuComplex>::value, "");

template <typename T> static constexpr auto adds(int) -> decltype(T() + T(), true) { return true; }
template <typename T> static constexpr bool adds(...) { return false; }
static_assert(!adds<cuComplex>(0) && !adds<cuDoubleComplex>(0), "");

static cuComplex operator*(cuComplex a, cuComplex b) { return cuCmulf(a, b); }

// A template loses to any operator that HIP declares, without a word.
template <typename T, typename = std::enable_if_t<std::is_same<T, cuDoubleComplex>::value>>
static T operator*(const T &a, const T &b) {
  return cuCmul(a, b);
}

template <typename Complex> static void check_product() {
  Complex product = Complex{1, 2} * Complex{3, 4};
  CHECK_EQUAL(product.x, -5);
  CHECK_EQUAL(product.y, 10);
}

TEST(the_callers_operator_runs) {
  check_product<cuComplex>();
  check_product<cuDoubleComplex>();
}
