/* {{ BANNER }}; do not edit. {{ scope.own.library.cuda.title }} {{ scope.own.cuda.version }} on {{ scope.own.library.hip.title }}. */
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
{%- for (name, definition) in macros() %}
{%- if loop.first %}
{% endif %}
{%- match definition.is %}
{%- when MacroValue::Empty %}
#ifndef {{ name }}
#define {{ name }}
#endif
{%- when MacroValue::Integer(value) %}
#ifndef {{ name }}
#define {{ name }} {% if value.is_negative() %}({{ value }}){% else %}{{ value }}{% endif %}
#endif
{%- when MacroValue::Alias(target) %}
#define {{ name }} {{ target }}
{%- endmatch %}
{%- endfor %}
{%- for ty in types() %}
{%- if loop.first %}
{% endif %}
{{ ty }}
{%- endfor %}
{%- if !functions.is_empty() %}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#ifdef __cplusplus
extern "C" {
#endif
{%- for converter in converters() %}

{{ converter }}
{%- endfor %}
{%- for (condition, code) in support %}

{% if let Some(condition) = condition %}#if {{ condition }}
{{ code }}#endif{% else %}{{ code.trim_end() }}{% endif %}
{%- endfor %}
{%- for function in function_views(false) %}

{{ function }}
{%- endfor %}

#ifdef __cplusplus
}
{%- for function in function_views(true) %}

{{ function }}
{%- endfor %}
#endif
#pragma GCC diagnostic pop
{%- endif %}
{%- if !text.is_empty() %}

{{ text.trim_end() }}
{%- endif %}

#endif
