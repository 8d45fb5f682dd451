/* {{ BANNER }}; do not edit. {{ scope.own.library.cuda.title }} {{ scope.surface.cuda.version }} on {{ scope.own.library.hip.title }}. */
#ifndef HIPSHIM_{{ text::macro_name(file) }}
#define HIPSHIM_{{ text::macro_name(file) }}

#include "{{ BASE_HEADER }}"
{%- for include in hip_includes %}

{{ include }}
{%- endfor %}
{%- for include in header.include %}
{%- if loop.first %}
{% endif %}
#include <{{ include }}>
{%- endfor %}
{%- for it in macros() %}
{%- if loop.first %}
{% endif %}
{{ it }}
{%- endfor %}
{%- for ty in types() %}
{%- if loop.first %}
{% endif %}
{{ ty }}
{%- endfor %}
{%- if !definitions.is_empty() %}

{{ definitions }}
{%- endif %}
{%- if !text.is_empty() %}

{{ text.trim_end() }}
{%- endif %}

#endif
