{%- match value -%}
{%- when MacroValue::Empty -%}
#ifndef {{ name }}
#define {{ name }}
#endif{{ label::of_macro(name) }}
{%- when MacroValue::Integer(value) -%}
#ifndef {{ name }}
#define {{ name }} {% if value.is_negative() %}({{ value }}){% else %}{{ value }}{% endif %}
#endif{{ label::of_macro(name) }}
{%- when MacroValue::Alias(target) -%}
#define {{ name }} {{ target }}{{ label::constant() }}
{%- endmatch -%}
