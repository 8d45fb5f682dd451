// Defines every function that this ROCm's headers declare, to record its arguments.
{% for side in sides.iter().rev() %}
{{ side.before }}
{%- for header in side.include %}
#if __has_include(<{{ header }}>)
#include <{{ header }}>
{{ side.after }}
#else
{%- endfor %}
{%- for _ in side.include %}
#endif
{%- endfor %}
{% endfor %}

{% include "verify/harness.h" %}

{% for (index, function) in functions.iter().enumerate() %}
{{ function.declaration }} {
  const void *args[] = { {% for position in 0..function.sizes.len() %}&a{{ position }}, {% endfor %}NULL};
  {% if let Some(pointer) = function.result_pointer %}return *({{ pointer }}){% endif -%}
  record({{ index }}, "{% for size in function.sizes %}\x{{ "{:x}"|format(size + 1) }}{% endfor %}", args);
}
{%- endfor %}
