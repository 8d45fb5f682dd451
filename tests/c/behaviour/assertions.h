/* Assertions, and HIP's names to compare with.
 * A failed assertion is printed and the program goes on, so one run shows every fault. */
#pragma once

#include "../compile/bare_hip.c"
#include "../stand_in/recorder.h"
#include "../stand_in/releases.h"

#ifdef __cplusplus
extern "C" {
#endif
void run_test(void (*test)(void));
void check_equal(const char *file, int line, const char *what, intptr_t actual, intptr_t expected);
void check_call(const char *file, int line, int index, const char *function, const intptr_t *arguments);
intptr_t received(const char *parameter);
#ifdef __cplusplus
}
#endif

/* Runs before main, with a stand-in that remembers nothing. */
#define TEST(name)                                                              \
  static void name(void);                                                       \
  __attribute__((constructor)) static void run_##name(void) { run_test(name); } \
  static void name(void)

#define CHECK(condition) CHECK_EQUAL(!!(condition), 1)
#define CHECK_EQUAL(actual, expected) check_equal(__FILE__, __LINE__, #actual, (intptr_t)(actual), (intptr_t)(expected))

/* Evaluates a call of the shim, having forgotten HIP's earlier calls, and checks its result. */
#define CHECK_RETURNS(expected, call) (hip.call_count = 0, CHECK_EQUAL(call, expected))
#define CHECK_OK(call) CHECK_RETURNS(0, call)
#define CHECK_FAILS(call) (hip.call_count = 0, CHECK((call) != 0))
#define CHECK_NO_CALL(expected, call) (CHECK_RETURNS(expected, call), CHECK_EQUAL(hip.call_count, 0))

/* HIP received this call, with all these arguments, and no other. */
#define CHECK_ONLY_CALL(...) (CHECK_EQUAL(hip.call_count, 1), CHECK_CALL(0, __VA_ARGS__))
#define CHECK_CALL(index, function, ...)                              \
  __extension__({                                                     \
    const intptr_t expected[] = WORDS(__VA_ARGS__);                   \
    check_call(__FILE__, __LINE__, index, SPELL(function), expected); \
  })
#define SPELL(name) #name

/* One argument of HIP's latest call, by the stand-in's name for it. */
#define CHECK_RECEIVED(parameter, expected) CHECK_EQUAL(received(#parameter), expected)

/* Pointers that nothing may follow, each different. */
#define OPAQUE(type, number) ((type)(intptr_t)((number) * 0x1000))
#define SPARSE OPAQUE(cusparseHandle_t, 1)
#define BLAS OPAQUE(cublasHandle_t, 2)
#define MATRIX OPAQUE(cusparseSpMatDescr_t, 3)
#define LEGACY_MATRIX OPAQUE(cusparseMatDescr_t, 4)
#define VECTOR_X OPAQUE(cusparseDnVecDescr_t, 5)
#define VECTOR_Y OPAQUE(cusparseDnVecDescr_t, 6)
#define DENSE_B OPAQUE(cusparseDnMatDescr_t, 7)
#define DENSE_C OPAQUE(cusparseDnMatDescr_t, 8)
#define ALPHA OPAQUE(float *, 9)
#define BETA OPAQUE(float *, 10)
#define DATA_A OPAQUE(float *, 11)
#define DATA_B OPAQUE(float *, 12)
#define DATA_C OPAQUE(float *, 13)
#define OFFSETS OPAQUE(int *, 14)
#define COLUMNS OPAQUE(int *, 15)
#define BUFFER OPAQUE(void *, 16)

/* A number that no enum of either vendor has. */
#define NO_SUCH(type) ((type)9999)
