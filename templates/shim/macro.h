{%- match value -%}
{%- when MacroValue::Empty -%}
#ifndef {{ name }}
#define {{ name }}
#endif
{%- when MacroValue::Integer(value) -%}
#ifndef {{ name }}
#define {{ name }} {% if value.is_negative() %}({{ value }}){% else %}{{ value }}{% endif %}
#endif
{%- when MacroValue::Alias(target) -%}
#define {{ name }} {{ target }}
{%- endmatch -%}
