/* {{ BANNER }}; do not edit. Part of {{ scope.own.library.cuda.title }} {{ scope.surface.cuda.version }}. */
#ifndef HIPSHIM_OUTPUT_{{ guard() }}
#define HIPSHIM_OUTPUT_{{ guard() }}

{{ base }}
{%- if let Some(hip) = hip %}

{{ hip }}
{%- endif %}
{% for file in standard_headers %}
#include <{{ file }}>
{%- endfor %}
{%- for file in output.include %}
#include {% if file.starts_with('<') %}{{ file }}{% else %}"{{ file }}"{% endif %}
{%- endfor %}
{%- if !output.prologue.is_empty() %}
{{ output.prologue.trim_end() }}
{%- endif %}
{%- for (name, value) in output.macros %}
#define {{ name }} {{ text::continued(value) }}{{ label::constant() }}
{%- endfor %}
{%- for (file, code) in companions %}

#ifndef HIPSHIM_{{ text::macro_name(file) }}
#define HIPSHIM_{{ text::macro_name(file) }}
{{ code }}#endif
{%- endfor %}
{% for it in macros %}
{{ it }}
{%- endfor %}
{%- for (alias, target) in scope.surface.aliases() %}
#define {{ alias }} {{ target }}{{ label::constant() }}
{%- endfor %}
{%- for ty in types %}
{{ ty }}
{%- endfor %}

{% if output.linkage == Linkage::Library -%}
#ifdef __cplusplus
extern "C" {
#endif
{%- for (condition, prototype) in prototypes() %}
{%- if let Some(condition) = condition %}
#if {{ condition }}
{%- endif %}
{{ prototype }}
{%- if condition.is_some() %}
#endif
{%- endif %}
{%- endfor %}
#ifdef __cplusplus
}
#endif
{%- else -%}
{{ definitions }}
{%- endif %}

#endif
