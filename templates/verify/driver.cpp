// Calls each function of the headers under test, with arguments that the harness supplies.
#define HIPSHIM_AMD_COMPUTE_CAPABILITY 1 // So that each of HIP's answers must come back as it is.
{#- A source file includes HIP before its header, which otherwise defines what both vendors name alike. #}
{%- if let Some(source) = source() %}
#include <{{ source.file_name().unwrap_or_default().display() }}>
{%- endif %}
{% include "verify/includes.c" %}

#include <stdio.h>

{% include "verify/numbered.h" %}

#define THUNK(index) \
  __attribute__((no_sanitize("address", "undefined"))) \
  static void shim_thunk_##index(const unsigned char (*a)[{{ SLOT }}], void *result)
#ifdef HIPSHIM_CUDART_LAST_ERROR_H
#define FORGET_EARLIER_CALLS hipshim_last_error = 0;
#else
#define FORGET_EARLIER_CALLS
#endif
#define ARG(type, position) (*(__typeof__(type) *)a[position])

{% for (index, export) in surface.functions.iter().enumerate() %}
THUNK({{ index }}) {
  FORGET_EARLIER_CALLS
  {% if export.signature.returns.ty().as_str() != "void" %}*(__typeof__({{ export.signature.returns.ty().declare("") }}) *)result = {% endif -%}
  {{ export.name }}(
  {%- for param in export.signature.params -%}
  {% if is_numbered(Some(param.ty.ty())) %}shim_live_handle(ARG(int, {{ loop.index0 }})){% else -%}
  ARG({{ param.ty.ty().decayed().ty().declare("") }}, {{ loop.index0 }}){% endif %}{% if !loop.last %}, {% endif %}
  {%- endfor -%}
  );
  {%- for param in export.signature.params %}
  {%- if is_numbered(param.ty.ty().pointee()) %}
  shim_reveal_handle(ARG(int *, {{ loop.index0 }}));
  {%- endif %}
  {%- endfor %}
}
{%- endfor %}

extern void (*const shim_functions[])(const unsigned char (*)[{{ SLOT }}], void *) = {
{%- for index in 0..surface.functions.len() %}shim_thunk_{{ index }}, {% endfor %}NULL};

// Tells by overloading whether a function converts to a pointer of exactly this type.
template <class Pointer> struct ShimExactly {
  static char is(Pointer);
  static long is(...);
};

void print_signatures(FILE *report) {
{%- for export in surface.functions %}
  fputs(sizeof ShimExactly<{{ export.signature.declare("(*)") }}>::is({{ export.name }}) == 1
    ? "true" : "false", report);
  {%- if !loop.last %}
  fputc(',', report);
  {%- endif %}
{%- endfor %}
}

void print_layouts(FILE *report) {
  static const size_t values[] = {
{%- for measure in measures %}
    {{ measure.expression }},
{%- endfor %}
    0};
  for (int i = 0; i < {{ measures.len() }}; i++) fprintf(report, i ? ",%zu" : "%zu", values[i]);
}

#define SPELLED(name) #name
#define EXPANDED(name) SPELLED(name)

__attribute__((no_sanitize("address", "undefined"))) void print_constants(FILE *report) {
{%- for (name, value) in surface.constants() %}
{%- match value %}
{%- when Constant::Number(_) %}
  fprintf(report, "\"%lld\",", (long long)({{ name }}));
{%- when Constant::Alias(_) %}
  fprintf(report, "\"%s\",", EXPANDED({{ name }}));
{%- endmatch %}
{%- endfor %}
  fprintf(report, "\"\"");
}
