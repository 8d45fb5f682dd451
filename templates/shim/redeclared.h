{%- let version = library.version_macro() -%}
{%- let parts = library.hip.version -%}
/* C cannot read {{ library.hip.include[0] }}, so its declarations follow. */
{%- for header in includes %}
#include <{{ header }}>
{%- endfor %}
#define {{ version }}_INSTALLED (({{ parts[0] }}) * 10000 + ({{ parts[1] }}) * 100 + ({{ parts[2] }}))
#if 0
{%- for api in snapshots %}
#elif {{ version }}_INSTALLED >= {{ api.version.number() }} && {{ version }}_INSTALLED < {{ end(api) }}
{%- let all = &api.declarations %}
{%- let is_labelled = false %}
{%- for (name, definition) in types(api) %}
{% include "shim/type_definition.h" %}
{%- endfor %}
{%- for (name, function) in functions(api) %}
{{ function.declare(name) }};
{%- endfor %}
{%- endfor %}
#else
#define {{ version }} 1 /* Older than any release: with no declarations, nothing is called. */
#endif
