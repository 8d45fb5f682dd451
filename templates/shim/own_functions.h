{%- for function in output.functions.values() %}
{%- if let (Some(declaration), Some(body)) = (function.declaration.as_ref(), function.body.as_ref()) %}

#ifdef __cplusplus
extern "C" {
#endif
{{ scope.storage(true) }} {{ declaration }} {
{{ text::indent(body) }}
}
#ifdef __cplusplus
}
#endif
{%- endif %}
{%- endfor -%}
