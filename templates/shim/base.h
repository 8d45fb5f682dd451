{%- if let Some(runtime) = runtime -%}
{{ runtime }}
{%- else -%}
#ifndef __host__
#define __host__
#define __device__
#endif
{%- endif %}

#ifndef HIPSHIM_BASE_H
#define HIPSHIM_BASE_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The CUDA release presented, numbered as in CUDART_VERSION. */
#define HIPSHIM_CUDA_VERSION {{ cuda.major() * 1000 + cuda.minor() * 10 }}

/* The value of __CUDA_ARCH__ where a build asks for none. */
#ifndef HIPSHIM_DEFAULT_CUDA_ARCH
#define HIPSHIM_DEFAULT_CUDA_ARCH {{ self::default_cuda_arch(cuda) }}
#endif

/* Define one of these macros to learn at compile time which of your calls this ROCm cannot serve. */
#if defined(HIPSHIM_ERROR_UNSUPPORTED) && __has_attribute(__unavailable__)
#define HIPSHIM_UNSUPPORTED(reason) __attribute__((__unavailable__(reason)))
#elif defined(HIPSHIM_ERROR_UNSUPPORTED)
#pragma GCC diagnostic error "-Wdeprecated-declarations"
#define HIPSHIM_UNSUPPORTED(reason) __attribute__((__deprecated__(reason)))
#elif defined(HIPSHIM_WARN_UNSUPPORTED)
#define HIPSHIM_UNSUPPORTED(reason) __attribute__((__deprecated__(reason)))
#else
#define HIPSHIM_UNSUPPORTED(reason)
#endif

#define HIPSHIM_EXPORT __attribute__((__visibility__("default")))

/* Always inlined, so that a constant enumerator costs nothing. */
#define HIPSHIM_CONVERTER static inline __attribute__((__always_inline__, __unused__))

#define HIPSHIM_OR(condition, statement) do { if (!(condition)) { statement } } while (0)
#define HIPSHIM_COPY(to, from) memcpy((void *)&(to), &(from), sizeof(to))
#define HIPSHIM_IS_ZERO(field) (!*(const char *)&(field) && !memcmp(&(field), (const char *)&(field) + 1, sizeof(field) - 1))

#ifdef __cplusplus
#define HIPSHIM_DEFAULT(value) = value
#else
#define HIPSHIM_DEFAULT(value)
#endif

/* Stores an integer in one of another type; false if it does not fit. */
#define HIPSHIM_NARROW(value, out) (!__builtin_add_overflow(value, 0, out))

#endif
