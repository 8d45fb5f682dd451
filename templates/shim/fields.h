{%- for field in record.fields %}
{%- if let Some(inner) = nameless(field) %}
  {% if inner.union %}union{% else %}struct{% endif %} {{ "{" }}{{ Fields::new(all, inner).to_string().replace('\n', "\n  ") }}
  } {{ field.name }};
{%- else %}
  {{ field.ty.ty().declare(field.name) }}{% if let Some(width) = field.bit_width %} : {{ width }}{% endif %};
{%- endif %}
{%- endfor -%}
