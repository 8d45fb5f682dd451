// One header with no other, and what a caller who includes only that may use.
#include <{{ file }}>
{% for name in types %}
typedef {{ name }} *shim_probe_{{ loop.index0 }};
{%- endfor %}
{% for name in macros %}
#ifndef {{ name }}
#error "{{ name }} is not defined"
#endif
{%- endfor %}
