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
#define HIPSHIM_{{ text::macro_name(it.file) }}
{{ it.code }}#endif
{%- endfor %}
{%- for function in function_views(true) %}

{{ function }}
{%- endfor %}

#ifdef __cplusplus
}
{%- for function in function_views(false) %}

{{ function }}
{%- endfor %}
#endif
#pragma GCC diagnostic pop
