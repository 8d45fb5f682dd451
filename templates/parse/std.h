/* Stands in for every standard header while parsing, so that snapshots do not depend on the host. */
#pragma once

typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
typedef __INTPTR_TYPE__ intptr_t;
typedef __UINTPTR_TYPE__ uintptr_t;
typedef __INT8_TYPE__ int8_t;
typedef __INT16_TYPE__ int16_t;
typedef __INT32_TYPE__ int32_t;
typedef __INT64_TYPE__ int64_t;
typedef __UINT8_TYPE__ uint8_t;
typedef __UINT16_TYPE__ uint16_t;
typedef __UINT32_TYPE__ uint32_t;
typedef __UINT64_TYPE__ uint64_t;
typedef struct FILE FILE;

#define NULL 0
#define INT_MAX __INT_MAX__
#define UINT_MAX (__INT_MAX__ * 2U + 1U)
#define assert(condition) ((void)0)
#define offsetof __builtin_offsetof

#ifndef __cplusplus
typedef __WCHAR_TYPE__ wchar_t;
#define bool _Bool
#define true 1
#define false 0
#endif

float fabsf(float), sqrtf(float);
double fabs(double), sqrt(double);
