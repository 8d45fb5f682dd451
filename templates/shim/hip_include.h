{%- let hip = library.hip -%}
{%- let version = library.version_macro() -%}
#ifndef {{ version }}
{%- for name in hip.hide_macros %}
#pragma push_macro("{{ name }}")
#undef {{ name }}
{%- endfor %}
{%- if library.is_runtime() %}
{{ hip.before.trim_end() }}
#include <{{ hip.include[0] }}>
{%- else %}
#if {% for header in hip.include %}{% if !loop.first %} || {% endif %}__has_include(<{{ header }}>){% endfor %}
{%- if !hip.before.is_empty() %}
{{ hip.before.trim_end() }}
{%- endif %}
{%- if let Some(declarations) = redeclared() %}
#ifndef __cplusplus
{{ declarations }}
#else
{%- endif %}
{%- for header in hip.include %}
{%- if hip.include.len() > 1 %}
{% if loop.first %}#if{% else %}#elif{% endif %} __has_include(<{{ header }}>)
{%- endif %}
#include <{{ header }}>
{%- endfor %}
{%- if hip.include.len() > 1 %}
#endif
{%- endif %}
{%- if hip.cxx_only.is_some() %}
#endif
{%- endif %}
{%- endif %}
{%- if !hip.after.is_empty() %}
{{ hip.after.trim_end() }}
{%- endif %}
{%- if hip.cxx_only.is_some() %}
#ifndef {{ version }}
{%- endif %}
#define {{ version }} (({{ hip.version[0] }}) * 10000 + ({{ hip.version[1] }}) * 100 + ({{ hip.version[2] }}))
{%- if hip.cxx_only.is_some() %}
#endif
{%- endif %}
{%- if !library.is_runtime() %}
#else
#define {{ version }} 0 /* This ROCm has no {{ hip.title }}. */
#endif
{%- endif %}
{%- for name in hip.hide_macros %}
#undef {{ name }}
#pragma pop_macro("{{ name }}")
{%- endfor %}
#endif
{%- if let Some((oldest, beyond)) = known %}
#if {{ version }} >= {{ beyond.number() }} || ({{ version }} > 0 && {{ version }} < {{ oldest.number() }})
#pragma message("hipshim does not know this release of {{ hip.title }}; add it with: hipshim generate --rocm ${ROCM_PATH:-/opt/rocm}")
#endif
{%- endif %}
