{%- let condition = condition() -%}
{%- if let Some(condition) = condition %}#if {{ condition }}
{% endif %}
{%- if is_shared -%}
#ifndef HIPSHIM_HAS_{{ name.replace(' ', "_") }}
#define HIPSHIM_HAS_{{ name.replace(' ', "_") }}
{% endif %}
{%- if let Some(hip) = hip_alias() -%}
typedef {{ hip }} {{ name }};
{%- else -%}
{%- let all = scope.cuda() -%}
{%- let is_labelled = true -%}
{%- include "shim/type_definition.h" -%}
{%- endif -%}
{%- if is_shared %}
#endif
{%- endif -%}
{%- if condition.is_some() %}
#endif
{%- endif %}{{ label::of_type(name) }}
