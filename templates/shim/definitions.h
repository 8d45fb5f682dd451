#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#ifdef __cplusplus
extern "C" {
#endif
{%- for converter in converters() %}

{{ converter }}
{%- endfor %}
{%- for it in support %}

#if !defined(HIPSHIM_{{ text::macro_name(it.file) }}){% if let Some(needed) = it.needed %} && ({{ needed }}){% endif %}
#define HIPSHIM_{{ text::macro_name(it.file) }}{{ label::helper(&it.label()) }}
{{ it.code }}#endif{{ label::end() }}
{%- endfor %}
{%- let plain_callees = plain_callees() %}
{%- for (condition, callees) in plain_callees.iter() %}

#if {{ condition }}
{%- for callee in callees %}
#pragma push_macro("{{ callee }}")
#undef {{ callee }}
{%- endfor %}
#endif
{%- endfor %}
{%- for function in function_views(true) %}

{{ function.definition()? }}
{%- endfor %}

#ifdef __cplusplus
}
{%- for function in function_views(false) %}

{{ function.definition()? }}
{%- endfor %}
#endif
{%- for (condition, callees) in plain_callees.iter() %}
#if {{ condition }}
{%- for callee in callees %}
#pragma pop_macro("{{ callee }}")
{%- endfor %}
#endif
{%- endfor %}
#pragma GCC diagnostic pop
